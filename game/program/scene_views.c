#include "program/scene_views.h"

#include "codex/codex_view.h"
#include "combat/combat_view.h"
#include "developer/console_view.h"
#include "faro/names.h"
#include "history/history_view.h"
#include "menus/menus.h"
#include "overlays/overlays.h"
#include "replay/replay_menus.h"
#include "run/run_views.h"
#include "table/table_view.h"

/* The stage itself asks for "table" (a scene with no row), "picker", "fault", "ending", "title" and
 * "pause". The menus ask for "codex" and "history", and the key ` for "console". */
const faro_named_view built_in_views[] = {
    {FARO_BATTLER_SCENE_COMBAT, &combat_view},
    {FARO_RUNS_SCENE_NEW_RUN, &new_run_view},
    {FARO_RUNS_SCENE_RUN, &passage_view},
    {FARO_RUNS_SCENE_BATTLE, &passage_view},
    {FARO_RUNS_SCENE_OPTIONS, &options_view},
    {FARO_RUNS_SCENE_BONUS, &options_view},
    {FARO_RUNS_SCENE_REST, &options_view},
    {FARO_RUNS_SCENE_EVENT, &options_view},
    {FARO_RUNS_SCENE_MAP, &map_view},
    {FARO_RUNS_SCENE_REWARDS, &rewards_view},
    {FARO_RUNS_SCENE_SHOP, &shop_view},

    {"table", &table_view},
    {"picker", &picker_overlay},
    {"pile", &pile_overlay},
    {"ending", &ending_overlay},
    {"summary", &summary_view},
    {"map", &map_overlay},

    {"fault", &fault_overlay},
    {"title", &title_menu},
    {"pause", &pause_menu},
    {"codex", &codex_view},
    {"history", &history_view},
    {"console", &console_view},
    {"settings", &settings_menu},
    {"mods", &mods_menu},
    {"load", &load_menu},
    {"save", &save_menu},
    {"replays", &replays_menu},
    {"jump", &jump_menu},
    {"seats", &seats_menu},
    {"hand_over", &hand_over_menu},
    {0},
};
