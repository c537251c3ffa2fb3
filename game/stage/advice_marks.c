#include "stage/advice_marks.h"

#include "for_each.h"
#include "stage/stage_layers.h"

bool advice_is_shown(const stage *host) {
    return host->advice.given.count > 0 && !stage_scene_is_behind(host) && !stage_is_paused(host);
}

bool advice_picks(const stage *host, faro_type type, faro_value value) {
    const faro_advice *given = &host->advice.given;
    FOR_EACH (const faro_move, move, given->moves, given->count) {
        for (int i = 0; i < FARO_MAX_PICKS; i++) {
            if (move->picks[i] == value &&
                faro_game_pick_type(host->match->game, move->id, i) == type) {
                return true;
            }
        }
    }
    return false;
}

typedef bool region_test(const stage *host, const region *part, faro_type type, faro_value pick);

static faro_entity entity_of(const region *part) {
    if (part->pick_type == FARO_TYPE_NONE) {
        return part->value;
    }
    return part->pick_type == FARO_TYPE_ENTITY ? part->pick : 0;
}

static bool is_it(const stage *host, const region *part, faro_type type, faro_value pick) {
    (void)host;
    if (type == FARO_TYPE_ENTITY) {
        return entity_of(part) == pick;
    }
    return part->pick_type == type && part->pick == pick;
}

/* Like cards may lie on one another, with a region for the top one. */
static bool is_its_like(const stage *host, const region *part, faro_type type, faro_value pick) {
    const faro_game *game = host->match->game;
    faro_entity other = entity_of(part);
    return type == FARO_TYPE_ENTITY && region_is(part, "card") &&
           faro_entity_is_seen(game, pick, host->match->viewer) &&
           faro_entity_zone(game, other) == faro_entity_zone(game, pick) &&
           faro_entity_definition(game, other) == faro_entity_definition(game, pick);
}

static bool holds_it(const stage *host, const region *part, faro_type type, faro_value pick) {
    return type == FARO_TYPE_ENTITY && part->value != 0 &&
           (region_is(part, "zone") || region_is(part, "more_items")) &&
           part->value == faro_entity_zone(host->match->game, pick);
}

static float area_of(const region *part) {
    return part == NULL ? 0 : part->rect.width * part->rect.height;
}

/* The largest is the thing itself, and not its intent or a button on it. */
static const region *region_of_pick(const stage *host, faro_type type, faro_value pick) {
    static region_test *const tests[] = {is_it, is_its_like, holds_it};
    const region *found = NULL;
    if (type == FARO_TYPE_NONE || (type == FARO_TYPE_ENTITY && pick == 0)) {
        return NULL;
    }
    for (size_t test = 0; test < sizeof tests / sizeof *tests && found == NULL; test++) {
        for (int i = 0; i < host->regions.count; i++) {
            const region *part = &host->regions.items[i];
            if (area_of(part) > area_of(found) && tests[test](host, part, type, pick)) {
                found = part;
            }
        }
    }
    return found;
}

/* A button on a card is for that card alone. */
static const region *button_of(const stage *host, const faro_move *move) {
    for (int i = 0; i < host->regions.count; i++) {
        const region *part = &host->regions.items[i];
        if (part->move == move->id && !part->unlisted &&
            (part->pick_type == FARO_TYPE_NONE || part->pick == move->picks[0])) {
            return part;
        }
    }
    return NULL;
}

static void add_mark(advice_marks *marks, const region *part) {
    for (int i = 0; i < marks->count && part != NULL; i++) {
        part = marks->items[i] == part ? NULL : part;
    }
    if (part != NULL && marks->count < MAX_MARKS) {
        marks->items[marks->count++] = part;
    }
}

advice_marks advice_find_marks(const stage *host) {
    advice_marks marks = {0};
    const faro_advice *given = &host->advice.given;
    if (!advice_is_shown(host)) {
        return marks;
    }
    add_mark(&marks, button_of(host, given->moves));
    FOR_EACH (const faro_move, move, given->moves, given->count) {
        const region *picked[FARO_MAX_PICKS];
        for (int i = 0; i < FARO_MAX_PICKS; i++) {
            faro_type type = faro_game_pick_type(host->match->game, move->id, i);
            picked[i] = region_of_pick(host, type, move->picks[i]);
            add_mark(&marks, picked[i]);
        }
        if (picked[0] != NULL && picked[1] != NULL && picked[0] != picked[1]) {
            marks.subject = picked[0];
            marks.target = picked[1];
        }
    }
    return marks;
}
