/* --moves and --until: the moves that are made before anything is shown. */
#ifndef PLAY_FAST_FORWARD_H
#define PLAY_FAST_FORWARD_H

#include "arguments.h"
#include "console.h"
#include "match.h"

exit_status fast_forward(match *played, const arguments *given);

#endif
