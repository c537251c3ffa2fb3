#include "record/differences.h"

#include <stdlib.h>
#include <string.h>

/* ---- Fields ---- */

static int compare_names(const void *left, const void *right) {
    return strcmp(((const named_text *)left)->name, ((const named_text *)right)->name);
}

static stored_list sorted_copy(text_store *store, stored_list texts) {
    stored_list copy = {0};
    for (int i = 0; i < texts.count; i++) {
        store_append(store, &copy, (named_text *)texts.items + i, sizeof(named_text));
    }
    if (copy.count) {
        qsort(copy.items, (size_t)copy.count, sizeof(named_text), compare_names);
    }
    return copy;
}

static const char *find_text(stored_list sorted, const char *name) {
    const named_text *found = sorted.count
                                  ? bsearch(&(named_text){name, NULL}, sorted.items,
                                            (size_t)sorted.count, sizeof *found, compare_names)
                                  : NULL;
    return found ? found->text : NULL;
}

/* One side, sorted for looking up. */
typedef struct side_index {
    stored_list changes;
    stored_list before;
    stored_list comings; /* each entity that the step made, and with "-" each that it removed */
    bool is_set_up;
} side_index;

static side_index index_side(text_store *store, const step_account *of) {
    side_index made = {sorted_copy(store, of->details.changes), sorted_copy(store, of->before)};
    const char *rest = find_text(made.changes, ENTITIES_FIELD);
    while (rest && *rest) {
        store_append(store, &made.comings, &(named_text){store_take_word(store, &rest), ""},
                     sizeof(named_text));
    }
    made.comings = sorted_copy(store, made.comings);
    made.is_set_up = find_text(made.changes, SEED_FIELD) != NULL;
    return made;
}

/* What a field is after a step that has not changed it. NULL if its entity was never there. */
static const char *value_left(text_store *store, const side_index *side, const char *name) {
    const char *serial = strchr(name, '#');
    const char *before = find_text(side->before, name);
    if (!serial) {
        return before ? before : "unchanged";
    }
    const char *owner = store_copy(store, name, (size_t)(serial - name) + strcspn(serial, "."));
    if (find_text(side->comings, store_format(store, "-%s", owner))) {
        return "gone";
    }
    if (before || find_text(side->before, store_format(store, "%s.level", owner))) {
        return before ? before : "unchanged";
    }
    if (find_text(side->comings, owner)) {
        return "as defined";
    }
    return side->before.count || side->is_set_up ? NULL : "unchanged";
}

static void compare_field(text_store *store, const side_index sides[2], const char *name,
                          stored_list *found) {
    faro_difference made = {.name = name, .before = find_text(sides[1].before, name)};
    for (int i = 0; i < 2; i++) {
        const char *change = find_text(sides[i].changes, name);
        made.values[i] = change ? change : value_left(store, &sides[i], name);
    }
    if (made.values[0] && made.values[1] && strcmp(made.values[0], made.values[1]) != 0) {
        store_append(store, found, &made, sizeof made);
    }
}

stored_list differing_fields(text_store *store, const step_account sides[2]) {
    const side_index index[2] = {index_side(store, &sides[0]), index_side(store, &sides[1])};
    stored_list found = {0};
    for (int side = 0; side < 2; side++) {
        const named_text *changes = sides[side].details.changes.items;
        for (int i = 0; i < sides[side].details.changes.count; i++) {
            if (side == 0 || !find_text(index[0].changes, changes[i].name)) {
                compare_field(store, index, changes[i].name, &found);
            }
        }
    }
    return found;
}

/* ---- Events ---- */

enum { MOST_EVENTS = DETAILED_EVENT_LIMIT + 1, ROW = MOST_EVENTS + 1 };

/* What it is worth to pair two events: more if they are the same, and nothing if their signals
 * differ. */
