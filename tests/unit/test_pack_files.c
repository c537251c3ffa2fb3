/* Which files of a pack are read, and the paths that content names. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "packs/pack_files.h"
#include "support/pack_fixture.h"
#include "support/report_checks.h"
#include "support/testing.h"

static void write_files(pack_fixture *fixture, const char *const *paths, int count,
                        const char *text) {
    for (int i = 0; i < count; i++) {
        scratch_folder_write(fixture->folder, paths[i], text);
    }
}

static void content_is_every_json_file_sorted_by_path(void **state) {
    static const char *const paths[] = {"game/Z.JSON", "game/cards.json", "game/cards/pack.json",
                                        "game/cards/tests/a.json", "game/tests.json"};
    pack_fixture *fixture = *state;
    write_files(fixture, paths, COUNT_OF(paths), "{}");
    fixture->options.game = "game/";
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_int_equal(game->file_count, COUNT_OF(paths));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_string_equal(game->files[i].path, paths[i] + strlen("game/"));
        assert_string_equal(game->files[i].root->where.file, paths[i]);
    }
}

static void what_systems_and_editors_leave_behind_is_ignored(void **state) {
    static const char *const paths[] = {
        "game/.DS_Store",   "game/._cards.json",   "game/__MACOSX/cards.json",
        "game/cards.json~", "game/.git/a.json",    "game/schemas/card.json",
        "game/notes.txt",   "game/tests/one.json", "game/cards.json.bak"};
    pack_fixture *fixture = *state;
    write_files(fixture, paths, COUNT_OF(paths), "not JSON");
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_int_equal(game->file_count + game->test_count, 0);
}

static void tests_are_read_when_asked_for(void **state) {
    static const char *const paths[] = {"game/tests/a/b.json", "game/tests/a.json"};
    pack_fixture *fixture = *state;
    write_files(fixture, paths, COUNT_OF(paths), "{}");
    fixture->options.tests = true;
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_int_equal(game->file_count, 0);
    assert_int_equal(game->test_count, 2);
    assert_string_equal(game->tests[0].path, "tests/a.json");
}

static void the_manifest_may_have_any_case_but_only_one(void **state) {
    pack_fixture *fixture = *state;
    assert_int_equal(rename("game/pack.json", "game/Pack.JSON"), 0);
    assert_int_equal(pack_fixture_load_cleanly(fixture)->file_count, 0);
    if (access("game/pack.json", F_OK) == 0) {
        skip(); /* This file system cannot hold both. */
    }
    pack_fixture_write(fixture, "game", "game", "");
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "game/Pack.JSON: error: cannot read this: the pack has");
}

static void a_broken_file_hides_neither_the_others_nor_their_errors(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "game/a.json", "{");
    scratch_folder_write(fixture->folder, "game/b.json", "{}");
    scratch_folder_write(fixture->folder, "game/c.json", "[NaN]");
    scratch_folder_write(fixture->folder, "game/d.json.txt", "{}");
    assert_true(pack_fixture_load(fixture));
    assert_true(fixture->set.incomplete);
    assert_reported(fixture->report, "game/a.json:1:1: error:");
    assert_reported(fixture->report, "game/c.json:1:2: error:");
    assert_reported(fixture->report, "game/d.json.txt: warning: this file is not read");
    assert_int_equal(fixture->set.packs[1].file_count, 1);
    assert_string_equal(fixture->set.packs[1].files[0].path, "b.json");
}

static const struct {
    const char *link;
    const char *target;
    const char *message;
} bad_links[] = {
    {"game/a.json", "../game2/a.json",
     "game/a.json: error: cannot read this: it is a symbolic "
     "link that leads out of the pack"},
    {"game/more", "../game2",
     "game/more: error: cannot read this: it is a symbolic link that "
     "leads out of the pack"},
    {"game/art/up", "..",
     "game/art/up: error: cannot read this: it is a symbolic link that leads "
     "in a loop"},
    {"game/self", "self", "leads in a loop"},
    {"game/gone.json", "nothing.json", "a symbolic link to something that does not exist"},
};

static void links_that_leave_or_loop_are_refused(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "game2/a.json", "{}");
    scratch_folder_write(fixture->folder, "game/art/card.png", "");
    for (int i = 0; i < COUNT_OF(bad_links); i++) {
        assert_int_equal(symlink(bad_links[i].target, bad_links[i].link), 0);
        assert_true(pack_fixture_load(fixture) && fixture->set.incomplete);
        assert_only_reported(fixture->report, bad_links[i].message);
        assert_int_equal(fixture->set.packs[1].file_count, 0);
        assert_int_equal(unlink(bad_links[i].link), 0);
    }
    assert_int_equal(rename("game/pack.json", "game2/pack.json"), 0);
    assert_int_equal(symlink("../game2/pack.json", "game/pack.json"), 0);
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, "leads out of the pack");
}

static void links_to_a_pack_and_within_it_are_followed(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "game/.store/a.json", "{}");
    assert_int_equal(symlink(".store", "game/cards"), 0);
    assert_int_equal(symlink("game", "shortcut"), 0);
    fixture->options.game = "shortcut";
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_int_equal(game->file_count, 1);
    assert_string_equal(game->files[0].root->where.file, "shortcut/cards/a.json");
}

