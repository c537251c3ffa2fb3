/* Whole packs, as folders and as zips. */
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/hash.h"
#include "faro/sim.h"
#include "fuzz/bundle.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"
#include "json/json_reader.h"

enum { TESTS_RUN = 3 };

static bool has_file(const bundle *in, const char *path) {
    for (int i = 0; i < in->count; i++) {
        if (!strcmp(in->files[i].path, path)) {
            return true;
        }
    }
    return false;
}

/* Without a folder "game", the mod is one of Caravan. */
static bool run_pack(text input) {
    uint64_t seed = hash_text(input.bytes, input.size);
    bundle files = bundle_split(input, false);
    if (!has_file(&files, "game/pack.json") && !has_file(&files, "mod/pack.json")) {
        return false;
    }
    workbench_offer_files(files.files);
    faro_content *content = workbench_load((faro_load_options){
        .game = has_file(&files, "game/pack.json") ? MEMORY_ROOT "/game" : OLD_FORMATS "/caravan",
        .mods = (const char *[]){MEMORY_ROOT "/mod"},
        .mod_count = has_file(&files, "mod/pack.json"),
        .tests = true,
        .coverage = seed % 8 == 0});
    for (int i = 0; content && i < faro_test_count(content) && i < TESTS_RUN; i++) {
        faro_report *report = workbench_report();
        int index = (int)((seed + (uint64_t)i) % (uint64_t)faro_test_count(content));
        judge_report(report, faro_test_run(content, index, report));
    }
    bool accepted = exercise_content(content, NULL, seed);
    workbench_offer_files(NULL);
    return accepted;
}

static text bundle_of(const char *prefix, const char *folder, const char *test) {
    text made = {0};
    bundle_add_pack(&made, prefix, folder, test);
    text_replace(&made, "@ID@", "seed");
    return made;
}

static void gather_packs(material *found) {
    static const char *const GAMES[][2] = {
        {OLD_FORMATS "/caravan"},
        {TEST_GAMES "/takeback", "undo.json"},
        {TEST_GAMES "/career"},
        {TEST_GAMES "/bars", "bars.json"},
        {TEST_GAMES "/upgrades", "cards.json"},
        {TEST_GAMES "/language"},
        {TEST_GAMES "/quick_paths"},
        {TEST_GAMES "/cues"},
        {TEST_GAMES "/texts"},
        {TEST_GAMES "/kit", "counters.json"},
        {TEST_GAMES "/tour"},
        {FARO_SOURCE_DIR "/tools/templates/table"},
        {FARO_SOURCE_DIR "/tools/templates/lanes"},
    };
    static const char *const DONORS[] = {"engine/content/core_pack",  "engine/content/schema_frame",
                                         "engine/battler/pack",       "external/games/wager",
                                         "external/mods/glassblower", "tests/mods/crowd"};
    text_list_add(&found->seeds, bundle_of("mod/", FERRY_FOLDER, NULL));
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        text_list_add(&found->seeds, bundle_of("game/", GAMES[i][0], GAMES[i][1]));
    }
    text plain = text_of("// A manifest\n{\"id\": \"wide\", \"version\": \"1.0.0\",}\n");
    text wide = text_in_utf16(plain);
    text both = {0};
    bundle_add_file(&both, "game/pack.json", wide.bytes, wide.size);
    text_list_add(&found->seeds, both);
    free(plain.bytes);
    free(wide.bytes);
    for (int i = 0; i < COUNT_OF(DONORS); i++) {
        text folder = {0};
        text_print(&folder, FARO_SOURCE_DIR "/%s", DONORS[i]);
        text_list_add(&found->donors, bundle_of("game/", folder.bytes, NULL));
        free(folder.bytes);
    }
    text_list_add_words(&found->words, "/* */ // \\u0000 \\ud800 \xEF\xBB\xBF \xFE\xFF \r\n 1e9 "
                                       ">=1.0.0 <2 1.0.0-a ../ \xE2\x80\x9C .json .lua .svg");
}

const fuzz_target pack_target = {"pack", run_pack, gather_packs, true, 1 << 15};

/* ---- Zips ---- */

static const char *write_zip(text input, zip_int32_t method) {
    const char *path = workbench_write("game.zip", (text){input.bytes, 0});
    bundle files = bundle_split(input, true);
    zip_t *archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    require(archive, "cannot write %s", path);
    for (const faro_memory_file *each = files.files; each->path; each++) {
        zip_source_t *source = zip_source_buffer(archive, each->bytes, each->size, 0);
        zip_int64_t index = zip_file_add(archive, each->path, source, 0);
        if (index < 0) {
            zip_source_free(source);
            continue;
        }
        (void)zip_set_file_compression(archive, (zip_uint64_t)index, method, 0);
        (void)zip_file_set_dostime(archive, (zip_uint64_t)index, 0, 33, 0);
    }
    if (zip_close(archive) != 0) {
        zip_discard(archive);
    }
    return path;
}

static void require_nothing_outside_the_cache(void) {
    text_list files = text_list_of_files(workbench_path("data"));
    for (size_t i = 0; i < files.count; i++) {
        require(strstr(files.items[i].bytes, "zips/"), "%s is unpacked outside the cache",
                files.items[i].bytes);
    }
    text_list_free(&files);
}

/* A bundle is zipped first, so that names and files can change without a checksum in the way. */
static bool run_zip(text input) {
    bool is_bundle = !strncmp(input.bytes, BUNDLE_MARK, strlen(BUNDLE_MARK));
    const char *path =
        is_bundle ? write_zip(input, ZIP_CM_STORE) : workbench_write("game.zip", input);
    (void)workbench_empty_folder("data");
    faro_content *content = workbench_load((faro_load_options){.game = path});
    require_nothing_outside_the_cache();
    return exercise_content(content, NULL, 0);
}

static void gather_zips(material *found) {
    static const char *const PREFIXES[] = {"", "tiny/", "outer\\tiny\\"};
    static const char *const FILES[][2] = {
        {"pack.json", "{\"id\": \"tiny\", \"version\": \"1.0.0\"}"},
        {"cards/oar.json", "{\"id\": \"oar\"}"},
        {"art/cards/oar.svg", "<svg/>"},
        {"__MACOSX/._pack.json", ""}};
    for (int i = 0; i < COUNT_OF(PREFIXES); i++) {
        text files = {0};
        for (int file = 0; file < COUNT_OF(FILES); file++) {
            text path = {0};
            text_print(&path, "%s%s", PREFIXES[i], FILES[file][0]);
            bundle_add_file(&files, path.bytes, FILES[file][1], strlen(FILES[file][1]));
            free(path.bytes);
        }
        text_list_add(&found->seeds, text_copy(files.bytes, files.size));
        text_list_add(&found->seeds,
                      text_of_file(write_zip(files, i ? ZIP_CM_DEFLATE : ZIP_CM_STORE)));
        free(files.bytes);
    }
    text_list_add_words(&found->words,
                        "../ ./ / \\ C: pack.json \xFF\xA1 \x81 \xFF\xFF\xFF\x7F "
                        "PK\x01\x02 PK\x03\x04 PK\x05\x06 PK\x06\x06 a/a/a/a/a/a/a/a/");
}

const fuzz_target zip_target = {"zip", run_zip, gather_zips, false, 1 << 11};
