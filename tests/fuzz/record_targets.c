/* Saves and replays. Each is opened with the small game that it names. */
#include <stdlib.h>
#include <string.h>

#include "faro/divergence.h"
#include "faro/fuzz.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"
#include "record/stored_value.h"
#include "support/game_reading.h"

enum { SCENARIOS_SEEDED = 3, STEPS_PLAYED = 24 };

static bool run_save(text input) {
    faro_game *game = create_game(workbench_content_named_in(input));
    faro_report *report = workbench_report();
    uint64_t before = faro_game_hash(game);
    bool accepted = faro_game_load(game, input.bytes, input.size, report) == FARO_OK;
    if (judge_report(report, accepted)) {
        exercise_game(game);
    } else {
        require(faro_game_hash(game) == before, "a save that is refused changes the game");
    }
    faro_game_destroy(game);
    return accepted;
}

static void read_divergence(faro_divergence *found) {
    require(found, "out of memory");
    const faro_divergence_info *info = faro_divergence_get_info(found);
    for (int i = 0; i < info->field_count; i++) {
        require_utf8("the name of a field", info->fields[i].name);
    }
    for (int i = 0; i < info->rule_count; i++) {
        require_utf8("the name of a rule", info->rules[i].name);
    }
    faro_divergence_destroy(found);
}

/* As a viewer does, it goes on after a step that leads to another state. */
static void watch_replay(faro_replay *replay, const faro_content *content) {
    faro_game *game = create_game(content);
    int played = 0;
    for (; played <= faro_replay_get_info(replay)->step_count && played <= STEPS_PLAYED; played++) {
        faro_report *report = workbench_report();
        faro_playback outcome = faro_replay_play(replay, played, game, report);
        judge_report(report, outcome == FARO_PLAYED_AS_RECORDED);
        if (outcome == FARO_NOT_PLAYED) {
            break;
        }
    }
    if (played) {
        exercise_game(game);
    }
    faro_game_destroy(game);
}

static bool run_replay(text input) {
    const faro_content *content = workbench_content_named_in(input);
    const char *path = MEMORY_ROOT "/replay.jsonl";
    const faro_memory_file files[] = {{"replay.jsonl", input.bytes, input.size}, {NULL}};
    workbench_offer_files(files);
    faro_report *report = workbench_report();
    faro_replay *replay = faro_replay_open(content, path, report);
    bool accepted = judge_report(report, replay != NULL);
    if (accepted) {
        watch_replay(replay, content);
        read_divergence(faro_replay_explain(replay));
        report = workbench_report();
        judge_report(report, input.size % 4
                                 ? faro_replay_verify(content, path, NULL, report) == FARO_OK
                                 : faro_replay_check(content, path, report) == FARO_OK);
    }
    faro_replay_destroy(replay);
    workbench_offer_files(NULL);
    return accepted;
}

/* A mutant could never match its checksum, and a save may go without. */
static void drop_checksum(text *stored) {
    text_replace(stored, "\"checksum\"", "\"x\"");
}

/* What a file of Ferry 1.0.0 would say, so that renames and migrations are due. */
static text as_of_older_ferry(text stored) {
    text older = text_copy(stored.bytes, stored.size);
    text_replace(&older, "2.0.0", "1.0.0");
    text_replace(&older, "ferry:oar", "ferry:paddle");
    text_replace(&older, "ferry:fare", "ferry:price");
    text_replace(&older, "ferry:hold", "ferry:bilge");
    text_replace(&older, "\"row\"", "\"scull\"");
    return older;
}

static void add_seed(material *found, text stored) {
    drop_checksum(&stored);
    if (strstr(stored.bytes, "\"ferry\"")) {
        text_list_add(&found->seeds, as_of_older_ferry(stored));
    }
    text_list_add(&found->seeds, stored);
}

static void write_names(json_writer *out, const faro_content *content, faro_type type, int count) {
    for (faro_value value = 1; value <= count; value++) {
        write_value(out, NULL, content, type, value);
    }
}

/* All that the content could name in a save, also what play never would. */
static void add_names(material *found, const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    json_writer out = {.tall_depth = 2};
    write_open(&out, NULL, '{');
    write_heading(&out, &save_format, game);
    write_open(&out, "entities", '[');
    write_names(&out, content, FARO_TYPE_DEFINITION, faro_count(content, FARO_DEFINITION));
    write_names(&out, content, FARO_TYPE_ZONE, content->place_count - 1);
    write_names(&out, content, FARO_TYPE_STAT, faro_count(content, FARO_STAT));
    write_names(&out, content, FARO_TYPE_SCENE, faro_count(content, FARO_SCENE));
    write_close(&out, ']');
    write_open(&out, "scenes", '[');
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENE); id++) {
        write_string(&out, NULL, faro_full_name(content, FARO_SCENE, id));
    }
    write_close(&out, ']');
    write_open(&out, "stats", '{');
    for (faro_id id = 1; id <= faro_count(content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(content, id);
        const char *key = stat->entry.full_name;
        faro_value value = stat->type.base == FARO_TYPE_ENTITY ? (faro_value)4 << 32 : 1;
        if (stat->type.list) {
            write_open(&out, key, '[');
            write_value(&out, NULL, content, stat->type.base, value);
            write_close(&out, ']');
        } else {
            write_value(&out, key, content, stat->type.base, value);
        }
    }
    write_close(&out, '}');
    write_close(&out, '}');
    text_list_add(&found->donors, text_adopt(out.text));
}

