/* Fills the hands from the unseen cards, many times over, and counts who wins. */
#include <string.h>

#include "deal.h"
#include "score.h"

/* Deals are scored a seat at a time, this many together. */
enum { DEALS_AT_ONCE = 64 };

typedef uint64_t Binomials[UNSEEN_MAX + 1][HAND_MAX + 1];

static void fill_binomials(Binomials choose) {
    for (int n = 0; n <= UNSEEN_MAX; n++)
        for (int k = 0; k <= HAND_MAX; k++)
            choose[n][k] = k == 0 ? 1 : n == 0 ? 0 : choose[n - 1][k - 1] + choose[n - 1][k];
}

/* Reads the number as one digit for each seat: which set of the cards left that seat takes. */
static void enumerate_unseen(const Game *game, Binomials choose, uint64_t number,
                             uint8_t cards[UNSEEN_MAX]) {
    uint8_t left[UNSEEN_MAX];
    int size = game->unseen_size;
    memcpy(left, game->unseen, UNSEEN_MAX);
    for (int seat = 0; seat < game->players; seat++) {
        int missing = game->hand_size - game->seats[seat].known_size;
        uint64_t sets = choose[size][missing], set = number % sets;
        number /= sets;
        for (int place = size - 1; missing > 0; place--) {
            if (choose[place][missing] > set) continue;
            set -= choose[place][missing--];
            *cards++ = left[place];
            left[place] = left[--size];
        }
    }
}

bool count_odds(const Game *game, bool exhaustive, uint64_t first, uint64_t count, Odds odds[]) {
    int size = game->hand_size, needed = 0;
    if (!game_is_sound(game)) return false;
    for (int seat = 0; seat < game->players; seat++) needed += size - game->seats[seat].known_size;
    if (needed > game->unseen_size) return false;
    Referee referee = referee_for(game);
    Binomials choose;
    if (exhaustive) fill_binomials(choose);

    for (uint64_t done = 0; done < count; done += DEALS_AT_ONCE) {
        int deals = count - done < DEALS_AT_ONCE ? (int)(count - done) : DEALS_AT_ONCE;
        /* Copies of a fixed length are the quickest, so these have room for a copy to overrun. */
        uint8_t hands[PLAYERS_MAX][(DEALS_AT_ONCE + 1) * HAND_MAX],
            cards[UNSEEN_MAX + HAND_MAX] = {0};
        for (int deal = 0; deal < deals; deal++) {
            if (exhaustive)
                enumerate_unseen(game, choose, first + done + deal, cards);
            else
                shuffle_unseen(game, first + done + deal, needed, cards);
            const uint8_t *next = cards;
            for (int seat = 0; seat < game->players; seat++) {
                int known = game->seats[seat].known_size;
                memcpy(hands[seat] + deal * size, game->seats[seat].known, HAND_MAX);
                memcpy(hands[seat] + deal * size + known, next, HAND_MAX);
                next += size - known;
            }
        }

        Score scores[PLAYERS_MAX][DEALS_AT_ONCE];
        for (int seat = 0; seat < game->players; seat++)
            if (!score_seat(game, &game->seats[seat], hands[seat], deals, scores[seat]))
                return false;

        for (int deal = 0; deal < deals; deal++) {
            Dealt dealt[PLAYERS_MAX];
            for (int seat = 0; seat < game->players; seat++) {
                dealt[seat] = (Dealt){&game->seats[seat], hands[seat] + deal * size,
                                      game->seats[seat].effects[0], scores[seat][deal]};
            }
            odds[find_winner(&referee, dealt)].wins++;
            for (int seat = 0; seat < game->players; seat++) {
                Kind top = kind_at(code_rung(score_top(dealt[seat].score)), referee.fool);
                odds[seat].top_kinds[top] += dealt[seat].score != 0;
            }
        }
    }
    return true;
}
