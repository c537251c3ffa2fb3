/* Makes an encoder: gives each feature and action its place and its name. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/report.h"
#include "faro/seat.h"
#include "loops/for_each.h"
#include "sim/encoder.h"

enum { NAME_SIZE = 512, PREFIX_SIZE = 256, MOST_NAMES = 1 << 22 };

#define LARGEST_NUMBER ((float)(FARO_NUMBER_MAX / FARO_ONE))

typedef struct bounds {
    float low;
    float high;
} bounds;

static const bounds FLAG = {0, 1};
static const bounds TALLY = {0, LARGEST_NUMBER};
static const bounds ANY_NUMBER = {-LARGEST_NUMBER, LARGEST_NUMBER};

/* Features or actions, as they are being laid out. Actions have no use for the bounds. */
typedef struct listing {
    faro_feature *items;
    int count;
    int capacity;
} listing;

typedef struct builder {
    faro_encoder *made;
    const faro_content *content;
    int most_rows;
    kind_set attachable;
    kind_set on_table; /* the kinds that a seat could meet as entities */
    listing features;
    listing actions;
    bool ran_out;
    bool is_too_large;
} builder;

static bool has_failed(const builder *work) {
    return work->ran_out || work->is_too_large;
}

static void *allocate(builder *work, int count, size_t size) {
    void *block = arena_allocate(&work->made->memory, ((size_t)count + 1) * size);
    work->ran_out |= !block;
    return block;
}

static bool make_room(builder *work, listing *list) {
    work->is_too_large |= list->count == MOST_NAMES;
    if (!has_failed(work)) {
        faro_feature *grown = array_reserve(work->made->memory.host, list->items, &list->capacity,
                                            list->count + 1, sizeof *grown);
        work->ran_out |= !grown;
        list->items = grown ? grown : list->items;
    }
    return !has_failed(work);
}

