#include "support/saved_games.h"

#include <string.h>

#include "support/report_checks.h"
#include "support/testing.h"

const char *const caravan_opening[] = {"ride oasis", "polish saffron", "listen", "barter",
                                       "pick salt",  "pick salt",      NULL};
const char *const caravan_ending[] = {"pick saffron", "confirm", "depart", "ride oasis@2",
                                      "depart",       "retire",  NULL};

char *save_text(faro_game *game) {
    char *text = faro_game_save(game, NULL);
    assert_non_null(text);
    return text;
}

faro_report *load_text(faro_game *game, const char *text, faro_status expected) {
    faro_report *report = faro_report_create();
    if (faro_game_load(game, text, strlen(text), report) != expected) {
        assert_reported(report, "(another status was expected)");
    }
    return report;
}

void damage_text(char *text, size_t size, faro_rng *dice) {
    char *at = text + faro_rng_below(dice, size);
    if (faro_rng_below(dice, 4) > 0) {
        at += strcspn(at, "0123456789");
        if (*at) {
            *at = (char)('0' + faro_rng_below(dice, 10));
        }
    } else if (*at >= 'a' && *at <= 'z') {
        *at = 'q';
    } else {
        *at = "-{\"[ "[faro_rng_below(dice, 5)];
    }
}

void apply_texts(faro_game *game, const char *const *moves) {
    for (; *moves; moves++) {
        apply_text(game, *moves);
    }
}

void record_texts(faro_game *game, const char *const *moves, const char *path) {
    faro_recorder *recorder = faro_recorder_create(game, path, NULL);
    assert_non_null(recorder);
    for (; *moves; moves++) {
        faro_move move;
        assert_int_equal(faro_move_parse(game, *moves, &move), FARO_OK);
        assert_int_equal(faro_recorder_apply(recorder, &move), FARO_OK);
    }
    assert_int_equal(faro_recorder_finish(recorder, NULL), FARO_OK);
}
