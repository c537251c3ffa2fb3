#include "support/played_games.h"

#include <stdio.h>
#include <string.h>

#include "base/text_encoding.h"
#include "support/recycling_host.h"
#include "support/testing.h"
#include "system/file_system.h"

faro_content *load_with_mod(const char *folder, const char *mod) {
    faro_report *report = faro_report_create();
    faro_load_options options = {
        .game = folder, .mods = &mod, .mod_count = mod != NULL, .host = recycling_host()};
    faro_content *content = faro_content_load(&options, report);
    for (int i = 0; !content && i < faro_report_count(report); i++) {
        print_error("%s\n", faro_report_get(report, i)->text);
    }
    faro_report_destroy(report);
    assert_non_null(content);
    return content;
}

faro_game *start_named(const faro_content *content, const char *scenario, uint64_t seed) {
    faro_game *game = faro_game_create(content, NULL);
    assert_non_null(game);
    faro_id id = faro_find(content, FARO_SCENARIO, scenario);
    assert_int_equal(faro_game_start(game, id, seed), FARO_OK);
    return game;
}

void apply_text(faro_game *game, const char *move) {
    faro_move parsed;
    if (faro_move_parse(game, move, &parsed) != FARO_OK ||
        faro_game_apply(game, &parsed) != FARO_OK) {
        fail_msg("%s: %s", move, faro_game_error(game));
    }
}

faro_move pick_any_move(faro_game *game, faro_rng *dice) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    assert_true(count > 0);
    return moves[faro_rng_below(dice, (uint64_t)count)];
}

char *read_all_text(const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read(NULL, path, (size_t)1 << 24, &bytes, &size), FILE_OK);
    char *text = text_decode(NULL, path, bytes, size, NULL);
    faro_free(bytes);
    assert_non_null(text);
    char *copy = strdup(text);
    faro_free(text);
    assert_non_null(copy);
    return copy;
}

void assert_file_is(const char *path, const char *expected) {
    char *text = read_all_text(path);
    assert_string_equal(text, expected);
    free(text);
}

char *replace_first(const char *text, const char *old, const char *replacement) {
    const char *found = strstr(text, old);
    if (!found) {
        print_error("there is no %s in:\n%s\n", old, text);
    }
    assert_non_null(found);
    size_t size = strlen(text) + strlen(replacement) + 1;
    char *changed = malloc(size);
    assert_non_null(changed);
    snprintf(changed, size, "%.*s%s%s", (int)(found - text), text, replacement,
             found + strlen(old));
    return changed;
}
