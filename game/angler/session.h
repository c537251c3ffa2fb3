/* The one way in. All that changes the game passes through here, as moves.
 *
 * The screen needs the game after every tick, but a replay should have a line only when the
 * controls change. So there are two games. `game` takes "hold STEER BUTTON 1" at every tick. `kept`
 * takes each run of equal ticks as one move, when it ends, and is what is recorded and saved. */
#ifndef ANGLER_SESSION_H
#define ANGLER_SESSION_H

#include "faro/recording.h"

enum { TICK_RATE = 30 };

typedef struct controls {
    int steer; /* -1, 0 or 1 */
    bool button;
} controls;

typedef struct session {
    faro_game *game;
    faro_game *kept;
    faro_recording *recording;
    faro_saves *saves; /* NULL if nothing is saved */
    faro_id hold;
    faro_id fishing;
    controls held;
    int ticks;    /* by which `kept` is behind */
    bool is_show; /* nobody's game, such as the one behind the title: it leaves no file */
} session;

/* `record` is a file for the replay, or NULL. Close the session even if this fails. */
bool session_open(session *play, const faro_content *content, const char *record, bool saves);
/* Returns false if the replay that was asked for could not be written. */
bool session_close(session *play);

/* Each of these ends the game that was under way, and says why if it returns false. */
bool session_start(session *play, const faro_start_options *start, bool is_show);
bool session_load(session *play, const char *slot);
bool session_follow(session *play, faro_replay *replay);
/* The save that "continue" would load, or NULL. */
const char *session_unfinished(session *play);

bool session_is_fishing(const session *play);
/* Both say why if they return false, and have then changed nothing. */
bool session_tick(session *play, controls held);
bool session_move(session *play, const faro_move *move);
/* Brings the replay and the autosave up to this tick. */
void session_save(session *play);

#endif
