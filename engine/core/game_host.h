/* Whose memory, log and files a game uses. */
#ifndef FARO_CORE_GAME_HOST_H
#define FARO_CORE_GAME_HOST_H

#include "faro/host.h"

const faro_host *host_of_game(const faro_game *game);

#endif
