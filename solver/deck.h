/* A deck, prepared so that reading a written hand is a few additions for each card. */
#ifndef DECK_H
#define DECK_H

#include "solver.h"

struct Deck {
    DeckEntry entries[DECK_BYTES];
};

#endif
