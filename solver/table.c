/* Builds a table from the smallest multiset up, by asking the search's own finder for one grouping
 * and taking what that leaves from the entries already made. */
#include "table.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "effects.h"
#include "groupings.h"

/* The system gives these, and the tables, their memory only as they fill. */
Option OPTIONS[MOST_OPTIONS];
Suited NEEDS[MOST_OPTIONS];

enum { MOST_DRAFTS = 1 << 10, MOST_TIES = 1 << 8, LIST_SLOTS = 1 << 18 };

typedef struct {
    Option option;
    Score least; /* its score if no later flush is there */
} Draft;

typedef struct {
    Table *table;
    uint32_t options_used;
    uint32_t known_lists[LIST_SLOTS]; /* by hash, so that equal lists are kept once */

    /* The multiset in hand. */
    Reading reading;
    int faces[HAND_MAX];
    Entry entry;
    int list_count, draft_count;
    uint32_t lists[MOST_TIES];
    Draft drafts[MOST_DRAFTS];
} Builder;

static const Entry *entry_of(const Builder *builder, Cards cards) {
    Tally tally = 0;
    FOR_EACH(place, cards) tally += tally_of(builder->faces[place]);
    return &builder->table->entries[multiset_index(tally)];
}

static bool is_last(Option option) { return !option.takes && !option.next; }

static Score least_of(Option option) {
    if (!option.next) return option.most;
    uint32_t last = option.next;
    while (!is_last(OPTIONS[last])) last++;
    return score_prepend(score_top(option.most), OPTIONS[last].most);
}

static bool is_as_good(const Draft *a, const Draft *b) {
    Suited extra_needs = AT_LEAST(a->option.takes) & ~AT_LEAST(b->option.takes);
    return !extra_needs && (a->least >= b->option.most || !memcmp(a, b, sizeof *a));
}

/* Keeps the drafts in order, and none that another makes pointless. */
static void add_draft(Builder *builder, Option option) {
    Draft *drafts = builder->drafts, draft = {option, least_of(option)};
    int kept = 0;
    for (int index = 0; index < builder->draft_count; index++)
        if (is_as_good(&drafts[index], &draft)) return;
    for (int index = 0; index < builder->draft_count; index++)
        if (is_last(drafts[index].option) || !is_as_good(&draft, &drafts[index]))
            drafts[kept++] = drafts[index];
    assert(kept < MOST_DRAFTS);
    builder->draft_count = kept + 1;
    for (; kept > 0 && drafts[kept - 1].option.most < draft.option.most; kept--)
        drafts[kept] = drafts[kept - 1];
    drafts[kept] = draft;
}

static void start_list(Builder *builder) {
    Score suitless = builder->entry.suitless << builder->entry.top_bits & (SCORE_LIMIT - 1);
    builder->drafts[0] = (Draft){{.most = suitless}, suitless};
    builder->draft_count = 1;
}

static uint32_t finish_list(Builder *builder) {
    if (builder->draft_count == 1) return 0;
    uint32_t list = builder->options_used;
    assert(list + builder->draft_count + OPTIONS_AT_ONCE <= MOST_OPTIONS);
    uint64_t hash = 0;
    for (int index = 0; index < builder->draft_count; index++) {
        Option option = OPTIONS[list + index] = builder->drafts[index].option;
        NEEDS[list + index] = AT_LEAST(option.takes);
        hash = (hash ^ hash >> 29 ^ option.most ^ option.takes) * 0x9E3779B97F4A7C15;
    }
    uint32_t *known = &builder->known_lists[(hash >> 40) % LIST_SLOTS];
    if (memcmp(&OPTIONS[*known], &OPTIONS[list], builder->draft_count * sizeof(Option))) {
        *known = list;
        builder->options_used += builder->draft_count;
    }
    return *known;
}

static void add_tie(void *context, const Grouping *grouping, Position left) {
    Builder *builder = context;
    Entry rest = *entry_of(builder, left.left), *best = &builder->entry;
    Entry tie = {score_prepend(grouping->code, rest.suitless), 0, 0};
    if (grouping->kind > FLUSH) tie.top_bits = CODE_BITS + rest.top_bits;

    if (entry_top(&tie) < entry_top(best)) return;
    if (entry_top(&tie) > entry_top(best)) builder->list_count = 0;
    if (tie.suitless > best->suitless) *best = tie;
    assert(builder->list_count < MOST_TIES);
    if (rest.list) builder->lists[builder->list_count++] = rest.list;
}

