#include "match/advice_words.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "match/wording.h"

#include <stdio.h>

#include "for_each.h"

enum { PICK_SIZE = 192 };

/* A choice shows its candidates, wherever they lie. Any other hidden card goes by its place. */
static void pick_in_words(const match *played, const faro_move *move, int index,
                          char text[PICK_SIZE]) {
    const faro_game *game = played->game;
    faro_type type = faro_game_pick_type(game, move->id, index);
    faro_value pick = move->picks[index];
    text[0] = '\0';
    if (pick == 0 && type != FARO_TYPE_NUMBER && type != FARO_TYPE_BOOLEAN) {
        return;
    }
    if (type != FARO_TYPE_ENTITY || faro_entity_zone(game, pick) == 0 ||
        faro_entity_is_seen(game, pick, played->viewer)) {
        value_in_words(played, type, pick, text, PICK_SIZE);
    } else if (faro_game_decision(game).is_choice) {
        words_append(text, PICK_SIZE, "", match_title(played, faro_entity_definition(game, pick)));
    } else {
        /* Translators: a face-down card, by its place among the others */
        faro_format(text, PICK_SIZE, TR("hidden card %d"), faro_entity_position(game, pick) + 1);
    }
}

/* The titles of the kit's other moves read well before what they pick. */
static const char *pattern_of(const match *played, faro_id move) {
    if (move == faro_find(played->content, FARO_MOVE, FARO_RUNS_MOVE_TRAVEL)) {
        /* Translators: a hint, with a move and a room: "Travel to: Shop" */
        return TR("%s to: %s");
    }
    /* Translators: a hint, with a move and what it picks: "Play: Oar" */
    return TR("%s: %s");
}

void advice_in_words(const match *played, const faro_advice *advice, char *text, size_t size) {
    const faro_move *first = advice->moves;
    char picks[2 * PICK_SIZE] = "";
    char pick[PICK_SIZE];
    FOR_EACH (const faro_move, move, first, advice->count) {
        for (int i = 0; faro_parameter_get(played->content, FARO_MOVE, move->id, i) != NULL; i++) {
            pick_in_words(played, move, i, pick);
            if (pick[0] != '\0') {
                words_append(picks, sizeof picks, i == 0 ? ", " : " \xe2\x86\x92 ", pick);
            }
        }
    }
    const char *title = faro_title(played->content, FARO_MOVE, first->id);
    if (picks[0] != '\0') {
        faro_format(text, size, pattern_of(played, first->id), title, picks);
    } else {
        (void)snprintf(text, size, "%s", first->id == played->ids.confirm ? TR("Skip") : title);
    }
}
