#include "grid.h"

#include <stddef.h>

enum { MOST_SLOTS = 1024 }; /* of any zone */

/* A search through the slots of a grid, which are counted along its rows. */
typedef struct flood {
    faro_entity waiting[MOST_SLOTS]; /* by slot: the tiles that could still join */
    faro_entity group[MOST_SLOTS];
    int size;
} flood;

static void reach(flood *search, int slot) {
    if (search->waiting[slot] != 0) {
        search->group[search->size++] = search->waiting[slot];
        search->waiting[slot] = 0;
    }
}

static void spread(flood *search, const faro_game *game, faro_zone zone) {
    faro_zone_info grid = faro_zone_get(faro_game_content(game), faro_zone_id(game, zone));
    for (int i = 0; i < search->size; i++) {
        int slot = faro_entity_position(game, search->group[i]);
        if (slot % grid.columns > 0) {
            reach(search, slot - 1);
        }
        if (slot % grid.columns < grid.columns - 1) {
            reach(search, slot + 1);
        }
        if (slot / grid.columns > 0) {
            reach(search, slot - grid.columns);
        }
        if (slot / grid.columns < grid.rows - 1) {
            reach(search, slot + grid.columns);
        }
    }
}

/* An action's values are its parameters and then its results, in the order declared below. */
enum { GATHER_TILE, GATHER_LEAST, GATHER_SIZE };

static faro_step gather(faro_game *game, faro_call *call) {
    faro_entity start = call->values[GATHER_TILE];
    faro_zone zone = faro_entity_zone(game, start);
    if (faro_zone_slot(game, zone, 0) == 0) {
        return FARO_DONE;
    }

    flood search = {0};
    for (faro_entity tile = faro_zone_first(game, zone); tile;
         tile = faro_entity_next(game, tile)) {
        if (faro_entity_definition(game, tile) == faro_entity_definition(game, start)) {
            search.waiting[faro_entity_position(game, tile)] = tile;
        }
    }
    reach(&search, faro_entity_position(game, start));
    spread(&search, game, zone);

    /* The content's numbers are decimals, so a count has to be converted. */
    faro_number size = faro_number_from_whole(search.size);
    if (size >= call->values[GATHER_LEAST]) {
        call->values[GATHER_SIZE] = size;
        for (int i = 0; i < search.size; i++) {
            faro_enqueue_destroy(game, search.group[i]);
        }
    }
    return FARO_DONE;
}

static const faro_native_action GATHER = {
    .name = "gather",
    .description =
        "Destroys a tile of a grid and all like it that it is joined to, if they are enough.",
    .parameters = {{.declaration = "tile: card"}, {.declaration = "least: count = 3"}},
    .results = {{.declaration = "size: number", .description = "How many went."}},
    .step = gather,
};

const faro_native_pack grid_pack = {
    .id = "grid",
    .version = "1.0.0",
    .actions = (const faro_native_action *const[]){&GATHER, NULL},
};
