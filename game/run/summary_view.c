#include "run/run_views.h"

#include "faro/tr.h"
#include "run/reading.h"
#include "run/roster.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"

#include <string.h>

#define PADDING 20.0F
#define FACT_HEIGHT 30.0F

/* The right of the screen is left to its picture. */
static const faro_ui_rect hero_rect = {24, 112, 270, 526};
static const faro_ui_rect record_rect = {306, 112, 654, 526};

typedef struct summary {
    bool won;
    bool stopped;
    char epitaph[256];
    char seed[FARO_SEED_TEXT_SIZE];
    roster achieved;
    roster modifiers;
    roster relics;
    roster deck;
    scroll_area scroll;
    faro_ui_tween entrance;
} summary;

/* Who struck the hero last, or else what did the harm; 0 if the last move does not tell. */
static faro_id killer_of(const match *played) {
    faro_id killer = 0;
    faro_event event;
    for (int i = 0; run_next_event(played, FARO_BATTLER_SIGNAL_DAMAGED, &i, &event);) {
        faro_entity source = event.fields[1] == run_hero(played) ? 0 : event.fields[1];
        faro_id striker = faro_entity_definition(played->game, source);
        if (event.fields[0] == run_hero(played) && event.fields[2] > 0) {
            killer = striker != 0 ? striker : event.cause_definition;
        }
    }
    bool is_part = run_is_a(played, killer, FARO_RUNS_KIND_OPTION) ||
                   run_is_a(played, killer, FARO_RUNS_KIND_PAGE);
    faro_id place = run_current(played, is_part ? FARO_RUNS_STAT_EVENT : FARO_RUNS_STAT_ENCOUNTER);
    return (is_part || killer == 0) && place != 0 ? place : killer;
}

static void write_epitaph(summary *shown, const stage *host) {
    const match *played = host->match;
    const char *act = match_title(played, run_current(played, FARO_RUNS_STAT_ACT));
    faro_id killer = killer_of(played);
    if (shown->stopped) {
        (void)snprintf(shown->epitaph, sizeof shown->epitaph, "%.250s", host->fault);
    } else if (shown->won) {
        faro_format(shown->epitaph, sizeof shown->epitaph, TR("You came through %s."), act);
    } else if (killer != 0) {
        faro_format(shown->epitaph, sizeof shown->epitaph, TR("You fell to %s in %s."),
                    match_title(played, killer), act);
    } else {
        faro_format(shown->epitaph, sizeof shown->epitaph, TR("You fell in %s."), act);
    }
}

/* Those that the game did not begin with. */
static void list_achievements(roster *list, const match *played) {
    faro_value known = 0;
    faro_game_option(played->game, faro_find(played->content, FARO_STAT, FARO_STAT_ACHIEVEMENTS),
                     &known);
    for (faro_id id = 1; id <= faro_count(played->content, FARO_DEFINITION); id++) {
        if (run_is_a(played, id, FARO_KIND_ACHIEVEMENT) && !run_list_has(played, known, id) &&
            run_list_has(played, run_game_stat(played, FARO_STAT_ACHIEVEMENTS), id)) {
            roster_add_definition(list, played, id);
        }
    }
}

static bool open_summary(void *self, stage *host) {
    summary *shown = self;
    const match *played = host->match;
    faro_result result = faro_game_result(played->game);
    shown->stopped = result.faulted;
    shown->won = (result.winners & (1U << OWN_SEAT)) != 0;
    shown->entrance.duration = 0.6F;
    write_epitaph(shown, host);
    if (!storage_ignores_game(host)) {
        list_achievements(&shown->achieved, played);
    }
    roster_add_zone(&shown->modifiers, played, run_zone(played, FARO_RUNS_ZONE_MODIFIERS));
    roster_add_zone(&shown->relics, played, run_zone(played, FARO_BATTLER_ZONE_RELICS));
    roster_add_zone(&shown->deck, played, run_zone(played, FARO_ZONE_DECK));
    stage_sound(host, shown->won ? "victory" : "defeat");
    return true;
}

static void close_summary(void *self) {
    summary *shown = self;
    roster_free(&shown->achieved);
    roster_free(&shown->modifiers);
    roster_free(&shown->relics);
    roster_free(&shown->deck);
}

static void handle_summary(void *self, stage *host, const input *given) {
    const region *part = &given->activated;
    if (region_is(part, "play_again")) {
        stage_play_again(host);
    } else if (region_is(part, "title")) {
        stage_quit_to_title(host);
    } else if (region_is(part, "map")) {
        stage_open_named(host, "map", 0);
    } else if (region_is(part, "seed")) {
        faro_ui_copy_text(host->ui, part->label);
        stage_toast(host, TR("Seed copied"), part->label, NULL);
    } else {
        scroll_handle(&((summary *)self)->scroll, host, given);
    }
}

