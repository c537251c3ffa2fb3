/* Packs in zips, as people make them, and zips that must be refused. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "packs/pack_files.h"
#include "support/pack_fixture.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "system/file_system.h"

#define MANIFEST "{\"id\": \"zipped\", \"version\": \"1.0.0\"}"
#define CARDS "{\"cards\": [{\"id\": \"spark\", \"art\": \"art/spark.svg\"}]}"
#define PICTURE "<svg>a spark</svg>"

/* Where a zip's headers keep a file's checksum, its unpacked size and its name. */
enum {
    CENTRAL_FLAGS = 8,
    CENTRAL_CHECKSUM = 16,
    CENTRAL_SIZE = 24,
    CENTRAL_NAME = 46,
    LOCAL_SIZE = 22,
    LOCAL_NAME = 30
};
enum { TEXT_SIZE = 2048, LINK_MODE = 0120777 };

typedef struct zipped {
    const char *name;
    const char *text;
} zipped;

/* The entry named "link" becomes a symbolic link, and "locked" gets a password. */
static void write_zip(const zipped *entries) {
    zip_t *archive = zip_open("mod.zip", ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(archive);
    for (const zipped *each = entries; each->name; each++) {
        zip_source_t *source = zip_source_buffer(archive, each->text, strlen(each->text), 0);
        zip_int64_t index = zip_file_add(archive, each->name, source, ZIP_FL_ENC_GUESS);
        assert_true(index >= 0);
        if (strcmp(each->name, "link") == 0) {
            zip_file_set_external_attributes(archive, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)LINK_MODE << 16);
        } else if (strcmp(each->name, "locked") == 0) {
            zip_file_set_encryption(archive, (zip_uint64_t)index, ZIP_EM_AES_128, "sesame");
        }
    }
    assert_int_equal(zip_close(archive), 0);
}

#define WRITE_ZIP(...) write_zip((const zipped[]){__VA_ARGS__, {NULL, NULL}})

/* Changes a number in the header that starts with `mark` and has that name. */
static void alter_header(pack_fixture *fixture, const char *mark, size_t name_offset,
                         const char *name, size_t offset, uint32_t value) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read(NULL, "mod.zip", JSON_SIZE_LIMIT, &bytes, &size), FILE_OK);
    size_t at = 0;
    while (memcmp(bytes + at, mark, 4) != 0 ||
           memcmp(bytes + at + name_offset, name, strlen(name)) != 0) {
        assert_true(++at + name_offset + strlen(name) <= size);
    }
    for (size_t i = 0; i < 4; i++) {
        bytes[at + offset + i] = (char)(value >> 8 * i & 0xFF);
    }
    scratch_folder_write_bytes(fixture->folder, "mod.zip", bytes, size);
    faro_free(bytes);
}

static void claim_size(pack_fixture *fixture, const char *name, uint32_t size) {
    alter_header(fixture, "PK\1\2", CENTRAL_NAME, name, CENTRAL_SIZE, size);
    alter_header(fixture, "PK\3\4", LOCAL_NAME, name, LOCAL_SIZE, size);
}

static faro_content *load(pack_fixture *fixture, const char *mod) {
    setenv("FARO_DATA", "data", 1);
    faro_load_options options = fixture->options;
    options.mods = &mod;
    options.mod_count = 1;
    faro_report_destroy(fixture->report);
    fixture->report = faro_report_create();
    return faro_content_load(&options, fixture->report);
}

static void assert_file_holds(const char *path, const char *text) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read(NULL, path, TEXT_SIZE, &bytes, &size), FILE_OK);
    assert_int_equal(size, strlen(text));
    assert_memory_equal(bytes, text, size);
    faro_free(bytes);
}

/* Returns the mod's hash, and gives the path of its picture. */
static uint64_t load_cleanly(pack_fixture *fixture, const char *mod, char picture[TEXT_SIZE]) {
    faro_content *content = load(fixture, mod);
    assert_nothing_reported(fixture->report);
    const char *art = faro_definition_art(content, faro_find(content, FARO_DEFINITION, "spark"));
    assert_string_equal(art, faro_find_asset(content, "art/spark"));
    snprintf(picture, TEXT_SIZE, "%s", art);
    uint64_t hash = faro_pack_get(content, faro_pack_count(content) - 1)->hash;
    faro_content_destroy(content);
    return hash;
}

