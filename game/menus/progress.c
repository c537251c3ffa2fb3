#include "menus/progress.h"

#include "faro/names.h"
#include "faro/system.h"
#include "faro/tr.h"

bool progress_is_of_a_run(const faro_content *content) {
    return faro_find(content, FARO_SCENE, FARO_RUNS_SCENE_MAP) != 0;
}

void progress_date(int64_t seconds, char *text, size_t size) {
    (void)faro_date_format(seconds, false, seconds != 0 ? "%Y-%m-%d %H:%M" : "", text, size);
}

static faro_value stat_of_game(const faro_game *game, const char *name) {
    faro_id stat = faro_find(faro_game_content(game), FARO_STAT, name);
    return stat == 0 ? 0 : faro_entity_stat(game, faro_game_entity(game), stat);
}

static const char *title_of(const faro_game *game, faro_entity entity) {
    return faro_title(faro_game_content(game), FARO_DEFINITION,
                      faro_entity_definition(game, entity));
}

void progress_of_game(const faro_game *game, char text[PROGRESS_SIZE]) {
    faro_entity act = stat_of_game(game, FARO_RUNS_STAT_ACT);
    if (faro_entity_exists(game, act)) {
        char floor[FARO_NUMBER_TEXT_SIZE];
        faro_format(text, PROGRESS_SIZE, TR("%s, %s, floor %s"),
                    title_of(game, faro_game_player(game, 0)), title_of(game, act),
                    faro_number_format(stat_of_game(game, FARO_RUNS_STAT_FLOOR), floor));
        return;
    }
    int moves = faro_game_move_count(game);
    faro_format(text, PROGRESS_SIZE, TR_PLURAL("%s, after %d move", "%s, after %d moves", moves),
                faro_title(faro_game_content(game), FARO_SCENARIO, faro_game_scenario(game)),
                moves);
}

void progress_of_save(stage *host, const faro_save_info *save, char text[PROGRESS_SIZE]) {
    if (save->opens && storage_peek(host, save->name, host->match->spare)) {
        progress_of_game(host->match->spare, text);
        return;
    }
    const char *reason =
        save->condition == FARO_SAVE_NEWER ? TR("it is from a newer version") : TR("it is damaged");
    faro_format(text, PROGRESS_SIZE, TR("Does not open: %s"),
                save->condition == FARO_SAVE_UNFIT ? TR("it does not fit this version of the game")
                                                   : reason);
}
