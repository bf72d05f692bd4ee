/* Scores by lookup. For every multiset of faces a table holds all that the search can say without
 * knowing the suits, and a list of the flushes that would improve on it. */
#ifndef TABLE_H
#define TABLE_H

#include "multiset.h"
#include "score.h"

/* The cards of one suit: two bits count each face, and the pictures have room for more. */
typedef uint32_t Suited;

static inline Suited suited_of(int face) { return BIT(2 * face); }

/* Counts of none, one and more become 00, 01 and 11, so "has enough" is "has these bits". A macro,
 * to serve vectors too. */
#define AT_LEAST(suited) ((suited) | ((suited) >> 1 & 0x355555) | ((suited) >> 2 & 0x100000))

/* One way to play the cards that the groupings above a flush leave, if a suit has what it needs. */
typedef struct {
    Score most; /* their score, if every later flush is there too */
    uint32_t
        next; /* the list for the cards that it leaves in turn; 0 if suits cannot matter there */
    Suited takes; /* from the suit */
} Option;

typedef struct {
    Score suitless;    /* the score if there is no flush of either kind */
    uint32_t list;     /* where its options start, best first; the last one needs nothing */
    uint32_t top_bits; /* how much of the score is groupings above a flush */
} Entry;

/* All tables share their lists, which end to end fill about half of this room. A list is read
 * several options at a time, so the scan may pass its end. */
enum { MOST_OPTIONS = 1 << 21, OPTIONS_AT_ONCE = 16 };

extern Option OPTIONS[MOST_OPTIONS];
extern Suited NEEDS[MOST_OPTIONS]; /* AT_LEAST what each option takes, side by side for the scan */

typedef struct {
    Entry entries[MULTISETS];
} Table;

/* Tables differ only in what an eight may be, so of the effects they allow for just these. */
enum { TABLE_EFFECTS = EIGHTS_WILD | ARCHCHANCELLOR_DECLARED };

/* The table for these rules and effects, with points and the Octavo in force and no tiebreak. It is
 * built when first asked for, and never changes afterwards. */
const Table *table_for(Rules rules, Effects effects);

static inline Score entry_top(const Entry *entry) {
    return entry->suitless & -(SCORE_LIMIT >> entry->top_bits);
}

#endif
