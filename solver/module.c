/* mronion._solver: checks every argument, calls solver.h, and hands back tuples and bytes.
 * service/mronion/_solver.pyi describes each function. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>

#include "solver.h"

static const char DECK_CAPSULE[] = "mronion._solver.deck";

static void *refuse(const char *reason) {
    PyErr_SetString(PyExc_ValueError, reason);
    return NULL;
}

/* ---- Arguments, as converters for "O&" ---- */

static int to_deck(PyObject *object, void *deck) {
    return (*(const Deck **)deck = PyCapsule_GetPointer(object, DECK_CAPSULE)) != NULL;
}

static int to_number(PyObject *object, void *number) {
    *(uint64_t *)number = PyLong_AsUnsignedLongLong(object);
    return !PyErr_Occurred();
}

static int to_flags(PyObject *object, unsigned *flags, unsigned all) {
    uint64_t given;
    if (!to_number(object, &given)) return 0;
    *flags = (unsigned)given;
    return given <= all || refuse("unknown flag");
}

static int to_rules(PyObject *object, void *rules) { return to_flags(object, rules, ALL_RULES); }
static int to_effects(PyObject *object, void *effects) {
    return to_flags(object, effects, ALL_EFFECTS);
}

static int to_score(PyObject *object, void *score) {
    return to_number(object, score) && (*(Score *)score < SCORE_LIMIT || refuse("not a score"));
}

typedef struct {
    const uint8_t *at;
    size_t size;
} Bytes;

static int to_bytes(PyObject *object, void *bytes) {
    char *at;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(object, &at, &size) < 0) return 0;
    *(Bytes *)bytes = (Bytes){(const uint8_t *)at, (size_t)size};
    return 1;
}

static bool read_hand(const Deck *deck, Bytes bytes, Effects effects, Hand *hand) {
    return deck_read_hand(deck, bytes.at, bytes.size, effects, hand) ||
           refuse("not a hand of this deck");
}

/* The size of a tuple of 0 to `most` items, or -1. */
static int size_of(PyObject *tuple, int most) {
    if (!PyTuple_Check(tuple))
        PyErr_BadArgument();
    else if (PyTuple_Size(tuple) > most)
        refuse("too many items");
    return PyErr_Occurred() ? -1 : (int)PyTuple_Size(tuple);
}

/* ---- Results ---- */

/* Takes over the items. If one is missing, for want of memory, so is the tuple. */
static PyObject *tuple_of(PyObject *const items[], int size) {
    PyObject *tuple = PyTuple_New(size);
    for (int index = 0; index < size; index++) {
        if (!items[index]) Py_CLEAR(tuple);
        if (tuple)
            PyTuple_SetItem(tuple, index, items[index]);
        else
            Py_XDECREF(items[index]);
    }
    return tuple;
}

#define TUPLE(...)                                                                                 \
    tuple_of((PyObject *[]){__VA_ARGS__}, sizeof((PyObject *[]){__VA_ARGS__}) / sizeof(PyObject *))

static PyObject *from_cards(Bytes hand, Cards cards) {
    char bytes[HAND_MAX];
    Py_ssize_t size = 0;
    for (size_t place = 0; place < hand.size; place++)
        if (cards >> place & 1) bytes[size++] = (char)hand.at[place];
    return PyBytes_FromStringAndSize(bytes, size);
}

static PyObject *from_played(Bytes hand, PlayedCard card) {
    return PyLong_FromLong(hand.at[card.place] | card.value << 8 | card.how << 16 |
                           (long)card.suit << 24);
}

static PyObject *from_group(Bytes hand, const Group *group) {
    PyObject *cards[HAND_MAX];
    for (int index = 0; index < group->size; index++)
        cards[index] = from_played(hand, group->cards[index]);
    return TUPLE(PyLong_FromLong(group->kind), PyLong_FromLong(group->total),
                 PyLong_FromLong(group->null_eights), PyLong_FromLong(group->wild_cards),
                 tuple_of(cards, group->size));
}

static PyObject *from_run(Bytes hand, Run run) {
    if (!run.length) Py_RETURN_NONE;
    char cards[HAND_MAX];
    for (int index = 0; index < run.length; index++)
        cards[index] = (char)hand.at[run.places[index]];
    return Py_BuildValue("iy#", run.wild_cards, cards, (Py_ssize_t)run.length);
}

