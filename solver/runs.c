#include "runs.h"

#include "effects.h"

enum { HIGH_ACE = KING + 1 }; /* a run's ranks go on past the king to the ace, and no further */

typedef struct {
    const Hand *hand;
    const Reading *reading;
    int first_rank, suit, length;
    Run run, best;
} Runner;

static void extend(Runner *runner, Cards left) {
    Run *run = &runner->run;
    if (runner->best.length && run->wild_cards >= runner->best.wild_cards) return;
    if (run->length == runner->length) {
        runner->best = *run;
        return;
    }
    int rank = runner->first_rank + run->length;
    if (rank == HIGH_ACE) rank = ACE;
    const Reading *reading = runner->reading;

    Cards tried = 0;
    FOR_EACH(place, left & reading->can_count[lesser(rank, 10)]) {
        Card card = runner->hand->cards[place];
        bool in_own_place = card.rank == rank && card.suit == runner->suit;
        if (!in_own_place && !(reading->wild & BIT(place))) continue;
        /* Wild cards that are alike differ only in whether they have a place in this suit. */
        if (card.suit != runner->suit) {
            if (tried & BIT(place)) continue;
            tried |= reading->alike[place];
        }
        run->places[run->length++] = place;
        run->wild_cards += !in_own_place;
        extend(runner, left & ~BIT(place));
        run->wild_cards -= !in_own_place;
        run->length--;
    }
}

/* The suits with enough cards for a run, wild ones included. Most hands have none. */
static unsigned long_suits(const Hand *hand, int length) {
    int wild = 0, in_suit[SUITS + 1] = {0};
    for (int place = 0; place < hand->size; place++) {
        Card card = hand->cards[place];
        bool is_wild = (card.rank == EIGHT && hand->effects & EIGHTS_WILD) ||
                       (card.marks & MARK_ARCHCHANCELLOR && hand->effects & ARCHCHANCELLOR_WILD);
        wild += is_wild;
        in_suit[card.suit] += !is_wild;
    }
    unsigned suits = 0;
    for (int suit = 0; suit < SUITS; suit++) suits |= (in_suit[suit] + wild >= length) << suit;
    return suits;
}

Run find_run(const Hand *hand, Rules rules, int length) {
    unsigned suits = long_suits(hand, length);
    if (!suits) return (Run){0};

    Reading reading, banned[MOST_BANNED_READINGS];
    Printed printed;
    read_cards(hand, rules, &reading, &printed);
    int readings = banned_readings(&reading, &printed, banned);

    Runner runner = {.hand = hand, .length = length};
    for (runner.reading = banned; runner.reading < banned + readings; runner.reading++)
        FOR_EACH(suit, suits) {
            runner.suit = suit;
            for (runner.first_rank = HIGH_ACE - length + 1; runner.first_rank >= ACE;
                 runner.first_rank--)
                extend(&runner, runner.reading->usable);
        }
    return runner.best;
}

Run longest_run(const Hand *hand, Rules rules) {
    Run run = find_run(hand, rules, SHORT_RUN);
    if (!run.length) return run;
    Run longer = find_run(hand, rules, LONG_RUN);
    return longer.length ? longer : run;
}
