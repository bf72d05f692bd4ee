/* Scores many hands: from a table where one fits, and by the search where none does. */
#include "lookup.h"

/* Enough hands for the memory that the first one needs to arrive before the last is summed. */
enum { BATCH = 64 };

static bool tables_fit(Rules rules, Effects effects) {
    Rules unfit = RULE_ARCANA_GROUPINGS | RULE_FEWER_WILD_LOSES | RULE_FEWER_WILD_WINS;
    return !(rules & unfit) && !(effects & ~EIGHTS_WILD);
}

static Score under_rules(Score with_points, Rules rules) {
    return rules & RULE_POINTS ? with_points : score_from(FIRST_KIND_CODE, with_points);
}

static bool stands_in_table(const Sum *sum, Rules rules) {
    int eights = tally_up_to(sum->tally, face_of(EIGHT)) - tally_up_to(sum->tally, face_of(EIGHT) - 1);
    bool binds = rules & RULE_ARCHCHANCELLOR && sum_has(sum, COUNT_OF_ARCHCHANCELLORS);
    /* The table knows the Octavo whether or not it is in force. */
    return eights < (binds ? 1 : 8);
}

static inline int sum_up(const Deck *deck, const uint8_t *hands, int count, int size, Sum sums[]) {
    for (int index = 0; index < count; index++, hands += size) {
        sums[index] = deck_sum(deck, hands, size);
        if (sum_has(&sums[index], COUNT_OF_STRANGERS) || !deck_supplies(deck, hands, size))
            return index;
    }
    return count;
}

/* Each pass asks for the memory that the next will read, so no hand waits for its own. */
static void look_up(const Table *table, const Sum sums[], int count, Score scores[]) {
    const Entry *entries[BATCH];
    uint32_t options[BATCH];
    for (int index = 0; index < count; index++)
        __builtin_prefetch(entries[index] = entry_for(table, &sums[index]));
    for (int index = 0; index < count; index++) {
        __builtin_prefetch(table->needs + entries[index]->list);
        __builtin_prefetch(table->needs + entries[index]->list + OPTIONS_AT_ONCE - 1);
    }
    for (int index = 0; index < count; index++) {
        options[index] = first_option_met(table, entries[index]->list, sums[index].suits);
        __builtin_prefetch(table->options + options[index]);
    }
    for (int index = 0; index < count; index++)
        scores[index] = entry_score(table, entries[index], options[index], sums[index].suits);
}

size_t score_many(const Deck *deck, const uint8_t *hands, size_t count, int hand_size, Rules rules,
                  Effects effects, Score scores[]) {
    const Table *table = count && tables_fit(rules, effects) ? table_for(rules, effects) : NULL;
    for (size_t start = 0; start < count; start += BATCH, hands += BATCH * hand_size) {
        int size = count - start < BATCH ? (int)(count - start) : BATCH;
        Sum sums[BATCH];
        /* With the size a constant, the compiler unrolls the loops over the cards. */
        int sound = hand_size == HAND_MAX ? sum_up(deck, hands, size, HAND_MAX, sums)
                                          : sum_up(deck, hands, size, hand_size, sums);
        if (sound < size) return start + sound;

        if (table) look_up(table, sums, size, scores + start);
        for (int index = 0; index < size; index++) {
            Score *score = &scores[start + index];
            Hand hand;
            if (table && stands_in_table(&sums[index], rules))
                *score = under_rules(*score, rules);
            else if (deck_read_hand(deck, hands + index * hand_size, hand_size, effects, &hand))
                *score = best_score(&hand, rules);
        }
    }
    return count;
}

void prepare_tables(void) {
    table_for(RULE_NULL_EIGHTS, 0);
    table_for(RULE_NULL_EIGHTS, EIGHTS_WILD);
}

int scoring_cost(Rules rules, Effects effects) {
    if (tables_fit(rules, effects)) return 1;
    /* Each of these multiplies the readings. The factors are from the benchmark, rounded up. */
    return 12 * (effects & ACE_DEVALUED ? 2 : 1) * (effects & DEATH_VISIBLE ? 2 : 1) *
           (1 + (effects & ATUIN_DECLARED ? 4 : 0) + (effects & ELEPHANTS_DECLARED ? 16 : 0));
}
