#include "draft.h"

#include "faro/tr.h"
#include "reading.h"

#include <stdio.h>

enum { MAX_STEPS = 64, MAX_PIPS = 10 };

/* The card of this definition that has a hand in one of the player's stats, or 0. */
static faro_entity card_behind(const faro_game *game, faro_id stat, faro_id card) {
    faro_stat_step steps[MAX_STEPS];
    int count = faro_entity_explain(game, faro_game_player(game, 0), stat, steps, MAX_STEPS);
    for (int i = 0; i < count && i < MAX_STEPS; i++) {
        if (faro_entity_definition(game, steps[i].source) == card) {
            return steps[i].source;
        }
    }
    return 0;
}

static const char *stat_text(const faro_game *game, faro_id stat,
                             char text[FARO_NUMBER_TEXT_SIZE]) {
    const faro_number hundredth = FARO_ONE / 100;
    faro_value value = faro_entity_stat(game, faro_game_player(game, 0), stat);
    if (faro_stat_get(faro_game_content(game), stat).type == FARO_TYPE_BOOLEAN) {
        return value != 0 ? TR("yes") : TR("no");
    }
    return faro_number_format(value / hundredth * hundredth, text);
}

static void note_changes(offer *item, const faro_game *before, const faro_game *after) {
    const faro_content *content = faro_game_content(before);
    for (faro_id stat = 1; stat <= faro_count(content, FARO_STAT); stat++) {
        faro_entity card = card_behind(after, stat, item->card);
        if (card != 0 && item->change_count < MAX_CHANGES) {
            char numbers[2][FARO_NUMBER_TEXT_SIZE];
            item->level = faro_entity_level(after, card);
            (void)snprintf(item->changes[item->change_count++], sizeof *item->changes,
                           "%s  %s → %s", faro_title(content, FARO_STAT, stat),
                           stat_text(before, stat, numbers[0]), stat_text(after, stat, numbers[1]));
        }
    }
}

int draft_list(faro_game *game, offer offers[MAX_OFFERS]) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    faro_game *trial = faro_game_create(faro_game_content(game), NULL);
    count = count < MAX_OFFERS ? count : MAX_OFFERS;
    for (int i = 0; i < count; i++) {
        offers[i] = (offer){.move = moves[i], .card = (faro_id)moves[i].picks[0], .level = 1};
        if (trial != NULL) {
            faro_game_fork(trial, game);
            (void)faro_game_apply(trial, &moves[i]);
            note_changes(&offers[i], game, trial);
        }
    }
    faro_game_destroy(trial);
    return count;
}

/* One for each level: those that are had, the one on offer, and the rest. */
static void paint_pips(const painter *art, const offer *item, faro_ui_point centre) {
    int count = faro_definition_max_level(art->content, item->card);
    count = count < MAX_PIPS ? count : MAX_PIPS;
    for (int level = 1; level <= count; level++) {
        const char *fill = level == item->level ? "accent" : "ink";
        faro_ui_shape pip = {.radius = 8,
                             .fill = theme_colour(art, level < item->level ? "health" : fill),
                             .border = theme_colour(art, "edge"),
                             .border_width = 1};
        faro_ui_point at = {centre.x + 11 * (float)(2 * level - count - 1), centre.y};
        faro_ui_draw_shape(art->ui, &pip, faro_ui_rect_around(at, 15, 15), NULL);
    }
}

void draft_paint(const painter *art, const offer *item, faro_ui_rect rect, bool is_lit) {
    rect.y -= is_lit ? 12.0F : 0;
    float x = rect.x + 14;
    float width = rect.width - 28;
    paint_panel(art, rect, is_lit);
    paint_definition(art, item->card, (faro_ui_rect){x, rect.y + 14, width, 170}, NULL);
    paint_text(art, faro_title(art->content, FARO_DEFINITION, item->card), FARO_UI_TITLE, 26,
               "text", (faro_ui_rect){x, rect.y + 190, width, 40});
    paint_pips(art, item, (faro_ui_point){x + width / 2, rect.y + 244});
    paint_text(art, faro_description(art->content, FARO_DEFINITION, item->card), FARO_UI_BODY, 16,
               "quiet", (faro_ui_rect){x, rect.y + 258, width, 54});
    for (int i = 0; i < item->change_count; i++) {
        float y = rect.y + 352 + 13 * (float)(2 * i - item->change_count);
        paint_text(art, item->changes[i], FARO_UI_BOLD, 16, "accent",
                   (faro_ui_rect){x, y, width, 26});
    }
}
