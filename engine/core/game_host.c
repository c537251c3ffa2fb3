#include "core/game_host.h"

#include "faro/game.h"

const faro_host *host_of_game(const faro_game *game) {
    return faro_content_host(faro_game_content(game));
}
