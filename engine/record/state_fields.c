#include "record/state_fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/choice.h"
#include "core/entities.h"

typedef struct field_lister {
    text_store *store;
    const faro_game *before; /* may be NULL */
    const faro_game *after;
    bool wants_all; /* but no lists */
    stored_list found;
} field_lister;

/* A value that means the same in both games. For an entity that is its serial above its
 * definition, or 0 if it is gone. */
typedef faro_value mark;

typedef struct marks {
    mark *items;
    int count;
} marks;

static mark mark_of_entity(const entity *of) {
    return entity_exists(of)
               ? (mark)((uint64_t)faro_entity_serial(of->handle) << 32 | of->definition)
               : 0;
}

static mark mark_of(const faro_game *game, faro_type type, faro_value value) {
    return type == FARO_TYPE_ENTITY ? mark_of_entity(entity_at(game, value)) : value;
}

/* A mod comes after what it requires, so a name stays bare whatever is loaded later. */
static const char *plain_name(const faro_content *content, faro_category category, faro_id id) {
    const entry *named = entry_at(content, category, id);
    for (const entry *other = NULL;
         (other = registry_next(&content->names, category, named->name, other));) {
        if (other->id < id) {
            return named->full_name;
        }
    }
    return named->name;
}

static const char *place_name(const field_lister *all, faro_value index) {
    const place_rule *rule = &all->after->content->places[index];
    const char *name = plain_name(all->after->content, FARO_ZONE, rule->zone->entry.id);
    return rule->zone->shared || all->after->state.seat_count == 1
               ? name
               : store_format(all->store, "%s@%d", name, rule->seat);
}

static const char *mark_text(const field_lister *all, faro_type type, mark value) {
    char text[FARO_MOVE_TEXT_SIZE];
    if (value && type == FARO_TYPE_ENTITY) {
        return store_format(all->store, "%s#%" PRIu32,
                            definition_at(all->after->content, (uint32_t)value)->entry.name,
                            (uint32_t)((uint64_t)value >> 32));
    }
    if (value && type == FARO_TYPE_ZONE) {
        return place_name(all, value);
    }
    faro_value_format(all->after, type, value, text, sizeof text);
    return store_copy(all->store, text, strlen(text));
}

/* `owner` is the entity whose field it is, or 0. */
static void add_field(field_lister *all, mark owner, const char *name, const char *text) {
    if (owner) {
        name = store_format(all->store, "%s.%s", mark_text(all, FARO_TYPE_ENTITY, owner), name);
    }
    store_append(all->store, &all->found, &(named_text){name, text}, sizeof(named_text));
}

static void compare_single(field_lister *all, mark owner, const char *name, faro_type type,
                           mark before, mark after) {
    if (before != after || all->wants_all) {
        add_field(all, owner, name, mark_text(all, type, after));
    }
}

static void compare_count(field_lister *all, mark owner, const char *name, uint64_t before,
                          uint64_t after) {
    if (before != after || all->wants_all) {
        add_field(all, owner, name, store_format(all->store, "%" PRIu64, after));
    }
}

/* ---- Lists ---- */

static marks room_for(const field_lister *all, int count) {
    return (marks){count ? store_allocate(all->store, (size_t)count, sizeof(mark)) : NULL, 0};
}

static marks marks_of_items(const field_lister *all, const faro_game *game, faro_type type,
                            const faro_value *items, int count) {
    marks list = room_for(all, count);
    for (int i = 0; list.items && i < count; i++) {
        list.items[list.count] = mark_of(game, type, items[i]);
        list.count += list.items[list.count] || type != FARO_TYPE_ENTITY;
    }
    return list;
}

static marks marks_of_chain(const field_lister *all, const faro_game *game, const chain *of) {
    marks list = room_for(all, of ? of->count : 0);
    for (uint16_t index = list.items ? of->first : 0; index; index = game->entities[index].next) {
        list.items[list.count++] = mark_of_entity(&game->entities[index]);
    }
    return list;
}

static bool are_alike(marks left, marks right) {
    return left.count == right.count &&
           (!left.count || !memcmp(left.items, right.items, (size_t)left.count * sizeof(mark)));
}

static int find_mark(marks list, int from, mark wanted) {
    while (from < list.count && list.items[from] != wanted) {
        from++;
    }
    return from;
}

static void add_word(const field_lister *all, stored_list *letters, const char *sign,
                     const char *word) {
    store_add_text(all->store, letters, letters->count ? " " : "");
    store_add_text(all->store, letters, sign);
    store_add_text(all->store, letters, word);
}

/* "a ... b -c": `a` is new at the front and `b` at the back, and `c` has left what "..." keeps. A
 * list that keeps little is written out. */
