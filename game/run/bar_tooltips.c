#include "run/bar_tooltips.h"

#include "faro/tr.h"
#include "run/reading.h"
#include "widgets/description.h"

#include <stdio.h>

static void add_run(tooltip *tip, const match *played) {
    char seed[FARO_SEED_TEXT_SIZE];
    faro_text text = {0};
    faro_format(text.text, sizeof text.text, TR("Act %d, floor %d\nDifficulty %d\nSeed %s"),
                match_whole(run_stat(played, run_game_stat(played, FARO_RUNS_STAT_ACT),
                                     FARO_RUNS_STAT_NUMBER)),
                match_whole(run_game_stat(played, FARO_RUNS_STAT_FLOOR)),
                match_whole(run_game_stat(played, FARO_RUNS_STAT_DIFFICULTY)),
                faro_seed_format(faro_game_seed(played->game), seed));
    int modifiers = faro_zone_count(played->game, run_zone(played, FARO_RUNS_ZONE_MODIFIERS));
    description_append(&text, modifiers > 0 ? TR("\nSelect to see the modifiers.") : "");
    tooltip_add(tip, match_title(played, run_current(played, FARO_RUNS_STAT_ACT)), text.text);
}

static void add_tool(tooltip *tip, const match *played, faro_entity tool) {
    tooltip_add_entity(tip, played, tool);
    if (run_stat(played, tool, FARO_STAT_SILENCED) != 0) {
        tooltip_add(tip, TR("Silenced"), TR("It does nothing for now."));
    }
}

void bar_tooltips_add(tooltip *tip, const match *played, const region *part) {
    if ((region_is(part, "relic") || region_is(part, "consumable")) && !part->disabled) {
        add_tool(tip, played, part->value);
    } else if (region_is(part, "health")) {
        tooltip_add_stat(tip, played, 0, played->ids.hp);
        tooltip_add_stat(tip, played, run_hero(played), played->ids.max_hp);
    } else if (region_is(part, "floor")) {
        add_run(tip, played);
    } else if (region_is(part, "character")) {
        tooltip_add_entity(tip, played, run_hero(played));
    } else if (region_is(part, "gold")) {
        tooltip_add_stat(tip, played, 0,
                         faro_find(played->content, FARO_STAT, FARO_RUNS_STAT_GOLD));
    } else if (region_is(part, "empty_slot")) {
        tooltip_add(tip, part->label, TR("There is room for a consumable here."));
    } else if (region_is(part, "more_items")) {
        tooltip_add(tip, part->label, TR("Select to see them all."));
    }
}
