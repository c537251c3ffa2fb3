#include "combat/board.h"

#include "combat/formation.h"
#include "combat/vitals.h"
#include "faro/names.h"
#include "run/run_bar.h"
#include "widgets/artwork.h"

#include <string.h>

static void read_fighters(board *shown, const stage *host, const backlog *coming) {
    if (fighters_read(&shown->fighters, host, coming)) {
        formation_arrange(&shown->fighters);
    }
    shown->cards.play_point = formation_gap(&shown->fighters);
}

void board_set_up(board *shown, stage *host, const backlog *coming) {
    memset(shown, 0, sizeof *shown);
    shown->background = artwork_background(host->match);
    read_fighters(shown, host, coming);
    hud_read(&shown->frame, host->match, coming);
}

void board_catch_up(board *shown, stage *host, const backlog *coming) {
    const match *played = host->match;
    faro_id judged = faro_find(played->content, FARO_STAT, FARO_BATTLER_STAT_FIGHT_OVER);
    /* The start of the next fight was among events that there was no room for. */
    if (shown->is_over && match_stat(played, faro_game_entity(played->game), judged) == 0) {
        board_set_up(shown, host, coming);
    }
    read_fighters(shown, host, coming);
    fighters_read_outlook(&shown->fighters, host->match);
    cards_catch_up(&shown->cards, host->match);
    hud_read(&shown->frame, host->match, coming);
    shown->frame.between_turns = false;
}

bool board_update(board *shown, const stage *host, float seconds) {
    bool still = host->settings.reduced_motion;
    bool moved = cards_update(&shown->cards, seconds, still);
    moved |= fighters_update(&shown->fighters, seconds, still);
    moved |= effects_update(&shown->effects, seconds, still);
    moved |= hud_update(&shown->frame, seconds);
    return moved;
}

bool board_locate(board *shown, const stage *host, faro_entity entity, faro_ui_rect *rect) {
    for (int i = 0; i < shown->fighters.count; i++) {
        const fighter *each = &shown->fighters.items[i];
        if (each->entity == entity) {
            *rect = fighter_box(each);
            return true;
        }
        if (vitals_locate(each, entity, rect)) {
            return true;
        }
    }
    const shown_card *card = cards_find(&shown->cards, entity);
    if (card != NULL) {
        *rect = card_face_rect(card->now.centre, card->now.scale);
    }
    return card != NULL || run_bar_locate(host, entity, rect);
}
