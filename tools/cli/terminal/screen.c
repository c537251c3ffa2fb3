#include "screen.h"

#include <string.h>

#include "choice_view.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "fight_view.h"
#include "items.h"
#include "map_view.h"
#include "new_run_view.h"
#include "room_views.h"
#include "table_view.h"
#include "widgets.h"

typedef struct scene_view {
    const char *scene;
    void (*show)(text *page, sheet *rows, const viewpoint *view, menu *choices);
} scene_view;

static const scene_view scene_views[] = {
    {FARO_RUNS_SCENE_NEW_RUN, show_new_run}, {FARO_RUNS_SCENE_BONUS, show_options},
    {FARO_RUNS_SCENE_MAP, show_travel},      {FARO_RUNS_SCENE_REWARDS, show_rewards},
    {FARO_RUNS_SCENE_SHOP, show_shop},       {FARO_RUNS_SCENE_REST, show_options},
    {FARO_RUNS_SCENE_EVENT, show_options},
};

static const scene_view *find_scene_view(const viewpoint *view, faro_id scene) {
    for (int i = 0; view->has_run && i < COUNT_OF(scene_views); i++) {
        if (is_named(view, FARO_SCENE, scene, scene_views[i].scene)) {
            return &scene_views[i];
        }
    }
    return NULL;
}

static faro_entity act_under_way(const viewpoint *view) {
    return view->has_run ? game_stat(view, FARO_RUNS_STAT_ACT) : 0;
}

static void add_place(text *line, const viewpoint *view) {
    const char *act = DIGITS_OF(stat_named(view, act_under_way(view), FARO_RUNS_STAT_NUMBER));
    const char *floor_number = DIGITS_OF(game_stat(view, FARO_RUNS_STAT_FLOOR));
    faro_number lap = game_stat(view, FARO_RUNS_STAT_LAP);
    if (lap > 0) {
        text_add(line, TR("act %s of lap %s, floor %s"), act,
                 DIGITS_OF(faro_number_add(lap, FARO_ONE)), floor_number);
    } else {
        text_add(line, TR("act %s, floor %s"), act, floor_number);
    }
}

void add_progress(text *line, const viewpoint *view) {
    if (!act_under_way(view)) {
        int moves = faro_game_move_count(view->game);
        text_add(line, TR_PLURAL("%d move in", "%d moves in", moves), moves);
        return;
    }
    text_add(line, "%s, ", title_of(view, faro_entity_definition(view->game, hero_of(view))));
    add_place(line, view);
}

static void add_title(text *page, const viewpoint *view, const faro_decision *decision) {
    text title = {0};
    const char *scene = faro_title(view->content, FARO_SCENE, decision->scene);
    if (is_in_a_fight(view, view->game)) {
        text_add(&title, TR("Turn %s"), DIGITS_OF(game_stat(view, FARO_BATTLER_STAT_TURN)));
    } else if (is_named(view, FARO_SCENE, decision->scene, FARO_RUNS_SCENE_EVENT)) {
        add_entity_label(&title, view, game_stat(view, FARO_RUNS_STAT_EVENT));
    } else if (is_named(view, FARO_SCENE, decision->scene, FARO_RUNS_SCENE_MAP) &&
               act_under_way(view)) {
        add_entity_label(&title, view, act_under_way(view));
    } else if (view->has_kit) {
        text_add(&title, "%s", scene);
    } else {
        add_seat_name(&title, view, decision->seat);
        capitalise(&title, 0);
        text_add(&title, ": ");
        add_lower_case(&title, scene);
    }
    add_rule(page, view, text_string(&title));
    text_free(&title);
}

static void add_belt(text *line, const viewpoint *view) {
    faro_zone belt = zone_named(view, FARO_BATTLER_ZONE_BELT);
    int held = faro_zone_count(view->game, belt);
    text_add(line, TR("belt %d/%s"), held, DIGITS_OF(hero_stat(view, FARO_BATTLER_STAT_BELT_SIZE)));
    text_add(line, "%s", held > 0 ? ": " : "");
    add_zone_contents(line, view, belt);
}