static bool update_summary(void *self, stage *host, float seconds) {
    summary *shown = self;
    bool moved = faro_ui_tween_advance(&shown->entrance, seconds);
    return scroll_update(&shown->scroll, host, seconds) || moved;
}

static void draw_fact(faro_ui *ui, const char *name, const char *value, faro_ui_rect row) {
    faro_ui_text figure = {.text = value, .face = FARO_UI_BOLD, .size = 17};
    lettering_figure(ui, value, row, figure.size, COLOUR_TEXT, FARO_UI_RIGHT);
    row.width -= faro_ui_text_area(ui, &figure, row).width + 6;
    lettering_line(ui, name, row, 16, COLOUR_QUIET, FARO_UI_LEFT);
}

static void draw_number(faro_ui *ui, const char *name, faro_number value, faro_ui_rect row) {
    char number[FARO_NUMBER_TEXT_SIZE];
    draw_fact(ui, name, faro_number_format(value, number), row);
}

static void draw_hero(summary *shown, stage *host) {
    const match *played = host->match;
    faro_id hero = faro_entity_definition(played->game, run_hero(played));
    panel_draw(host->ui, hero_rect);
    faro_ui_point centre = {faro_ui_rect_centre(hero_rect).x, hero_rect.y + 160};
    scenery_draw_portrait(host, hero, faro_ui_rect_around(centre, 230, 280),
                          &(faro_ui_look){.tint = shown->won ? 0 : COLOUR_DIMMED});
    faro_ui_rect row = {hero_rect.x + PADDING, hero_rect.y + 306, hero_rect.width - 2 * PADDING,
                        44};
    lettering_title(host->ui, match_title(played, hero), row, 25, COLOUR_ACCENT, FARO_UI_CENTRE);
    row.y += 52;
    row.height = FACT_HEIGHT;
    const struct {
        const char *name;
        faro_number value;
    } facts[] = {{TR("Floor"), run_game_stat(played, FARO_RUNS_STAT_FLOOR)},
                 {TR("Difficulty"), run_game_stat(played, FARO_RUNS_STAT_DIFFICULTY)},
                 {TR("Maximum HP"), run_hero_stat(played, FARO_BATTLER_STAT_MAX_HP)},
                 {TR("Gold"), run_hero_stat(played, FARO_RUNS_STAT_GOLD)}};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        draw_number(host->ui, facts[i].name, facts[i].value, row);
        row.y += FACT_HEIGHT;
    }
    faro_seed_format(faro_game_seed(played->game), shown->seed);
    bool lit = stage_add_region(
        host, (region){.name = "seed", .label = shown->seed, .rect = row, .clicks = true});
    draw_fact(host->ui, lit ? TR("Copy") : TR("Seed"), shown->seed, row);
}

static faro_ui_rect fact_cell(faro_ui_rect room, int index) {
    const int columns = 3;
    const float gap = 24;
    float width = (room.width + gap) / (float)columns;
    int row = index / columns;
    return (faro_ui_rect){room.x + (float)(index % columns) * width,
                          room.y + 34 + (float)row * FACT_HEIGHT, width - gap, FACT_HEIGHT};
}

/* What the scenario's "history" keeps of this game, if the game has gone into the profile. */
static const faro_profile_entry *kept_details(const match *played) {
    const faro_past_game *each =
        played->profile == NULL ? NULL : faro_profile_history(played->profile);
    while (each != NULL && each->identity != faro_game_identity(played->game)) {
        each = each->next;
    }
    return each == NULL ? NULL : each->details;
}

static const char *const counters[] = {
    FARO_COUNTERS_STAT_FIGHTS_WON,   FARO_RUNS_STAT_ELITES_WON,
    FARO_RUNS_STAT_BOSSES_WON,       FARO_COUNTERS_STAT_CARDS_PLAYED,
    FARO_COUNTERS_STAT_DAMAGE_DEALT, FARO_COUNTERS_STAT_DAMAGE_TAKEN,
    FARO_RUNS_STAT_GOLD_GAINED};

