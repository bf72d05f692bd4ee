"""A whole round, as a pure state machine.

`machine` holds the order of the stages, each of which has a file of its own. `replay` runs a log
through it, and `view` turns the last state into the answer.
"""
