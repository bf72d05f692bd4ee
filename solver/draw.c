/* Tries every discard against the same deals, in which the opponents draw too. */
#include <string.h>

#include "deal.h"
#include "deck.h"

/* The opponents' policy. docs/odds.md and the answer's assumptions state it. */
static Cards opponents_discards(const Game *game, const uint8_t *cards, Effects effects) {
    int ranks[FIRST_DEAL], aces = 0, lowest_place = 0;
    for (int place = 0; place < FIRST_DEAL; place++) {
        ranks[place] = game->deck->cards[cards[place]].rank;
        aces += ranks[place] == ACE;
        if (ranks[place] < ranks[lowest_place]) lowest_place = place;
    }
    unsigned kept = BIT(ACE) | BIT(EIGHT);
    if (!(effects & EIGHTS_WILD)) kept |= BITS(2, 4);
    if (effects & EIGHTS_WILD || aces >= 2) kept |= BITS(JACK, SOME_PICTURE);

    Cards discards = 0;
    for (int place = 0; place < FIRST_DEAL; place++)
        discards |= (~kept >> ranks[place] & 1) << place;
    return count(discards) > MOST_DISCARDS ? discards & ~BIT(lowest_place) : discards;
}

/* `fresh` is the second deal, and then the replacements. */
static void finish_hand(const Game *game, const uint8_t *first, Cards discards,
                        const uint8_t *fresh, uint8_t *hand) {
    int second_deal = game->hand_size - FIRST_DEAL;
    memcpy(hand, first, FIRST_DEAL);
    memcpy(hand + FIRST_DEAL, fresh, HAND_MAX - FIRST_DEAL);
    FOR_EACH(place, discards) hand[place] = fresh[second_deal++];
}

bool count_draws(const Game *game, bool is_dealer, uint64_t first, uint64_t count,
                 uint64_t wins[DISCARDS]) {
    const Seat *own = &game->seats[0], *other = &game->seats[1];
    if (!game_is_sound(game) || game->players < 2 || own->known_size != FIRST_DEAL) return false;
    int size = game->hand_size, opponents = game->players - 1;
    int per_player = size + MOST_DISCARDS, needed = game->players * per_player - FIRST_DEAL;
    if (needed > game->unseen_size || other->known_size) return false;
    Referee referee = referee_for(game);

    for (uint64_t number = first; number - first < count; number++) {
        Pack cards;
        uint8_t options[DISCARDS * HAND_MAX], rivals[PLAYERS_MAX * HAND_MAX];
        shuffle_unseen(game, number, 1, needed, &cards);
        for (Cards discards = 0; discards < DISCARDS; discards++)
            finish_hand(game, own->known, discards, cards, options + discards * size);
        for (int rival = 0; rival < opponents; rival++) {
            const uint8_t *dealt = cards + (rival + 1) * per_player - FIRST_DEAL;
            finish_hand(game, dealt, opponents_discards(game, dealt, other->effects[0]),
                        dealt + FIRST_DEAL, rivals + rival * size);
        }
        Score own_scores[DISCARDS], rival_scores[PLAYERS_MAX];
        if (!score_seat(game, own, options, DISCARDS, own_scores) ||
            !score_seat(game, other, rivals, opponents, rival_scores))
            return false;

        int own_seat = is_dealer ? 0 : 1 + (int)(number % opponents);
        Dealt dealt[PLAYERS_MAX];
        for (int seat = 0, rival = 0; seat < game->players; seat++) {
            if (seat == own_seat) continue;
            dealt[seat] =
                (Dealt){other, rivals + rival * size, other->effects[0], rival_scores[rival]};
            rival++;
        }
        for (Cards discards = 0; discards < DISCARDS; discards++) {
            dealt[own_seat] =
                (Dealt){own, options + discards * size, own->effects[0], own_scores[discards]};
            wins[discards] += find_winner(&referee, dealt) == own_seat;
        }
    }
    return true;
}
