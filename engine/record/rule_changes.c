#include "record/rule_changes.h"

#include <stdlib.h>
#include <string.h>

#include "core/entities.h"
#include "core/tracer.h"
#include "record/differences.h"
#include "record/replay.h"
#include "record/rule_marks.h"

typedef struct rule_change {
    faro_changed_rule told;
    const char *bare_name;
    const entry *entry; /* in the content of side 1's replay; NULL if that lacks it */
    bool needs_use;     /* it is a mod's doing, and counts only if the game has used it */
} rule_change;

/* Returns false if the side lacks the pack. */
static bool find_pack_hash(rule_side side, const char *id, uint64_t *hash) {
    if (side.is_played) {
        const faro_pack_info *loaded = find_loaded_pack(side.replay->content, id);
        *hash = loaded ? loaded->hash : 0;
        return loaded != NULL;
    }
    const node *packs = side.replay->heading.packs;
    for (int i = 0; i < packs->count; i++) {
        if (!strcmp(node_get(&packs->items[i], "id")->text, id)) {
            return read_hash(&packs->items[i], "hash", hash, NULL);
        }
    }
    return false;
}

/* What belongs to a pack that only one side has, or is the same on both, is the work of a mod. Of
 * a patch to something whose use leaves no trace, it cannot be said that it is unused. */
static bool needs_use(const rule_side sides[2], const rule_mark *of, const entry *present) {
    uint64_t hashes[2];
    if (!find_pack_hash(sides[0], of->pack, &hashes[0]) ||
        !find_pack_hash(sides[1], of->pack, &hashes[1])) {
        return true;
    }
    return hashes[0] == hashes[1] &&
           (!present || present->category == FARO_DEFINITION || present->category == FARO_ACTION ||
            present->category == FARO_SCENE);
}

static stored_list marks_of_side(text_store *store, rule_side side) {
    return side.is_played ? rule_marks_of_content(store, side.replay->content)
                          : read_rule_marks(store, side.replay->stored_heading);
}

static rule_change describe_change(text_store *store, const rule_side sides[2], stored_list present,
                                   const rule_mark *of, faro_change change) {
    const rule_mark *found = present.count ? bsearch(of, present.items, (size_t)present.count,
                                                     sizeof *of, compare_rule_marks)
                                           : NULL;
    const entry *named = found ? found->entry : NULL;
    return (rule_change){.told = {.sort = of->sort,
                                  .name = store_format(store, "%s:%s", of->pack, of->name),
                                  .change = change,
                                  .involvement = FARO_NOT_SEEN_INVOLVED,
                                  .file = named && named->file ? named->file : "",
                                  .line = named ? named->line : 0},
                         .bare_name = of->name,
                         .entry = named,
                         .needs_use = needs_use(sides, of, named)};
}

stored_list rule_changes_find(text_store *store, const rule_side sides[2]) {
    stored_list old = marks_of_side(store, sides[0]);
    stored_list now = marks_of_side(store, sides[1]);
    stored_list present =
        sides[1].is_played ? now : rule_marks_of_content(store, sides[1].replay->content);
    stored_list changes = {0};
    for (int i = 0, j = 0; old.count && now.count && (i < old.count || j < now.count);) {
        const rule_mark *left = (rule_mark *)old.items + i;
        const rule_mark *right = (rule_mark *)now.items + j;
        int order = i == old.count ? 1 : j == now.count ? -1 : compare_rule_marks(left, right);
        if (order || left->hash != right->hash) {
            faro_change change = order < 0 ? FARO_REMOVED : order ? FARO_ADDED : FARO_CHANGED;
            rule_change made =
                describe_change(store, sides, present, order < 0 ? left : right, change);
            store_append(store, &changes, &made, sizeof made);
        }
        i += order <= 0;
        j += order >= 0;
    }
    return changes;
}

static void raise_involvement(rule_change *of, faro_involvement to) {
    of->told.involvement = to < of->told.involvement ? to : of->told.involvement;
}

/* A modifier works without leaving a trace, and a part stands for what it is in. */
static void widen_definitions(faro_trace *trace) {
    const faro_game *game = trace->game;
    bool *involved = trace->involved[FARO_DEFINITION];
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        const definition *of = entity_definition(game, each);
        for (int i = 0; entity_exists(each) && i < of->ability_count; i++) {
            involved[of->entry.id] |= each->live >> i & 1 && of->abilities[i]->type >= MODIFIER;
        }
    }
    for (faro_id id = faro_count(game->content, FARO_DEFINITION); id > 0; id--) {
        const definition *part = definition_at(game->content, id);
        const definition *whole = part->parent ? part->parent : part->whole;
        if (whole && involved[id]) {
            involved[whole->entry.id] = true;
        }
    }
}

void rule_changes_note_trace(stored_list changes, faro_trace *trace, faro_involvement as) {
    widen_definitions(trace);
    for (int i = 0; i < changes.count; i++) {
        rule_change *each = (rule_change *)changes.items + i;
        const bool *involved = each->entry ? trace->involved[each->entry->category] : NULL;
        if (involved && involved[each->entry->id]) {
            raise_involvement(each, as);
        }
    }
}

/* A replay decides both how many rules have changed and how long its details are. */
void rule_changes_note_details(stored_list changes, const step_details *details) {
    enum { BYTES_SEARCHED = 1 << 28 };
    int most = (int)(BYTES_SEARCHED / (details_size(details) + 1));
    for (int i = 0; i < changes.count && i < most; i++) {
        rule_change *each = (rule_change *)changes.items + i;
        bool is_definition = !each->entry || each->entry->category == FARO_DEFINITION;
        if (is_definition && each->told.change != FARO_ADDED &&
            details_mention(details, each->bare_name)) {
            raise_involvement(each, FARO_INVOLVED_IN_STEP);
        }
    }
}

void rule_changes_rank(text_store *store, stored_list changes, faro_divergence_info *info) {
    stored_list ranked = {0};
    for (faro_involvement rank = FARO_INVOLVED_IN_STEP; rank <= FARO_NOT_SEEN_INVOLVED; rank++) {
        for (int i = 0; i < changes.count; i++) {
            const rule_change *each = (rule_change *)changes.items + i;
            if (each->told.involvement == rank &&
                !(each->needs_use && rank == FARO_NOT_SEEN_INVOLVED)) {
                store_append(store, &ranked, &each->told, sizeof each->told);
            }
        }
    }
    info->rules = ranked.items;
    info->rule_count = ranked.count;
    info->unused_count = changes.count - ranked.count;
}
