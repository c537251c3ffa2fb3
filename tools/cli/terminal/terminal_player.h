/* Plays a game with a person at the keyboard. */
#ifndef FARO_CLI_TERMINAL_PLAYER_H
#define FARO_CLI_TERMINAL_PLAYER_H

#include "seating.h"

exit_status play_in_terminal(invocation *call, faro_id scenario, const seating *seats,
                             uint64_t seed);
/* Goes on with the save that --load names, or else the newest unfinished game. */
exit_status resume_in_terminal(invocation *call);

#endif
