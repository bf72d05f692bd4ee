#include "lookup.h"

#if defined(__x86_64__) && !defined(SOLVER_PORTABLE)
#include <immintrin.h>
#define HAS_AVX2 __builtin_cpu_supports("avx2")

/* Sixteen options against four suits, with no branch to mispredict until one is met. */
__attribute__((target("avx2"))) static uint32_t scan_with_avx2(const Suited *needs, Suits lacks) {
    for (uint32_t at = 0;; at += OPTIONS_AT_ONCE) {
        unsigned met = 0;
        for (int part = 0; part < OPTIONS_AT_ONCE; part += 8) {
            __m256i wanted = _mm256_loadu_si256((const __m256i *)(needs + at + part));
            __m256i none = _mm256_setzero_si256(), in_some_suit = none;
            for (int suit = 0; suit < SUITS; suit++)
                in_some_suit |= _mm256_cmpeq_epi32(wanted & _mm256_set1_epi32(lacks[suit]), none);
            met |= _mm256_movemask_ps((__m256)in_some_suit) << part;
        }
        if (met) return at + lowest(met);
    }
}
#endif

static uint32_t scan(const Suited *needs, Suits lacks) {
    for (uint32_t at = 0;; at++) {
        bool met = false;
        for (int suit = 0; suit < SUITS; suit++) met |= !(needs[at] & lacks[suit]);
        if (met) return at;
    }
}

uint32_t first_option_met(const Table *table, uint32_t at, Suits suits) {
    Suits lacks = ~AT_LEAST(suits);
#ifdef HAS_AVX2
    if (HAS_AVX2) return at + scan_with_avx2(table->needs + at, lacks);
#endif
    return at + scan(table->needs + at, lacks);
}

Score best_option(const Table *table, uint32_t at, Suits suits) {
    for (Score best = 0;; at = first_option_met(table, at + 1, suits)) {
        Option option = table->options[at];
        if (option.most <= best) return best;
        if (!option.next) return option.most;
        /* The cards left may hold another flush, which cannot have this one's cards. */
        for (int suit = 0; suit < (option.takes ? SUITS : 1); suit++) {
            if (table->needs[at] & ~AT_LEAST(suits[suit])) continue;
            Suits left = suits;
            left[suit] -= option.takes;
            Score rest = best_option(table, first_option_met(table, option.next, left), left);
            Score score = score_prepend(score_top(option.most), rest);
            if (score > best) best = score;
        }
    }
}
