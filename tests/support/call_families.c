#include "support/call_families.h"

#include <string.h>

#include "base/hash.h"
#include "base/portable.h"
#include "faro/divergence.h"
#include "faro/editors.h"
#include "faro/fuzz.h"
#include "faro/language.h"
#include "faro/parts.h"
#include "faro/profile.h"
#include "faro/recording.h"
#include "faro/server.h"
#include "faro/sheets.h"
#include "faro/show.h"
#include "faro/sources.h"
#include "faro/suite.h"
#include "faro/trace.h"
#include "faro/watch.h"
#include "support/mining_game.h"
#include "support/saved_games.h"
#include "support/testing.h"

uint64_t digest_of_text(const char *text) {
    return text ? hash_text(text, strlen(text)) | 1 : 0;
}

static uint64_t unless_mute(bench *at, uint64_t digest) {
    at->is_mute = !digest;
    return digest;
}

static uint64_t digest_of_content(faro_content *content) {
    uint64_t digest = 0;
    if (content) {
        faro_id soup = faro_find(content, FARO_DEFINITION, "soup");
        digest = digest_of_text(faro_title(content, FARO_DEFINITION, soup)) +
                 (uint64_t)faro_test_count(content);
    }
    for (int i = 0; content && i < faro_pack_count(content); i++) {
        digest = hash_combine(digest, faro_pack_get(content, i)->hash);
    }
    faro_content_destroy(content);
    return digest;
}

static uint64_t load_content(bench *at) {
    faro_load_options load = at->load;
    load.mods = (const char *const[]){"rope", "lamp.zip"};
    load.mod_count = 2;
    load.tests = true;
    load.coverage = true;
    load.language = "de";
    return digest_of_content(faro_content_load(&load, at->report));
}

static uint64_t play(bench *at) {
    faro_game *game = faro_game_create(at->content, &(faro_game_options){.events = true});
    if (!game) {
        return unless_mute(at, 0);
    }
    long asked = at->counter.asked;
    assert_int_equal(faro_game_start(game, faro_default_scenario(at->content), 1), FARO_OK);
    apply_texts(game, mining_opening);
    apply_texts(game, mining_ending);
    assert_int_equal(at->counter.asked, asked);
    uint64_t hash = faro_game_hash(game);
    faro_game_destroy(game);
    return hash;
}

static uint64_t run_batch(bench *at) {
    faro_batch_options options = {.scenario = faro_default_scenario(at->content),
                                  .bots = (const char *const[]){"search"},
                                  .bot_count = 1,
                                  .games = 4,
                                  .threads = 2};
    faro_batch_result result;
    return faro_batch_run(at->content, &options, &result, at->report) ? 0 : result.digest;
}

static uint64_t take_text(char *text) {
    uint64_t digest = digest_of_text(text);
    faro_free(text);
    return digest;
}

static faro_part *play_part(bench *at, int64_t game) {
    faro_batch_options options = {.scenario = faro_default_scenario(at->content),
                                  .bots = (const char *const[]){"eager"},
                                  .bot_count = 1,
                                  .games = 2};
    faro_part *part = faro_part_create(at->content, &options, at->report);
    bool played =
        part && !faro_part_play(part, at->content, &options, (faro_range){game, 1}, at->report);
    if (!played) {
        faro_part_destroy(part);
    }
    return played ? part : NULL;
}

static uint64_t save_part(bench *at) {
    faro_part *part = play_part(at, 0);
    bool saved = part && !faro_part_write(part, "data/part.json", at->report);
    faro_part_destroy(part);
    return saved;
}

static uint64_t merge_parts(bench *at) {
    faro_part *part = play_part(at, 1);
    faro_part *earlier = part ? faro_part_read("data/part.json", at->report) : NULL;
    bool merged = earlier && !faro_part_merge(part, earlier, at->report) &&
                  !faro_part_write(part, "data/whole.json", at->report);
    faro_part_destroy(earlier);
    faro_part_destroy(part);
    return merged;
}

static uint64_t save_game(bench *at) {
    return take_text(faro_game_save(at->game, at->report));
}

static uint64_t load_game(bench *at) {
    faro_status status = faro_game_load(at->game, at->save, strlen(at->save), at->report);
    return status ? 0 : faro_game_hash(at->game);
}

static uint64_t write_slot(bench *at) {
    faro_saves *saves = faro_saves_create(at->content, NULL, at->report);
    bool written = saves && !faro_saves_write(saves, "one", at->game,
                                              &(faro_save_options){.replace = true}, at->report);
    faro_saves_destroy(saves);
    return written;
}

static uint64_t autosave(bench *at) {
    faro_saves *saves = faro_saves_create(at->content, NULL, at->report);
    bool written = saves && !faro_saves_autosave(saves, at->game, at->report);
    faro_saves_destroy(saves);
    return written;
}

