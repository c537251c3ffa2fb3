/* Each allocation of each family of calls fails in turn. The call must then give what it gives
 * with enough memory, or else say that there is none, and leave the game and the files as they
 * were. Nothing may leak, or come from anywhere but the host.
 *
 * Arguments: the most allocations to fail in one family, spread evenly, and a family's name. With
 * any argument, each failure is also tried as the first of many. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "base/c_heap.h"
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
#include "support/counting_host.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"
#include "system/cache_folder.h"

static long most_failures = 20;
static const char *only_family;
static bool is_wide;

/* ---- In place of the engine's own, to count what passes the host by ---- */

static atomic_long unhosted;

void *c_heap_allocate(size_t size) {
    unhosted++;
    return calloc(1, size);
}

void *c_heap_resize(void *block, size_t size) {
    unhosted++;
    return realloc(block, size);
}

void c_heap_release(void *block) {
    free(block);
}

/* ---- A small game with a little of everything ---- */

static const char RULES[] =
    "{`players`: [{`id`: `miner`}], `zones`: {`bag`: {}},"
    " `stats`: {`dug`: 0, `coins`: {`profile`: `sum`}, `depth`: {`option`: true, `default`: 4}},"
    " `cards`: [{`id`: `bone`, `title`: `Fe\\u0301mur`}, {`id`: `soup`, `title`: `Soup`, "
    "`effects`: {`dug`: 1}}],"
    " `hints`: [{`id`: `deeper`, `description`: `Dig.`}],"
    " `invariants`: [{`id`: `light`, `else`: `Heavy.`, `holds`: `count(bag) < 3`}],"
    " `scenarios`: [{`id`: `dig`, `players`: [`miner`], `scene`: `shaft`, `metrics`: {`dug`: "
    "`dug`}}],"
    " `scenes`: [{`id`: `shaft`, `moves`: ["
    "  {`id`: `dig`, `do`: [{`add`: `dug`, `amount`: `stride`}, {`add`: `coins`, `amount`: 1},"
    "                       {`if`: `dug >= depth`, `do`: {`end_game`: `player`}}]},"
    "  {`id`: `sift`, `do`: [{`choose`: `[bone, soup]`, `as`: `found`},"
    "                        {`create`: `found`, `to`: `bag`}]}]}]}";
static const char MANIFEST[] = ", `scenario`: `dig`, `limits`: {`entities`: 32, `cells`: 1024, "
                               "`depth`: 32, `options`: 16, `events`: 64}";
static const char *const OPENING[] = {"dig", "sift", NULL};
static const char *const ENDING[] = {"pick bone", "dig", "dig", "dig", NULL};

typedef struct bench {
    scratch_folder *folder;
    counting_host counter;
    faro_load_options load;
    faro_content *content;
    faro_report *report;
    faro_game *game; /* in the middle of a choice */
    char *save;      /* of that game, with one more move */
    bool is_mute;    /* the call that failed has no report to say why */
} bench;

