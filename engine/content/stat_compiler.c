/* Kinds and stats, and where each stat lies in an entity's row. */
#include <string.h>

#include "base/number.h"
#include "content/declarations.h"
#include "content/script_compiler.h"

enum { MAX_SLOTS = 4096 };

void shape_kind(compiler *build, void *record, const node *spec) {
    kind *shaped = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " key stream counter coverage codex abstract", NULL}, "a kind");
    const char *codex = read_text(build, spec, "codex");
    shaped->codex = codex ? keep_text(build, codex) : NULL;
    const entry *stream = resolve_node(build, FARO_STREAM, ANY_KIND, node_get(spec, "stream"));
    stream = stream ? stream : look_up(build, FARO_STREAM, ANY_KIND, "faro:game");
    shaped->stream = stream->id;
    shaped->slot_count = 1;
    (void)read_flag(build, spec, "abstract");
}

void link_kind(compiler *build, void *record, const node *spec) {
    kind *linked = record;
    const node *counter = node_get(spec, "counter");
    linked->counter = resolve_node(build, FARO_STAT, kind_set_of(linked), counter);
    if (linked->counter && public_type(linked->counter->type) != FARO_TYPE_NUMBER) {
        compile_error(build, counter->where, "a counter must be a number");
    }
}

const node *stat_default(const node *spec) {
    return spec->type == NODE_OBJECT ? node_get(spec, "default") : spec;
}

static value_type read_stat_type(compiler *build, const node *spec) {
    const char *type = read_text(build, spec, "type");
    const node *start = stat_default(spec);
    if (type) {
        return parse_type(build, type, node_get(spec, "type")->where);
    }
    return start && start->type == NODE_BOOLEAN ? BOOLEAN_TYPE : NUMBER_TYPE;
}

static void give_type(stat_rule *stat, value_type type) {
    bool is_number = public_type(type) == FARO_TYPE_NUMBER;
    stat->type = type;
    stat->minimum = !is_number ? INT64_MIN : type.round == ROUND_COUNT ? 0 : NUMBER_MIN;
    stat->maximum = FARO_NUMBER_MAX;
    stat->has_minimum = type.round == ROUND_COUNT;
}

static void read_profile_rule(compiler *build, stat_rule *stat, const node *spec) {
    static const char *const RULES[] = {"sum", "max", "min", "latest", "union", NULL};
    const node *given = node_get(spec, "profile");
    if (!given) {
        return;
    }
    stat->profile = (uint8_t)(FARO_PROFILE_SUM + read_choice(build, spec, "profile", RULES));
    bool known =
        given->type == NODE_STRING && !strcmp(given->text, RULES[stat->profile - FARO_PROFILE_SUM]);
    faro_type type = public_type(stat->type);
    if (!known || stat->profile == FARO_PROFILE_LATEST) {
        return;
    }
    if (stat->profile == FARO_PROFILE_UNION && !stat->type.list) {
        compile_error(build, given->where, "\"union\" is for a list");
    } else if (stat->profile != FARO_PROFILE_UNION && type != FARO_TYPE_NUMBER &&
               (stat->profile == FARO_PROFILE_SUM || type != FARO_TYPE_BOOLEAN)) {
        compile_error(build, given->where, "\"%s\" is for a number, not for %s", given->text,
                      type_name(build, stat->type));
    }
}

/* An option is given before there is any entity, and is stored by name. */
static void shape_option(compiler *build, stat_rule *stat, const node *spec) {
    kind_set game = kind_set_of(build->content->core.game);
    read_profile_rule(build, stat, spec);
    stat->option = read_flag(build, spec, "option") || stat->profile;
    if (!stat->option) {
        return;
    }
    const char *key = stat->profile ? "profile" : "option";
    location where = node_get(spec, key)->key_where;
    const node *most = node_get(spec, "max");
    stat->holders = node_get(spec, "of") ? stat->holders : game;
    if (stat->holders != game) {
        compile_error(build, where, "only a stat of the game alone can have \"%s\"", key);
    } else if (stat->type.base == FARO_TYPE_ENTITY || stat->type.base > FARO_TYPE_WORD) {
        compile_error(build, where,
                      "\"%s\" is for numbers, booleans, words, definitions and lists of them, not "
                      "for %s",
                      key, type_name(build, stat->type));
    } else if (most && most->type == NODE_STRING) {
        compile_error(build, where, "a bar cannot have \"%s\"", key);
    }
}

