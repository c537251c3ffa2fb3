#include "pilot.h"

#include "complaints.h"
#include "reading.h"

enum { NUDGE_TICKS = 6 };

bool pilot_is_aboard(const pilot *self) {
    return self->bot != NULL || self->replay != NULL;
}

static bool choose_move(pilot *self, faro_game *game, faro_move *move) {
    if (self->replay != NULL) {
        if (faro_game_hash(game) != faro_replay_get_step(self->replay, self->moves)->hash) {
            return complain("the game has parted from the replay; `faro verify` says why", "");
        }
        return faro_replay_move(self->replay, self->moves + 1, game, move) == FARO_OK;
    }
    const faro_move *chosen = faro_bot_choose(self->bot, game);
    if (chosen != NULL) {
        *move = *chosen;
    }
    return chosen != NULL;
}

bool pilot_step(pilot *self, session *play) {
    if (self->ticks == 0) {
        faro_move move = {0};
        if (!choose_move(self, play->game, &move)) {
            return false;
        }
        self->moves++;
        bool is_nudge = move.id == id_of(faro_game_content(play->game), FARO_MOVE, "nudge");
        if (move.id != play->hold && !is_nudge) {
            return session_move(play, &move);
        }
        self->held = (controls){(int)faro_number_to_whole(move.picks[0]), move.picks[1] != 0};
        self->ticks = is_nudge ? NUDGE_TICKS : faro_number_to_whole(move.picks[2]);
    }
    int visit = faro_game_decision(play->game).visit;
    bool has_ticked = session_tick(play, self->held);
    /* Dusk cuts a move short. */
    bool goes_on = session_is_fishing(play) && faro_game_decision(play->game).visit == visit;
    self->ticks = goes_on ? self->ticks - 1 : 0;
    return has_ticked;
}

void pilot_dismiss(pilot *self) {
    faro_bot_destroy(self->bot);
    faro_replay_destroy(self->replay);
    *self = (pilot){0};
}
