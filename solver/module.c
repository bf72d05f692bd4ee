/* mronion._solver: checks every argument, calls solver.h, and hands back tuples and bytes.
 * service/mronion/_solver.pyi describes each function. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>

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

static int to_flags(PyObject *object, unsigned *flags, unsigned all) {
    unsigned long long given = PyLong_AsUnsignedLongLong(object);
    if (PyErr_Occurred()) return 0;
    if (given > all) return refuse("unknown flag") != NULL;
    *flags = (unsigned)given;
    return 1;
}

static int to_rules(PyObject *object, void *rules) { return to_flags(object, rules, ALL_RULES); }
static int to_effects(PyObject *object, void *effects) {
    return to_flags(object, effects, ALL_EFFECTS);
}

static int to_score(PyObject *object, void *score) {
    *(Score *)score = PyLong_AsUnsignedLongLong(object);
    if (PyErr_Occurred()) return 0;
    return *(Score *)score < SCORE_LIMIT || refuse("not a score");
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
    Py_ssize_t size = PyTuple_Size(tuple);
    if (size > most) refuse("too many items");
    return PyErr_Occurred() ? -1 : (int)size;
}

/* ---- Results ---- */

/* Takes over `item`. If there is none, the tuple is dropped too. */
static void put(PyObject **tuple, int index, PyObject *item) {
    if (!item || PyTuple_SetItem(*tuple, index, item) < 0) Py_CLEAR(*tuple);
}

static PyObject *from_cards(Bytes hand, Cards cards) {
    char bytes[HAND_MAX];
    Py_ssize_t size = 0;
    for (size_t place = 0; place < hand.size; place++)
        if (cards >> place & 1) bytes[size++] = (char)hand.at[place];
    return PyBytes_FromStringAndSize(bytes, size);
}

static PyObject *from_group(Bytes hand, const Group *group) {
    PyObject *cards = PyTuple_New(group->size);
    for (int index = 0; cards && index < group->size; index++) {
        PlayedCard card = group->cards[index];
        long key = hand.at[card.place] | card.value << 8 | card.how << 16 | (long)card.suit << 24;
        put(&cards, index, PyLong_FromLong(key));
    }
    return Py_BuildValue("iiiiN", group->kind, group->total, group->null_eights, group->wild_cards,
                         cards);
}

static PyObject *from_run(Bytes hand, Run run) {
    if (!run.length) Py_RETURN_NONE;
    char cards[HAND_MAX];
    for (int index = 0; index < run.length; index++) cards[index] = (char)hand.at[run.places[index]];
    return Py_BuildValue("iy#", run.wild_cards, cards, (Py_ssize_t)run.length);
}

static PyObject *from_choices(Bytes hand, Choices made) {
    if (!(made.left_out | made.killed | made.given_up | made.shifted_down | made.shifted_up))
        Py_RETURN_NONE;
    return Py_BuildValue("NNNNN", from_cards(hand, made.left_out), from_cards(hand, made.killed),
                         from_cards(hand, made.given_up), from_cards(hand, made.shifted_down),
                         from_cards(hand, made.shifted_up));
}

static PyObject *from_split(Bytes bytes, const Hand *hand, Rules rules, const Split *split) {
    PyObject *groups = PyTuple_New(split->size);
    for (int index = 0; groups && index < split->size; index++)
        put(&groups, index, from_group(bytes, &split->groups[index]));
    return Py_BuildValue("KNNNN", (unsigned long long)split->score, groups,
                         from_cards(bytes, split->unused),
                         from_run(bytes, longest_run(hand, rules)),
                         from_choices(bytes, split->choices));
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

static PyObject *py_shown_split(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const Deck *deck;
    Rules rules;
    Effects effects;
    Bytes bytes, sizes;
    Hand hand;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&", to_deck, &deck, to_rules, &rules, to_effects,
                          &effects, to_bytes, &bytes, to_bytes, &sizes) ||
        !read_hand(deck, bytes, effects, &hand))
        return NULL;
    Cards groups[HAND_MAX];
    int count = 0;
    for (int placed = 0; (size_t)count < sizes.size; placed += sizes.at[count++]) {
        int size = sizes.at[count];
        if (size == 0 || placed + size > hand.size) return refuse("the groups do not fit the hand");
        groups[count] = ((1 << size) - 1) << placed;
    }
    Split split;
    Kind made[HAND_MAX];
    shown_split(&hand, rules, groups, count, &split, made);
    char kinds[HAND_MAX];
    for (int index = 0; index < count; index++) kinds[index] = (char)made[index];
    return Py_BuildValue("Ny#", from_split(bytes, &hand, rules, &split), kinds, (Py_ssize_t)count);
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
    if (!PyArg_ParseTuple(arguments, "O&O&O", to_deck, &deck, to_rules, &rules, &given)) return NULL;
    int count = size_of(given, PLAYERS_MAX);
    if (count < 0) return NULL;
    Bytes hands[PLAYERS_MAX];
    Contender contenders[PLAYERS_MAX];
    for (int seat = 0; seat < count; seat++)
        if (!read_contender(deck, PyTuple_GetItem(given, seat), &hands[seat], &contenders[seat]))
            return NULL;

    Standing standings[PLAYERS_MAX];
    judge(contenders, count, rules, standings);
    PyObject *result = PyTuple_New(count);
    for (int place = 0; result && place < count; place++) {
        Standing standing = standings[place];
        put(&result, place,
            Py_BuildValue("iiiiN", standing.seat, standing.outcome, standing.target_seat,
                          standing.target_group, from_run(hands[standing.seat], standing.run)));
    }
    return result;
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

static PyMethodDef FUNCTIONS[] = {
    {"deck", py_deck, METH_O, NULL},
    {"best_split", py_best_split, METH_VARARGS, NULL},
    {"shown_split", py_shown_split, METH_VARARGS, NULL},
    {"judge", py_judge, METH_VARARGS, NULL},
    {"rungs", py_rungs, METH_O, NULL},
    {"deciding_group", py_deciding_group, METH_VARARGS, NULL},
    {"prepare_tables", py_prepare_tables, METH_NOARGS, NULL},
    {"score_many", py_score_many, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "mronion._solver",
                             .m_methods = FUNCTIONS};

PyMODINIT_FUNC PyInit__solver(void) { return PyModuleDef_Init(&MODULE); }
