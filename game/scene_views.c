#include "scene_views.h"

#include "codex/codex_view.h"
#include "combat/combat_view.h"
#include "developer/console_view.h"
#include "faro/names.h"
#include "history/history_view.h"
#include "menus/menus.h"
#include "overlays/overlays.h"

/* The stage itself asks for "table" (a scene with no row), "picker", "fault", "ending", "title" and
 * "pause". The menus ask for "codex" and "history", and the key ` for "console". */
const named_view built_in_views[] = {
    {FARO_BATTLER_SCENE_COMBAT, &combat_view},

    {"picker", &picker_overlay},
    {"pile", &pile_overlay},
    {"ending", &ending_overlay},

    {"fault", &fault_overlay},
    {"title", &title_menu},
    {"pause", &pause_menu},
    {"codex", &codex_view},
    {"history", &history_view},
    {"console", &console_view},
    {"settings", &settings_menu},
    {"load", &load_menu},
    {"save", &save_menu},
    {"seats", &seats_menu},
    {"hand_over", &hand_over_menu},
    {0},
};