static int likeness(const named_text *left, const named_text *right) {
    if (strcmp(left->name, right->name) != 0) {
        return 0;
    }
    return strcmp(left->text, right->text) ? 1 : 3;
}

/* For each pair of places, the worth of the best pairing of what follows them. */
static const short *rate_pairings(text_store *store, const named_text *const events[2],
                                  const int counts[2]) {
    short *worth = store_allocate(store, (size_t)ROW * ROW, sizeof *worth);
    for (int i = counts[0] - 1; worth && i >= 0; i--) {
        for (int j = counts[1] - 1; j >= 0; j--) {
            int best = likeness(&events[0][i], &events[1][j]) + worth[(i + 1) * ROW + j + 1];
            best = best > worth[(i + 1) * ROW + j] ? best : worth[(i + 1) * ROW + j];
            best = best > worth[i * ROW + j + 1] ? best : worth[i * ROW + j + 1];
            worth[i * ROW + j] = (short)best;
        }
    }
    return worth;
}

stored_list differing_events(text_store *store, const step_account sides[2]) {
    const named_text *const events[2] = {sides[0].details.events.items,
                                         sides[1].details.events.items};
    int counts[2] = {sides[0].details.events.count, sides[1].details.events.count};
    for (int side = 0; side < 2; side++) {
        counts[side] = counts[side] < MOST_EVENTS ? counts[side] : MOST_EVENTS;
    }
    const short *worth = rate_pairings(store, events, counts);
    stored_list found = {0};
    for (int i = 0, j = 0; worth && (i < counts[0] || j < counts[1]);) {
        int here = worth[i * ROW + j];
        int alike = i < counts[0] && j < counts[1] ? likeness(&events[0][i], &events[1][j]) : 0;
        faro_difference made = {0};
        if (alike && here == alike + worth[(i + 1) * ROW + j + 1]) {
            made =
                (faro_difference){events[0][i].name, NULL, {events[0][i].text, events[1][j].text}};
            i++;
            j++;
        } else if (j == counts[1] || (i < counts[0] && here == worth[(i + 1) * ROW + j])) {
            made = (faro_difference){events[0][i].name, NULL, {events[0][i].text, NULL}};
            i++;
        } else {
            made = (faro_difference){events[1][j].name, NULL, {NULL, events[1][j].text}};
            j++;
        }
        if (!made.values[0] || !made.values[1] || strcmp(made.values[0], made.values[1]) != 0) {
            store_append(store, &found, &made, sizeof made);
        }
    }
    return found;
}

/* ---- Mentions ---- */

static bool text_mentions(const char *text, const char *name) {
    size_t length = strlen(name);
    for (const char *at = text; *at && (at = strstr(at, name)); at++) {
        bool is_in_full = at > text && at[-1] == ':';
        bool starts = at == text || strchr(" =:", at[-1]) ||
                      (at[-1] == '-' && at - 1 > text && at[-2] == ' ');
        if (starts && at[length] && strchr("#.", at[length])) {
            return true;
        }
        if (is_in_full && (!at[length] || at[length] == ' ')) {
            return true;
        }
    }
    return false;
}

static bool list_mentions(stored_list texts, const char *name) {
    for (int i = 0; i < texts.count; i++) {
        const named_text *each = (named_text *)texts.items + i;
        if ((strchr(each->name, '#') && text_mentions(each->name, name)) ||
            text_mentions(each->text, name)) {
            return true;
        }
    }
    return false;
}

static size_t size_of_list(stored_list texts) {
    size_t size = 0;
    for (int i = 0; i < texts.count; i++) {
        const named_text *each = (named_text *)texts.items + i;
        size += sizeof *each + strlen(each->name) + strlen(each->text);
    }
    return size;
}

size_t details_size(const step_details *details) {
    return size_of_list(details->changes) + size_of_list(details->events);
}

bool details_mention(const step_details *details, const char *name) {
    return list_mentions(details->changes, name) || list_mentions(details->events, name);
}
