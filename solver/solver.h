/* The solver's whole interface: cards, rules and effects in; scores, splits and odds out.
 * Every function is thread-safe. docs/solver.md explains how they work. */
#ifndef SOLVER_H
#define SOLVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HAND_MAX = 10, PLAYERS_MAX = 7, SUITS = 4, NO_SUIT = SUITS };

/* ---- Cards, rules and effects ---- */

/* Two to nine are their own numbers. */
enum { ACE = 1, EIGHT = 8, NINE, TEN, JACK, QUEEN, KING, SOME_PICTURE };

enum {
    MARK_ARCHCHANCELLOR = 1 << 0,
    MARK_SENDER = 1 << 1,
    MARK_DEATH = 1 << 2,
    MARK_ARCANA = 1 << 3,
    MARK_GREAT_ARCANA = 1 << 4, /* Death, Ruler, Lady, Witch */
    ALL_MARKS = (1 << 5) - 1,
};

typedef struct {
    uint8_t rank, suit, marks;
} Card;

typedef unsigned Rules;
enum {
    RULE_CRIPPLING = 1 << 0,
    RULE_NULL_EIGHTS = 1 << 1,
    RULE_WILD_CRIPPLING = 1 << 2, /* set only in a wild round */
    RULE_OCTAVO = 1 << 3,
    RULE_ARCHCHANCELLOR = 1 << 4,
    RULE_POINTS = 1 << 5,
    RULE_FEWER_WILD_LOSES = 1 << 6,
    RULE_FEWER_WILD_WINS = 1 << 7,
    RULE_ARCANA_GROUPINGS = 1 << 8,
    RULE_OCTAVO_CAN_BE_CRIPPLED = 1 << 9,
    ALL_RULES = (1 << 10) - 1,
};

/* An effect whose own need the hand does not meet does nothing. */
typedef unsigned Effects;
enum {
    EIGHTS_WILD = 1 << 0,
    ACES_ZEROED = 1 << 1,
    ACE_DEVALUED = 1 << 2,
    SENDER_VISIBLE = 1 << 3,
    DEATH_VISIBLE = 1 << 4,
    ATUIN_DECLARED = 1 << 5,
    ELEPHANTS_DECLARED = 1 << 6,
    ARCHCHANCELLOR_DECLARED = 1 << 7,
    ARCHCHANCELLOR_WILD = 1 << 8,
    FOOL_DECLARED = 1 << 9,
    ALL_EFFECTS = (1 << 10) - 1,
};

typedef struct {
    Card cards[HAND_MAX];
    int size;
    Effects effects;
} Hand;

/* Some of a hand's cards: bit N is the card at place N. */
typedef uint16_t Cards;

/* ---- Decks: what each byte of a written hand means ---- */

enum { DECK_BYTES = 256, POOLS = 128, NO_POOL = 255 };

/* A pool is a set of bytes of which a hand may hold only one or two: a face, or a marked card. */
typedef struct {
    Card card; /* rank 0: this byte is no card of the deck */
    uint8_t pool_of_one, pool_of_two;
} DeckEntry;

typedef struct Deck Deck;

/* NULL if an entry is out of range, or there is no memory. Release it with free(). */
Deck *deck_new(const DeckEntry entries[DECK_BYTES]);

/* False if there are too many bytes, or one is no card of the deck. */
bool deck_read_hand(const Deck *deck, const uint8_t *bytes, size_t size, Effects effects,
                    Hand *hand);

/* Whether the deck has as many copies of each of these bytes. */
bool deck_has_copies(const Deck *deck, const uint8_t *bytes, int size);

/* ---- Splits ---- */

typedef enum {
    POINTS,
    BAGEL,
    DOUBLE_BAGEL,
    TRIPLE_BAGEL,
    LESSER_BAGEL,
    GREAT_BAGEL,
    TWO_CARD_ONION,
    BROKEN_FLUSH,
    THREE_CARD_ONION,
    FLUSH,
    FOUR_CARD_ONION,
    BROKEN_ROYAL,
    FIVE_CARD_ONION,
    ROYAL,
    SIX_CARD_ONION,
    WILD_ROYAL,
    SEVEN_CARD_ONION,
    ELEPHANT_DOUBLE_ONION,
    DOUBLE_ONION,
    TRIPLE_ONION,
    LESSER_ONION,
    OCTAVO,
    GREAT_ONION,
    KINDS,
    NO_KIND = KINDS,
} Kind;

/* Higher is better and equal is tied. score.h has the layout. */
typedef uint64_t Score;
enum { SCORE_BITS = 5 * HAND_MAX };
#define SCORE_LIMIT ((Score)1 << SCORE_BITS)

typedef enum { HOW_NATURAL, HOW_NULL, HOW_WILD, HOW_SHIFTED, HOW_DEVALUED } How;

