#include "content/key_checks.h"

#include <string.h>

#include "base/number.h"
#include "content/additions.h"
#include "content/types.h"

static const faro_category KEY_CATEGORIES[] = {FARO_STAT, FARO_FIELD};

typedef struct key_check {
    const entry *key;
    bool is_expected;
    vector companions; /* of const entry * */
    const node *least;
    const node *most;
} key_check;

static kind_set holders_of(const entry *key) {
    return key->category == FARO_STAT ? ((const stat_rule *)key)->holders
                                      : ((const field *)key)->holders;
}

const char *key_also_called(const compiler *build, kind_set kinds, const char *written) {
    for (int i = 0; i < COUNT_OF(KEY_CATEGORIES); i++) {
        const vector *keys = &build->declarations[KEY_CATEGORIES[i]];
        for (int j = 0; j < keys->count; j++) {
            declaration each = ITEMS(*keys, declaration)[j];
            int count = 0;
            const node *names =
                as_list(node_get(node_get(each.spec, "check"), "also_called"), &count);
            for (int k = 0; k < count && holders_of(each.entry) & kinds; k++) {
                if (names[k].type == NODE_STRING && !strcmp(names[k].text, written)) {
                    return each.entry->name;
                }
            }
        }
    }
    return NULL;
}

static const node *read_bound(compiler *build, const node *spec, const char *key) {
    return expect_type(build, node_get(spec, key), NODE_NUMBER) ? node_get(spec, key) : NULL;
}

static key_check read_check(compiler *build, const entry *key, const node *spec) {
    check_keys(build, spec, (key_set){"expected with from to also_called", NULL}, "a check");
    key_check check = {.key = key, .is_expected = read_flag(build, spec, "expected")};
    check.least = read_bound(build, spec, "from");
    check.most = read_bound(build, spec, "to");
    int count = 0;
    const node *names = as_list(node_get(spec, "also_called"), &count);
    for (int i = 0; i < count; i++) {
        (void)expect_type(build, &names[i], NODE_STRING);
    }
    names = as_list(node_get(spec, "with"), &count);
    for (int i = 0; i < count && expect_type(build, &names[i], NODE_STRING); i++) {
        const entry *other = look_up(build, FARO_FIELD, holders_of(key), names[i].text);
        other = other ? other : resolve_node(build, FARO_STAT, holders_of(key), &names[i]);
        if (other) {
            *PUSH(build, &check.companions, const entry *) = other;
        }
    }
    return check;
}

static const node *member_for(const node *spec, const entry *key) {
    const node *member = node_get(spec, key->name);
    return member ? member : node_get(spec, key->full_name);
}

static bool is_written(const node *spec, const entry *key) {
    int count = 0;
    const node *upgrades = as_list(node_get(spec, "upgrade"), &count);
    for (int i = 0; i < count; i++) {
        if (member_for(&upgrades[i], key)) {
            return true;
        }
    }
    return member_for(spec, key) || member_for(node_get(spec, "values"), key);
}

/* Only those companions count that the definition's kind can have. */
static void check_companions(compiler *build, const key_check *check, declaration of,
                             const node *member) {
    const char *missing = NULL;
    for (int i = 0; i < check->companions.count; i++) {
        const entry *other = ITEMS(check->companions, const entry *)[i];
        if (is_written(of.spec, other)) {
            return;
        }
        if (!missing && holders_of(other) & kind_bit(of.entry->kind)) {
            missing = other->name;
        }
    }
    if (missing) {
        report_warning(build->report, member->key_where,
                       "\"%s\" goes with \"%s\", which \"%s\" lacks", member->key, missing,
                       of.entry->name);
    }
}

static void check_number(compiler *build, const key_check *check, faro_number value,
                         location where) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    bool is_low = check->least && value < check->least->value;
    if (is_low || (check->most && value > check->most->value)) {
        report_warning(build->report, where, "\"%s\" should be at %s %s, but this is %s%s",
                       check->key->name, is_low ? "least" : "most",
                       (is_low ? check->least : check->most)->text,
                       faro_number_format(value, digits),
                       !is_low && check->most->value == FARO_ONE ? "; write 50 % as 0.5" : "");
    }
}

/* A text such as "10-14" looks like a range, and is a constant. */
static void check_folded(compiler *build, const key_check *check, const definition *of,
                         location where) {
    const stat_rule *stat = (const stat_rule *)check->key;
    for (int i = 0; i < of->initialiser_count; i++) {
        if (of->initialisers[i].stat == stat) {
            return;
        }
    }
    if (public_type(stat->type) == FARO_TYPE_NUMBER) {
        uint32_t cell = of->row + (uint32_t)definition_slot(of, stat);
        check_number(build, check, ITEMS(build->cells, faro_value)[cell], where);
    }
}

static void check_definition(compiler *build, const key_check *check, declaration of) {
    const node *member = member_for(of.spec, check->key);
    if (!member) {
        if (check->is_expected && !is_written(of.spec, check->key)) {
            report_warning(build->report, of.spec->where, "the %s \"%s\" has no \"%s\"",
                           faro_name(build->content, FARO_KIND, of.entry->kind), of.entry->name,
                           check->key->name);
        }
        return;
    }
    int count = 0;
    const node *items = as_list(member, &count);
    bool is_switched_off = !count || (member->type == NODE_BOOLEAN && !member->value);
    if (!is_switched_off) {
        check_companions(build, check, of, member);
    }
    for (int i = 0; i < count; i++) {
        if (items[i].type == NODE_NUMBER) {
            check_number(build, check, items[i].value, items[i].where);
        }
    }
    if (member->type == NODE_STRING && check->key->category == FARO_STAT) {
        check_folded(build, check, (const definition *)of.entry, member->where);
    }
}

/* A pack that cannot see the key cannot be asked to write it. After an error, what a definition
 * seems to lack may only be misspelt. */
static void run_check(compiler *build, void *record, const node *spec) {
    const entry *key = record;
    if (!expect_type(build, node_get(spec, "check"), NODE_OBJECT)) {
        return;
    }
    key_check check = read_check(build, key, node_get(spec, "check"));
    const vector *definitions = &build->declarations[FARO_DEFINITION];
    int count = faro_report_error_count(build->report) ? 0 : definitions->count;
    for (int i = 0; i < count; i++) {
        declaration each = ITEMS(*definitions, declaration)[i];
        build->pack = each.entry->pack;
        if (holders_of(key) & kind_bit(each.entry->kind) && pack_is_visible(build, key->pack) &&
            !version_hiding_entry(build, key)) {
            check_definition(build, &check, each);
        }
    }
}

void run_key_checks(compiler *build) {
    for (int i = 0; i < COUNT_OF(KEY_CATEGORIES); i++) {
        for_each_declaration(build, KEY_CATEGORIES[i], run_check);
    }
}
