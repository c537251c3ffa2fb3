/* --open, --point, --click and --key. */
#ifndef PLAY_PROGRAM_STEPS_H
#define PLAY_PROGRAM_STEPS_H

#include "stage/stage.h"
#include "terminal/arguments.h"

/* Takes each once the stage has come to rest. A wrong one stops the stage. */
void steps_take(stage *host, const command_step *steps, int count);

#endif