typedef struct {
    uint8_t place, value, how;
    uint8_t suit; /* that a wild card takes in a flush; otherwise NO_SUIT */
} PlayedCard;

typedef struct {
    Kind kind;
    int size, total, null_eights, wild_cards;
    PlayedCard cards[HAND_MAX];
} Group;

/* What the effects made the owner decide. */
typedef struct {
    Cards left_out, killed, given_up, shifted_down, shifted_up;
} Choices;

typedef struct {
    Score score;
    int size;
    Group groups[HAND_MAX]; /* highest first */
    Cards unused;
    Choices choices;
} Split;

Score best_score(const Hand *hand, Rules rules);
void best_split(const Hand *hand, Rules rules, Split *split);

/* Groups as a player laid them down: non-empty, disjoint and in the hand. */
typedef struct {
    int size;
    Cards groups[HAND_MAX];
    Kind claims[HAND_MAX]; /* the least that each is said to be; NO_KIND says nothing */
} Laid;

/* The best legal reading of the groups as they lie, among those that meet the most claims.
 * `made[N]` is the kind that group N is, or is merged into; NO_KIND if it is void. */
void shown_split(const Hand *hand, Rules rules, const Laid *laid, Split *split, Kind made[]);

/* A kind's place on the ladder, from 0 for points. */
int kind_rung(Kind kind, bool fool);

/* The index of the first grouping at which two scores differ; -1 if they are equal. */
int deciding_group(Score a, Score b);

/* ---- Showdown ---- */

enum { SHORT_RUN = 9, LONG_RUN = 10 };

typedef struct {
    int length; /* 0: there is none */
    int wild_cards;
    uint8_t places[HAND_MAX]; /* in the order of the run */
} Run;

/* The hand's longest running flush, with the fewest wild cards. */
Run longest_run(const Hand *hand, Rules rules);

/* Of `split`, only the score and each group's kind and wild cards are read. */
typedef struct {
    Hand hand;
    Split split;
} Contender;

typedef enum { NO_ATTACK, RUN_TOO_SHORT, RUN_TOO_WILD, RUN_CRIPPLES } Outcome;

typedef struct {
    int seat;
    Outcome outcome; /* of this player's run against the grouping that it comes closest to */
    int target_seat, target_group;
    Run run;
} Standing;

/* Ranks up to PLAYERS_MAX contenders, given in order of seniority. The winner comes first. */
void judge(const Contender contenders[], int count, Rules rules, Standing standings[]);

/* ---- Many hands ---- */

/* Builds the lookup tables of the default rules now, so that forked workers share them. */
void prepare_tables(void);

/* Scores hands of 1 to HAND_MAX bytes, laid end to end. Returns `count`, or the index of the first
 * hand that the deck cannot supply. */
size_t score_many(const Deck *deck, const uint8_t *hands, size_t count, int hand_size, Rules rules,
                  Effects effects, Score scores[]);

/* About how many times longer a hand takes than one that is read from a table. */
int scoring_cost(Rules rules, Effects effects);

/* ---- Odds and the draw ---- */

enum { FIRST_DEAL = 5, MOST_DISCARDS = 4, DISCARDS = (1 << FIRST_DEAL) - 1, UNSEEN_MAX = 128 };

/* In some editions these two act from any hand that holds them, so effects depend on the deal. */
enum { SENDER_DEALT = 1 << 0, DEATH_DEALT = 1 << 1, DEALT_CASES = 1 << 2 };

typedef struct {
    uint8_t known[HAND_MAX];
    int known_size;
    Effects effects[DEALT_CASES];
    bool is_held; /* to the groups in `laid`, which are of the known cards */
    Laid laid;
} Seat;

/* A round with cards still to come. Its deals are numbered, and each depends only on the seed and
 * its number, so any threads may share them out. */
typedef struct {
    const Deck *deck;
    Rules rules;
    int hand_size, players;
    Seat seats[PLAYERS_MAX]; /* in order of seniority */
    uint8_t unseen[UNSEEN_MAX];
    int unseen_size;
    uint64_t seed;
} Game;

typedef struct {
    uint64_t wins, top_kinds[KINDS];
} Odds;

/* Plays `count` deals from number `first` and adds up each seat's results. If `exhaustive`, the
 * numbers go through every possible deal, and otherwise the deals are random. False if the game is
 * impossible. */
bool count_odds(const Game *game, bool exhaustive, uint64_t first, uint64_t count, Odds odds[]);

/* Seat 0 knows its first five cards and the others none. For each set of places that it could
 * discard, adds up its wins. A player who is not the Dealer takes each other seat in turn. */
bool count_draws(const Game *game, bool is_dealer, uint64_t first, uint64_t count,
                 uint64_t wins[DISCARDS]);

#endif
