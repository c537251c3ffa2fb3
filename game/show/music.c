#include "show/music.h"

#include "faro/names.h"
#include "stage/stage.h"

#include <string.h>

#define CHANGE_SECONDS 1.6F

/* An entity that the game's own stat names, such as the act. */
static faro_entity under_way(const match *played, const char *stat) {
    return match_stat(played, faro_game_entity(played->game),
                      faro_find(played->content, FARO_STAT, stat));
}

static faro_id swapped_by(const match *played, faro_entity entity, faro_id usual) {
    return faro_definition_music(played->content, faro_entity_definition(played->game, entity),
                                 usual);
}

/* What plays for a name: the nearest definition's choice, else its own file, else nothing. */
static faro_id resolve(const match *played, const char *name) {
    static const char *const deciders[] = {FARO_RUNS_STAT_ENCOUNTER, FARO_RUNS_STAT_EVENT,
                                           FARO_RUNS_STAT_ACT};
    faro_id usual = faro_find(played->content, FARO_MUSIC, name);
    faro_id swapped = 0;
    for (size_t i = 0; usual != 0 && swapped == 0 && i < sizeof deciders / sizeof *deciders; i++) {
        swapped = swapped_by(played, under_way(played, deciders[i]), usual);
    }
    if (swapped != 0) {
        return swapped;
    }
    return faro_theme_music(played->content, usual)[0] != '\0' ? usual : 0;
}

static bool is_boss_fight(const match *played) {
    faro_value tier = match_stat(played, under_way(played, FARO_RUNS_STAT_ENCOUNTER),
                                 faro_find(played->content, FARO_STAT, FARO_RUNS_STAT_TIER));
    return strcmp(faro_name(played->content, FARO_WORD, (faro_id)tier), "boss") == 0;
}

static faro_id music_of_scene(const match *played, faro_id scene) {
    const char *full_name = faro_full_name(played->content, FARO_SCENE, scene);
    if (scene == 0 || strcmp(full_name, FARO_RUNS_SCENE_NEW_RUN) == 0) {
        return faro_find(played->content, FARO_MUSIC, FARO_MUSIC_TITLE);
    }
    bool is_fight = strcmp(full_name, FARO_BATTLER_SCENE_COMBAT) == 0;
    faro_id music = is_fight && is_boss_fight(played) ? resolve(played, FARO_MUSIC_BOSS) : 0;
    music = music != 0 ? music : resolve(played, faro_name(played->content, FARO_SCENE, scene));
    bool is_on_map = !is_fight && under_way(played, FARO_RUNS_STAT_ACT) != 0;
    return music != 0 ? music : resolve(played, is_on_map ? FARO_MUSIC_MAP : FARO_MUSIC_COMBAT);
}

void music_update(music_choice *music, const stage *host, bool has_caught_up) {
    const match *played = host->match;
    if (!music->has_begun || music->scene != host->shown_scene) {
        faro_id usual = music_of_scene(played, host->shown_scene);
        music->cued = usual == music->usual ? music->cued : 0;
        music->usual = usual;
        music->scene = host->shown_scene;
        music->has_begun = true;
    }
    if (has_caught_up && music->coming != 0) {
        music->cued = music->coming;
        music->coming = 0;
    }
    bool has_ended = has_caught_up && music->scene != 0 && faro_game_result(played->game).over;
    music->cued = has_ended ? 0 : music->cued;
    faro_id wanted = has_ended ? 0 : music->cued != 0 ? music->cued : music->usual;
    if (wanted != music->playing) {
        const char *path = faro_theme_music(played->content, wanted);
        faro_ui_play_music(host->ui, path[0] != '\0' ? path : NULL, CHANGE_SECONDS);
        music->playing = wanted;
    }
}
