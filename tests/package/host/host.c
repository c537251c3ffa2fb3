/* A program outside Faro, which plays Beacon with a bot. It is built as C and as C++. */
#include "faro/names.h"
#include "faro/sim.h"

#include <stdio.h>
#include <string.h>

/* The engine has functions of these names too, and must neither clash with these nor call them. */
#ifdef __cplusplus
extern "C" {
#endif
static int own_calls;

void intercept(void) {
    own_calls++;
}

void refuse(void) {
    own_calls++;
}

void utf8_read(void) {
    own_calls++;
}
#ifdef __cplusplus
}
#endif

static bool play(const faro_content *content) {
    faro_game *game = faro_game_create(content, NULL);
    faro_bot *bot = faro_bot_create(content, "eager", NULL);
    bool works = game && bot && faro_game_start(game, faro_default_scenario(content), 7) == FARO_OK;
    if (works) {
        faro_move move;
        works = faro_move_parse(game, "nonsense", &move) == FARO_REFUSED;
        faro_bot_reset(bot, 7, 0);
        printf("%s has %d seat\n", faro_pack_of_game(content)->title, faro_game_seat_count(game));
    }
    while (works && !faro_game_result(game).over) {
        works = faro_game_apply(game, faro_bot_choose(bot, game)) == FARO_OK;
    }
    if (works) {
        printf("over after %d moves\n", faro_game_move_count(game));
    }
    faro_bot_destroy(bot);
    faro_game_destroy(game);
    return works;
}

int main(int count, char **words) {
    printf("Faro %s\n", faro_version());
    faro_load_options options;
    memset(&options, 0, sizeof options);
    options.game = "beacon";
    options.external = count > 1 ? words[1] : NULL;
    faro_content *content = faro_content_load(&options, NULL);
    bool works = content && faro_find(content, FARO_STAT, FARO_BATTLER_STAT_HP) && play(content);
    faro_content_destroy(content);
    return works && own_calls == 0 ? 0 : 1;
}
