#include "stage/stage.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "match/trace.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "stage/stage_layers.h"

#include <time.h>

static void add_toast(stage *host, const char *title, const char *text, const char *picture,
                      const char *sound) {
    toast_item item = {.picture = picture, .sound = sound};
    (void)snprintf(item.title, sizeof item.title, "%s", title);
    (void)snprintf(item.text, sizeof item.text, "%.255s", text);
    toasts_add(&host->toasts, &item);
}

void stage_toast(stage *host, const char *title, const char *text, const char *picture) {
    add_toast(host, title, text, picture, NULL);
}

void stage_tell(stage *host, const char *title, const char *text) {
    if (host->message_count < MAX_MESSAGES) {
        stage_message *message = &host->messages[host->message_count++];
        (void)snprintf(message->title, sizeof message->title, "%s", title);
        (void)snprintf(message->text, sizeof message->text, "%s", text);
    } else {
        console_say("%s: %s", title, text);
        omission_note(host->match, OMITTED_MESSAGES);
    }
}

void stage_announce_achievements(stage *host) {
    const match *played = host->match;
    faro_id achieved = faro_find(played->content, FARO_SIGNAL, FARO_SIGNAL_ACHIEVED);
    faro_event event;
    if (host->viewer != NULL || storage_ignores_game(host)) {
        return;
    }
    for (int i = 0; i < faro_game_event_count(played->game); i++) {
        if (faro_game_event(played->game, i, played->viewer, &event) && event.signal == achieved) {
            faro_id achievement = (faro_id)event.fields[0];
            char title[256];
            faro_text description;
            faro_format(title, sizeof title, TR("Achieved: %s"), match_title(played, achievement));
            faro_definition_describe(played->content, achievement, &description);
            add_toast(host, title, description.text,
                      faro_definition_art(played->content, achievement), "achievement");
        }
    }
}

void stage_show_reason(stage *host, const char *reason, float x) {
    char words[sizeof host->notice.text];
    reason_in_words(host->match, reason, words, sizeof words);
    notice_show(&host->notice, words, x);
}

void stage_refuse(stage *host, const char *reason) {
    stage_show_reason(host, reason, SCREEN_MIDDLE);
    stage_sound(host, "refuse");
}

static bool refuses_for_replay(stage *host) {
    if (host->viewer != NULL) {
        stage_refuse(host, TR("This is a replay. Take over to play from here."));
    }
    return host->viewer != NULL;
}

void stage_note_jump(stage *host) {
    host->has_jumped = true;
    host->changes++;
    host->fault[0] = '\0';
    host->faults = 0;
}

bool stage_apply(stage *host, const faro_move *move) {
    if (refuses_for_replay(host)) {
        return false;
    }
    if (host->is_at_title || stage_bot_is_to_move(host)) {
        stage_refuse(host,
                     host->is_at_title ? TR("No game is being played.") : TR("A bot is to move."));
        return false;
    }
    return stage_make_move(host, move);
}

bool stage_make_move(stage *host, const faro_move *move) {
    const char *ban = match_forbids(host->match, move);
    if (ban != NULL) {
        stage_refuse(host, ban);
        return false;
    }
    /* `move` may point into the game's list, which the move changes. */
    faro_move made = *move;
    int mover = faro_game_seat(host->match->game);
    bool counted = storage_keeps_game(host) && faro_game_identity(host->match->game) != 0;
    faro_status status = match_apply(host->match, &made);
    const char *reason = faro_game_error(host->match->game);
    if (status == FARO_REFUSED) {
        stage_refuse(host, reason);
        return false;
    }
    host->notice = (notice){0};
    host->overlay_is_stale = true;
    host->faults = status == FARO_OK ? 0 : host->faults + 1;
    if (status != FARO_OK || faro_game_result(host->match->game).faulted) {
        console_say("fault: %s", reason);
        (void)snprintf(host->fault, sizeof host->fault, "%s", reason);
    }
    if (status != FARO_OK) {
        return false;
    }
    if (faro_move_travel(host->match->content, &made) != 0) {
        stage_note_jump(host);
        storage_keep(host);
        return true;
    }
    if (counted && faro_game_identity(host->match->game) == 0) {
        stage_toast(host, TR("Console move"), TR("This game no longer counts in your profile."),
                    NULL);
    }
    host->changes++;
    host->last_move = made;
    host->last_mover = mover;
    storage_keep(host);
    stage_announce_achievements(host);
    cues_observe(&host->cues, host->match);
    trace_observe(host->trace, host->match->game);
    for (int i = 0; i < host->layer_count; i++) {
        const stage_layer *each = &host->layers[i];
        if (each->type != NULL && each->type->observe != NULL) {
            each->type->observe(each->self, host);
        }
    }
    return true;
}

bool stage_add_region(stage *host, region part) {
    part.clip = host->clip;
    if (host->regions.count == MAX_REGIONS) {
        omission_note(host->match, OMITTED_REGIONS);
    }
    regions_add(&host->regions, part);
    return region_equals(&part, &host->hovered);
}

void stage_focus(stage *host, const char *name, faro_value value) {
    stage_front(host)->focus = (region){.name = name, .value = value};
}

void stage_change_settings(stage *host) {
    host->settings_changed = true;
    settings_apply(&host->settings, host->ui);
}

void stage_stop_thinking(stage *host) {
    advice_drop(host);
    bot_turn_drop(host);
}

void stage_seat(stage *host, const char *const *names, int count) {
    stage_stop_thinking(host);
    if (!match_seat(host->match, names, count)) {
        stage_stop(host, EXIT_FAILED);
    }
    stage_close_opened(host);
    stage_forget_scene(host);
}

static void request(stage *host, stage_request wanted) {
    host->request = stage_is_stopping(host) ? REQUEST_QUIT : wanted;
}

void stage_restart(stage *host, uint64_t seed) {
    if (!faro_game_result(host->match->game).over && refuses_for_replay(host)) {
        return;
    }
    request(host, REQUEST_START);
    host->requested_seed = seed;
}

void stage_play_again(stage *host) {
    uint64_t last = host->match->start.seed;
    stage_restart(host, host->seed_was_given ? last + 1
                                             : faro_seed_fresh(last * 31 + (uint64_t)time(NULL)));
}

void stage_new_game(stage *host) {
    stage_play_again(host);
    request(host, REQUEST_NEW_GAME);
}

bool stage_load(stage *host, const char *name) {
    storage_catch_up(host);
    bool loaded = storage_load(host, name, host->match->spare);
    if (loaded) {
        request(host, REQUEST_LOADED);
    }
    return loaded;
}

void stage_abandon(stage *host) {
    storage_abandon(host);
    request(host, REQUEST_TITLE);
}

void stage_quit_to_title(stage *host) {
    request(host, REQUEST_TITLE);
}

void stage_quit(stage *host) {
    request(host, REQUEST_QUIT);
}