static uint64_t save_twice(bench *at) {
    assert_true(write_slot(at) && autosave(at));
    apply_text(at->game, mining_ending[0]);
    assert_true(write_slot(at) && autosave(at));
    apply_text(at->game, mining_ending[1]);
    return 1;
}

static uint64_t list_slots(bench *at) {
    faro_saves *saves = faro_saves_create(at->content, NULL, at->report);
    uint64_t digest = saves && !faro_saves_list(saves, at->report);
    for (int i = 0; digest && i < faro_saves_count(saves); i++) {
        const faro_save_info *slot = faro_saves_get(saves, i);
        digest += digest_of_text(slot->name) * (slot->condition + 4 * (uint64_t)slot->moves);
    }
    faro_saves_destroy(saves);
    return digest;
}

static uint64_t load_slot(bench *at) {
    faro_saves *saves = faro_saves_create(at->content, NULL, at->report);
    bool loaded = saves && !faro_saves_load(saves, "one", at->game, at->report);
    faro_saves_destroy(saves);
    return loaded ? faro_game_hash(at->game) : 0;
}

static uint64_t record_into(bench *at, const char *path, const char *text) {
    faro_game *game = faro_game_create(at->content, NULL);
    if (!game) {
        return unless_mute(at, 0);
    }
    faro_game_fork(game, at->game);
    faro_move move;
    assert_int_equal(faro_move_parse(game, text, &move), FARO_OK);
    faro_recorder *recorder = faro_recorder_create(game, path, at->report);
    bool recorded = recorder && !faro_recorder_apply(recorder, &move);
    recorded = recorder && !faro_recorder_finish(recorder, at->report) && recorded;
    faro_game_destroy(game);
    return recorded;
}

static uint64_t record(bench *at) {
    return record_into(at, "data/one.jsonl", "pick soup");
}

static uint64_t record_two(bench *at) {
    return record_into(at, "data/one.jsonl", "pick bone") &&
           record_into(at, "data/two.jsonl", "pick soup");
}

static uint64_t verify(bench *at) {
    faro_verification found;
    (void)faro_replay_verify(at->content, "data/one.jsonl", &found, at->report);
    return found.verdict == FARO_REPLAY_MATCHES;
}

static uint64_t compare_replays(bench *at) {
    faro_replay *one = faro_replay_open(at->content, "data/one.jsonl", at->report);
    faro_replay *two = one ? faro_replay_open(at->content, "data/two.jsonl", at->report) : NULL;
    faro_divergence *found = two ? faro_replay_compare_play(one, two) : NULL;
    const faro_divergence_info *info = found ? faro_divergence_get_info(found) : NULL;
    uint64_t digest = info ? (uint64_t)(info->parts + 2 * info->field_count + 64) : 0;
    at->is_mute = two && !found;
    faro_divergence_destroy(found);
    faro_replay_destroy(one);
    faro_replay_destroy(two);
    return digest;
}

static uint64_t keep_replay(bench *at) {
    faro_recording *recording =
        faro_recording_create(&(faro_recording_options){.keeps = true, .host = at->load.host});
    if (!recording) {
        return unless_mute(at, 0);
    }
    faro_game *game = faro_game_create(at->content, NULL);
    at->is_mute = !game;
    if (game) {
        faro_move move;
        faro_game_fork(game, at->game);
        assert_int_equal(faro_move_parse(game, mining_ending[0], &move), FARO_OK);
        (void)faro_recording_begin(recording, game, at->report);
        assert_int_equal(faro_recording_apply(recording, game, &move), FARO_OK);
        faro_recording_end(recording, at->report);
    }
    faro_recording_destroy(recording);
    faro_game_destroy(game);
    return game && !faro_report_count(at->report);
}

static uint64_t list_kept_replays(bench *at) {
    faro_kept_replays *list = faro_kept_replays_list(at->content, at->report);
    uint64_t digest = list ? (uint64_t)faro_kept_replays_get(list, 0)->steps + 1 : 0;
    faro_kept_replays_destroy(list);
    return digest;
}

static uint64_t trace_move(bench *at) {
    faro_move move;
    assert_int_equal(faro_move_parse(at->game, mining_ending[0], &move), FARO_OK);
    faro_trace *trace = faro_trace_create(at->content);
    bool traced = trace && !faro_trace_move(trace, at->game, &move);
    uint64_t digest = traced ? (uint64_t)faro_trace_count(trace) : 0;
    faro_trace_destroy(trace);
    return unless_mute(at, digest);
}

static uint64_t merge_profile(bench *at) {
    faro_profile *profile = faro_profile_open(at->content, NULL, at->report);
    bool merged =
        profile && !faro_profile_merge(profile, at->game, &(faro_profile_merge_options){.date = 1},
                                       at->report);
    faro_profile_destroy(profile);
    return merged;
}

