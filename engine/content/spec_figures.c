#include "content/spec_figures.h"

#include <string.h>

#include "base/number.h"
#include "content/ability_compiler.h"
#include "content/typed_numbers.h"
#include "content/types.h"
#include "loops/for_each.h"

/* The keys of code whose numbers say when or which, and never how much. */
#define ASIDE_KEYS "if weight priority of in target aim playable enabled glows next"
/* Those whose strings are prose, or names that the code makes up. */
#define PROSE_KEYS "id title description prompt else needs say as tags"

typedef struct survey {
    compiler *build;
    const char *description;
    figures *found;
    int stat_count; /* the first figures are those of values and stats */
    int64_t *steps_left;
    bool overflows; /* those or the figures */
    figure spare;
} survey;

/* Where in the code a number stands. */
typedef struct setting {
    const char *key;
    const char *outer_key;
    const node *holder; /* the object that has that key */
    bool is_aside;
} setting;

static bool is_one_of(const char *key, const char *keys) {
    return key_set_has((key_set){keys, NULL}, key);
}

const node *spec_of_entry(const compiler *build, const entry *of) {
    const vector *all = &build->declarations[of->category];
    int low = 0;
    for (int high = all->count; low < high;) {
        int middle = (low + high) / 2;
        if (ITEMS(*all, declaration)[middle].entry->id < of->id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const declaration *found = low < all->count ? &ITEMS(*all, declaration)[low] : NULL;
    return found && found->entry == of ? found->spec : NULL;
}

const node *figure_upgraded(const figure *of, const node *upgrade) {
    for (int i = 0; upgrade->type == NODE_OBJECT && i < upgrade->count; i++) {
        const node *member = &upgrade->items[i];
        if (member->type == NODE_NUMBER &&
            tokens_are_equal(token_of_name(member->key), token_of_name(of->key))) {
            return member;
        }
    }
    return NULL;
}

static void add_name(figure *to, const char *name) {
    if (name && to->name_count < MOST_FIGURE_NAMES) {
        to->names[to->name_count++] = token_of_name(name);
    }
}

static figure *add_figure(survey *all, figure_sort sort, const node *written, faro_number number) {
    all->overflows |= all->found->count == MOST_FIGURES;
    figure *made = all->overflows ? &all->spare : &all->found->items[all->found->count++];
    *made = (figure){.sort = sort,
                     .number = number < 0 ? number_subtract(0, number) : number,
                     .written = written};
    return made;
}

static bool goes_on(survey *all, int64_t steps) {
    *all->steps_left -= steps;
    all->overflows |= *all->steps_left < 0;
    return !all->overflows;
}

static bool is_mentioned(survey *all, const char *name) {
    return goes_on(all, (int64_t)strlen(all->description)) &&
           placeholders_mention(all->description, token_of_name(name));
}

/* ---- Values and stats ---- */

static void add_stats(survey *all, const node *object, figure_sort sort, const node *spec) {
    for (int i = 0; object && object->type == NODE_OBJECT && i < object->count; i++) {
        const node *member = &object->items[i];
        if (member->type == NODE_NUMBER) {
            figure *made = add_figure(all, sort, member, member->value);
            made->key = member->key;
            made->upgrades = node_get(spec, "upgrade");
            made->is_shown = is_mentioned(all, member->key);
            add_name(made, member->key);
        }
    }
    all->stat_count = all->found->count;
}

static figure *find_stat(const survey *all, text_token name) {
    for (int i = 0; i < all->stat_count; i++) {
        if (tokens_are_equal(all->found->items[i].names[0], name)) {
            return &all->found->items[i];
        }
    }
    return NULL;
}

/* ---- Code ---- */

static bool is_amount_of(const action *called, const node *call, const char *key) {
    return called->amount >= 0 && called->amount < called->parameters.count &&
           !strcmp(key,
                   called->amount ? called->parameters.items[called->amount].info.name : call->key);
}

/* In {"apply": "poison", "stacks": 2}, the 2 is of "stacks", "apply" and "poison". */
static void name_figure(survey *all, figure *made, setting at) {
    made->key = made->key ? made->key : at.key;
    add_name(made, at.key);
    if (is_one_of(at.key, "times repeat")) {
        made->is_factor = true;
        add_name(made, "times");
        return;
    }
    FOR_EACH (const node, member, at.holder->items, at.holder->count) {
        const action *called = look_up_key(all->build, FARO_ACTION, ANY_KIND, member);
        if (called) {
            add_name(made, member->key);
            made->is_shown |=
                is_amount_of(called, member, at.key) && is_mentioned(all, member->key);
        }
        if (member->type == NODE_STRING && member != made->written &&
            !is_one_of(member->key, ASIDE_KEYS " " PROSE_KEYS)) {
            add_name(made, member->text);
        }
    }
    if (at.outer_key && !is_one_of(at.outer_key, "do else play use")) {
        add_name(made, at.outer_key);
    }
}

/* An expression that is just a value, as "damage" or "self.damage" is; else NULL. */
static figure *whole_stat(const survey *all, const char *text) {
    text_token name = token_take(&text, false);
    if (*text == '.' && token_is_among(name, "self origin")) {
        text++;
        name = token_take(&text, false);
    }
    return token_take(&text, false).sort == TOKEN_END ? find_stat(all, name) : NULL;
}

static void read_expression(survey *all, const node *value, setting at) {
    int first = all->found->count;
    bool reads_level = false;
    const char *text = value->text;
    for (text_token token; (token = token_take(&text, false)).sort != TOKEN_END &&
                           goes_on(all, all->stat_count + at.holder->count);) {
        figure *stat = find_stat(all, token);
        at.is_aside |= token_is_among(token, "where");
        reads_level |= tokens_are_equal(token, token_of_name("level"));
        if (token.sort == TOKEN_NUMBER) {
            figure *made =
                add_figure(all, at.is_aside ? FIGURE_ASIDE : FIGURE_TERM, value, token.number);
            made->is_factor = true;
            name_figure(all, made, at);
        } else if (stat && stat->sort != FIGURE_STAT && !at.is_aside) {
            stat->is_factor = true;
            name_figure(all, stat, at);
        }
    }
    for (int i = first; i < all->found->count; i++) {
        all->found->items[i].reads_level = reads_level;
    }
}

static void read_argument(survey *all, const node *value, setting at) {
    faro_number number = value->value;
    if (value->type == NODE_NUMBER ||
        faro_number_parse(value->text, strlen(value->text), &number)) {
        name_figure(all, add_figure(all, at.is_aside ? FIGURE_ASIDE : FIGURE_AMOUNT, value, number),
                    at);
        return;
    }
    figure *stat = whole_stat(all, value->text);
    if (!stat) {
        read_expression(all, value, at);
    } else if (!at.is_aside) {
        stat->sort = FIGURE_AMOUNT;
        stat->uses++;
        name_figure(all, stat, at);
    }
}

/* {"apply": "poison"} applies 1. */
static void read_default_amounts(survey *all, const node *call) {
    FOR_EACH (const node, member, call->items, call->count) {
        const action *called = look_up_key(all->build, FARO_ACTION, ANY_KIND, member);
        const parameter *amount =
            called && called->amount > 0 ? &called->parameters.items[called->amount] : NULL;
        faro_number number = 0;
        if (amount && amount->fallback && member->type == NODE_STRING &&
            !node_get(call, amount->info.name) &&
            faro_number_parse(amount->fallback, strlen(amount->fallback), &number) &&
            number == FARO_ONE) {
            figure *made = add_figure(all, FIGURE_AMOUNT, call, number);
            made->key = amount->info.name;
            made->is_shown = is_mentioned(all, member->key);
            add_name(made, member->text);
        }
    }
}

static void read_code(survey *all, const node *value, setting at) {
    if (value->type == NODE_NUMBER ||
        (value->type == NODE_STRING && !is_one_of(at.key, PROSE_KEYS))) {
        read_argument(all, value, at);
    }
    if (value->type == NODE_OBJECT && !at.is_aside) {
        read_default_amounts(all, value);
    }
    FOR_EACH (const node, item, value->items, value->count) {
        setting inner = at;
        if (value->type == NODE_OBJECT) {
            inner = (setting){item->key, at.key, value,
                              at.is_aside || is_one_of(item->key, ASIDE_KEYS)};
        }
        if (!all->overflows) {
            read_code(all, item, inner);
        }
    }
}

static void read_member(survey *all, const definition *of, const node *member) {
    const field *part = look_up_key(all->build, FARO_FIELD, kind_bit(of->entry.kind), member);
    if (part ? part->type.text : !is_one_of(member->key, ABILITY_KEYS " effects")) {
        return;
    }
    bool is_aside = part && (part->form == FIELD_TABLE || part->form == FIELD_NESTED ||
                             is_one_of(member->key, ASIDE_KEYS));
    /* The definition's other keys say nothing of this number. */
    node alone = {.type = NODE_OBJECT};
    read_code(all, member, (setting){member->key, NULL, &alone, is_aside});
}

bool read_figures(compiler *build, const declaration *of, const char *description, figures *found,
                  int64_t *steps_left) {
    const definition *shown = (const definition *)of->entry;
    const node *outer = shown->parent ? spec_of_entry(build, &shown->parent->entry) : NULL;
    survey all = {.build = build, .description = description, .found = found};
    all.steps_left = steps_left;
    found->count = 0;
    add_stats(&all, node_get(of->spec, "values"), FIGURE_VALUE, of->spec);
    add_stats(&all, of->spec, FIGURE_STAT, of->spec);
    if (outer) {
        add_stats(&all, node_get(outer, "values"), FIGURE_STAT, outer);
    }
    /* The short form of an enchantment has no code to read it. */
    figure *change = find_stat(&all, token_of_name("value"));
    if (change && shown->entry.kind == build->content->core.enchantment->entry.id) {
        change->sort = FIGURE_AMOUNT;
    }
    FOR_EACH (const node, member, of->spec->items, of->spec->count) {
        if (member->type != NODE_NUMBER) {
            read_member(&all, shown, member);
        } else if (look_up_key(build, FARO_FIELD, kind_bit(shown->entry.kind), member) &&
                   !is_one_of(member->key, ASIDE_KEYS) && !all.overflows) {
            find_stat(&all, token_of_name(member->key))->sort = FIGURE_VALUE;
        }
    }
    return !all.overflows;
}