void shape_stat(compiler *build, void *record, const node *spec) {
    static const char KEYS[] = ABOUT_KEYS
        " type default of min max on_max_change when_empty hidden constant option profile check";
    stat_rule *stat = record;
    check_keys(build, spec, (key_set){KEYS, NULL}, "a stat");
    give_type(stat, read_stat_type(build, spec));
    stat->holders =
        read_kinds(build, node_get(spec, "of"), kind_set_of(build->content->core.player));
    stat->hidden = read_flag(build, spec, "hidden");
    /* A profile measures what a game has changed against the value that it starts with. */
    stat->constant = read_flag(build, spec, "constant") || node_get(spec, "profile");
    shape_option(build, stat, spec);
    const node *least = node_get(spec, "min");
    const node *most = node_get(spec, "max");
    if ((least || most || node_get(spec, "when_empty")) &&
        public_type(stat->type) != FARO_TYPE_NUMBER) {
        compile_error(build, spec->where, "only a number has limits or can be empty");
        return;
    }
    if (most && most->type == NODE_STRING) {
        stat->minimum = 0;
    } else if (expect_type(build, most, NODE_NUMBER)) {
        stat->maximum = most->value;
    }
    if (expect_type(build, least, NODE_NUMBER)) {
        stat->minimum = least->value;
        stat->has_minimum = true;
    }
    if (stat->minimum > stat->maximum) {
        compile_error(build, spec->where, "\"min\" is above \"max\"");
    }
}

void link_stat(compiler *build, void *record, const node *spec) {
    static const char *const RULES[] = {"clamp", "ratio", "shift", NULL};
    stat_rule *stat = record;
    const node *most = node_get(spec, "max");
    stat->on_maximum = (bar_rule)read_choice(build, spec, "on_max_change", RULES);
    if (!most || most->type != NODE_STRING) {
        if (node_get(spec, "on_max_change")) {
            compile_error(build, spec->where,
                          "\"on_max_change\" is for a bar, whose \"max\" names a stat");
        }
        return;
    }
    stat_rule *maximum = resolve_node(build, FARO_STAT, stat->holders, most);
    if (!maximum) {
        return;
    }
    if (maximum == stat || public_type(maximum->type) != FARO_TYPE_NUMBER ||
        (stat->holders & ~maximum->holders)) {
        compile_error(build, most->where,
                      "a bar's maximum must be another number that everything with the bar has");
        return;
    }
    stat->bar_maximum = maximum;
    maximum->watched = true;
}

void assign_slots(compiler *build) {
    const vector *stats = &build->declarations[FARO_STAT];
    for (int i = 0; i < build->declarations[FARO_KIND].count; i++) {
        kind *holder = (kind *)ITEMS(build->declarations[FARO_KIND], declaration)[i].entry;
        vector held = {0};
        (void)PUSH(build, &held, const stat_rule *);
        for (int j = 0; j < stats->count; j++) {
            stat_rule *stat = (stat_rule *)ITEMS(*stats, declaration)[j].entry;
            if (!(stat->holders & kind_set_of(holder))) {
                continue;
            }
            if (held.count == MAX_SLOTS) {
                compile_error(build, ITEMS(*stats, declaration)[j].spec->where,
                              "a kind can have at most %d stats", MAX_SLOTS - 1);
                break;
            }
            stat->slots[holder->entry.id] = (uint16_t)held.count;
            *PUSH(build, &held, const stat_rule *) = stat;
        }
        holder->slot_count = held.count;
        holder->stats = KEEP_ITEMS(build, held, const stat_rule *);
    }
}

/* A mod's "damage" is the game's, so that one aura reaches both. The core's few are its own. */
stat_rule *declare_value(compiler *build, const definition *of, const node *member) {
    kind_set own_kind = kind_bit(of->entry.kind);
    stat_rule *stat = look_up(build, FARO_STAT, own_kind, member->key);
    if (stat && stat->slots[of->entry.kind] != SLOT_VARIES) {
        return stat;
    }
    check_keys(build, member, (key_set){"type default", NULL}, "a value");
    value_type type = read_stat_type(build, member);
    stat = look_up(build, FARO_STAT, ANY_KIND, member->key);
    bool alike = stat && (public_type(stat->type) == public_type(type) ||
                          (member->type == NODE_STRING && stat->type.base == FARO_TYPE_WORD));
    if (stat && stat->entry.pack == build->pack && (!alike || stat->bar_maximum)) {
        compile_error(build, member->key_where, "\"%s\" is %s elsewhere in this pack, at %s:%d:%d",
                      member->key, stat->bar_maximum ? "a bar" : type_name(build, stat->type),
                      stat->entry.file, stat->entry.line, stat->entry.column);
        return NULL;
    }
    if (!alike || stat->bar_maximum ||
        (stat->entry.pack == CORE_PACK && build->pack != CORE_PACK)) {
        stat = check_name(build, member->key, member->key_where, false)
                   ? declare(build, FARO_STAT, member->key, 0, member->key_where)
                   : NULL;
        if (!stat) {
            return NULL;
        }
        give_type(stat, type);
    }
    stat->holders |= own_kind;
    stat->slots[of->entry.kind] = SLOT_VARIES;
    return stat;
}

void compile_stat(compiler *build, void *record, const node *spec) {
    stat_rule *stat = record;
    context in = context_for(build, stat->entry.name, stat->holders);
    stat->when_empty = compile_script(&in, node_get(spec, "when_empty"));
}
