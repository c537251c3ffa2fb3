#include "scene_views.h"

#include "combat/combat_view.h"
#include "console.h"
#include "faro/names.h"

#include <string.h>

static const struct {
    const char *scene;
    const view *shown_by;
} scene_views[] = {
    {FARO_BATTLER_SCENE_COMBAT, &combat_view},
};

const view *scene_view_of(const faro_game *game) {
    faro_id scene = faro_game_decision(game).scene;
    if (scene == 0) {
        console_say("the game is in no scene, so the window has nothing to show");
        return NULL;
    }
    const char *name = faro_full_name(faro_game_content(game), FARO_SCENE, scene);
    for (size_t i = 0; i < sizeof scene_views / sizeof *scene_views; i++) {
        if (strcmp(scene_views[i].scene, name) == 0) {
            return scene_views[i].shown_by;
        }
    }
    console_say("the window has no view for the scene '%s'", name);
    return NULL;
}
