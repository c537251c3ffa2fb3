/* Zones, and their places: one for each seat, or one for all. */
#include <string.h>

#include "base/number.h"
#include "content/declarations.h"
#include "content/script_compiler.h"
#include "core/state.h"

enum { MAX_SIDE = 256, MAX_SLOTS_IN_A_ZONE = 1024 };

void shape_stream(compiler *build, void *record, const node *spec) {
    (void)record;
    check_keys(build, spec, (key_set){ABOUT_KEYS, NULL}, "a stream");
}

void shape_zone(compiler *build, void *record, const node *spec) {
    static const char KEYS[] =
        ABOUT_KEYS " reaches shared in_play holds limit overflow refill slots rows columns "
                   "seen_by order_seen_by acts_in_order stream hidden temporary";
    zone *shaped = record;
    check_keys(build, spec, (key_set){KEYS, NULL}, "a zone");
    shaped->shared = read_flag(build, spec, "shared");
    shaped->in_play = read_flag(build, spec, "in_play");
    shaped->hidden = read_flag(build, spec, "hidden");
    shaped->temporary = read_flag(build, spec, "temporary");
    shaped->acts_in_order = read_flag(build, spec, "acts_in_order");
    const core_names *core = &build->content->core;
    shaped->holds = read_kinds(build, node_get(spec, "holds"), kind_set_of(core->card));
    shaped->holds &=
        ~(kind_set_of(core->game) | kind_set_of(core->player) | kind_set_of(core->slot) |
          (build->pack == CORE_PACK ? 0 : kind_set_of(core->effect)));
    shaped->refill = resolve_node(build, FARO_ZONE, ANY_KIND, node_get(spec, "refill"));
    if (shaped->refill == shaped) {
        compile_error(build, node_get(spec, "refill")->where,
                      "a zone cannot be refilled from itself");
    }
    const entry *stream = resolve_node(build, FARO_STREAM, ANY_KIND, node_get(spec, "stream"));
    stream = stream ? stream : look_up(build, FARO_STREAM, ANY_KIND, "faro:shuffle");
    shaped->stream = stream->id;
    int slots = (int)read_whole(build, spec, "slots", 1, MAX_SIDE, 0);
    shaped->columns = (int)read_whole(build, spec, "columns", 1, MAX_SIDE, slots);
    shaped->rows = (int)read_whole(build, spec, "rows", 1, MAX_SIDE, shaped->columns > 0);
    if ((slots && (node_get(spec, "rows") || node_get(spec, "columns"))) ||
        (shaped->rows && !shaped->columns) ||
        shaped->rows * shaped->columns > MAX_SLOTS_IN_A_ZONE) {
        compile_error(build, spec->where,
                      "give \"slots\" for a row, or \"rows\" and \"columns\" for a "
                      "grid of up to %d slots",
                      MAX_SLOTS_IN_A_ZONE);
    }
    build->content->has_slots |= shaped->rows > 0;
}

void lay_places(compiler *build) {
    faro_content *content = build->content;
    content->place_count = 1;
    for (int i = 0; i < build->declarations[FARO_ZONE].count; i++) {
        declaration each = ITEMS(build->declarations[FARO_ZONE], declaration)[i];
        zone *laid = (zone *)each.entry;
        laid->first_place = content->place_count;
        content->place_count += laid->shared ? 1 : build->seat_count;
        if (laid->first_place <= MAX_PLACES && content->place_count > MAX_PLACES) {
            compile_error(build, each.spec->where,
                          "there can be at most %d zones, counting each seat's", MAX_PLACES - 1);
        }
    }
}

static visibility compile_visibility(context in, const node *value, visibility fallback) {
    static const char *const WORDS[] = {"all", "owner", "none"};
    if (!value) {
        return fallback;
    }
    for (int i = 0; value->type == NODE_STRING && i < COUNT_OF(WORDS); i++) {
        if (!strcmp(value->text, WORDS[i])) {
            return (visibility){.audience = (audience)i};
        }
    }
    (void)add_variable(&in, "viewer", ENTITY_TYPE(kind_set_of(in.build->content->core.player)));
    return (visibility){SEEN_IF, compile_value(&in, value, BOOLEAN_TYPE)};
}

/* Its code runs as its seat's player, or as the game. */
void compile_zone(compiler *build, void *record, const node *spec) {
    zone *compiled = record;
    const core_names *core = &build->content->core;
    context in = context_for(build, compiled->entry.name,
                             kind_set_of(compiled->shared ? core->game : core->player));
    in.no_dice = "a zone's rule";
    compiled->limit = compile_key(&in, spec, "limit", NUMBER_TYPE);
    compiled->contents = compile_visibility(in, node_get(spec, "seen_by"), (visibility){0});
    compiled->order = compile_visibility(in, node_get(spec, "order_seen_by"), compiled->contents);
    in.no_dice = NULL;
    (void)add_variable(&in, "subject", ENTITY_TYPE(compiled->holds));
    compiled->overflow = compile_script(&in, node_get(spec, "overflow"));
}

/* A formula of the zone's owner that no definition writes is just its default. */
static const expression *limit_of(const compiler *build, const zone *of) {
    const expression *limit = of->limit;
    bool is_default = limit && limit->op == OP_FORMULA && limit->field->fallback &&
                      (limit->operands[0]->op == OP_SELF || limit->operands[0]->op == OP_ORIGIN) &&
                      !is_ever_given(build, limit->field);
    return is_default ? limit->field->fallback : limit;
}

static place_rule rule_for(const compiler *build, const zone *of, int seat) {
    int64_t limit = of->rows ? of->rows * of->columns : UINT16_MAX;
    const expression *most = limit_of(build, of);
    bool fixed = !most || most->op == OP_CONSTANT;
    if (most && fixed) {
        limit = number_max(0, number_min(limit, number_to_whole(most->constant)));
    }
    return (place_rule){.zone = of,
                        .seat = seat,
                        .plain = fixed && !of->rows && !of->acts_in_order,
                        .in_play = of->in_play,
                        .holds = of->holds,
                        .limit = (uint16_t)limit,
                        .player = (uint16_t)(of->shared ? 0 : FIRST_PLAYER_INDEX + seat)};
}

static bool has_route(const place_rule *of) {
    return of->plain && !of->zone->stirs;
}

static bool is_same_route(const place_rule *left, const place_rule *right) {
    return has_route(left) && left->player == right->player && left->holds == right->holds &&
           left->in_play == right->in_play;
}

/* What is in no zone is a player, the game or a slot, and those are in play. */
void finish_places(compiler *build) {
    faro_content *content = build->content;
    place_rule *places = KEEP(build, place_rule, content->place_count);
    places[0] = (place_rule){.zone = zone_at(content, 0), .in_play = true};
    for (faro_id id = 1; id <= faro_count(content, FARO_ZONE); id++) {
        const zone *each = zone_at(content, id);
        for (int seat = 0; seat < (each->shared ? 1 : build->seat_count); seat++) {
            places[each->first_place + seat] = rule_for(build, each, seat);
        }
    }
    for (int i = 1; i < content->place_count && i <= MAX_PLACES; i++) {
        int first = 1;
        while (has_route(&places[i]) && !is_same_route(&places[first], &places[i])) {
            first++;
        }
        places[i].route = (uint16_t)(has_route(&places[i]) ? first : 0);
    }
    content->places = places;
}