static bool names_one_of(const char *name, const char *const *stats, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(strchr(stats[i], ':') + 1, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_further_figure(const faro_profile_entry *detail) {
    static const char *const beside[] = {FARO_RUNS_STAT_FLOOR, FARO_RUNS_STAT_DIFFICULTY,
                                         FARO_BATTLER_STAT_MAX_HP, FARO_RUNS_STAT_GOLD};
    return !detail->is_list && detail->items->value != 0 &&
           detail->items->type != FARO_TYPE_DEFINITION &&
           !names_one_of(detail->name, beside, sizeof beside / sizeof *beside) &&
           !names_one_of(detail->name, counters, sizeof counters / sizeof *counters);
}

static void draw_figure(stage *host, const char *name, const char *value, faro_ui_rect cell) {
    stage_add_region(host,
                     (region){.name = "figure", .label = name, .rect = cell, .unfocusable = true});
    draw_fact(host->ui, name, value, cell);
}

/* The run's counters, and then the scenario's own figures. Its metrics are for designers, and stay
 * out. Returns the height. */
static float draw_figures(stage *host, faro_ui_rect room) {
    const match *played = host->match;
    faro_entity tally = run_game_stat(played, FARO_COUNTERS_STAT_THIS_RUN);
    scenery_draw_rule(host, TR("In figures"), (faro_ui_rect){room.x, room.y, room.width, 28});
    int count = 0;
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++) {
        char number[FARO_NUMBER_TEXT_SIZE];
        faro_id stat = faro_find(played->content, FARO_STAT, counters[i]);
        draw_figure(host, faro_title(played->content, FARO_STAT, stat),
                    faro_number_format(match_stat(played, tally, stat), number),
                    fact_cell(room, count++));
    }
    for (const faro_profile_entry *each = kept_details(played); each != NULL; each = each->next) {
        if (is_further_figure(each)) {
            draw_figure(host, each->title, each->items->title, fact_cell(room, count++));
        }
    }
    return fact_cell(room, count - 1).y + FACT_HEIGHT + 12 - room.y;
}

static void draw_record(summary *shown, stage *host, roster_spot *lit) {
    panel_draw(host->ui, record_rect);
    float top = scroll_begin(&shown->scroll, host, faro_ui_rect_inset(record_rect, 5),
                             shown->scroll.content_height);
    faro_ui_rect room = {record_rect.x + PADDING, top + 10, record_rect.width - 2 * PADDING - 8, 0};
    room.y += roster_draw(&shown->achieved, host, "achievement", TR("Achieved"), room, lit);
    room.y += draw_figures(host, room);
    room.y += roster_draw(&shown->relics, host, "relic", TR("Relics"), room, lit);
    char heading[128];
    faro_format(heading, sizeof heading, TR("Deck of %d"), shown->deck.total);
    room.y += roster_draw(&shown->deck, host, "card", heading, room, lit);
    room.y += roster_draw(&shown->modifiers, host, "modifier", TR("Modifiers"), room, lit);
    shown->scroll.content_height = room.y - top;
    scroll_end(&shown->scroll, host);
}

static const char *summary_state(const void *self) {
    const summary *shown = self;
    if (shown->stopped) {
        return "stopped";
    }
    return shown->won ? "victory" : "defeat";
}

static void draw_outcome(const summary *shown, stage *host) {
    const char *title = shown->won ? TR("Victory") : TR("Defeat");
    title = shown->stopped ? TR("Stopped") : title;
    float arrived = faro_ui_tween_value(&shown->entrance, FARO_UI_EASE_OUT);
    faro_ui_text text = {.text = title,
                         .face = FARO_UI_TITLE,
                         .size = 52,
                         .colour = shown->won ? COLOUR_ACCENT : COLOUR_BAD,
                         .outline = COLOUR_INK,
                         .unscaled = true};
    faro_ui_look look = {.zoom = host->settings.reduced_motion ? 1 : 1.4F - 0.4F * arrived,
                         .fade = 1 - arrived};
    faro_ui_draw_text(host->ui, &text, (faro_ui_rect){192, 4, 600, 70}, &look);
    region epitaph = {
        .name = "epitaph", .label = shown->epitaph, .rect = {24, 70, 936, 36}, .unfocusable = true};
    stage_add_region(host, epitaph);
    lettering_figure(host->ui, shown->epitaph, epitaph.rect, 20, COLOUR_TEXT, FARO_UI_CENTRE);
}

static void draw_summary(void *self, stage *host) {
    summary *shown = self;
    roster_spot lit = {0};
    scenery_draw_backdrop(host,
                          scenery_find(host->match, "scenes", shown->won ? "victory" : "defeat"));
    draw_outcome(shown, host);
    draw_hero(shown, host);
    draw_record(shown, host, &lit);
    button_draw(
        host,
        (region){
            .name = "map", .label = TR("The way taken"), .rect = {24, 654, 270, 52}, .key = 'm'},
        BUTTON_PLAIN);
    button_draw(
        host,
        (region){.name = "title", .label = TR("Title"), .rect = {528, 654, 200, 52}, .key = 't'},
        BUTTON_PLAIN);
    region again = {.name = "play_again",
                    .label = TR("Play again"),
                    .rect = {740, 654, 220, 52},
                    .key = FARO_UI_KEY_ENTER};
    button_draw(host, again, BUTTON_PRIMARY);
    roster_draw_tooltip(&lit, host);
}

const view summary_view = {.size = sizeof(summary),
                           .open = open_summary,
                           .close = close_summary,
                           .handle = handle_summary,
                           .update = update_summary,
                           .draw = draw_summary,
                           .state = summary_state,
                           .opaque = true};
