#include "run/run_display.h"

#include "run/reading.h"
#include "shelves/shelves.h"

#include <math.h>
#include <stdlib.h>

#define NOTICE_SECONDS 1.6F

run_display *run_display_create(const faro_content *content) {
    run_display *display = calloc(1, sizeof *display);
    if (display == NULL) {
        return NULL;
    }
    display->earlier = faro_game_create(content, NULL);
    if (display->earlier == NULL) {
        run_display_destroy(display);
        return NULL;
    }
    return display;
}

void run_display_destroy(run_display *display) {
    if (display != NULL) {
        changes_free(&display->changed);
        faro_game_destroy(display->earlier);
        free(display);
    }
}

faro_number eased_number_shown(const eased_number *number) {
    return faro_number_add(number->value, faro_number_from_whole(llroundf(number->lag)));
}

faro_number eased_number_set(eased_number *number, faro_number value, bool announced) {
    faro_number difference = faro_number_subtract(value, number->value);
    if (!announced) {
        *number = (eased_number){.value = value};
        return 0;
    }
    if (difference != 0) {
        number->value = value;
        number->lag -= (float)faro_number_to_double(difference);
        number->difference = difference;
        number->notice = (faro_ui_tween){.duration = NOTICE_SECONDS};
    }
    return difference;
}

static bool ease(eased_number *number, float seconds) {
    bool moved = faro_ui_approach(&number->lag, 0, 0.1F, 0.5F, seconds);
    return faro_ui_tween_advance(&number->notice, seconds) || moved;
}

static void follow_numbers(run_display *display, stage *host, bool goes_on, bool was_in_fight) {
    const match *now = host->match;
    if (eased_number_set(&display->gold, run_hero_stat(now, FARO_RUNS_STAT_GOLD), goes_on) > 0) {
        stage_sound(host, "gold");
    }
    /* A fight shows its own wounds. */
    bool announced = goes_on && !was_in_fight;
    eased_number_set(&display->maximum_health, run_hero_stat(now, FARO_BATTLER_STAT_MAX_HP),
                     announced);
    faro_number healed =
        eased_number_set(&display->health, run_hero_stat(now, FARO_BATTLER_STAT_HP), announced);
    if (healed != 0) {
        stage_sound(host, healed > 0 ? "heal" : "hit");
    }
}

void run_display_forget(run_display *display) {
    display->is_following = false;
    display->to_aim = 0;
    display->card_to_take = 0;
    changes_free(&display->changed);
}

static void follow_game(run_display *display, stage *host) {
    const match *now = host->match;
    if (display->is_following &&
        faro_game_move_count(now->game) == faro_game_move_count(display->earlier)) {
        return;
    }
    match earlier = *now;
    earlier.game = display->earlier;
    bool goes_on = display->is_following && run_is_under_way(&earlier);
    if (goes_on) {
        changes_find(&display->changed, &earlier, now);
    }
    display->is_following = true;
    follow_numbers(display, host, goes_on,
                   goes_on && run_game_stat(&earlier, FARO_RUNS_STAT_ENCOUNTER) != 0);
    display->explained = (region){0};
    faro_game_fork(display->earlier, now->game);
}

bool run_display_update(stage *host, float seconds, bool scene_is_behind) {
    run_display *display = host->run;
    bool moved = ease(&display->health, seconds);
    moved |= ease(&display->maximum_health, seconds);
    moved |= ease(&display->gold, seconds);
    for (int i = 0; i < MAX_PULSES; i++) {
        moved |= faro_ui_tween_advance(&display->pulses[i].swell, seconds);
    }
    if (!scene_is_behind || !display->is_following) {
        follow_game(display, host);
    }
    moved |= shelves_update(host, seconds, scene_is_behind);
    moved |= changes_update(&display->changed, host, seconds);
    return moved || faro_ui_tween_is_running(&display->gold.notice) ||
           faro_ui_tween_is_running(&display->health.notice) ||
           faro_ui_tween_is_running(&display->maximum_health.notice) || display->changed.count > 0;
}
