/* The action queue as a list, for a developer to look at. */
#include "core/entities.h"

typedef struct listing {
    faro_queued *items;
    int capacity;
    int count;
} listing;

static void add(listing *all, faro_queued item) {
    if (all->count < all->capacity) {
        item.file = item.file ? item.file : "";
        all->items[all->count] = item;
    }
    all->count++;
}

static void add_frame(listing *all, const faro_game *game, const frame *each, int depth) {
    faro_queued item = {.depth = depth,
                        .action = (faro_id)each->action,
                        .definition = (faro_id)game->entities[each->origin].definition,
                        .entity = game->entities[each->self].handle,
                        .has_started = each->step > 0};
    if (each->stage == STAGE_SCRIPT) {
        const statement *line = game->content->scripts[each->script]->statements;
        line += each->step ? each->step - 1 : 0;
        item.file = line->file;
        item.line = line->line;
    }
    add(all, item);
}

/* A frame that is under way may no longer be among its parent's children, so those are found from
 * the innermost. What each has yet to run follows. */
static void add_frames(listing *all, const faro_game *game) {
    int depth = 0;
    for (uint16_t index = game->state.choice; index; index = game->frames[index].parent) {
        depth++;
    }
    for (int level = 0; level < depth; level++) {
        uint16_t index = game->state.choice;
        for (int above = depth - 1; above > level; above--) {
            index = game->frames[index].parent;
        }
        add_frame(all, game, &game->frames[index], level);
    }
    for (uint16_t index = game->state.choice; index; index = game->frames[index].parent) {
        const frame *parent = &game->frames[game->frames[index].parent];
        depth--;
        for (uint16_t next = parent->first_child; next; next = game->frames[next].sibling) {
            if (next != index) {
                add_frame(all, game, &game->frames[next], depth);
            }
        }
    }
}

static void add_effects(listing *all, const faro_game *game) {
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        if (!entity_exists(each) || each->kind != game->content->core.effect->entry.id) {
            continue;
        }
        const definition *of = entity_definition(game, each);
        add(all, (faro_queued){.definition = of->entry.id,
                               .entity = each->handle,
                               .signal = of->awaited,
                               .file = of->entry.file,
                               .line = of->entry.line});
    }
}

int faro_game_queue(const faro_game *game, faro_queued *queued, int capacity) {
    listing all = {queued, capacity, 0};
    add_frames(&all, game);
    add_effects(&all, game);
    return all.count;
}
