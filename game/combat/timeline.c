#include "combat/timeline.h"

#include "combat/beats.h"
#include "faro/names.h"

#include <math.h>

/* A move with more events than this is shown faster. */
#define UNHURRIED_EVENTS 160.0F

static bool game_is_in_fight(const match *played) {
    faro_decision decision = faro_game_decision(played->game);
    return decision.seat != FARO_NO_SEAT &&
           decision.scene == faro_find(played->content, FARO_SCENE, FARO_BATTLER_SCENE_COMBAT);
}

void timeline_open(timeline *show, board *shown, stage *host) {
    backlog *coming = &show->coming;
    timeline_observe(show, host->match);
    const faro_event *start =
        backlog_find(coming, host->match, FARO_BATTLER_SIGNAL_FIGHT_STARTED, -1, 0, NULL);
    coming->next = start == NULL ? coming->count : (int)(start - coming->events);
    board_set_up(shown, host, coming);
    if (start == NULL) {
        timeline_skip(show, shown, host);
    }
}

void timeline_observe(timeline *show, const match *played) {
    show->overdue = show->coming.count - show->coming.next;
    show->pause = 0;
    show->running = true;
    backlog_append(&show->coming, played);
}

static void finish(timeline *show, board *shown, stage *host) {
    show->running = false;
    show->overdue = 0;
    if (game_is_in_fight(host->match)) {
        board_catch_up(shown, host, &show->coming);
    } else {
        shown->is_over = true;
    }
}

void timeline_skip(timeline *show, board *shown, stage *host) {
    if (!show->running) {
        return;
    }
    while (show->coming.next < show->coming.count) {
        beat_play_next(shown, host, &show->coming, true);
    }
    effects_clear(&shown->effects);
    finish(show, shown, host);
}

bool timeline_update(timeline *show, board *shown, stage *host, float seconds) {
    if (!show->running) {
        return false;
    }
    backlog *coming = &show->coming;
    show->pause -= seconds * fmaxf(1, (float)coming->count / UNHURRIED_EVENTS);
    while (show->pause <= 0 && coming->next < coming->count) {
        float pause = beat_play_next(shown, host, coming, false);
        show->pause += show->overdue > 0 ? 0 : pause;
        show->overdue -= show->overdue > 0 ? 1 : 0;
    }
    if (show->pause <= 0) {
        finish(show, shown, host);
    }
    return true;
}
