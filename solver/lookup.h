/* Reads scores from a table: finds the best option of an entry that a hand's suits allow. */
#ifndef LOOKUP_H
#define LOOKUP_H

#include "deck.h"

/* The first option from `at` on whose needs some suit meets. */
uint32_t first_option_met(const Table *table, uint32_t at, Suits suits);

/* The best score among the options from `at` on, where `at` is the first whose needs are met. */
Score best_option(const Table *table, uint32_t at, Suits suits);

static inline const Entry *entry_for(const Table *table, const Sum *sum) {
    return &table->entries[multiset_index(sum->tally)];
}

/* The hand's score, with leftovers as points, where `at` is its entry's first option that is met. */
static inline Score entry_score(const Table *table, const Entry *entry, uint32_t at, Suits suits) {
    Option option = table->options[at];
    Score rest = option.next ? best_option(table, at, suits) : option.most;
    Score score = entry_top(entry) | rest >> entry->top_bits;
    return score > entry->suitless ? score : entry->suitless;
}

#endif
