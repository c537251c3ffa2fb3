/* --moves and --until: the moves that are made before anything is shown. */
#ifndef PLAY_PROGRAM_FAST_FORWARD_H
#define PLAY_PROGRAM_FAST_FORWARD_H

#include "stage/stage.h"
#include "terminal/arguments.h"
#include "terminal/console.h"

exit_status fast_forward(stage *host, const arguments *given);

#endif