static int count_cached_copies(pack_fixture *fixture) {
    folder_listing homes = {0};
    folder_list(&fixture->memory, "data/.cache/zips", PACK_ENTRY_LIMIT, &homes);
    int count = 0;
    for (int i = 0; i < homes.count; i++) {
        char path[TEXT_SIZE];
        folder_listing copies;
        snprintf(path, sizeof path, "data/.cache/zips/%s", homes.names[i]);
        assert_int_equal(folder_list(&fixture->memory, path, PACK_ENTRY_LIMIT, &copies), FILE_OK);
        count += copies.count;
    }
    return count;
}

static void assert_refused(pack_fixture *fixture, const char *words) {
    assert_null(load(fixture, "mod.zip"));
    assert_only_reported(fixture->report, words);
    assert_reported(fixture->report, "mod.zip: error: cannot use this zip");
    assert_int_equal(count_cached_copies(fixture), 0);
}

static void a_zip_from_any_system_has_the_hash_and_pictures_of_its_folder(void **state) {
    static const zipped zips[][8] = {
        {{"pack.json", MANIFEST}, {"cards.json", CARDS}, {"art/spark.svg", PICTURE}},
        {{"./pack.json", MANIFEST}, {"./cards.json", CARDS}, {"./art/spark.svg", PICTURE}},
        {{"My Mod\\Pack.JSON", MANIFEST},
         {"My Mod\\cards.json", CARDS},
         {"My Mod\\art\\", ""},
         {"My Mod\\art\\spark.svg", PICTURE},
         {"My Mod\\Thumbs.db", "?"}},
        {{"mod/", ""},
         {"mod/pack.json", MANIFEST},
         {"mod/cards.json", CARDS},
         {"mod/art/spark.svg", PICTURE},
         {"__MACOSX/mod/._cards.json", "?"},
         {"__MACOSX/pack.json", "?"},
         {"mod/.DS_Store", "?"}},
        {{"repo-main/package.json", "?"},
         {"repo-main/mod/tests/other/pack.json", "?"},
         {"repo-main/mod/pack.json", MANIFEST},
         {"repo-main/mod/cards.json", CARDS},
         {"repo-main/mod/art/spark.svg", PICTURE}},
    };
    pack_fixture *fixture = *state;
    char picture[TEXT_SIZE];
    scratch_folder_write(fixture->folder, "mod/pack.json", MANIFEST);
    scratch_folder_write(fixture->folder, "mod/cards.json", CARDS);
    scratch_folder_write(fixture->folder, "mod/art/spark.svg", PICTURE);
    uint64_t hash = load_cleanly(fixture, "mod", picture);
    for (int i = 0; i < COUNT_OF(zips); i++) {
        write_zip(zips[i]);
        assert_int_equal(load_cleanly(fixture, "mod.zip", picture), hash);
        assert_file_holds(picture, PICTURE);
    }
    assert_int_equal(rename("mod.zip", "MOD.ZIP"), 0);
    scratch_folder_write(fixture->folder, "external/mods/README", "");
    assert_int_equal(rename("MOD.ZIP", "external/mods/MOD.ZIP"), 0);
    assert_int_equal(load_cleanly(fixture, "zipped", picture), hash);
}

static void a_picture_is_found_however_its_accents_are_stored(void **state) {
    pack_fixture *fixture = *state;
    static const char cards[] = "{\"cards\": [{\"id\": \"caf\xC3\xA9\"},"
                                " {\"id\": \"tea\", \"art\": \"art/cards/caf\xC3\xA9.svg\"}]}";
    WRITE_ZIP({"pack.json", MANIFEST}, {"cards.json", cards},
              {"art/cards/cafe\xCC\x81.svg", PICTURE});
    faro_content *content = load(fixture, "mod.zip");
    assert_nothing_reported(fixture->report);
    assert_file_holds(
        faro_definition_art(content, faro_find(content, FARO_DEFINITION, "caf\xC3\xA9")), PICTURE);
    assert_file_holds(faro_definition_art(content, faro_find(content, FARO_DEFINITION, "tea")),
                      PICTURE);
    assert_file_holds(faro_find_asset(content, "cards/caf\xC3\xA9"), PICTURE);
    faro_content_destroy(content);

    WRITE_ZIP({"pack.json", MANIFEST}, {"cafe\xCC\x81.svg", PICTURE}, {"caf\xC3\xA9.svg", PICTURE});
    assert_null(load(fixture, "mod.zip"));
    assert_only_reported(fixture->report, "with its accents stored in another way");
}

