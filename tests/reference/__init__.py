"""The slow, obvious solver: the rules written out, to hold the C to.

It takes cards, decks and the names of things from the package, and no logic.

readings   every way in which the owner may read a hand under its effects
groupings  what a handful of cards makes, and how groupings compare
splits     the best split, and the worth of a shown one
runs       running flushes and crippling
audit      whether a split that the solver returned is what it claims
"""