static const char *list_change(const field_lister *all, faro_type type, marks before, marks after) {
    int start = 0;
    while (start < after.count && find_mark(before, 0, after.items[start]) == before.count) {
        start++;
    }
    int end = start;
    for (int from = 0; end < after.count; end++, from++) {
        from = find_mark(before, from, after.items[end]);
        if (from == before.count) {
            break;
        }
    }
    bool is_short = 2 * (end - start) > before.count;
    stored_list letters = {0};
    for (int i = 0; i < after.count; i++) {
        if (!is_short || i < start || i >= end) {
            add_word(all, &letters, "", mark_text(all, type, after.items[i]));
        } else if (i == start) {
            add_word(all, &letters, "", "...");
        }
    }
    for (int i = 0, kept = start; is_short && i < before.count; i++) {
        if (kept < end && before.items[i] == after.items[kept]) {
            kept++;
        } else {
            add_word(all, &letters, "-", mark_text(all, type, before.items[i]));
        }
    }
    return after.count ? store_end_text(all->store, &letters) : "none";
}

static void compare_list(field_lister *all, mark owner, const char *name, faro_type type,
                         marks before, marks after) {
    if (!all->wants_all && !are_alike(before, after)) {
        add_field(all, owner, name, list_change(all, type, before, after));
    }
}

/* ---- Entities ---- */

/* A stat that the entity has twice, from two packs, needs its full name the second time. */
static const char *stat_name(const faro_content *content, const definition *of, int slot) {
    const entry *named = &definition_stat(content, of, slot)->entry;
    for (int earlier = 1; earlier < slot; earlier++) {
        if (!strcmp(definition_stat(content, of, earlier)->entry.name, named->name)) {
            return named->full_name;
        }
    }
    return named->name;
}

/* What is new is compared with its definition. */
static void compare_stats(field_lister *all, const entity *old, const entity *now) {
    const faro_game *game = all->after;
    const faro_game *old_game = old ? all->before : game;
    const definition *of = entity_definition(game, now);
    const faro_value *row = entity_row(game, now);
    const faro_value *old_row =
        old ? entity_row(old_game, old) : game->content->cells + definition_row(of, now->level);
    for (int slot = 1; (row != old_row || all->wants_all) && slot < of->slot_count; slot++) {
        if (!row[slot] && !old_row[slot] && !all->wants_all) {
            continue;
        }
        value_type type = definition_stat(game->content, of, slot)->type;
        if (type.list) {
            marks before =
                marks_of_items(all, old_game, type.base, list_items(old_game, old_row[slot]),
                               list_count(old_row[slot]));
            marks after = marks_of_items(all, game, type.base, list_items(game, row[slot]),
                                         list_count(row[slot]));
            if (!are_alike(before, after)) {
                compare_list(all, mark_of_entity(now), stat_name(game->content, of, slot),
                             type.base, before, after);
            }
            continue;
        }
        mark before = mark_of(old_game, type.base, old_row[slot]);
        mark after = mark_of(game, type.base, row[slot]);
        if (before != after || all->wants_all) {
            add_field(all, mark_of_entity(now), stat_name(game->content, of, slot),
                      mark_text(all, type.base, after));
        }
    }
}

/* 0 where its zone, or the list of attachments that it is in, says who owns it. */
static mark unusual_owner(const faro_game *game, const entity *of) {
    uint16_t usual = game->content->places[of->place].player;
    return of->place && of->owner != (usual ? usual : entity_index(of))
               ? mark_of_entity(&game->entities[of->owner])
               : 0;
}

static void compare_entity(field_lister *all, const entity *old, const entity *now) {
    mark owner = mark_of_entity(now);
    compare_count(all, owner, "level", old ? old->level : 1, now->level);
    if (now->place) {
        compare_count(all, owner, "slot", old ? old->slot : 0, now->slot);
    }
    compare_single(all, owner, "owner", FARO_TYPE_ENTITY, old ? unusual_owner(all->before, old) : 0,
                   unusual_owner(all->after, now));
    compare_stats(all, old, now);
    compare_list(all, owner, "attachments", FARO_TYPE_ENTITY,
                 marks_of_chain(all, all->before, old ? &old->attachments : NULL),
                 marks_of_chain(all, all->after, &now->attachments));
}

typedef struct ranked_entity {
    uint64_t rank;
    const entity *of;
} ranked_entity;

static int compare_ranks(const void *left, const void *right) {
    uint64_t first = ((const ranked_entity *)left)->rank;
    uint64_t second = ((const ranked_entity *)right)->rank;
    return (first > second) - (first < second);
}

/* Of ranked_entity: all by serial, or those with an ability in play by arrival. */
static stored_list rank_entities(const field_lister *all, const faro_game *game, bool by_arrival) {
    stored_list ranked = {0};
    for (uint16_t index = 1; game && index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        uint64_t rank =
            (uint64_t)(by_arrival ? each->arrival : 0) << 32 | faro_entity_serial(each->handle);
        if (entity_exists(each) && (each->live || !by_arrival)) {
            store_append(all->store, &ranked, &(ranked_entity){rank, each}, sizeof(ranked_entity));
        }
    }
    if (ranked.count) {
        qsort(ranked.items, (size_t)ranked.count, sizeof(ranked_entity), compare_ranks);
    }
    return ranked;
}

