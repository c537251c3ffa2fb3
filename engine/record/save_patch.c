#include "record/save_patch.h"

#include <string.h>

#include "core/game.h"
#include "core/scenes.h"
#include "loops/for_each.h"
#include "packs/pack_manifest.h"
#include "packs/pack_version.h"

/* The highest version of a pack that the save has been played under; NULL if none. */
static const char *version_reached(const node *root, const char *id) {
    const char *last = stored_pack_version(root, "packs", id);
    const char *former = stored_pack_version(root, "former_packs", id);
    return former && (!last || version_order(former, last) > 0) ? former : last;
}

static void remember_packs_in(loader *load, const node *root, const char *key) {
    const node *packs = node_get(root, key);
    for (int i = 0; packs && i < packs->count && i < PACK_COUNT_LIMIT; i++) {
        const node *id = read_member(&packs->items[i], "id", NODE_STRING, NULL);
        const node *version = read_member(&packs->items[i], "version", NODE_STRING, NULL);
        /* Of all the entries for one pack, only the one with that very text counts. */
        if (!id || !version || version_reached(root, id->text) != version->text) {
            continue;
        }
        const faro_pack_info *loaded = find_loaded_pack(load->game->content, id->text);
        if (!loaded || version_order(loaded->version, version->text) < 0) {
            write_open(&load->inert, NULL, '{');
            write_string(&load->inert, "id", id->text);
            write_string(&load->inert, "version", version->text);
            write_close(&load->inert, '}');
        }
    }
}

void remember_former_packs(loader *load, const node *root) {
    write_open(&load->inert, "former_packs", '[');
    remember_packs_in(load, root, "packs");
    remember_packs_in(load, root, "former_packs");
    write_close(&load->inert, ']');
}

static int count_players(const node *root) {
    const node *entities = node_get(root, "entities");
    int count = 0;
    for (int i = 0; entities && i < entities->count; i++) {
        count += node_get(&entities->items[i], "player") != NULL;
    }
    return count;
}

/* The default scenario, or else the game's first, among those with so many seats. */
static faro_id find_stand_in(const faro_content *content, int seats) {
    faro_id found = 0;
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENARIO); id++) {
        const scenario *each = scenario_at(content, id);
        bool is_first = !found && each->entry.pack == content->game_pack;
        if (each->seat_count == seats && (is_first || id == content->default_scenario)) {
            found = id;
        }
    }
    return found;
}

bool choose_scenario(loader *load, const node *root) {
    const faro_content *content = load->game->content;
    const node *own = read_member(root, "former_scenario", NODE_STRING, NULL);
    own = own ? own : load->read.scenario_name;
    faro_id found = faro_find(content, FARO_SCENARIO, own->text);
    if (found) {
        load->read.scenario = found;
        return true;
    }
    if (!load->read.scenario) {
        load->read.scenario = find_stand_in(content, count_players(root));
    }
    if (!load->read.scenario) {
        char reason[ERROR_SIZE];
        faro_explain_missing(content, FARO_SCENARIO, 0, own->text, reason, sizeof reason);
        report_error(load->report, own->where, "the save cannot go on: %s", reason);
        return false;
    }
    report_warning(load->report, own->where,
                   "the scenario \"%s\" stays stored, and \"%s\" stands in: the game no longer "
                   "has it",
                   own->text, faro_full_name(content, FARO_SCENARIO, load->read.scenario));
    write_string(&load->inert, "former_scenario", own->text);
    return true;
}

bool load_scenes(loader *load, const node *flow) {
    state *now = &load->game->state;
    const node *scenes = read_member(flow, "scenes", NODE_ARRAY, load->report);
    if (!scenes) {
        return false;
    }
    if (scenes->count > MAX_SCENE_DEPTH || (scenes->count == 0 && !now->over)) {
        report_error(load->report, scenes->where, "a game in progress is in 1 to %d scenes",
                     MAX_SCENE_DEPTH);
        return false;
    }
    FOR_EACH (const node, name, scenes->items, scenes->count) {
        if (!expect_node(name, NODE_STRING, load->report)) {
            return false;
        }
        faro_id found = faro_find(load->game->content, FARO_SCENE, name->text);
        load->lost_open_scene = !found;
        if (found) {
            now->scenes[now->scene_depth++] = found;
            continue;
        }
        load->detoured = true;
        report_warning(load->report, name->where,
                       "the game goes on without the scene \"%s\": it no longer has it",
                       name->text);
    }
    return true;
}

/* The blank scene stands for the one that is gone, so that a migration can `goto` another. */
static void leave_lost_scene(faro_game *game) {
    state *now = &game->state;
    if (now->scene_depth) {
        now->scenes[now->scene_depth++] = 0;
        scenes_request(game, TRANSITION_POP, 0);
    } else {
        now->next_scene = scenario_at(game->content, now->scenario)->scene;
    }
}

/* Returns how many there are, and says what their authors have to tell the player. */
static int list_due_scripts(const loader *load, const node *root, const script **scripts) {
    const faro_content *content = load->game->content;
    int count = 0;
    for (int i = 0; i < content->migration_count; i++) {
        const migration *each = &content->migrations[i];
        const faro_pack_info *owner = &content->packs[each->pack];
        const char *reached = version_reached(root, owner->id);
        if (!reached || version_order(reached, each->version) >= 0) {
            continue;
        }
        if (*each->description) {
            report_warning(load->report, (location){.file = root->where.file}, "%s %s: %s",
                           owner->title, each->version, each->description);
        }
        scripts[count] = each->script;
        count += each->script != NULL;
    }
    return count;
}

/* What was skipped may have been all that the scene offered. It then goes on as when idle. */
static bool is_at_a_decision(faro_game *game) {
    int count = 0;
    faro_game_moves(game, &count);
    return count > 0 || current_scene(game)->has_commands;
}

bool bring_up_to_date(loader *load, const node *root) {
    faro_game *game = load->game;
    if (game->state.over) {
        return true;
    }
    size_t size = ((size_t)game->content->migration_count + 1) * sizeof(const script *);
    const script **scripts = (const script **)arena_allocate(&load->memory, size);
    if (!scripts) {
        load->inert.out_of_memory = true;
        return false;
    }
    int count = list_due_scripts(load, root, scripts);
    if (load->lost_open_scene) {
        leave_lost_scene(game);
    }
    bool is_ready = !count && !load->lost_open_scene && is_at_a_decision(game);
    if (is_ready || game_run_scripts(game, scripts, count) == FARO_OK) {
        return true;
    }
    report_error(load->report, root->where, "the save cannot go on: %s", game->error);
    return false;
}