static bool any_choice(Choices made) {
    return made.left_out | made.killed | made.given_up | made.shifted_down | made.shifted_up;
}

static PyObject *from_choices(Bytes hand, Choices made) {
    if (!any_choice(made)) Py_RETURN_NONE;
    return TUPLE(from_cards(hand, made.left_out), from_cards(hand, made.killed),
                 from_cards(hand, made.given_up), from_cards(hand, made.shifted_down),
                 from_cards(hand, made.shifted_up));
}

static PyObject *from_split(Bytes bytes, const Hand *hand, Rules rules, const Split *split) {
    PyObject *groups[HAND_MAX];
    for (int index = 0; index < split->size; index++)
        groups[index] = from_group(bytes, &split->groups[index]);
    return TUPLE(PyLong_FromUnsignedLongLong(split->score), tuple_of(groups, split->size),
                 from_cards(bytes, split->unused), from_run(bytes, longest_run(hand, rules)),
                 from_choices(bytes, split->choices));
}

static PyObject *outline_of(Bytes hand, const Split *split) {
    char shape[HAND_MAX][5];
    PyObject *cards[HAND_MAX];
    int count = 0;
    for (int index = 0; index < split->size; index++) {
        const Group *group = &split->groups[index];
        char own[] = {group->kind, group->size, group->total, group->null_eights,
                      group->wild_cards};
        memcpy(shape[index], own, sizeof *shape);
        for (int at = 0; at < group->size; at++)
            cards[count++] = from_played(hand, group->cards[at]);
    }
    for (size_t place = 0; place < hand.size; place++)
        if (split->unused >> place & 1) cards[count++] = PyLong_FromLong(~hand.at[place]);
    return TUPLE(PyBytes_FromStringAndSize((char *)shape, split->size * sizeof *shape),
                 tuple_of(cards, count));
}

/* ---- Functions ---- */

static void free_deck(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, DECK_CAPSULE)); }

static PyObject *py_deck(PyObject *Py_UNUSED(module), PyObject *argument) {
    Bytes entries;
    if (!to_bytes(argument, &entries)) return NULL;
    if (entries.size != sizeof(DeckEntry[DECK_BYTES])) return refuse("not 256 deck entries");
    Deck *deck = deck_new((const DeckEntry *)entries.at);
    if (!deck) return refuse("a deck entry is out of range");
    PyObject *capsule = PyCapsule_New(deck, DECK_CAPSULE, free_deck);
    if (!capsule) free(deck);
    return capsule;
}

static PyObject *py_best_split(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    Effects effects;
    Bytes bytes;
    Hand hand;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&", to_deck, &deck, to_rules, &rules, to_effects,
                          &effects, to_bytes, &bytes) ||
        !read_hand(deck, bytes, effects, &hand))
        return NULL;
    Split split;
    best_split(&hand, rules, &split);
    return from_split(bytes, &hand, rules, &split);
}

static PyObject *py_outline(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    Bytes bytes;
    Hand hand;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", to_deck, &deck, to_rules, &rules, to_bytes,
                          &bytes) ||
        !read_hand(deck, bytes, 0, &hand))
        return NULL;
    if (!deck_has_copies(deck, bytes.at, hand.size) || longest_run(&hand, rules).length)
        Py_RETURN_NONE;
    Split split;
    best_split(&hand, rules, &split);
    if (any_choice(split.choices)) Py_RETURN_NONE;
    return outline_of(bytes, &split);
}

/* The hand starts with groups of these sizes. */
static bool read_laid(Bytes sizes, Bytes claims, int hand_size, Laid *laid) {
    if (claims.size != sizes.size) return refuse("each group needs a claim");
    laid->size = 0;
    for (int placed = 0; (size_t)laid->size < sizes.size; placed += sizes.at[laid->size++]) {
        int size = sizes.at[laid->size];
        if (size == 0 || placed + size > hand_size) return refuse("the groups do not fit the hand");
        if (claims.at[laid->size] > NO_KIND) return refuse("not a kind");
        laid->groups[laid->size] = ((1 << size) - 1) << placed;
        laid->claims[laid->size] = claims.at[laid->size];
    }
    return true;
}

