#include "support/written_game.h"

#include <stdio.h>
#include <string.h>

#include "faro/system.h"
#include "support/recycling_host.h"
#include "support/report_checks.h"
#include "support/testing.h"

const char *write_json(scratch_folder *folder, const char *name, const char *text) {
    char *json = strdup(text);
    assert_non_null(json);
    for (char *quote = json; (quote = strchr(quote, '`'));) {
        *quote = '"';
    }
    const char *path = scratch_folder_write(folder, name, json);
    free(json);
    return path;
}

const char *write_pack(scratch_folder *folder, const char *id, const char *manifest,
                       const char *content) {
    char name[128];
    char text[1024];
    snprintf(name, sizeof name, "%s/pack.json", id);
    snprintf(text, sizeof text, "{`id`: `%s`, `version`: `1.0.0`%s}", id, manifest);
    write_json(folder, name, text);
    if (content) {
        snprintf(name, sizeof name, "%s/rules.json", id);
        write_json(folder, name, content);
    }
    return scratch_folder_path(folder, id);
}

faro_content *load_valid(const faro_load_options *options) {
    faro_report *report = faro_report_create();
    faro_load_options hosted = *options;
    hosted.host = options->host ? options->host : recycling_host();
    faro_content *content = faro_content_load(&hosted, report);
    if (!content) {
        assert_nothing_reported(report);
    }
    faro_report_destroy(report);
    assert_non_null(content);
    return content;
}

faro_id find_known(const faro_content *content, faro_category category, const char *name) {
    faro_id id = faro_find(content, category, name);
    if (!id) {
        char reason[256];
        fail_msg("%s", faro_explain_missing(content, category, 0, name, reason, sizeof reason));
    }
    return id;
}

faro_content *load_written(const char *id, const char *content) {
    scratch_folder *folder = scratch_folder_create();
    faro_content *loaded =
        load_valid(&(faro_load_options){.game = write_pack(folder, id, "", content)});
    scratch_folder_remove(folder);
    return loaded;
}

faro_game *start_watched(const faro_content *content, const char *scenario, uint64_t seed) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    assert_non_null(game);
    if (faro_game_start(game, find_known(content, FARO_SCENARIO, scenario), seed) != FARO_OK) {
        fail_msg("%s does not start: %s", scenario, faro_game_error(game));
    }
    return game;
}

int64_t player_stat(const faro_game *game, int seat, const char *name) {
    faro_id stat = find_known(faro_game_content(game), FARO_STAT, name);
    return faro_number_to_whole(faro_entity_stat(game, faro_game_player(game, seat), stat));
}

typedef struct game_visit {
    const char *shelf;
    void (*visit)(const char *path, void *user);
    void *user;
} game_visit;

static bool visit_if_game(void *state, const char *name) {
    const game_visit *games = state;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s/pack.json", games->shelf, name);
    if (faro_file_exists(path)) {
        *strrchr(path, '/') = '\0';
        games->visit(path, games->user);
    }
    return true;
}

void for_each_game_folder(void (*visit)(const char *path, void *user), void *user) {
    game_visit games = {FARO_SOURCE_DIR "/external/games", visit, user};
    assert_true(faro_folder_list(games.shelf, visit_if_game, &games));
    games.shelf = FARO_SOURCE_DIR "/tests/games";
    assert_true(faro_folder_list(games.shelf, visit_if_game, &games));
}
