#include "deck.h"
void prepare_tables(void) {}
size_t score_many(const Deck *deck, const uint8_t *hands, size_t count, int hand_size, Rules rules,
                  Effects effects, Score scores[]) {
    for (size_t index = 0; index < count; index++) {
        Hand hand;
        if (!deck_read_hand(deck, hands + index * hand_size, hand_size, effects, &hand)) return index;
        scores[index] = best_score(&hand, rules);
    }
    return count;
}
