#include "sheet/columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/spelling.h"
#include "content/characters.h"
#include "content/types.h"
#include "loops/for_each.h"

#define PUNCTUATION "_-./:"

enum { STEP_DIGIT_LIMIT = 3 };

const char *const COLUMN_GROUPS[COLUMN_FILE + 1] = {
    [COLUMN_EFFECT] = "effects", [COLUMN_VALUE] = "values", [COLUMN_UPGRADE] = "upgrade"};

column_role column_role_of(const char *key) {
    static const char *const KEYS[] = {
        [COLUMN_ID] = "id", [COLUMN_TITLE] = "title", [COLUMN_DESCRIPTION] = "description"};
    for (int role = COLUMN_ID; role <= COLUMN_DESCRIPTION; role++) {
        const char *name = KEYS[role] ? KEYS[role] : COLUMN_GROUPS[role];
        if (name && !strcmp(name, key)) {
            return (column_role)role;
        }
    }
    return COLUMN_PLAIN;
}

/* ---- Types ---- */

/* Returns false for a key that is code, or that the kind does not have. */
static bool find_plain_type(const sheet *table, const char *key, value_type *type) {
    compiler *build = table->build;
    kind_set kinds = kind_bit(table->of->entry.id);
    bool is_enchantment = table->of == build->content->core.enchantment;
    *type = (value_type){FARO_TYPE_WORD};
    if (characters_among(key, "id title description art ") ||
        (is_enchantment && characters_among(key, "type stat expires "))) {
        return true;
    }
    const field *part = look_up(build, FARO_FIELD, kinds, key);
    if (part) {
        *type = part->type;
        type->list = false;
        return part->form == FIELD_FORMULA;
    }
    const stat_rule *stat = look_up(build, FARO_STAT, kinds, key);
    if (stat && stat->slots[table->of->entry.id] != SLOT_VARIES) {
        *type = stat->type;
        return true;
    }
    *type = strcmp(key, "hidden") ? NUMBER_TYPE : BOOLEAN_TYPE;
    return characters_among(key, "max_level hidden ");
}

value_type column_type(const sheet *table, const column *which) {
    value_type type = {FARO_TYPE_NONE};
    if (!COLUMN_GROUPS[which->role]) {
        (void)find_plain_type(table, which->key, &type);
        return type;
    }
    kind_set kinds = which->role == COLUMN_EFFECT ? ANY_KIND : kind_bit(table->of->entry.id);
    const stat_rule *stat = look_up(table->build, FARO_STAT, kinds, which->key);
    return stat ? stat->type : type;
}

/* ---- Listing ---- */

static column make_column(compiler *build, column_role role, const char *key, int step) {
    const char *group = COLUMN_GROUPS[role];
    const char *header = !group     ? key
                         : step > 1 ? scratch_format(build, "%s%d.%s", group, step, key)
                                    : scratch_format(build, "%s.%s", group, key);
    return (column){role, header, key, step};
}

/* The description follows the title, and a value's upgrades stand beside it. */
static int rank_of(column_role role) {
    if (role == COLUMN_DESCRIPTION) {
        return 2 * COLUMN_TITLE + 1;
    }
    return 2 * (int)(role == COLUMN_UPGRADE ? COLUMN_VALUE : role);
}

static int compare_columns(const void *first, const void *second) {
    const column *left = first;
    const column *right = second;
    int order = rank_of(left->role) - rank_of(right->role);
    order = order ? order : strcmp(left->key, right->key);
    return order ? order : left->step - right->step;
}

/* Keeps the list sorted. Returns the column that it already has in that place, or NULL. */
static const column *add_column(compiler *build, vector *columns, column added) {
    const column *found = columns->count ? bsearch(&added, columns->items, (size_t)columns->count,
                                                   sizeof added, compare_columns)
                                         : NULL;
    if (found || columns->count > CSV_COLUMN_LIMIT) {
        return found;
    }
    column *slot = PUSH(build, columns, column);
    for (; slot > ITEMS(*columns, column) && compare_columns(slot - 1, &added) > 0; slot--) {
        *slot = slot[-1];
    }
    *slot = added;
    return NULL;
}

static void add_key(const sheet *table, vector *columns, const char *key) {
    value_type type;
    if (!COLUMN_GROUPS[column_role_of(key)] && find_plain_type(table, key, &type)) {
        (void)add_column(table->build, columns,
                         make_column(table->build, column_role_of(key), key, 0));
    }
}

static void add_group(compiler *build, vector *columns, const node *member) {
    column_role role = column_role_of(member->key);
    int count = 0;
    const node *steps = COLUMN_GROUPS[role] ? as_list(member, &count) : NULL;
    for (int step = 0; steps && step < count; step++) {
        for (int i = 0; steps[step].type == NODE_OBJECT && i < steps[step].count; i++) {
            (void)add_column(build, columns,
                             make_column(build, role, steps[step].items[i].key,
                                         role == COLUMN_UPGRADE ? step + 1 : 0));
        }
    }
}