/* A fight shows the hero's health and own stats in their place. */
static void add_status(text *page, const viewpoint *view) {
    text line = {0};
    if (act_under_way(view)) {
        if (!is_in_a_fight(view, view->game)) {
            add_health(&line, view, hero_of(view));
            add_own_stats(&line, view, hero_of(view));
            text_add(&line, " | ");
        }
        text_add(&line, TR("%s gold"), DIGITS_OF(hero_stat(view, FARO_RUNS_STAT_GOLD)));
        text_add(&line, " | ");
        add_place(&line, view);
    }
    if (line.length > 0 ||
        faro_zone_count(view->game, zone_named(view, FARO_BATTLER_ZONE_BELT)) > 0) {
        text belt = {0};
        add_belt(&belt, view);
        int width = string_width(text_string(&line)) + string_width(text_string(&belt));
        text_separate(&line, width + (int)strlen("   | ") > view->width ? "\n" : " | ");
        text_add(&line, "%s", text_string(&belt));
        text_free(&belt);
        add_paragraph(page, view, "", text_string(&line));
        add_blank_line(page);
    }
    text_free(&line);
}

static void add_hand_in_brief(text *page, const viewpoint *view) {
    text line = {0};
    add_zone_contents(&line, view, zone_named(view, FARO_BATTLER_ZONE_HAND));
    add_paragraph(page, view, TR("Hand: "), text_string(&line));
    text_free(&line);
}

/* The kit describes its scenes for authors. */
static void add_scene_description(text *page, const viewpoint *view, faro_id scene) {
    faro_text about;
    text line = {0};
    faro_game_describe_scene(view->game, is_built_in(view, FARO_SCENE, scene) ? 0 : scene,
                             view->viewer, &about);
    add_description(&line, view, &about);
    if (line.length > 0) {
        add_blank_line(page);
        add_paragraph(page, view, "", text_string(&line));
    }
    text_free(&line);
}

static void show_scene(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    faro_decision decision = faro_game_decision(view->game);
    const scene_view *own = find_scene_view(view, decision.scene);
    if (is_in_a_fight(view, view->game)) {
        add_fight(page, view);
        if (decision.is_choice) {
            add_hand_in_brief(page, view);
        } else if (is_named(view, FARO_SCENE, decision.scene, FARO_BATTLER_SCENE_COMBAT)) {
            list_hand(rows, view, choices);
        } else {
            add_table(page, view);
        }
    } else if (own && !decision.is_choice) {
        own->show(page, rows, view, choices);
    } else if (!view->has_kit || !is_built_in(view, FARO_SCENE, decision.scene)) {
        add_table(page, view);
    }
    add_widgets(page, view);
    if (decision.is_choice) {
        list_choice(rows, view, choices);
    } else if (!own) {
        add_scene_description(page, view, decision.scene);
    }
}

void add_decision(text *page, const viewpoint *view, menu *choices) {
    faro_decision decision = faro_game_decision(view->game);
    sheet rows = {0};
    add_title(page, view, &decision);
    if (view->has_kit) {
        add_status(page, view);
    }
    if (choices->count > 0 && is_named(view, FARO_MOVE, choices->moves->id, FARO_MOVE_RECOVER)) {
        sheet_add_heading(&rows,
                          TR("Every move here goes wrong. Recovering goes on without them."));
    } else {
        show_scene(page, &rows, view, choices);
    }
    if (choices->count == 0) {
        sheet_add_heading(&rows, TR("No move is listed here: type one of the game's commands."));
    }
    add_blank_line(page);
    add_sheet(page, view, &rows);
    list_tools(&rows, view, choices);
    list_other_moves(&rows, view, choices);
    add_sheet(page, view, &rows);
}

static void add_winners(text *line, const viewpoint *view, uint32_t winners) {
    int count = 0;
    for (int seat = 0; seat < view->seats->count; seat++) {
        if (winners >> seat & 1) {
            text_add(line, "%s", count++ > 0 ? TR(" and ") : "");
            add_seat_label(line, view, seat);
        }
    }
    if (count == 0) {
        text_add(line, "%s",
                 view->seats->count == 1 && view->viewer == 0 ? TR("you lost") : TR("nobody won"));
    } else {
        text_frame(line, 0, count == 1 ? TR("%s won") : TR("%s tied"));
    }
    capitalise(line, 0);
}

