/* For the stage's own parts: which views are open. */
#ifndef PLAY_STAGE_STAGE_LAYERS_H
#define PLAY_STAGE_STAGE_LAYERS_H

#include "stage/stage.h"

void stage_stop(stage *host, exit_status status);
bool stage_is_stopping(const stage *host);
/* Closes what is in the layer, and opens `type` unless that is NULL. */
void stage_replace_view(stage *host, stage_layer *slot, const view *type, faro_value value);
/* Returns whether there were any. */
bool stage_remove_closed(stage *host);
/* Marks all the opened views as closing. */
void stage_close_opened(stage *host);
/* Has the scene's view opened afresh. */
void stage_forget_scene(stage *host);
/* Says why something cannot be done. */
void stage_refuse(stage *host, const char *reason);
/* Call it when the game has gone back or ahead, and not by one move. */
void stage_note_jump(stage *host);
/* As stage_apply, whoever is to move. */
bool stage_make_move(stage *host, const faro_move *move);
/* Those of the last move or start. */
void stage_announce_achievements(stage *host);
bool stage_is_paused(const stage *host);
bool stage_bot_is_to_move(const stage *host);
/* Whether a person is playing a game that is under way. */
bool stage_person_is_playing(const stage *host);
/* Ends the search for a hint or for a bot's move. Call it before the bots or the content go. */
void stage_stop_thinking(stage *host);
void stage_close_all(stage *host);
stage_layer *stage_front(stage *host);
bool stage_scene_is_behind(const stage *host);

#endif
