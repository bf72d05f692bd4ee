#include "lookup.h"

/* Gives the first option from `at` on whose needs some suit meets. The last of a list always is. */
typedef uint32_t Scan(uint32_t at, Suits suits);

static inline uint32_t scan_one_by_one(uint32_t at, Suits suits) {
    for (Suits lacks = ~AT_LEAST(suits);; at++) {
        bool met = false;
        for (int suit = 0; suit < SUITS; suit++) met |= !(NEEDS[at] & lacks[suit]);
        if (met) return at;
    }
}

/* The best score among the options from `at` on, where `at` is the first whose needs are met. */
static Score best_option(Scan *scan, uint32_t at, Suits suits) {
    for (Score best = 0;; at = scan(at + 1, suits)) {
        Option option = OPTIONS[at];
        if (option.most <= best) return best;
        if (!option.next) return option.most;
        /* The cards left may hold another flush, which cannot have this one's cards. */
        for (int suit = 0; suit < (option.takes ? SUITS : 1); suit++) {
            if (NEEDS[at] & ~AT_LEAST(suits[suit])) continue;
            Suits left = suits;
            left[suit] -= option.takes;
            Score rest = best_option(scan, scan(option.next, left), left);
            Score score = score_prepend(score_top(option.most), rest);
            if (score > best) best = score;
        }
    }
}

/* Each pass asks for the memory that the next will read, so no hand waits for its own. */
__attribute__((always_inline)) static inline void
look_up_with(Scan *scan, const Table *table, const Sum sums[], int count, Score scores[]) {
    const Entry *entries[BATCH];
    uint32_t first_met[BATCH];
    for (int index = 0; index < count; index++) {
        entries[index] = &table->entries[multiset_index(sums[index].tally)];
        __builtin_prefetch(entries[index]);
    }
    for (int index = 0; index < count; index++) {
        __builtin_prefetch(&NEEDS[entries[index]->list]);
        __builtin_prefetch(&NEEDS[entries[index]->list + OPTIONS_AT_ONCE - 1]);
    }
    for (int index = 0; index < count; index++) {
        first_met[index] = scan(entries[index]->list, sums[index].suits);
        __builtin_prefetch(&OPTIONS[first_met[index]]);
    }
    for (int index = 0; index < count; index++) {
        const Entry *entry = entries[index];
        Option option = OPTIONS[first_met[index]];
        Score rest =
            option.next ? best_option(scan, first_met[index], sums[index].suits) : option.most;
        Score score = entry_top(entry) | rest >> entry->top_bits;
        scores[index] = score > entry->suitless ? score : entry->suitless;
    }
}

#if defined(__x86_64__) && !defined(SOLVER_PORTABLE)
#define MAY_HAVE_AVX2
#include <immintrin.h>

/* Sixteen options against four suits, with no branch to mispredict until one is met. */
__attribute__((target("avx2"))) static inline uint32_t scan_with_avx2(uint32_t at, Suits suits) {
    for (Suits lacks = ~AT_LEAST(suits);; at += OPTIONS_AT_ONCE) {
        unsigned met = 0;
        for (int part = 0; part < OPTIONS_AT_ONCE; part += 8) {
            __m256i needs = _mm256_loadu_si256((const __m256i *)&NEEDS[at + part]);
            __m256i none = _mm256_setzero_si256(), in_some_suit = none;
            for (int suit = 0; suit < SUITS; suit++)
                in_some_suit |= _mm256_cmpeq_epi32(needs & _mm256_set1_epi32(lacks[suit]), none);
            met |= _mm256_movemask_ps((__m256)in_some_suit) << part;
        }
        if (met) return at + lowest(met);
    }
}

__attribute__((target("avx2"))) static void look_up_with_avx2(const Table *table, const Sum sums[],
                                                              int count, Score scores[]) {
    look_up_with(scan_with_avx2, table, sums, count, scores);
}
#endif

void look_up(const Table *table, const Sum sums[], int count, Score scores[]) {
#ifdef MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) {
        look_up_with_avx2(table, sums, count, scores);
        return;
    }
#endif
    look_up_with(scan_one_by_one, table, sums, count, scores);
}