static marks marks_of_ranked(const field_lister *all, stored_list ranked) {
    marks list = room_for(all, ranked.count);
    for (; list.items && list.count < ranked.count; list.count++) {
        list.items[list.count] = mark_of_entity(((ranked_entity *)ranked.items)[list.count].of);
    }
    return list;
}

static void compare_entities(field_lister *all) {
    stored_list before = rank_entities(all, all->before, false);
    stored_list after = rank_entities(all, all->after, false);
    const ranked_entity *old = before.items;
    for (int i = 0, at = 0; i < after.count; i++) {
        const ranked_entity *now = (ranked_entity *)after.items + i;
        while (at < before.count && old[at].rank < now->rank) {
            at++;
        }
        bool stays = at < before.count && mark_of_entity(old[at].of) == mark_of_entity(now->of);
        compare_entity(all, stays ? old[at].of : NULL, now->of);
    }
    compare_list(all, 0, ENTITIES_FIELD, FARO_TYPE_ENTITY, marks_of_ranked(all, before),
                 marks_of_ranked(all, after));
    compare_list(all, 0, "game.order", FARO_TYPE_ENTITY,
                 marks_of_ranked(all, rank_entities(all, all->before, true)),
                 marks_of_ranked(all, rank_entities(all, all->after, true)));
}

/* ---- The rest ---- */

static void compare_zones(field_lister *all) {
    const faro_game *game = all->after;
    for (int i = 1; i < game->content->place_count; i++) {
        const place_rule *rule = &game->content->places[i];
        if (!rule->zone->shared && rule->seat >= game->state.seat_count) {
            continue;
        }
        marks before =
            marks_of_chain(all, all->before, all->before ? &all->before->places[i].contents : NULL);
        marks after = marks_of_chain(all, game, &game->places[i].contents);
        if (!are_alike(before, after)) {
            compare_list(all, 0, place_name(all, i), FARO_TYPE_ENTITY, before, after);
        }
    }
}

static void compare_dice(field_lister *all) {
    const faro_content *content = all->after->content;
    for (faro_id id = 1; id <= faro_count(content, FARO_STREAM); id++) {
        uint64_t before = all->before ? all->before->streams[id].count : 0;
        if (before != all->after->streams[id].count || all->wants_all) {
            compare_count(all, 0,
                          store_format(all->store, "dice.%s", plain_name(content, FARO_STREAM, id)),
                          before, all->after->streams[id].count);
        }
    }
}

static const char *choice_text(const field_lister *all, const faro_game *game) {
    if (!game || !game->state.choice) {
        return "none";
    }
    choice open = choice_get(game);
    marks offered = marks_of_items(all, game, open.type, open.candidates, open.count);
    return store_format(all->store, "seat %d has %d of %d to %d from %s", game->state.mover,
                        open.picked, open.minimum, open.maximum,
                        list_change(all, open.type, (marks){0}, offered));
}

static const char *result_text(const field_lister *all, const state *of) {
    stored_list letters = {0};
    store_add_text(all->store, &letters, of->faulted ? "faulted" : of->over ? "over" : "none");
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        if (of->winners >> seat & 1) {
            store_add_text(all->store, &letters, store_format(all->store, ", seat %d wins", seat));
        }
    }
    return store_end_text(all->store, &letters);
}

static void compare_texts(field_lister *all, const char *name, const char *before,
                          const char *after) {
    if (strcmp(before, after) != 0 || all->wants_all) {
        add_field(all, 0, name, after);
    }
}

static marks marks_of_scenes(const state *of, mark room[MAX_SCENE_DEPTH]) {
    for (int i = 0; i < of->scene_depth; i++) {
        room[i] = of->scenes[i];
    }
    return (marks){room, of->scene_depth};
}

static void compare_flow(field_lister *all) {
    static const state NO_STATE = {0};
    const state *old = all->before ? &all->before->state : &NO_STATE;
    const state *now = &all->after->state;
    mark scenes[2][MAX_SCENE_DEPTH];
    if (!all->before) {
        add_field(all, 0, "game.scenario",
                  faro_full_name(all->after->content, FARO_SCENARIO, now->scenario));
        add_field(all, 0, SEED_FIELD, store_format(all->store, "%" PRIu64, now->seed));
    }
    compare_list(all, 0, "game.scenes", FARO_TYPE_SCENE, marks_of_scenes(old, scenes[0]),
                 marks_of_scenes(now, scenes[1]));
    compare_count(all, 0, "game.serial", old->serial, now->serial);
    compare_count(all, 0, "game.active", old->active, now->active);
    compare_texts(all, "game.choice", choice_text(all, all->before), choice_text(all, all->after));
    compare_texts(all, "game.result", result_text(all, old), result_text(all, now));
}

static stored_list list_fields(field_lister all) {
    compare_entities(&all);
    compare_zones(&all);
    compare_dice(&all);
    compare_flow(&all);
    return all.found;
}

stored_list fields_changed(text_store *store, const faro_game *before, const faro_game *after) {
    return list_fields((field_lister){.store = store, .before = before, .after = after});
}

stored_list fields_of_game(text_store *store, const faro_game *game) {
    return list_fields((field_lister){.store = store, .after = game, .wants_all = true});
}
