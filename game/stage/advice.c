#include "stage/advice.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "match/advice_words.h"
#include "stage/stage_layers.h"

static bool is_given(const stage *host) {
    const match *played = host->match;
    return stage_person_is_playing(host) &&
           faro_scenario_gives_advice(played->content, faro_game_scenario(played->game));
}

bool advice_can_be_asked(const stage *host) {
    return is_given(host) && !stage_bot_is_to_move(host) &&
           faro_game_seat(host->match->game) == host->match->viewer;
}

bool advice_has_button(stage *host) {
    return is_given(host) && stage_front(host) < &host->layers[FIRST_OPENED_LAYER];
}

bool advice_has_stick(const stage *host) {
    return !host->undo.can_redo;
}

static bool was_asked(const advice_state *advice) {
    return advice->thinking != NULL || advice->given.count > 0;
}

void advice_drop(stage *host) {
    thinker_drop(host->advice.thinking);
    host->advice = (advice_state){0};
}

void advice_ask(stage *host) {
    advice_state *advice = &host->advice;
    if (!advice_can_be_asked(host)) {
        stage_refuse(host, TR("It is not your move."));
    } else if (!was_asked(advice)) {
        /* What the command line leads to is the same on every machine. */
        double seconds = host->is_still ? 0 : FARO_ADVICE_SECONDS;
        advice->thinking = thinker_start(host->match->game, NULL, seconds);
        advice->asked_at = host->changes;
        if (advice->thinking == NULL) {
            stage_refuse(host, TR("There is not enough memory for a hint."));
        }
    }
}

static void drop_if_stale(stage *host) {
    if (was_asked(&host->advice) &&
        (host->advice.asked_at != host->changes || !advice_can_be_asked(host))) {
        advice_drop(host);
    }
}

void advice_await(stage *host) {
    advice_state *advice = &host->advice;
    drop_if_stale(host);
    if (advice->thinking == NULL) {
        return;
    }
    advice->given = thinker_finish(advice->thinking, advice->words, sizeof advice->words);
    advice->thinking = NULL;
    if (advice->given.count == 0) {
        stage_refuse(host, advice->words);
        return;
    }
    advice_in_words(host->match, &advice->given, advice->words, sizeof advice->words);
    advice->is_new = true;
    stage_sound(host, FARO_SOUND_HINT);
}

void advice_update(stage *host) {
    drop_if_stale(host);
    if (host->advice.thinking != NULL && thinker_is_done(host->advice.thinking)) {
        advice_await(host);
    }
}

static bool toggle(stage *host) {
    if (!advice_has_button(host)) {
        return false;
    }
    drop_if_stale(host);
    if (was_asked(&host->advice)) {
        advice_drop(host);
    } else {
        advice_ask(host);
    }
    return true;
}

bool advice_take_key(stage *host, const faro_ui_event *event) {
    int key = event->key;
    bool asks = key == 'h' || key == FARO_UI_KEY_F1 ||
                (key == FARO_UI_KEY_PAD_RIGHT_STICK && advice_has_stick(host));
    /* A view may have a use of its own for the key. */
    return event->type == FARO_UI_KEY_PRESSED && asks && !host->is_typing &&
           regions_with_key(&host->regions, key).name == NULL && toggle(host);
}

bool advice_take_click(stage *host, const region *activated) {
    return region_is(activated, "advice") && toggle(host);
}