static uint64_t begin_profile(bench *at) {
    assert_true(merge_profile(at));
    apply_texts(at->game, mining_ending);
    return 1;
}

static uint64_t start_from_profile(bench *at) {
    faro_profile *profile = faro_profile_open(at->content, NULL, at->report);
    faro_start_options start = {.scenario = faro_default_scenario(at->content), .identity = 2};
    bool started = profile && !faro_profile_start(profile, at->game, &start);
    at->is_mute = profile && !started;
    faro_profile_destroy(profile);
    return started ? faro_game_hash(at->game) : 0;
}

static uint64_t write_setting(bench *at, const char *name) {
    faro_setting setting = {.name = name, .type = FARO_TYPE_BOOLEAN, .value = 1};
    return !faro_settings_write(at->content, NULL, &setting, 1, at->report);
}

static uint64_t write_one_setting(bench *at) {
    return write_setting(at, "loud");
}

static uint64_t write_another_setting(bench *at) {
    return write_setting(at, "fast");
}

static uint64_t read_setting(bench *at) {
    faro_setting setting = {.name = "loud", .type = FARO_TYPE_BOOLEAN};
    faro_status status = faro_settings_read(at->content, NULL, &setting, 1, at->report);
    return status ? 0 : (uint64_t)setting.value + 1;
}

static uint64_t take_hint(bench *at) {
    faro_id hint = faro_find(at->content, FARO_HINT, "deeper");
    return faro_hint_take(at->content, NULL, hint, at->report) && !faro_report_count(at->report);
}

static uint64_t start_upgrades(bench *at) {
    return !faro_game_start(at->game, faro_find(at->content, FARO_SCENARIO, "faro:upgrades"), 0);
}

static uint64_t copy_deck(bench *at) {
    faro_game *game = faro_game_create(at->content, NULL);
    if (!game) {
        return unless_mute(at, 0);
    }
    faro_game_fork(game, at->game);
    faro_deck *deck = faro_deck_read("deck.json", at->report);
    bool copied = deck && !faro_deck_take(deck, game, at->report) &&
                  !faro_deck_write(deck, game, "data/deck.json", at->report);
    faro_deck_destroy(deck);
    faro_game_destroy(game);
    return copied;
}

static uint64_t serve(bench *at) {
    static const char *const requests[] = {
        "{\"op\": \"start\", \"seed\": 7, \"with\": [\"moves\", \"view\"]}",
        "{\"op\": \"apply\", \"game\": 1, \"move\": \"dig\", \"with\": [\"events\"]}",
        "{\"op\": \"fork\", \"game\": 1}",
        "{\"op\": \"save\", \"game\": 2}",
        "{\"op\": \"start\", \"seed\": 7, \"bots\": [\"random\"]}",
    };
    faro_server *server = faro_server_create(at->content, NULL, at->report);
    uint64_t digest = server != NULL;
    for (int i = 0; digest && i < COUNT_OF(requests); i++) {
        const char *reply = faro_server_handle(server, requests[i], strlen(requests[i]));
        at->is_mute = strstr(reply, "\"no_memory\"") != NULL;
        if (!at->is_mute && strstr(reply, "\"error\"")) {
            print_error("%s\n", reply);
        }
        digest = strstr(reply, "\"error\"") ? 0 : digest + (digest_of_text(reply) << 1);
    }
    (void)faro_server_destroy(server, NULL);
    return digest;
}

static uint64_t fuzz(bench *at) {
    faro_fuzz_options options = {
        .scenario = faro_default_scenario(at->content), .seed = 1, .games = 3, .threads = 1};
    faro_fuzz *run = faro_fuzz_run(at->content, &options, at->report);
    const faro_fuzz_summary *summary = run ? faro_fuzz_get_summary(run) : NULL;
    bool written = run && !faro_fuzz_write_replay(run, 0, "data/bug.jsonl", at->report);
    uint64_t digest = written ? summary->digest + (uint64_t)summary->failure_count : 0;
    faro_fuzz_destroy(run);
    return digest;
}

static uint64_t update_goldens(bench *at) {
    faro_suite *suite = faro_suite_open(&at->load, NULL, at->report);
    const faro_golden_update *update = suite ? faro_suite_update(suite, 1, at->report) : NULL;
    uint64_t digest = update ? 1 + update->change : 0;
    faro_suite_destroy(suite);
    return digest;
}

static uint64_t record_goldens(bench *at) {
    return update_goldens(at);
}

static uint64_t run_suite(bench *at) {
    faro_load_options load = at->load;
    load.coverage = true;
    faro_suite *suite = faro_suite_open(&load, NULL, at->report);
    bool passed = suite != NULL;
    for (int i = 0; passed && faro_suite_get(suite, i); i++) {
        passed = faro_suite_run(suite, i, at->report);
    }
    faro_suite_destroy(suite);
    return passed;
}

