/* Checks a profile's tree, and lays it out for the public calls. */
#include <stdlib.h>
#include <string.h>

#include "core/catalog.h"
#include "faro/tr.h"
#include "record/profile.h"
#include "record/stored_value.h"

#define COUNT_LIMIT (FARO_NUMBER_MAX / FARO_ONE)

static const char *const OUTCOMES[] = {"won", "lost", "tied", "abandoned", "faulted"};

typedef struct viewer {
    arena *memory;
    const faro_content *content;
    faro_report *report;
    bool failed;
} viewer;

const char *faro_outcome_name(faro_outcome outcome) {
    return (unsigned)outcome < COUNT_OF(OUTCOMES) ? OUTCOMES[outcome] : "";
}

/* Both return NULL if memory runs out. */
static void *make_room(viewer *view, size_t size) {
    void *room = arena_allocate(view->memory, size);
    if (!room && !view->failed) {
        report_out_of_memory(view->report);
    }
    view->failed |= !room;
    return room;
}

static void *keep_view(viewer *view, const void *made, size_t size) {
    void *kept = make_room(view, size);
    return kept ? memcpy(kept, made, size) : NULL;
}

/* A part that is left out is empty. */
static node read_part(viewer *view, const node *object, const char *key, node_type type) {
    const node *part = node_get(object, key);
    view->failed = view->failed || (part && !expect_node(part, type, view->report));
    return member_or_empty(object, key, type);
}

static int64_t read_count(viewer *view, const node *object, const char *key) {
    const node *given = node_get(object, key);
    int64_t count = 0;
    view->failed =
        view->failed || (given && !expect_whole(given, 0, COUNT_LIMIT, &count, view->report));
    return count;
}

/* ---- Values ---- */

/* For a name that the content gives no title. */
static const char *title_from(viewer *view, const char *name) {
    const char *bare = registry_bare_name(name);
    char *title = keep_view(view, bare, strlen(bare) + 1);
    for (char *each = title; each && *each; each++) {
        bool starts = each == title && *each >= 'a' && *each <= 'z';
        *each = (char)(starts ? *each - 'a' + 'A' : *each == '_' ? ' ' : *each);
    }
    return title ? title : "";
}

static faro_profile_item named_item(viewer *view, faro_type type, faro_category category,
                                    faro_id id, const char *name) {
    return (faro_profile_item){
        .type = type,
        .value = id,
        .name = name,
        .title = id && type != FARO_TYPE_WORD
                     ? faro_title(view->content, category, id)
                     : title_from(view, id ? faro_title(view->content, category, id) : name)};
}

static const faro_profile_item *view_items(viewer *view, const node *stored, int count);

static faro_profile_item view_object(viewer *view, const node *stored) {
    const char *name = member_or_empty(stored, "id", NODE_STRING).text;
    if (!*name) {
        bool names = stored->count && stored->items[0].type == NODE_STRING;
        return named_item(view, FARO_TYPE_WORD, FARO_WORD, 0, names ? stored->items[0].text : "");
    }
    faro_profile_item item = named_item(view, FARO_TYPE_DEFINITION, FARO_DEFINITION,
                                        read_definition(view->content, stored), name);
    node attachments = read_part(view, stored, "attachments", NODE_ARRAY);
    int64_t level = read_count(view, stored, "level");
    item.level = level < INT32_MAX ? (int)level : INT32_MAX;
    item.attachments = view_items(view, attachments.items, attachments.count);
    return item;
}

static faro_profile_item view_item(viewer *view, const node *stored) {
    char number[FARO_NUMBER_TEXT_SIZE] = "";
    faro_profile_item item = {.value = stored->value,
                              .name = "none",
                              .title = faro_translate(view->content, NULL, TR_NOOP("None"))};
    switch (stored->type) {
    case NODE_NUMBER:
        item.type = FARO_TYPE_NUMBER;
        item.name = keep_view(view, faro_number_format(stored->value, number), sizeof number);
        item.title = item.name;
        return item;
    case NODE_BOOLEAN:
        item.type = FARO_TYPE_BOOLEAN;
        item.name = stored->value ? "true" : "false";
        item.title =
            faro_translate(view->content, NULL, stored->value ? TR_NOOP("Yes") : TR_NOOP("No"));
        return item;
    case NODE_STRING:
        return named_item(view, FARO_TYPE_WORD, FARO_WORD,
                          faro_find(view->content, FARO_WORD, stored->text), stored->text);
    case NODE_OBJECT:
        return view_object(view, stored);
    default:
        return item;
    }
}