static int add(builder *work, listing *list, bounds range, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Returns its place. */
static int add(builder *work, listing *list, bounds range, const char *format, ...) {
    if (!make_room(work, list)) {
        return 0;
    }
    char name[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    const char *kept = arena_copy_text(&work->made->memory, name, strlen(name));
    work->ran_out |= !kept;
    list->items[list->count] = (faro_feature){kept, range.low, range.high};
    return list->count++;
}

/* The bare name, unless another pack has it too. */
static const char *short_name(const builder *work, faro_category category, faro_id id) {
    const entry *of = entry_at(work->content, category, id);
    faro_id found = category == FARO_DEFINITION
                        ? faro_find_definition(work->content, of->kind, of->name)
                        : faro_find(work->content, category, of->name);
    return found == id || category == FARO_WORD ? of->name : of->full_name;
}

/* One for each name of a category. Returns the place of the first. */
static int add_each(builder *work, listing *list, faro_category category, const char *prefix) {
    const char *quote = category == FARO_WORD ? "\"" : "";
    int first = list->count;
    for (faro_id id = 1; id <= faro_count(work->content, category); id++) {
        (void)add(work, list, FLAG, "%s%s%s%s", prefix, quote, short_name(work, category, id),
                  quote);
    }
    return first;
}

static bool is_shared_among(const builder *work, kind_set kinds, const entry *named) {
    for (faro_id id = 1; id <= faro_count(work->content, FARO_KIND); id++) {
        if (id != named->kind && kinds & kind_bit(id) &&
            faro_find_definition(work->content, id, named->name)) {
            return true;
        }
    }
    return false;
}

/* A name that two of its kinds share gets the kind in front: "status/ward". */
static bag add_bag(builder *work, listing *list, bounds range, kind_set kinds, const char *prefix,
                   const char *joint) {
    bag made = {.kinds = kinds};
    for (faro_id kind_id = 1; kind_id <= faro_count(work->content, FARO_KIND); kind_id++) {
        made.first[kind_id] = list->count;
        int count = kinds & kind_bit(kind_id) ? faro_count(work->content, FARO_DEFINITION) : 0;
        for (faro_id id = 1; id <= count && !has_failed(work); id++) {
            const entry *each = entry_at(work->content, FARO_DEFINITION, id);
            if (each->kind == kind_id) {
                bool is_shared = is_shared_among(work, kinds, each);
                (void)add(work, list, range, "%s%s%s%s%s", prefix, joint,
                          is_shared ? short_name(work, FARO_KIND, kind_id) : "",
                          is_shared ? "/" : "", short_name(work, FARO_DEFINITION, id));
            }
        }
    }
    return made;
}

static void survey_kinds(builder *work) {
    const faro_content *content = work->content;
    int counts[MAX_KINDS] = {0};
    int *ranks = allocate(work, faro_count(content, FARO_DEFINITION), sizeof *ranks);
    work->attachable = kind_bit(content->core.enchantment->entry.id);
    for (faro_id id = 1; ranks && id <= faro_count(content, FARO_DEFINITION); id++) {
        const definition *each = definition_at(content, id);
        ranks[id] = counts[each->entry.kind]++;
        if (each->hosts || kind_at(content, each->entry.kind)->counter) {
            work->attachable |= kind_bit(each->entry.kind);
        }
    }
    work->made->rank_in_kind = ranks;
    work->on_table = work->attachable | kind_bit(content->core.player->entry.id) |
                     kind_bit(content->core.slot->entry.id);
    for (faro_id id = 1; id <= faro_count(content, FARO_ZONE); id++) {
        work->on_table |= zone_at(content, id)->hidden ? 0 : zone_at(content, id)->holds;
    }
}

/* ---- Features ---- */

static void add_decision(builder *work) {
    listing *list = &work->features;
    decision_features *asked = &work->made->asked;
    asked->seats = list->count;
    for (int seat = 0; seat < work->made->seat_count; seat++) {
        (void)add(work, list, FLAG, "seat.%d", seat);
    }
    asked->to_move = add(work, list, FLAG, "to_move");
    asked->scenes = add_each(work, list, FARO_SCENE, "scene.");
    asked->choice = add(work, list, FLAG, "choice");
    static const char *const details[] = {"minimum", "maximum", "picked", "purpose"};
    for (int i = 0; i < COUNT_OF(details); i++) {
        (void)add(work, list, TALLY, "choice.%s", details[i]);
    }
    asked->cause = add_bag(work, list, FLAG, work->on_table, "choice.cause", ".");
    asked->moves = add_each(work, list, FARO_MOVE, "move.");
    asked->picked = add_bag(work, list, TALLY, work->on_table, "picked", ".");
    asked->ordinals = list->count;
    for (int i = 1; i <= ORDINAL_COUNT; i++) {
        (void)add(work, list, ANY_NUMBER, "@%d.value", i);
        (void)add(work, list, TALLY, "@%d.level", i);
    }
}

/* What a definition alone declares is in a row only where it may well change: in play. */
static bool is_column(const builder *work, const stat_rule *stat, kind_set kinds, bool in_play) {
    bool is_single = !stat->type.list && stat->type.base >= FARO_TYPE_NUMBER &&
                     stat->type.base <= FARO_TYPE_WORD;
    if (!is_single || !faro_stat_is_shown(work->content, stat->entry.id, 0)) {
        return false;
    }
    for (faro_id id = 1; id <= faro_count(work->content, FARO_KIND); id++) {
        if (kinds & kind_bit(id) && stat->slots[id] &&
            (in_play || stat->slots[id] != SLOT_VARIES)) {
            return true;
        }
    }
    return false;
}

static bool is_amount(const stat_rule *stat) {
    return stat->type.base == FARO_TYPE_NUMBER || stat->type.base == FARO_TYPE_BOOLEAN;
}

static void add_columns(builder *work, section *made, kind_set kinds, const char *name) {
    bool in_play = !made->zone || made->zone->in_play;
    made->columns = allocate(work, faro_count(work->content, FARO_STAT), sizeof *made->columns);
    for (faro_id id = 1; made->columns && id <= faro_count(work->content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(work->content, id);
        if (!is_column(work, stat, kinds, in_play)) {
            continue;
        }
        column *added = &made->columns[made->column_count++];
        *added = (column){.stat = stat, .total = NOT_LAID_OUT};
        char prefix[NAME_SIZE];
        (void)snprintf(prefix, sizeof prefix, "%s.%s", name, short_name(work, FARO_STAT, id));
        if (in_play && made->zone && is_amount(stat)) {
            added->total = add(work, &work->features, ANY_NUMBER, "%s.total", prefix);
        } else if (in_play && !is_amount(stat) && stat->type.base != FARO_TYPE_WORD &&
                   !stat->hidden && stat->type.kinds != ANY_KIND) {
            bag *values = allocate(work, 0, sizeof *values);
            if (values) {
                *values = add_bag(work, &work->features, TALLY, stat->type.kinds, prefix, ".");
            }
            added->values = values;
        }
    }
}

static void add_row(builder *work, const section *of, const char *name) {
    listing *list = &work->features;
    (void)add(work, list, TALLY, "%s.definition", name);
    (void)add(work, list, TALLY, "%s.level", name);
    FOR_EACH (const column, each, of->columns, of->column_count) {
        faro_type type = each->stat->type.base;
        bounds range = type == FARO_TYPE_NUMBER    ? ANY_NUMBER
                       : type == FARO_TYPE_BOOLEAN ? FLAG
                                                   : TALLY;
        (void)add(work, list, range, "%s.%s", name,
                  short_name(work, FARO_STAT, each->stat->entry.id));
    }
    for (int i = 0; i < ROW_ATTACHMENTS; i++) {
        (void)add(work, list, TALLY, "%s.attachments[%d].definition", name, i);
        (void)add(work, list, ANY_NUMBER, "%s.attachments[%d].counter", name, i);
    }
}

static bool is_never_seen(visibility rule, int seat_offset) {
    return rule.audience == SEEN_BY_NONE || (rule.audience == SEEN_BY_OWNER && seat_offset != 0);
}

static int rows_of(const builder *work, const zone *of, int seat_offset) {
    if (is_never_seen(of->order, seat_offset)) {
        return 0;
    }
    const place_rule *where = &work->content->places[of->first_place];
    int room = of->rows       ? of->rows * of->columns
               : where->plain ? where->limit
                              : FARO_ENCODER_MAX_ROWS;
    return room < work->most_rows ? room : work->most_rows;
}

/* `of` is NULL for the game, or for the player at that offset. */
static void add_section(builder *work, const zone *of, int seat_offset) {
    const core_names *core = &work->content->core;
    section *made = &work->made->sections[work->made->section_count++];
    *made = (section){.zone = of, .seat_offset = seat_offset, .count = NOT_LAID_OUT};
    const kind *fixture = seat_offset == FARO_NO_SEAT ? core->game : core->player;
    kind_set kinds = of ? of->holds : kind_bit(fixture->entry.id);
    const char *base = of ? short_name(work, FARO_ZONE, of->entry.id) : fixture->entry.name;
    char name[PREFIX_SIZE];
    (void)snprintf(name, sizeof name, seat_offset > 0 ? "%s+%d" : "%s", base, seat_offset);

    listing *list = &work->features;
    if (of) {
        made->count = add(work, list, TALLY, "%s.count", name);
    }
    if (of && is_never_seen(of->contents, seat_offset)) {
        return;
    }
    if (of || fixture == core->player) {
        made->held = add_bag(work, list, TALLY, kinds, name, of ? ".has." : ".is.");
    }
    if (!of || of->in_play) {
        made->attached = add_bag(work, list, ANY_NUMBER, work->attachable, name, ".with.");
    }
    add_columns(work, made, kinds, name);
    made->first_row = list->count;
    made->row_count = of ? rows_of(work, of, seat_offset) : 1;
    for (int row = 0; row < made->row_count && !has_failed(work); row++) {
        char row_name[NAME_SIZE];
        (void)snprintf(row_name, sizeof row_name, of ? "%s[%d]" : "%s", name, row);
        add_row(work, made, row_name);
    }
}

static void add_sections(builder *work) {
    int seats = work->made->seat_count;
    int zones = faro_count(work->content, FARO_ZONE);
    work->made->sections = allocate(work, 1 + seats * (1 + zones), sizeof(section));
    for (int offset = FARO_NO_SEAT; offset < seats && !has_failed(work); offset++) {
        add_section(work, NULL, offset);
        for (faro_id id = 1; id <= zones; id++) {
            const zone *each = zone_at(work->content, id);
            if (!each->hidden && each->shared == (offset == FARO_NO_SEAT)) {
                add_section(work, each, offset);
            }
        }
    }
}

/* ---- Actions ---- */

/* What a move can pick, in all the scenes that list it. */
typedef struct move_shape {
    bool is_listed;
    bool may_be_plain;
    struct pick_shape {
        bool exists;
        bool may_be_word;
        kind_set kinds;
    } picks[FARO_MAX_PICKS];
} move_shape;

static void widen_shape(const builder *work, move_shape *shape, const move_rule *rule) {
    shape->is_listed = true;
    shape->may_be_plain |= rule->parameters.count == 0;
    for (int i = 0; i < rule->parameters.count; i++) {
        value_type type = rule->parameters.items[i].type;
        shape->picks[i].exists = true;
        shape->picks[i].may_be_word |= type.base == FARO_TYPE_WORD;
        shape->picks[i].kinds |= type.base == FARO_TYPE_ENTITY       ? type.kinds & work->on_table
                                 : type.base == FARO_TYPE_DEFINITION ? type.kinds
                                                                     : 0;
    }
}

static move_shape shape_of(const builder *work, faro_id move) {
    const core_names *core = &work->content->core;
    move_shape shape = {0};
    if (move == core->pick->entry.id) {
        return (move_shape){.is_listed = true, .picks = {{true, true, ANY_KIND}}};
    }
    shape.is_listed = move == core->confirm->entry.id || move == core->recover->entry.id;
    shape.may_be_plain = shape.is_listed;
    for (faro_id id = 1; id <= faro_count(work->content, FARO_SCENE); id++) {
        const scene *each = scene_at(work->content, id);
        for (int i = 0; i < each->listed_count; i++) {
            if (each->moves[i].id == move) {
                widen_shape(work, &shape, &each->moves[i]);
            }
        }
    }
    return shape;
}

static void add_move(builder *work, faro_id move) {
    move_shape shape = shape_of(work, move);
    bool is_offered = shape.is_listed && !move_at(work->content, move)->info.console;
    move_actions *made = is_offered ? allocate(work, 0, sizeof *made) : NULL;
    if (!made) {
        return;
    }
    work->made->moves[move] = made;
    listing *list = &work->actions;
    const char *name = short_name(work, FARO_MOVE, move);
    made->plain = shape.may_be_plain ? add(work, list, FLAG, "%s", name) : NOT_LAID_OUT;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        pick_actions *actions = &made->picks[i];
        *actions = (pick_actions){.other = NOT_LAID_OUT, .first_word = NOT_LAID_OUT};
        if (!shape.picks[i].exists) {
            continue;
        }
        char prefix[PREFIX_SIZE];
        (void)snprintf(prefix, sizeof prefix, "%s %.*s", name, 2 * i, "_ _ ");
        actions->none = add(work, list, FLAG, "%s-", prefix);
        actions->other = add(work, list, FLAG, "%s?", prefix);
        actions->definitions = add_bag(work, list, FLAG, shape.picks[i].kinds, prefix, "");
        if (shape.picks[i].may_be_word) {
            actions->first_word = add_each(work, list, FARO_WORD, prefix);
        }
    }
}

static void add_actions(builder *work) {
    faro_encoder *made = work->made;
    for (int i = 1; i <= ORDINAL_COUNT; i++) {
        (void)add(work, &work->actions, FLAG, "@%d", i);
    }
    (void)add(work, &work->actions, FLAG, "@more");
    made->moves = allocate(work, faro_count(work->content, FARO_MOVE), sizeof(move_actions *));
    for (faro_id id = 1; id <= faro_count(work->content, FARO_MOVE) && !has_failed(work); id++) {
        add_move(work, id);
    }
    made->action_count = work->actions.count;
    made->action_names = allocate(work, made->action_count, sizeof(const char *));
    for (int i = 0; made->action_names && i < made->action_count; i++) {
        made->action_names[i] = work->actions.items[i].name;
    }
    made->alternatives = allocate(work, (int)work->content->limits.options, sizeof(alternative));
}

/* ---- The encoder ---- */

static bool lay_out(faro_encoder *made, int rows, faro_report *report) {
    builder work = {.made = made,
                    .content = made->content,
                    .most_rows = rows < 0 ? 0
                                 : rows   ? rows
                                          : FARO_ENCODER_DEFAULT_ROWS};
    survey_kinds(&work);
    add_decision(&work);
    add_sections(&work);
    add_actions(&work);
    made->features = work.features.items;
    made->feature_count = work.features.count;
    faro_free(work.actions.items);
    if (work.ran_out) {
        report_out_of_memory(report);
    } else if (work.is_too_large) {
        report_error(report, (location){0}, "the game would need more than %d features or actions",
                     MOST_NAMES);
    }
    return !has_failed(&work);
}

faro_encoder *faro_encoder_create(const faro_content *content, const faro_encoder_options *options,
                                  faro_report *report) {
    faro_encoder_options wanted = options ? *options : (faro_encoder_options){0};
    faro_id scenario_id = wanted.scenario ? wanted.scenario : faro_default_scenario(content);
    int seats = faro_scenario_seat_count(content, scenario_id);
    if (seats == 0) {
        report_error(report, (location){0}, "an encoder needs a scenario");
        return NULL;
    }
    if (wanted.rows > FARO_ENCODER_MAX_ROWS) {
        report_error(report, (location){0}, "a zone can have up to %d rows, not %d",
                     FARO_ENCODER_MAX_ROWS, wanted.rows);
        return NULL;
    }
    faro_encoder *made = memory_allocate(faro_content_host(content), 1, sizeof *made);
    if (!made) {
        report_out_of_memory(report);
        return NULL;
    }
    *made = (faro_encoder){.memory = {.host = faro_content_host(content)},
                           .content = content,
                           .seat_count = seats,
                           .free_moves = wanted.free_moves};
    if (!lay_out(made, wanted.rows, report)) {
        faro_encoder_destroy(made);
        return NULL;
    }
    return made;
}

void faro_encoder_destroy(faro_encoder *encoder) {
    if (encoder) {
        faro_free(encoder->features);
        arena_free(&encoder->memory);
        faro_free(encoder);
    }
}

int faro_encoder_feature_count(const faro_encoder *encoder) {
    return encoder->feature_count;
}

const faro_feature *faro_encoder_feature(const faro_encoder *encoder, int index) {
    return index >= 0 && index < encoder->feature_count ? &encoder->features[index] : NULL;
}

int faro_encoder_action_count(const faro_encoder *encoder) {
    return encoder->action_count;
}

const char *faro_encoder_action_name(const faro_encoder *encoder, int action_index) {
    bool exists = action_index >= 0 && action_index < encoder->action_count;
    return exists ? encoder->action_names[action_index] : "";
}