typedef void position_visitor(material *found, faro_game *game, faro_rng *rng);

static void for_each_start(material *found, position_visitor *visit) {
    faro_rng rng = faro_rng_stream(1, "seeds");
    for (int which = 0; which < SMALL_GAME_COUNT; which++) {
        const faro_content *content = workbench_content((small_game)which);
        faro_game *game = create_game(content);
        int count = faro_count(content, FARO_SCENARIO);
        for (faro_id id = count; id > 0 && id > count - SCENARIOS_SEEDED; id--) {
            (void)faro_game_start(game, id, faro_rng_next(&rng) % 100);
            visit(found, game, &rng);
        }
        add_names(found, game);
        faro_game_destroy(game);
    }
}

static void add_saves_of(material *found, faro_game *game, faro_rng *rng) {
    for (int i = 0; i < 3 && !faro_game_result(game).over; i++) {
        add_seed(found, text_adopt(faro_game_save(game, NULL)));
        play_on(game, 2 + 4 * i, rng);
    }
}

static void add_replay_of(material *found, faro_game *game, faro_rng *rng) {
    const char *path = workbench_path("seed.jsonl");
    play_on(game, (int)faro_rng_below(rng, 2), rng);
    faro_recorder *recorder = faro_recorder_create(game, path, NULL);
    require(recorder, "cannot write %s", path);
    const faro_move *move = NULL;
    for (int i = 0; i < 6 && (move = any_move(game, rng)); i++) {
        (void)faro_recorder_apply(recorder, move);
    }
    require(faro_recorder_finish(recorder, NULL) == FARO_OK, "cannot write %s", path);
    add_seed(found, text_of_file(path));
}

/* The files of every format version that have this in their paths. */
static text_list read_old_files(const char *part_of_path) {
    text_list names = text_list_of_files(OLD_FORMATS);
    text_list files = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (strstr(names.items[i].bytes, part_of_path)) {
            text path = {0};
            text_print(&path, OLD_FORMATS "/%s", names.items[i].bytes);
            text_list_add(&files, text_of_file(path.bytes));
            free(path.bytes);
        }
    }
    text_list_free(&names);
    return files;
}

static void add_start_of_replay(material *found, text stored) {
    const faro_content *content = workbench_content_named_in(stored);
    faro_game *game = create_game(content);
    faro_replay *replay = faro_replay_load(content, "seed", stored.bytes, stored.size, NULL);
    require(replay && faro_replay_play(replay, 0, game, NULL) != FARO_NOT_PLAYED,
            "an old replay does not start");
    add_seed(found, text_adopt(faro_game_save(game, NULL)));
    faro_replay_destroy(replay);
    faro_game_destroy(game);
}

static void gather_saves(material *found) {
    text_list saves = read_old_files("/save");
    text_list replays = read_old_files(".jsonl");
    for (size_t i = 0; i < saves.count; i++) {
        text_list_add(&found->seeds, text_of(saves.items[i].bytes));
        add_seed(found, text_of(saves.items[i].bytes));
    }
    for (size_t i = 0; i < replays.count; i++) {
        add_start_of_replay(found, replays.items[i]);
    }
    text_list_free(&saves);
    text_list_free(&replays);
    for_each_start(found, add_saves_of);
    text_list_add_words(&found->words, "former_packs former_scenario owner fault level faro:undo");
}

static void gather_replays(material *found) {
    text_list old = read_old_files(".jsonl");
    for (size_t i = 0; i < old.count; i++) {
        add_seed(found, text_of(old.items[i].bytes));
        if (workbench_content_named_in(old.items[i]) == workbench_content(CARAVAN)) {
            text_list_add(&found->seeds, text_in_utf16(old.items[i]));
        }
    }
    text_list_free(&old);
    for_each_start(found, add_replay_of);
    text_list_add_words(&found->words, "check fault faro:undo faro:redo faro:recover /set /create "
                                       "/destroy /move /enchant invariants saves views // # @");
}

const fuzz_target save_target = {"save", run_save, gather_saves, true, 1 << 15};
const fuzz_target replay_target = {"replay", run_replay, gather_replays, true, 1 << 15};
