/* Says which key or button does what, for the device that was used last. */
#ifndef PLAY_COMBAT_PROMPTS_H
#define PLAY_COMBAT_PROMPTS_H

#include "combat/grip.h"

/* A key cap, or a gamepad's button. Either may be 0. The mouse gets none. */
void prompt_draw_key(const stage *host, int key, int button, faro_ui_point centre);
/* How to aim, play and cancel what is held. It stands above the hero, clear of any intent. */
void prompt_draw_aiming(const stage *host);

#endif
