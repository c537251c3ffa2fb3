#include "combat/timeline.h"

#include "combat/beats.h"

#include <math.h>

/* A move with more events than this is shown faster. */
#define UNHURRIED_EVENTS 120.0F

void timeline_begin(timeline *show, const match *played) {
    show->count = 0;
    show->next = 0;
    show->pause = 0;
    show->running = true;
    int count = faro_game_event_count(played->game);
    for (int i = 0; i < count && show->count < MAX_TIMELINE_EVENTS; i++) {
        if (faro_game_event(played->game, i, OWN_SEAT, &show->events[show->count])) {
            show->count++;
        }
    }
}

void timeline_skip(timeline *show, board *shown, const match *played) {
    if (show->running) {
        show->running = false;
        fighters_catch_up(&shown->fighters, played);
        cards_catch_up(&shown->cards, played);
        hud_catch_up(&shown->frame, played);
    }
}

bool timeline_update(timeline *show, board *shown, const stage *host, float seconds) {
    if (!show->running) {
        return false;
    }
    show->pause -= seconds * fmaxf(1, (float)show->count / UNHURRIED_EVENTS);
    while (show->pause <= 0 && show->next < show->count) {
        show->pause += beat_play(shown, host, &show->events[show->next++]);
    }
    if (show->pause <= 0) {
        timeline_skip(show, shown, host->match);
    }
    return true;
}
