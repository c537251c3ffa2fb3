#include "support/pack_fixture.h"

#include <stdio.h>
#include <unistd.h>

#include "faro/native.h"
#include "support/report_checks.h"
#include "support/testing.h"

int pack_fixture_set_up(void **state) {
    pack_fixture *fixture = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    *state = fixture;
    fixture->folder = scratch_folder_create();
    fixture->options = (faro_load_options){.game = "game", .external = "external"};
    scratch_folder_write(fixture->folder, "external/games/README", "");
    pack_fixture_write(fixture, "game", "game", "");
    return chdir(scratch_folder_path(fixture->folder, ""));
}

int pack_fixture_tear_down(void **state) {
    pack_fixture *fixture = *state;
    int result = chdir(FARO_BINARY_DIR);
    scratch_folder_remove(fixture->folder);
    faro_report_destroy(fixture->report);
    arena_free(&fixture->memory);
    free(fixture);
    return result;
}

void pack_fixture_write(pack_fixture *fixture, const char *folder, const char *id,
                        const char *required) {
    char path[256];
    char text[256];
    snprintf(path, sizeof path, "%s/pack.json", folder);
    snprintf(text, sizeof text, "{\"id\": \"%s\", \"version\": \"1.0.0\",\n\"requires\": {%s}}", id,
             required);
    scratch_folder_write(fixture->folder, path, text);
}

bool pack_fixture_load(pack_fixture *fixture) {
    static const faro_native_file kit_files[] = {
        {"zones.json", "\n {}"}, {"cards.json", "{}"}, {"tests/one.json", "{}"}, {NULL, NULL}};
    static const char *const kit_required[] = {"tools", NULL};
    static const faro_native_pack core = {.id = "faro", .version = "0.1.0"};
    static const faro_native_pack tools = {.id = "tools", .version = "1.0.0"};
    static const faro_native_pack kit = {
        .id = "kit", .version = "1.2.0", .required = kit_required, .files = kit_files};
    static const faro_native_pack *const natives[] = {&core, &kit, &tools};
    faro_report_destroy(fixture->report);
    fixture->report = faro_report_create();
    return pack_set_load(&fixture->set, &fixture->memory, &fixture->options, natives,
                         COUNT_OF(natives), fixture->report);
}

const pack *pack_fixture_load_cleanly(pack_fixture *fixture) {
    bool loaded = pack_fixture_load(fixture);
    assert_nothing_reported(fixture->report);
    assert_true(loaded && !fixture->set.incomplete);
    return &fixture->set.packs[fixture->set.game];
}
