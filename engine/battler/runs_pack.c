/* The pack "runs": data, but for plotting a map. */
#include "battler/battler_pack.h"
#include "battler/map.h"

/* Generated from the files in runs/. */
extern const faro_native_file runs_pack_files[];

static const char *const REQUIRED[] = {"battler", "counters", NULL};
static const faro_native_action *const ACTIONS[] = {&plot_map_action, NULL};

#define MAP_USE(index, category, name) {category, name},
static const faro_use USES[] = {MAP_NAMES(MAP_USE)};

const faro_native_pack runs_pack = {.id = "runs",
                                    .version = "1.0.0",
                                    .required = REQUIRED,
                                    .actions = ACTIONS,
                                    .files = runs_pack_files,
                                    .uses = USES,
                                    .use_count = MAP_NAME_COUNT};