static const faro_profile_item *view_items(viewer *view, const node *stored, int count) {
    const faro_profile_item *first = NULL;
    while (count-- > 0) {
        faro_profile_item item = view_item(view, &stored[count]);
        item.next = first;
        first = keep_view(view, &item, sizeof item);
    }
    return first;
}

static const faro_profile_item *view_scenario(viewer *view, const char *name) {
    faro_profile_item item = named_item(view, FARO_TYPE_NONE, FARO_SCENARIO,
                                        faro_find(view->content, FARO_SCENARIO, name), name);
    return keep_view(view, &item, sizeof item);
}

/* A full name is one of `category`; any other is a key that a scenario chose. */
static faro_profile_entry view_entry(viewer *view, faro_category category, const char *name,
                                     const node *stored) {
    faro_id id = strchr(name, ':') ? faro_find(view->content, category, name) : 0;
    bool is_list = stored->type == NODE_ARRAY;
    return (faro_profile_entry){
        .name = name,
        .title = id ? faro_title(view->content, category, id)
                    : title_from(view, translate_name(view->content, name)),
        .stat = category == FARO_STAT ? id : 0,
        .is_list = is_list,
        .items = view_items(view, is_list ? stored->items : stored, is_list ? stored->count : 1)};
}

static const faro_profile_entry *view_entries(viewer *view, const node *object, const char *key,
                                              faro_category category) {
    node stored = read_part(view, object, key, NODE_OBJECT);
    const faro_profile_entry *first = NULL;
    for (int i = stored.count - 1; i >= 0; i--) {
        faro_profile_entry each = view_entry(view, category, stored.items[i].key, &stored.items[i]);
        each.next = first;
        first = keep_view(view, &each, sizeof each);
    }
    return first;
}

/* ---- History and statistics ---- */

static bool read_outcome(const node *stored, faro_outcome *outcome, faro_report *report) {
    const node *name = read_member(stored, "outcome", NODE_STRING, report);
    for (int i = 0; name && i < COUNT_OF(OUTCOMES); i++) {
        if (!strcmp(name->text, OUTCOMES[i])) {
            *outcome = (faro_outcome)i;
            return true;
        }
    }
    if (name) {
        report_error(report, name->where, "there is no outcome \"%s\"", name->text);
    }
    return false;
}

static const faro_past_game *view_game(viewer *view, const node *stored,
                                       const faro_past_game *next) {
    faro_past_game game = {.next = next};
    const node *seed = read_member(stored, "seed", NODE_STRING, view->report);
    if (!seed || !expect_unsigned(seed, &game.seed, view->report) ||
        !read_hash(stored, "identity", &game.identity, view->report) ||
        !read_outcome(stored, &game.outcome, view->report)) {
        view->failed = true;
        return NULL;
    }
    game.date = read_count(view, stored, "date");
    game.scenario = view_scenario(view, read_part(view, stored, "scenario", NODE_STRING).text);
    game.options = view_entries(view, stored, "options", FARO_STAT);
    game.metrics = view_entries(view, stored, "metrics", FARO_ZONE);
    game.details = view_entries(view, stored, "details", FARO_ZONE);
    return keep_view(view, &game, sizeof game);
}

static const faro_profile_entry *view_grouping(viewer *view, const node *stored) {
    if (!node_get(stored, "scenario")) {
        return view_entries(view, stored, "options", FARO_STAT);
    }
    faro_profile_entry of = {
        .name = "scenario",
        .title = faro_translate(view->content, NULL, TR_NOOP("Scenario")),
        .items = view_scenario(view, read_part(view, stored, "scenario", NODE_STRING).text)};
    return keep_view(view, &of, sizeof of);
}

