/* Reads scores from a table: the best option of each hand's entry that its suits allow. */
#ifndef LOOKUP_H
#define LOOKUP_H

#include "deck.h"

/* Enough hands for the memory that the first one needs to arrive before the last is reached. */
enum { BATCH = 64 };

/* The scores of up to BATCH hands. */
void look_up(const Table *table, const Sum sums[], int count, Score scores[]);

#endif