static PyObject *py_shown_split(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    Effects effects;
    Bytes bytes, sizes, claims;
    Hand hand;
    Laid laid;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&O&", to_deck, &deck, to_rules, &rules, to_effects,
                          &effects, to_bytes, &bytes, to_bytes, &sizes, to_bytes, &claims) ||
        !read_hand(deck, bytes, effects, &hand) || !read_laid(sizes, claims, hand.size, &laid))
        return NULL;
    Split split;
    Kind made[HAND_MAX];
    shown_split(&hand, rules, &laid, &split, made);
    char kinds[HAND_MAX];
    for (int index = 0; index < laid.size; index++) kinds[index] = (char)made[index];
    return Py_BuildValue("Ny#", from_split(bytes, &hand, rules, &split), kinds,
                         (Py_ssize_t)laid.size);
}

static bool read_contender(const Deck *deck, PyObject *tuple, Bytes *bytes, Contender *contender) {
    Effects effects;
    Bytes kinds, wild_cards;
    Split *split = &contender->split;
    if (!PyArg_Parse(tuple, "(O&O&O&O&O&)", to_bytes, bytes, to_effects, &effects, to_score,
                     &split->score, to_bytes, &kinds, to_bytes, &wild_cards) ||
        !read_hand(deck, *bytes, effects, &contender->hand))
        return false;
    if (kinds.size > HAND_MAX || wild_cards.size != kinds.size) return refuse("not a split");
    for (split->size = 0; (size_t)split->size < kinds.size; split->size++) {
        if (kinds.at[split->size] >= KINDS) return refuse("not a kind");
        split->groups[split->size] =
            (Group){.kind = kinds.at[split->size], .wild_cards = wild_cards.at[split->size]};
    }
    return true;
}

static PyObject *py_judge(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    PyObject *given;
    if (!PyArg_ParseTuple(arguments, "O&O&O", to_deck, &deck, to_rules, &rules, &given))
        return NULL;
    int count = size_of(given, PLAYERS_MAX);
    if (count < 0) return NULL;
    Bytes hands[PLAYERS_MAX];
    Contender contenders[PLAYERS_MAX];
    for (int seat = 0; seat < count; seat++)
        if (!read_contender(deck, PyTuple_GetItem(given, seat), &hands[seat], &contenders[seat]))
            return NULL;

    Standing standings[PLAYERS_MAX];
    judge(contenders, count, rules, standings);
    PyObject *places[PLAYERS_MAX];
    for (int place = 0; place < count; place++) {
        Standing standing = standings[place];
        places[place] =
            Py_BuildValue("iiiiN", standing.seat, standing.outcome, standing.target_seat,
                          standing.target_group, from_run(hands[standing.seat], standing.run));
    }
    return tuple_of(places, count);
}

static PyObject *py_rungs(PyObject *Py_UNUSED(module), PyObject *argument) {
    int fool = PyObject_IsTrue(argument);
    if (fool < 0) return NULL;
    char rungs[KINDS];
    for (Kind kind = 0; kind < KINDS; kind++) rungs[kind] = (char)kind_rung(kind, fool);
    return PyBytes_FromStringAndSize(rungs, KINDS);
}

static PyObject *py_deciding_group(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Score a, b;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_score, &a, to_score, &b)) return NULL;
    return PyLong_FromLong(deciding_group(a, b));
}

static PyObject *py_prepare_tables(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing)) {
    PyThreadState *thread = PyEval_SaveThread();
    prepare_tables();
    PyEval_RestoreThread(thread);
    Py_RETURN_NONE;
}

static PyObject *py_score_many(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    Effects effects;
    Py_buffer hands, scores;
    int hand_size;
    if (!PyArg_ParseTuple(arguments, "O&O&O&y*iw*", to_deck, &deck, to_rules, &rules, to_effects,
                          &effects, &hands, &hand_size, &scores))
        return NULL;
    size_t count = (size_t)scores.len / sizeof(Score), scored = 0;
    bool fits = hand_size >= 1 && hand_size <= HAND_MAX && (size_t)hands.len == count * hand_size &&
                (!count || (uintptr_t)scores.buf % _Alignof(Score) == 0);
    if (fits) {
        PyThreadState *thread = PyEval_SaveThread();
        scored = score_many(deck, hands.buf, count, hand_size, rules, effects, scores.buf);
        PyEval_RestoreThread(thread);
    }
    PyBuffer_Release(&hands);
    PyBuffer_Release(&scores);
    return fits ? PyLong_FromSize_t(scored) : refuse("the hands and the scores do not match");
}