static faro_statistics view_group(viewer *view, const node *stored) {
    view->failed = view->failed || !expect_node(stored, NODE_OBJECT, view->report);
    return (faro_statistics){.of = view_grouping(view, stored),
                             .games = read_count(view, stored, "games"),
                             .wins = read_count(view, stored, OUTCOMES[FARO_OUTCOME_WON]),
                             .losses = read_count(view, stored, OUTCOMES[FARO_OUTCOME_LOST]),
                             .ties = read_count(view, stored, OUTCOMES[FARO_OUTCOME_TIED]),
                             .abandoned =
                                 read_count(view, stored, OUTCOMES[FARO_OUTCOME_ABANDONED]),
                             .streak = read_count(view, stored, "streak"),
                             .best_streak = read_count(view, stored, "best_streak")};
}

typedef struct placed_group {
    faro_statistics shown;
    int place;       /* in the file */
    int first_place; /* of the first group that is by the same thing */
} placed_group;

static int compare_by_name(const void *left, const void *right) {
    const placed_group *first = left;
    const placed_group *second = right;
    int order = strcmp(first->shown.of->name, second->shown.of->name);
    return order ? order : first->place - second->place;
}

static int compare_by_place(const void *left, const void *right) {
    const placed_group *first = left;
    const placed_group *second = right;
    int order = first->first_place - second->first_place;
    return order ? order : first->place - second->place;
}

/* In the order of the file, but with those together that are by the same thing. */
static const faro_statistics *link_groups(placed_group *groups, int count) {
    qsort(groups, (size_t)count, sizeof *groups, compare_by_name);
    for (int i = 0; i < count; i++) {
        bool is_alike = i && !strcmp(groups[i - 1].shown.of->name, groups[i].shown.of->name);
        groups[i].first_place = is_alike ? groups[i - 1].first_place : groups[i].place;
    }
    qsort(groups, (size_t)count, sizeof *groups, compare_by_place);
    for (int i = 1; i < count; i++) {
        groups[i - 1].shown.next = &groups[i].shown;
    }
    return count ? &groups->shown : NULL;
}

static const faro_statistics *view_statistics(viewer *view, const node *root) {
    node stored = read_part(view, root, "statistics", NODE_ARRAY);
    placed_group *groups = make_room(view, ((size_t)stored.count + 1) * sizeof *groups);
    faro_statistics all = {0};
    int count = 0;
    for (int i = 0; groups && i < stored.count && !view->failed; i++) {
        faro_statistics group = view_group(view, &stored.items[i]);
        if (group.of) {
            groups[count++] = (placed_group){group, i};
        } else {
            all = group;
        }
    }
    all.next = groups && !view->failed ? link_groups(groups, count) : NULL;
    return keep_view(view, &all, sizeof all);
}

bool profile_view(profile_contents *contents, const faro_content *content, faro_report *report) {
    viewer view = {.memory = &contents->memory, .content = content, .report = report};
    (void)read_part(&view, contents->root, "finished", NODE_ARRAY);
    (void)read_part(&view, contents->root, "unfinished", NODE_OBJECT);
    contents->variables = view_entries(&view, contents->root, "variables", FARO_STAT);
    contents->statistics = view_statistics(&view, contents->root);
    node past = read_part(&view, contents->root, "history", NODE_ARRAY);
    for (int i = past.count - 1; i >= 0 && !view.failed; i--) {
        contents->history = view_game(&view, &past.items[i], contents->history);
    }
    return !view.failed;
}

const faro_profile_entry *faro_profile_variables(const faro_profile *profile) {
    return profile->contents.variables;
}

const faro_past_game *faro_profile_history(const faro_profile *profile) {
    return profile->contents.history;
}

const faro_statistics *faro_profile_statistics(const faro_profile *profile) {
    return profile->contents.statistics;
}

bool faro_profile_achieved(const faro_profile *profile, faro_id achievement) {
    const faro_profile_entry *list = profile->contents.variables;
    while (list && strcmp(list->name, "faro:achievements") != 0) {
        list = list->next;
    }
    for (const faro_profile_item *item = list ? list->items : NULL; item; item = item->next) {
        if (achievement && item->type == FARO_TYPE_DEFINITION && item->value == achievement) {
            return true;
        }
    }
    return false;
}