static void a_pipe_is_refused_without_waiting(void **state) {
    pack_fixture *fixture = *state;
    assert_int_equal(mkfifo("game/cards.json", S_IRWXU), 0);
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "game/cards.json: error: cannot read this: it is a pipe");
    assert_int_equal(rename("game/cards.json", "game/pack.json"), 0);
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, "game/pack.json: error: cannot read this file: it is a");
}

static void write_sparse_file(pack_fixture *fixture, const char *path, off_t size) {
    assert_int_equal(truncate(scratch_folder_write(fixture->folder, path, ""), size), 0);
}

static void sizes_past_the_limits_are_refused_unread(void **state) {
    pack_fixture *fixture = *state;
    write_sparse_file(fixture, "game/0.json", JSON_SIZE_LIMIT + 1);
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "game/0.json: error: the file is larger than 64 MiB");
    for (int i = 0; i <= PACK_MEBIBYTE_LIMIT / JSON_MEBIBYTE_LIMIT; i++) {
        char path[32];
        snprintf(path, sizeof path, "game/%d.json", i);
        write_sparse_file(fixture, path, JSON_SIZE_LIMIT);
    }
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "game: error: this pack has more than 256 MiB of JSON");
}

static void folders_are_refused_just_past_the_depth_limit(void **state) {
    pack_fixture *fixture = *state;
    char path[2 * PACK_DEPTH_LIMIT + 16] = "game";
    for (int depth = 0; depth <= PACK_DEPTH_LIMIT; depth++) {
        pack_fixture_load_cleanly(fixture);
        memcpy(path + strlen(path), "/d", sizeof "/d");
        assert_int_equal(mkdir(path, S_IRWXU), 0);
    }
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "folders are nested more than 32 deep");
}

static void links_that_multiply_a_folder_end_at_the_limit_on_entries(void **state) {
    pack_fixture *fixture = *state;
    char path[64];
    for (int i = 0; i < 500; i++) {
        snprintf(path, sizeof path, "game/.store/.%d", i);
        scratch_folder_write(fixture->folder, path, "");
        snprintf(path, sizeof path, "game/%d", i);
        assert_int_equal(symlink(".store", path), 0);
    }
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "more than 200000 files and folders");
}

static const struct {
    const char *written;
    const char *message; /* NULL if it names art/card.png */
} named_paths[] = {
    {"art/card.png", NULL},
    {"./art//x/../card.png", NULL},
    {"art\\card.png", NULL},
    {"Art/Card.PNG", "a.json:2:3: warning: the pack \"game\" has no file \"Art/Card.PNG\", but it "
                     "has \"art/card.png\""},
    {"art/crad.png", "warning: the pack \"game\" has no file \"art/crad.png\"; did you mean "
                     "\"art/card.png\"?"},
    {"art", "warning: the pack \"game\" has no file \"art\""},
    {"", "warning: the pack \"game\" has no file \"\""},
    {"../game/art/card.png", "error: the path \"../game/art/card.png\" leaves the pack"},
    {"art\\..\\..\\outside.png", "leaves the pack"},
    {"/art/card.png", "leaves the pack"},
    {"C:\\art\\card.png", "leaves the pack"},
    {"art/link.png", "error: cannot use \"art/link.png\": it is a symbolic link that leads out"},
};

static void a_named_path_must_be_a_file_of_the_pack_in_that_case(void **state) {
    static const char *const paths[] = {"game/art/card.png", "game/art/Back.png", "game/Zoo.png",
                                        "outside.png"};
    pack_fixture *fixture = *state;
    write_files(fixture, paths, COUNT_OF(paths), "");
    assert_int_equal(symlink("../../outside.png", "game/art/link.png"), 0);
    const pack *game = pack_fixture_load_cleanly(fixture);
    for (int i = 0; i < COUNT_OF(named_paths); i++) {
        node path = {NODE_STRING, {"a.json", 2, 3}, .text = named_paths[i].written};
        faro_report *report = faro_report_create();
        const char *resolved = pack_resolve_path(game, &fixture->memory, &path, report);
        if (named_paths[i].message) {
            assert_only_reported(report, named_paths[i].message);
            assert_null(resolved);
        } else {
            assert_nothing_reported(report);
            assert_string_equal(path_below(game->info.folder, resolved), "art/card.png");
        }
        faro_report_destroy(report);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PACK_TEST(content_is_every_json_file_sorted_by_path),
        PACK_TEST(what_systems_and_editors_leave_behind_is_ignored),
        PACK_TEST(tests_are_read_when_asked_for),
        PACK_TEST(the_manifest_may_have_any_case_but_only_one),
        PACK_TEST(a_broken_file_hides_neither_the_others_nor_their_errors),
        PACK_TEST(links_that_leave_or_loop_are_refused),
        PACK_TEST(links_to_a_pack_and_within_it_are_followed),
        PACK_TEST(a_pipe_is_refused_without_waiting),
        PACK_TEST(sizes_past_the_limits_are_refused_unread),
        PACK_TEST(folders_are_refused_just_past_the_depth_limit),
        PACK_TEST(links_that_multiply_a_folder_end_at_the_limit_on_entries),
        PACK_TEST(a_named_path_must_be_a_file_of_the_pack_in_that_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
