#include "deck.h"

#include <stdlib.h>

static bool is_valid(DeckEntry entry) {
    Card card = entry.card;
    return card.rank <= SOME_PICTURE && card.suit <= NO_SUIT && card.marks <= ALL_MARKS &&
           (!card.marks || card.rank >= JACK) &&
           (entry.pool_of_one < POOLS || entry.pool_of_one == NO_POOL) &&
           (entry.pool_of_two < POOLS || entry.pool_of_two == NO_POOL);
}

Deck *deck_new(const DeckEntry entries[DECK_BYTES]) {
    for (int byte = 0; byte < DECK_BYTES; byte++)
        if (!is_valid(entries[byte])) return NULL;
    Deck *deck = malloc(sizeof *deck);
    for (int byte = 0; deck && byte < DECK_BYTES; byte++) deck->entries[byte] = entries[byte];
    return deck;
}

bool deck_read_hand(const Deck *deck, const uint8_t *bytes, size_t size, Effects effects,
                    Hand *hand) {
    if (size > HAND_MAX) return false;
    hand->size = (int)size;
    hand->effects = effects;
    for (size_t place = 0; place < size; place++) {
        hand->cards[place] = deck->entries[bytes[place]].card;
        if (!hand->cards[place].rank) return false;
    }
    return true;
}