static uint64_t switch_mod(bench *at) {
    faro_mods *mods = faro_mods_open(&(faro_mods_options){.load = at->load}, at->report);
    bool switched = mods && !faro_mods_switch(mods, "rope", true, at->report);
    faro_mods_destroy(mods);
    return switched;
}

static uint64_t choose_mod_and_language(bench *at) {
    char code[] = "de";
    faro_setting language = {FARO_LANGUAGE_SETTING, FARO_TYPE_WORD, .text = code,
                             .text_size = sizeof code};
    return switch_mod(at) && !faro_settings_write(at->content, NULL, &language, 1, at->report);
}

static uint64_t load_and_watch_mods(bench *at) {
    faro_mods_options options = {.load = at->load, .players_language = true};
    faro_mods *mods = faro_mods_open(&options, at->report);
    faro_content *content = mods ? faro_mods_load(mods, at->report) : NULL;
    faro_watch *watch = content ? faro_watch_create_with(at->load.host) : NULL;
    bool watched = watch && !faro_watch_add(watch, content, mods);
    at->is_mute = content && !watched;
    assert_false(watched && faro_watch_poll(watch));
    faro_watch_destroy(watch);
    faro_mods_destroy(mods);
    uint64_t digest = digest_of_content(content);
    return watched ? digest : 0;
}

static uint64_t export_sheet(bench *at) {
    return faro_sheet_export(&at->load, &(faro_sheet_options){.path = "data/cards.csv"},
                             at->report) == 2;
}

static uint64_t write_sheet(bench *at) {
    return scratch_folder_write(at->folder, "data/cards.csv", "id,title\nsoup,Broth\n") != NULL;
}

static uint64_t import_sheet(bench *at) {
    return faro_sheet_import(&at->load, &(faro_sheet_options){.path = "data/cards.csv"},
                             at->report) == 1;
}

static uint64_t merge_translation(bench *at) {
    faro_template_options options = {.path = "mine/languages/de.po", .pack = "mine"};
    faro_template_counts counts;
    return faro_template_write(&at->load, &options, &counts, at->report)
               ? 0
               : (uint64_t)(1 + counts.translated + 8 * counts.untranslated);
}

static void count_source(const faro_source *source, void *user) {
    *(uint64_t *)user += digest_of_text(source->path);
}

static uint64_t visit_sources(bench *at) {
    uint64_t digest = 0;
    return faro_sources_visit(&at->load, "soup", count_source, &digest, at->report) > 0 ? digest
                                                                                        : 0;
}

static uint64_t check_reach(bench *at) {
    return faro_content_check_reach(&at->load, at->report);
}

static uint64_t write_schema(bench *at) {
    return unless_mute(at, take_text(faro_schema_create(at->content, (faro_schema_type)0)));
}

#define FAMILY(act, ...)                                                                           \
    { #act, act, __VA_ARGS__ }

const family call_families[] = {
    FAMILY(load_content, NULL),
    FAMILY(play, NULL),
    FAMILY(run_batch, NULL),
    FAMILY(merge_parts, save_part),
    FAMILY(save_game, NULL),
    FAMILY(load_game, NULL),
    FAMILY(write_slot, save_twice, .is_dated = true),
    FAMILY(autosave, save_twice, .is_dated = true),
    FAMILY(list_slots, save_twice),
    FAMILY(load_slot, save_twice),
    FAMILY(record, record_two),
    FAMILY(verify, record),
    FAMILY(compare_replays, record_two),
    FAMILY(keep_replay, NULL, .is_dated = true),
    FAMILY(list_kept_replays, keep_replay, .is_dated = true),
    FAMILY(trace_move, NULL),
    FAMILY(merge_profile, begin_profile),
    FAMILY(start_from_profile, begin_profile),
    FAMILY(write_another_setting, write_one_setting),
    FAMILY(read_setting, write_one_setting),
    FAMILY(take_hint, NULL),
    FAMILY(copy_deck, start_upgrades),
    FAMILY(serve, NULL),
    FAMILY(fuzz, NULL),
    FAMILY(update_goldens, update_goldens),
    FAMILY(record_goldens, NULL, .is_checked_after = true),
    FAMILY(run_suite, update_goldens),
    FAMILY(switch_mod, NULL),
    FAMILY(load_and_watch_mods, choose_mod_and_language),
    FAMILY(export_sheet, write_sheet),
    FAMILY(import_sheet, write_sheet),
    FAMILY(merge_translation, NULL),
    FAMILY(visit_sources, NULL),
    FAMILY(check_reach, NULL),
    FAMILY(write_schema, NULL),
    {0},
};