static void names_in_code_page_437_and_utf8_are_the_same(void **state) {
    static const char *const names[] = {"f\x81r.svg", "f\xC3\xBCr.svg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        WRITE_ZIP({"pack.json", MANIFEST}, {names[i], PICTURE});
        faro_content *content = load(*state, "mod.zip");
        assert_file_holds(faro_find_asset(content, "f\xC3\xBCr"), PICTURE);
        faro_content_destroy(content);
    }
}

static void a_mistake_is_located_in_the_zip_and_not_in_the_cache(void **state) {
    pack_fixture *fixture = *state;
    WRITE_ZIP({"mod/pack.json", MANIFEST}, {"mod/cards/a.json", "\n{\"id\" 1}"});
    assert_null(load(fixture, "mod.zip"));
    assert_only_reported(fixture->report, "mod.zip/cards/a.json:2:");
}

static void the_cache_follows_the_zip_and_mends_itself(void **state) {
    pack_fixture *fixture = *state;
    char picture[TEXT_SIZE];
    WRITE_ZIP({"pack.json", MANIFEST}, {"cards.json", CARDS}, {"art/spark.svg", "old"});
    load_cleanly(fixture, "mod.zip", picture);
    WRITE_ZIP({"pack.json", MANIFEST}, {"cards.json", CARDS}, {"art/spark.svg", "new"});
    load_cleanly(fixture, "mod.zip", picture);
    assert_file_holds(picture, "new");
    assert_int_equal(count_cached_copies(fixture), 1);
    assert_int_equal(truncate(picture, 1), 0);
    load_cleanly(fixture, "mod.zip", picture);
    assert_file_holds(picture, "new");
}

static void entries_cannot_reach_outside_the_pack(void **state) {
    pack_fixture *fixture = *state;
    const char *outside = scratch_folder_path(fixture->folder, "outside");
    const char *const names[] = {"../../../../../outside", "a/../../outside", "..\\outside",
                                 outside, "C:\\outside"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        WRITE_ZIP({"pack.json", MANIFEST}, {names[i], "text"});
        assert_refused(fixture, "leads out of the pack");
    }
    WRITE_ZIP({"pack.json", MANIFEST}, {"link", scratch_folder_path(fixture->folder, "")},
              {"link/outside", "text"});
    assert_refused(fixture, "\"link\" is a symbolic link");
    assert_int_equal(file_inspect(outside).error, FILE_MISSING);
}

static void what_is_no_zip_of_one_pack_is_explained(void **state) {
    pack_fixture *fixture = *state;
    WRITE_ZIP({"cards.json", CARDS});
    assert_refused(fixture, "it has no pack.json");
    WRITE_ZIP({"a/pack.json", MANIFEST}, {"b/pack.json", MANIFEST});
    assert_refused(fixture, "it has both a/pack.json and b/pack.json");
    WRITE_ZIP({"pack.json", MANIFEST}, {"a/b", "1"}, {"a\\b", "2"});
    assert_refused(fixture, "\"a/b\" clashes");
    WRITE_ZIP({"pack.json", MANIFEST}, {"a", "1"}, {"a/b", "2"});
    assert_refused(fixture, "\"a/b\" clashes");
    /* libzip for Windows has no AES to write with. The older cipher shows as the lowest flag. */
    if (zip_encryption_method_supported(ZIP_EM_AES_128, 1)) {
        WRITE_ZIP({"pack.json", MANIFEST}, {"locked", "text"});
        assert_refused(fixture, "needs a password");
    }
    WRITE_ZIP({"pack.json", MANIFEST}, {"flagged", "text"});
    alter_header(fixture, "PK\1\2", CENTRAL_NAME, "flagged", CENTRAL_FLAGS, 1);
    assert_refused(fixture, "needs a password");
    WRITE_ZIP({"pack.json", MANIFEST}, {"worn", "text"});
    alter_header(fixture, "PK\1\2", CENTRAL_NAME, "worn", CENTRAL_CHECKSUM, 1);
    assert_refused(fixture, "\"worn\" is damaged");
    for (off_t size = 100; size >= 0; size -= 100) {
        assert_int_equal(truncate("mod.zip", size), 0);
        assert_refused(fixture, "it is cut short");
    }
}

