#include "stage/cues.h"

#include <string.h>

static void add_hint(cue_inbox *inbox, faro_id hint) {
    for (int i = 0; i < inbox->hint_count; i++) {
        if (inbox->hints[i] == hint) {
            return;
        }
    }
    if (inbox->hint_count < MAX_HINTS) {
        inbox->hints[inbox->hint_count++] = hint;
    }
}

void cues_observe(cue_inbox *inbox, const match *played) {
    const faro_game *game = played->game;
    cue_moment now = {faro_game_identity(game), faro_game_seed(game),
                      faro_game_move_count(game) + 1};
    if (now.identity == inbox->observed.identity && now.seed == inbox->observed.seed &&
        now.moves == inbox->observed.moves) {
        return;
    }
    inbox->observed = now;
    inbox->is_new = true;
    inbox->waiting_count = 0;
    inbox->overflows = false;
    for (int i = 0; i < faro_game_event_count(game); i++) {
        faro_event event;
        faro_cue cue;
        if (!faro_game_event(game, i, played->viewer, &event) ||
            !faro_event_cue(played->content, &event, &cue)) {
            continue;
        }
        if (cue.type == FARO_CUE_HINT) {
            add_hint(inbox, cue.id);
        } else if (cue.type == FARO_CUE_MUSIC) {
            inbox->music = cue.id;
        } else if (inbox->waiting_count < MAX_WAITING_CUES) {
            inbox->waiting[inbox->waiting_count++] = cue;
        } else {
            inbox->overflows = true;
        }
    }
}

void cues_forget(cue_inbox *inbox) {
    inbox->observed = (cue_moment){0};
    inbox->waiting_count = 0;
    inbox->overflows = false;
}

void cues_strike_off(cue_inbox *inbox, const faro_cue *cue) {
    for (int i = 0; i < inbox->waiting_count; i++) {
        faro_cue *each = &inbox->waiting[i];
        if (each->type == cue->type && each->id == cue->id && each->text == cue->text &&
            each->target == cue->target) {
            memmove(each, each + 1, (size_t)(--inbox->waiting_count - i) * sizeof *each);
            return;
        }
    }
}