/* Any of the ties above a flush may be taken, so the options of all their leftovers are open. */
static uint32_t merge_lists(Builder *builder) {
    start_list(builder);
    for (int index = 0; index < builder->list_count; index++)
        for (uint32_t at = builder->lists[index]; !is_last(OPTIONS[at]); at++)
            add_draft(builder, OPTIONS[at]);
    return finish_list(builder);
}

static void add_option(void *context, const Grouping *grouping, Position left) {
    Builder *builder = context;
    Suited takes = 0;
    FOR_EACH(place, grouping->suited) {
        Suited card = suited_of(builder->faces[place]);
        if (takes & 2 * card) return; /* no deck has a third in one suit */
        takes += card;
    }
    const Entry *rest = entry_of(builder, left.left);
    uint32_t next = rest->list;
    /* Where a higher grouping follows this one, the option that starts with it is the better. */
    while (!is_last(OPTIONS[next]) && score_top(OPTIONS[next].most) > grouping->code) next++;
    if (is_last(OPTIONS[next])) next = 0;
    Score most = next ? OPTIONS[next].most : rest->suitless;
    add_draft(builder, (Option){score_prepend(grouping->code, most), next, takes});
}

/* Every flush that the cards would make if they were all of one suit, and the three-card onions,
 * which rank between the two kinds of flush. */
static uint32_t list_flushes(Builder *builder) {
    Reading *reading = &builder->reading;
    reading->in_suit[0] = reading->usable & ~reading->wild;
    Position position = start_of(reading);
    start_list(builder);
    for (Kind kind = FLUSH; kind >= BROKEN_FLUSH; kind--) {
        position.kinds = BIT(kind);
        visit_best_groupings(reading, position, builder->entry.suitless, add_option, builder);
    }
    return finish_list(builder);
}

static Entry make_entry(Builder *builder, Tally tally, Rules rules, Effects effects) {
    Hand hand = {.effects = effects};
    for (int face = 0; face < FACES; face++)
        for (; hand.size < tally_up_to(tally, face); hand.size++) {
            hand.cards[hand.size] = (Card){.rank = face + 1, .suit = NO_SUIT};
            builder->faces[hand.size] = face;
        }
    Printed printed;
    Reading reading, banned[MOST_BANNED_READINGS];
    read_cards(&hand, rules, &reading, &printed);
    banned_readings(&reading, &printed, banned);
    builder->reading = banned[0];

    builder->entry = (Entry){0};
    builder->list_count = 0;
    visit_best_groupings(&builder->reading, start_of(&builder->reading), 0, add_tie, builder);
    builder->entry.list = builder->entry.top_bits ? merge_lists(builder) : list_flushes(builder);
    return builder->entry;
}

static void build(Table *table, Rules rules, Effects effects) {
    static Builder builder;
    const Table *earlier = builder.table;
    if (!earlier) {
        prepare_multisets();
        builder.options_used = 1; /* list 0 is the one with no options */
    }
    builder.table = table;
    Tally tally = 0;
    for (int index = 0; index < MULTISETS; index++, tally = next_multiset(tally))
        table->entries[index] = earlier && !tally_eights(tally)
                                    ? earlier->entries[index]
                                    : make_entry(&builder, tally, rules, effects);
}

const Table *table_for(Rules rules, Effects effects) {
    enum { PLAIN, NULLABLE, WILD, WAYS };
    static Table tables[WAYS][2];
    static atomic_bool is_built[WAYS][2];
    static pthread_mutex_t building = PTHREAD_MUTEX_INITIALIZER;

    int way = effects & EIGHTS_WILD ? WILD : rules & RULE_NULL_EIGHTS ? NULLABLE : PLAIN;
    bool never_eight = effects & ARCHCHANCELLOR_DECLARED;
    if (!is_built[way][never_eight]) {
        pthread_mutex_lock(&building);
        if (!is_built[way][never_eight])
            build(&tables[way][never_eight], RULE_POINTS | RULE_OCTAVO | (rules & RULE_NULL_EIGHTS),
                  effects & TABLE_EFFECTS);
        is_built[way][never_eight] = true;
        pthread_mutex_unlock(&building);
    }
    return &tables[way][never_eight];
}