static void add_possible_keys(const sheet *table, vector *columns) {
    static const char *const KEYS[] = {"art", "max_level", "hidden", "type", "stat", "expires"};
    const faro_content *content = table->build->content;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        add_key(table, columns, KEYS[i]);
    }
    for (int slot = 1; slot < table->of->slot_count; slot++) {
        add_key(table, columns, table->of->stats[slot]->entry.name);
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_FIELD); id++) {
        add_key(table, columns, faro_name(content, FARO_FIELD, id));
    }
}

vector columns_of_sheet(const sheet *table, bool all) {
    compiler *build = table->build;
    vector columns = {0};
    add_key(table, &columns, "id");
    add_key(table, &columns, "title");
    add_key(table, &columns, "description");
    (void)add_column(build, &columns, make_column(build, COLUMN_KIND, KIND_HEADER, 0));
    (void)add_column(build, &columns, make_column(build, COLUMN_FILE, FILE_HEADER, 0));
    if (all) {
        add_possible_keys(table, &columns);
    }
    for (int row = 0; row < table->rows.count; row++) {
        const node *spec = ITEMS(table->rows, sheet_row)[row].spec;
        for (int i = 0; i < spec->count; i++) {
            add_key(table, &columns, spec->items[i].key);
            add_group(build, &columns, &spec->items[i]);
        }
    }
    return columns;
}

/* ---- Headers ---- */

static const char *skip_punctuation(const char *text) {
    while (characters_space(text) || strspn(text, PUNCTUATION)) {
        text += characters_space(text) + strspn(text, PUNCTUATION);
    }
    return text;
}

bool headers_match(const char *left, const char *right) {
    for (;;) {
        left = skip_punctuation(left);
        right = skip_punctuation(right);
        if (!*left || letter_lower(*left) != letter_lower(*right)) {
            return !*left && !*right;
        }
        left++;
        right++;
    }
}

/* "Values: Extra Damage" as "values_extra_damage". */
static const char *as_name(compiler *build, const char *header) {
    vector name = {0};
    while (*header) {
        const char *next = skip_punctuation(header);
        *PUSH(build, &name, char) = (char)(next > header ? '_' : letter_lower(*header));
        header = next > header ? next : header + 1;
    }
    return characters_end(build, &name);
}

/* A value, effect or upgrade that no row has yet. */
static column read_group_header(compiler *build, const char *name) {
    for (int role = COLUMN_EFFECT; role <= COLUMN_UPGRADE; role++) {
        size_t length = strlen(COLUMN_GROUPS[role]);
        if (strncmp(name, COLUMN_GROUPS[role], length) != 0) {
            continue;
        }
        const char *rest = name + length;
        const char *number = rest + (*rest == '_');
        size_t digits = role == COLUMN_UPGRADE ? strspn(number, DIGITS) : 0;
        if (digits > STEP_DIGIT_LIMIT || *number == '0') {
            break;
        }
        int step = digits ? (int)strtol(number, NULL, 10) : role == COLUMN_UPGRADE;
        rest = digits ? number + digits : rest;
        if (*rest == '_' && rest[1]) {
            return make_column(build, (column_role)role, rest + 1, step);
        }
    }
    return (column){COLUMN_IGNORED};
}

static column read_header_cell(const sheet *table, const vector *known, const csv_cell *cell) {
    compiler *build = table->build;
    const char *name = as_name(build, cell->text);
    const column *first = known->items;
    const column *match = NULL;
    int matches = 0;
    FOR_EACH (const column, each, first, known->count) {
        if (!strcmp(each->header, cell->text)) {
            return *each;
        }
        if (headers_match(each->header, name)) {
            match = each;
            matches++;
        }
    }
    if (matches > 1) {
        compile_error(build, cell->where,
                      "the header \"%s\" fits several columns, such as \"%s\"; "
                      "write it exactly",
                      cell->text, match->header);
    }
    column found = match ? *match : read_group_header(build, name);
    if (found.role || report_is_full(build->report, FARO_ERROR)) {
        return found;
    }
    spelling search = spelling_begin(name);
    FOR_EACH (const column, each, first, known->count) {
        spelling_consider(&search, each->header);
    }
    const char *meant = !strcmp(name, "name")   ? "title"
                        : !strcmp(name, "text") ? "description"
                                                : search.nearest;
    (meant ? report_error : report_warning)(
        build->report, cell->where,
        "the column \"%s\" is no flat field of %s%s. A header that starts with # marks notes",
        cell->text, table->of->key,
        meant ? scratch_format(build, ", but \"%s\" is", meant) : ", so it is left out");
    return found;
}

vector columns_of_header(const sheet *table, const vector *cells) {
    vector known = columns_of_sheet(table, true);
    vector columns = {0};
    for (int i = 0; i < cells->count; i++) {
        const csv_cell *cell = &ITEMS(*cells, csv_cell)[i];
        if (!*cell->text || *cell->text == '#') {
            continue;
        }
        column found = read_header_cell(table, &known, cell);
        found.position = i;
        if (found.role && add_column(table->build, &columns, found)) {
            compile_error(table->build, cell->where, "the column \"%s\" is there twice",
                          found.header);
        }
    }
    return columns;
}