static void write_zip(void) {
    static const char manifest[] =
        "{\"id\": \"lamp\", \"version\": \"1.0.0\", \"requires\": {\"mine\": \"*\"}}";
    zip_t *zip = zip_open("lamp.zip", ZIP_CREATE, NULL);
    zip_source_t *source = zip_source_buffer(zip, manifest, strlen(manifest), 0);
    assert_true(zip_file_add(zip, "pack.json", source, 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
}

static void write_game(scratch_folder *folder) {
    write_pack(folder, "mine", MANIFEST, RULES);
    scratch_folder_write(folder, "mine/stride.lua",
                         "return {functions = {stride = {value = function() return 1 end}}}");
    write_json(folder, "mine/languages/de.po",
               "msgid ``\nmsgstr `Language: de\\n`\n\nmsgctxt `card mine:soup`\nmsgid "
               "`Soup`\nmsgstr `Suppe`\n");
    write_json(folder, "mine/tests/digging.json",
               "{`tests`: [{`name`: `digs`, `steps`: [`dig`], `expect`: {`dug`: 1}}],"
               " `replays`: [{`name`: `short`, `bots`: [`random`], `moves`: 2}]}");
    write_json(folder, "external/mods/rope/pack.json",
               "{`id`: `rope`, `version`: `1.0.0`, `requires`: {`mine`: `*`}}");
    write_json(folder, "deck.json", "{`soup`: 1}");
    scratch_folder_write(folder, "data/.keep", "");
}

static uint64_t digest_of_text(const char *text) {
    return text ? hash_text(text, strlen(text)) | 1 : 0;
}

enum { FILE_COUNTS = 256 };

/* Its remainder by FILE_COUNTS is the number of files. */
static uint64_t digest_of_files(const char *path) {
    arena memory = {0};
    folder_listing listing;
    char *bytes = NULL;
    size_t size = 0;
    uint64_t digest = 0;
    if (file_read(NULL, path, SIZE_MAX, &bytes, &size) == FILE_OK) {
        digest = hash_combine(digest_of_text(path), hash_text(bytes, size)) * FILE_COUNTS + 1;
    }
    (void)folder_list(&memory, path, 100, &listing);
    for (int i = 0; i < listing.count; i++) {
        char inner[512];
        (void)snprintf(inner, sizeof inner, "%s/%s", path, listing.names[i]);
        digest += listing.names[i][0] == '.' ? 0 : digest_of_files(inner);
    }
    faro_free(bytes);
    arena_free(&memory);
    return digest;
}

/* ---- The families. Each gives a digest of its result, or 0 if it failed. ---- */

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
    apply_texts(game, OPENING);
    apply_texts(game, ENDING);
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
    apply_text(at->game, ENDING[0]);
    assert_true(write_slot(at) && autosave(at));
    apply_text(at->game, ENDING[1]);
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
        assert_int_equal(faro_move_parse(game, ENDING[0], &move), FARO_OK);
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
    assert_int_equal(faro_move_parse(at->game, ENDING[0], &move), FARO_OK);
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
    apply_texts(at->game, ENDING);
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

typedef struct family {
    const char *name;
    uint64_t (*act)(bench *at);
    uint64_t (*prepare)(bench *at); /* with all the memory that it wants */
    bool is_checked_after;          /* it may fail in checking what it has written in full */
    bool is_dated;                  /* the files that it writes differ from run to run */
} family;

#define FAMILY(act, ...)                                                                           \
    { #act, act, __VA_ARGS__ }

static const family FAMILIES[] = {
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
};

/* ---- Failing them ---- */

typedef struct outcome {
    uint64_t digest;
    uint64_t files;
    long allocations;
    const char *flaw; /* NULL if there is none */
} outcome;

static uint64_t digest_of_all_files(void) {
    return digest_of_files("mine") + digest_of_files("data");
}

static void restart_game(bench *at) {
    faro_start_options start = {.scenario = faro_default_scenario(at->content), .identity = 1};
    assert_int_equal(faro_game_start_with(at->game, &start), FARO_OK);
    apply_texts(at->game, OPENING);
}

static void set_stage(bench *at, const family *tried) {
    assert_int_equal(cache_folder_empty("data"), FILE_OK);
    assert_int_equal(cache_folder_empty("mine"), FILE_OK);
    write_game(at->folder);
    restart_game(at);
    at->report = faro_report_create_with(at->load.host);
    assert_true(!tried->prepare || tried->prepare(at));
    faro_report_destroy(at->report);
}

/* Fails the allocations from the `first` to the `last`, counting from 1. */
static outcome attempt(bench *at, const family *tried, long first, long last, bool *has_changed) {
    counting_host *counter = &at->counter;
    uint64_t files = digest_of_all_files();
    uint64_t hash = faro_game_hash(at->game);
    at->report = faro_report_create_with(at->load.host);
    at->is_mute = false;
    counter->log[0] = '\0';
    long asked = counter->asked;
    long strays = unhosted;
    counter->first_failure = asked + first;
    counter->last_failure = asked + last;
    outcome got = {.digest = tried->act(at), .allocations = counter->asked - asked};
    counter->last_failure = 0;
    got.flaw = unhosted != strays ? "some memory is not the host's" : NULL;
    got.files = digest_of_all_files();
    faro_report_destroy(at->report);
    *has_changed = got.files != files || faro_game_hash(at->game) != hash;
    if (!got.digest && *has_changed && !tried->is_checked_after) {
        got.flaw = "it fails, and changes the game or the files";
    } else if (!got.digest && !at->is_mute && !strstr(counter->log, "memory")) {
        got.flaw = "it fails, and does not say that memory ran out";
    }
    return got;
}

static int count_flaws(bench *at, const family *tried, bool goes_on_failing) {
    bool has_changed = false;
    set_stage(at, tried);
    outcome clean = attempt(at, tried, 0, 0, &has_changed);
    if (!clean.digest || clean.flaw || !clean.allocations) {
        print_error("%s, with enough memory: %s\n%s", tried->name, clean.flaw, at->counter.log);
        return 1;
    }
    int flaws = 0;
    long stride = (clean.allocations + most_failures - 1) / most_failures;
    for (long failed = clean.allocations; failed > 0; failed -= stride) {
        if (has_changed) {
            set_stage(at, tried);
        }
        outcome got =
            attempt(at, tried, failed, goes_on_failing ? INT32_MAX / 2 : failed, &has_changed);
        bool differs = got.digest != clean.digest ||
                       (tried->is_dated ? (got.files - clean.files) % FILE_COUNTS != 0
                                        : got.files != clean.files);
        bool has_result = got.digest || has_changed;
        differs = got.digest ? differs : got.files != clean.files;
        const char *flaw =
            has_result && differs && !got.flaw ? "it succeeds, with another result" : got.flaw;
        if (flaw) {
            print_error("%s, failing %ld of %ld%s: %s\n%s", tried->name, failed, clean.allocations,
                        goes_on_failing ? " and the rest" : "", flaw, at->counter.log);
            flaws++;
        }
    }
    if (is_wide && !goes_on_failing) {
        print_message("%s: %ld allocations\n", tried->name, clean.allocations);
    }
    return flaws;
}

/* Content keeps the Lua states that its games have needed, so each family has its own. */
static int try_family(bench *at, const family *tried) {
    counting_host_begin(&at->counter);
    write_game(at->folder);
    at->content = load_valid(&at->load);
    at->game = faro_game_create(at->content, NULL);
    restart_game(at);
    apply_texts(at->game, (const char *const[]){"pick soup", "sift", NULL});
    at->save = save_text(at->game);
    int flaws = count_flaws(at, tried, false) + (is_wide ? count_flaws(at, tried, true) : 0);
    faro_free(at->save);
    faro_game_destroy(at->game);
    faro_content_destroy(at->content);
    if (at->counter.outstanding) {
        print_error("%s: %ld blocks leak\n", tried->name, (long)at->counter.outstanding);
        flaws++;
    }
    return flaws;
}

static void a_failed_allocation_is_an_error_and_nothing_is_lost(void **state) {
    bench at = {.folder = *state};
    at.load = (faro_load_options){.game = "mine", .external = "external", .host = &at.counter.host};
    assert_int_equal(chdir(scratch_folder_path(at.folder, "")), 0);
    assert_int_equal(setenv("FARO_DATA", "data", 1), 0);
    write_zip();
    int flaws = 0;
    int tried = 0;
    for (int i = 0; i < COUNT_OF(FAMILIES); i++) {
        if (!only_family || strcmp(only_family, FAMILIES[i].name) == 0) {
            flaws += try_family(&at, &FAMILIES[i]);
            tried++;
        }
    }
    assert_true(tried > 0 && unhosted > 0);
    assert_int_equal(flaws, 0);
}

int main(int count, char **words) {
    is_wide = count > 1;
    most_failures = is_wide ? strtol(words[1], NULL, 10) : most_failures;
    only_family = count > 2 ? words[2] : NULL;
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_failed_allocation_is_an_error_and_nothing_is_lost),
    };
    return most_failures > 0 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