static void add_result(text *page, const viewpoint *view) {
    faro_result result = faro_game_result(view->game);
    text line = {0};
    if (result.faulted) {
        text_add(&line, TR("The game cannot go on: %s"), faro_game_error(view->game));
    } else {
        add_winners(&line, view, result.winners);
    }
    text_add(&line, ".");
    /* A run's metrics are for batches, and it has a summary. */
    faro_id scenario = faro_game_scenario(view->game);
    int count = act_under_way(view) ? 0 : faro_metric_count(view->content, scenario);
    for (int i = 0; i < count; i++) {
        text_add(&line, "%s%s ", i == 0 ? " (" : ", ",
                 i == 0 ? TR_IN("name", "moves")
                        : TR_IN("name", faro_metric_name(view->content, scenario, i)));
        add_number(&line, faro_game_metric(view->game, i));
    }
    text_add(&line, "%s", count > 0 ? ")" : "");
    add_blank_line(page);
    add_lines(page, view, text_string(&line));
    text_free(&line);
}

static void list_zone(sheet *rows, const viewpoint *view, const char *label, const char *zone) {
    if (faro_zone_count(view->game, zone_named(view, zone)) > 0) {
        row *line = sheet_add(rows, ROW_PLAIN);
        text_add(&line->label, "%s", label);
        add_zone_contents(&line->words, view, zone_named(view, zone));
    }
}

static void list_deeds(sheet *rows, const viewpoint *view) {
    static const char *const counters[] = {
        FARO_COUNTERS_STAT_FIGHTS_WON,   FARO_RUNS_STAT_ELITES_WON,
        FARO_RUNS_STAT_BOSSES_WON,       FARO_COUNTERS_STAT_CARDS_PLAYED,
        FARO_COUNTERS_STAT_DAMAGE_DEALT, FARO_COUNTERS_STAT_DAMAGE_TAKEN,
        FARO_RUNS_STAT_GOLD_GAINED};
    row *line = sheet_add(rows, ROW_PLAIN);
    text_add(&line->label, TR("In all"));
    for (int i = 0; i < COUNT_OF(counters); i++) {
        text_separate(&line->words, ", ");
        add_stat(&line->words, view, game_stat(view, FARO_COUNTERS_STAT_THIS_RUN),
                 faro_find(view->content, FARO_STAT, counters[i]));
    }
}

static void add_summary(text *page, const viewpoint *view) {
    text line = {0};
    add_progress(&line, view);
    text_add(&line, TR(", difficulty %s"), DIGITS_OF(game_stat(view, FARO_RUNS_STAT_DIFFICULTY)));
    text_add(&line, "\n");
    add_health(&line, view, hero_of(view));
    text_add(&line, ", ");
    text_add(&line, TR("%s gold"), DIGITS_OF(hero_stat(view, FARO_RUNS_STAT_GOLD)));
    add_paragraph(page, view, "", text_string(&line));
    text_free(&line);
    sheet rows = {0};
    sheet_add_heading(&rows, "");
    if (faro_game_result(view->game).winners == 0) {
        list_zone(&rows, view, TR("Fell to"), FARO_BATTLER_ZONE_ENEMIES);
    }
    list_zone(&rows, view, TR("Deck"), FARO_ZONE_DECK);
    list_zone(&rows, view, TR("Relics"), FARO_BATTLER_ZONE_RELICS);
    list_zone(&rows, view, TR("Modifiers"), FARO_RUNS_ZONE_MODIFIERS);
    list_deeds(&rows, view);
    add_sheet(page, view, &rows);
}

void add_ending(text *page, const viewpoint *view) {
    add_rule(page, view, TR("The end"));
    if (act_under_way(view)) {
        add_summary(page, view);
    } else if (is_in_a_fight(view, view->game)) {
        add_fight(page, view);
    } else {
        add_table(page, view);
    }
    add_result(page, view);
}
