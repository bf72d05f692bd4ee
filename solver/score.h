/* A score is the codes of a split's groupings, best first, from bit 49 downwards, so that comparing
 * two scores as integers compares the splits grouping by grouping.
 *
 *   32 * N           points totalling N, for N up to 11: only the top five bits are kept
 *   384 + (N - 12)   points totalling 12 to 21
 *   400 + 24 * (rung - 1) + grade   every other kind; the grade is for null eights and wild cards
 *
 * Only the short codes can be a single card, so ten cards never need more than fifty bits. */
#ifndef SCORE_H
#define SCORE_H

#include "sets.h"

typedef unsigned Code;

enum {
    CODE_BITS = 10,
    SHORT_CODE_BITS = 5,
    FIRST_LONG_CODE = (ACE_HIGH + 1) << SHORT_CODE_BITS,
    FIRST_KIND_CODE = 400,
    GRADES = 24,
    MOST_NULLS = 5,
};

extern const uint8_t FOOLS_RUNGS[KINDS], FOOLS_KINDS[KINDS]; /* by kind, and by rung */

static inline int rung_of(Kind kind, bool fool) { return fool ? FOOLS_RUNGS[kind] : (int)kind; }

static inline Code points_code(int total) {
    return total <= ACE_HIGH ? total << SHORT_CODE_BITS : FIRST_LONG_CODE + total - (ACE_HIGH + 1);
}

/* Every code of a kind is below that of `rung + 1`. */
static inline Code first_code(int rung) { return FIRST_KIND_CODE + GRADES * (rung - 1); }

static inline Code kind_code(int rung, int nulls, int wilds, Rules rules) {
    /* A hand with null eights has no wild ones: its only wild card is the Archchancellor. */
    int most_wilds = nulls ? 1 : HAND_MAX;
    int tiebreak = rules & RULE_FEWER_WILD_LOSES  ? wilds
                   : rules & RULE_FEWER_WILD_WINS ? most_wilds - wilds
                                                  : 0;
    return first_code(rung) + 2 * (MOST_NULLS - nulls) + tiebreak;
}

static inline int code_rung(Code code) {
    return code < FIRST_KIND_CODE ? 0 : (code - FIRST_KIND_CODE) / GRADES + 1;
}

static inline int code_bits(Code code) {
    return code < FIRST_LONG_CODE ? SHORT_CODE_BITS : CODE_BITS;
}

/* The score of `code` followed by `rest`, none of whose groupings may be higher. */
static inline Score score_prepend(Code code, Score rest) {
    return (Score)code << (SCORE_BITS - CODE_BITS) | rest >> code_bits(code);
}

static inline Code score_top(Score score) {
    Code code = (Code)(score >> (SCORE_BITS - CODE_BITS));
    return code < FIRST_LONG_CODE ? code & ~(BIT(SHORT_CODE_BITS) - 1) : code;
}

static inline Kind top_kind(Score score, bool fool) {
    int rung = code_rung(score_top(score));
    return fool ? FOOLS_KINDS[rung] : rung;
}

static inline Score score_rest(Score score) {
    return score << code_bits(score_top(score)) & (SCORE_LIMIT - 1);
}

/* The score with one more grouping, in its proper place. */
Score score_insert(Code code, Score score);

/* The score with its first `code` taken out; where it has none, its groupings above `code`. This is
 * the least that the other groupings must score for a split with `code` in it to reach `score`. */
Score score_remove(Code code, Score score);

/* The score's groupings that are `least` or higher. */
Score score_from(Code least, Score score);

#endif