static void the_unpacked_size_is_limited_whatever_the_headers_claim(void **state) {
    static char blank[1 << 20];
    pack_fixture *fixture = *state;
    memset(blank, ' ', sizeof blank - 1);
    WRITE_ZIP({"pack.json", MANIFEST}, {"first", blank}, {"second", blank});
    claim_size(fixture, "first", 10);
    assert_refused(fixture, "\"first\" is damaged");
    claim_size(fixture, "first", 600 << 20);
    assert_refused(fixture, "\"first\" is damaged");
    claim_size(fixture, "second", 600 << 20);
    assert_refused(fixture, "unpacks to more than 1024 MiB");
    assert_int_equal(truncate("mod.zip", (1 << 30) + 1), 0);
    assert_refused(fixture, "larger than 1024 MiB");
}

static void long_and_deep_paths_are_refused_just_past_the_limits(void **state) {
    pack_fixture *fixture = *state;
    char path[TEXT_SIZE] = "";
    for (size_t i = 0; i < 2 * (size_t)PACK_DEPTH_LIMIT + 3; i++) {
        path[i] = i % 2 ? '/' : 'a';
    }
    WRITE_ZIP({"pack.json", MANIFEST}, {path, ""});
    assert_refused(fixture, "nested more than 32 deep");
    char long_name[1026] = "";
    memset(long_name, 'a', sizeof long_name - 1);
    WRITE_ZIP({"pack.json", MANIFEST}, {long_name, ""});
    assert_refused(fixture, "longer than 1024 bytes");
    WRITE_ZIP({"pack.json", MANIFEST}, {path + 2, ""});
    faro_content_destroy(load(fixture, "mod.zip"));
    assert_nothing_reported(fixture->report);
}

static void put_number(FILE *file, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        fputc(i < 8 ? (int)(value >> 8 * i & 0xFF) : 0, file);
    }
}

/* Only the directory of a Zip64 file, since libzip takes long to write this many entries. */
static void too_many_entries_are_refused_unread(void **state) {
    enum { COUNT = PACK_ENTRY_LIMIT + 1, NAME_SIZE = 6, SIZE = COUNT * (CENTRAL_NAME + NAME_SIZE) };
    FILE *file = fopen("mod.zip", "wb");
    assert_non_null(file);
    for (int i = 0; i < COUNT; i++) {
        fputs("PK\1\2", file);
        put_number(file, 0, 24);
        put_number(file, NAME_SIZE, 18);
        fprintf(file, "%06d", i);
    }
    fputs("PK\6\6", file);
    put_number(file, 44, 20);
    put_number(file, COUNT, 8);
    put_number(file, COUNT, 8);
    put_number(file, SIZE, 16);
    fputs("PK\6\7", file);
    put_number(file, 0, 4);
    put_number(file, SIZE, 8);
    put_number(file, 1, 4);
    fputs("PK\5\6", file);
    put_number(file, 0, 4);
    put_number(file, UINT64_MAX, 8);
    put_number(file, UINT32_MAX, 6);
    assert_int_equal(fclose(file), 0);
    assert_refused(*state, "more than 200000 files and folders");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PACK_TEST(a_zip_from_any_system_has_the_hash_and_pictures_of_its_folder),
        PACK_TEST(a_picture_is_found_however_its_accents_are_stored),
        PACK_TEST(names_in_code_page_437_and_utf8_are_the_same),
        PACK_TEST(a_mistake_is_located_in_the_zip_and_not_in_the_cache),
        PACK_TEST(the_cache_follows_the_zip_and_mends_itself),
        PACK_TEST(entries_cannot_reach_outside_the_pack),
        PACK_TEST(what_is_no_zip_of_one_pack_is_explained),
        PACK_TEST(the_unpacked_size_is_limited_whatever_the_headers_claim),
        PACK_TEST(long_and_deep_paths_are_refused_just_past_the_limits),
        PACK_TEST(too_many_entries_are_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