static PyObject *py_scoring_cost(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Rules rules;
    Effects effects;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_rules, &rules, to_effects, &effects)) return NULL;
    return PyLong_FromLong(scoring_cost(rules, effects));
}

static bool read_seat(PyObject *tuple, Seat *seat) {
    Bytes known, sizes, claims;
    Effects *effects = seat->effects;
    int is_held;
    if (!PyArg_Parse(tuple, "((O&O&O&O&)pO&O&O&)", to_effects, effects, to_effects, effects + 1,
                     to_effects, effects + 2, to_effects, effects + 3, &is_held, to_bytes, &known,
                     to_bytes, &sizes, to_bytes, &claims))
        return false;
    if (known.size > HAND_MAX) return refuse("too many cards");
    memcpy(seat->known, known.at, known.size);
    seat->known_size = (int)known.size;
    seat->is_held = is_held;
    return read_laid(sizes, claims, seat->known_size, &seat->laid);
}

static int to_game(PyObject *tuple, void *address) {
    Game *game = address;
    PyObject *seats;
    Bytes unseen;
    if (!PyArg_Parse(tuple, "(O&O&iOO&O&)", to_deck, &game->deck, to_rules, &game->rules,
                     &game->hand_size, &seats, to_bytes, &unseen, to_number, &game->seed) ||
        (game->players = size_of(seats, PLAYERS_MAX)) < 0)
        return 0;
    if (unseen.size > UNSEEN_MAX) return refuse("too many unseen cards") != NULL;
    memcpy(game->unseen, unseen.at, unseen.size);
    game->unseen_size = (int)unseen.size;
    for (int seat = 0; seat < game->players; seat++)
        if (!read_seat(PyTuple_GetItem(seats, seat), &game->seats[seat])) return 0;
    return 1;
}

/* `count_odds` or `count_draws`, whose counts come back as an array of 64-bit integers. */
static PyObject *count_deals(PyObject *arguments, bool of_draws) {
    Game game;
    int option;
    uint64_t first, count;
    if (!PyArg_ParseTuple(arguments, "O&pO&O&", to_game, &game, &option, to_number, &first,
                          to_number, &count))
        return NULL;
    Odds odds[PLAYERS_MAX] = {0};
    uint64_t wins[DISCARDS] = {0};
    PyThreadState *thread = PyEval_SaveThread();
    bool is_possible = of_draws ? count_draws(&game, option, first, count, wins)
                                : count_odds(&game, option, first, count, odds);
    PyEval_RestoreThread(thread);
    if (!is_possible) return refuse("the game cannot be dealt");
    return of_draws ? PyBytes_FromStringAndSize((const char *)wins, sizeof wins)
                    : PyBytes_FromStringAndSize((const char *)odds, game.players * sizeof *odds);
}

static PyObject *py_count_odds(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return count_deals(arguments, false);
}

static PyObject *py_count_draws(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return count_deals(arguments, true);
}

static PyMethodDef FUNCTIONS[] = {
    {"deck", py_deck, METH_O, NULL},
    {"best_split", py_best_split, METH_VARARGS, NULL},
    {"outline", py_outline, METH_VARARGS, NULL},
    {"shown_split", py_shown_split, METH_VARARGS, NULL},
    {"judge", py_judge, METH_VARARGS, NULL},
    {"rungs", py_rungs, METH_O, NULL},
    {"deciding_group", py_deciding_group, METH_VARARGS, NULL},
    {"prepare_tables", py_prepare_tables, METH_NOARGS, NULL},
    {"score_many", py_score_many, METH_VARARGS, NULL},
    {"scoring_cost", py_scoring_cost, METH_VARARGS, NULL},
    {"count_odds", py_count_odds, METH_VARARGS, NULL},
    {"count_draws", py_count_draws, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "mronion._solver",
                             .m_methods = FUNCTIONS};

PyMODINIT_FUNC PyInit__solver(void) { return PyModuleDef_Init(&MODULE); }
