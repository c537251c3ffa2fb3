#include "run/run_views.h"

#include "faro/tr.h"
#include "run/emblems.h"
#include "run/roster.h"
#include "run/run_display.h"
#include "run/run_terms.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/icons.h"
#include "widgets/inputs.h"
#include "widgets/lettering.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FACES_SHOWN 4
#define SEED_SIZE 64
#define PADDING 18.0F

static const faro_ui_rect portrait_rect = {32, 84, 344, 420};
static const faro_ui_rect sheet_rect = {392, 84, 444, 552};
static const faro_ui_rect terms_rect = {852, 84, 396, 552};

typedef struct new_run {
    faro_id scene;
    faro_id *characters;
    int character_count;
    int chosen;
    faro_text description;
    char refusal[REFUSAL_SIZE]; /* of the chosen one */
    roster relics;
    roster deck;
    scroll_area scroll;
    run_terms terms;
    char seed[SEED_SIZE];
    char replaced_seed[SEED_SIZE]; /* it comes back if nothing is typed */
    bool typing;
} new_run;

static void list_outfit(roster *list, const match *played, faro_id character, const char *stat) {
    int count = 0;
    faro_value items = run_defined_stat(played, character, stat);
    faro_list_items(played->game, items, &count);
    for (int i = 0; i < count; i++) {
        roster_add_definition(list, played,
                              (faro_id)faro_list_items(played->game, items, &count)[i]);
    }
}

static void choose(new_run *shown, const match *played, int index) {
    faro_id character = shown->characters[index];
    shown->chosen = index;
    shown->scroll = (scroll_area){0};
    run_judge(played, run_move(played, FARO_RUNS_MOVE_BEGIN, character), shown->refusal);
    faro_definition_describe(played->content, character, &shown->description);
    roster_free(&shown->relics);
    roster_free(&shown->deck);
    list_outfit(&shown->relics, played, character, FARO_BATTLER_STAT_STARTING_RELICS);
    list_outfit(&shown->relics, played, character, FARO_RUNS_STAT_STARTING_BELT);
    list_outfit(&shown->deck, played, character, FARO_BATTLER_STAT_STARTING_DECK);
}

static bool is_locked(const match *played, faro_id character) {
    faro_move begin = run_move(played, FARO_RUNS_MOVE_BEGIN, character);
    return !faro_game_is_legal(played->game, &begin);
}

static void close_new_run(void *self) {
    new_run *shown = self;
    free(shown->characters);
    roster_free(&shown->relics);
    roster_free(&shown->deck);
    run_terms_free(&shown->terms);
}

static bool open_new_run(void *self, stage *host) {
    new_run *shown = self;
    const match *played = host->match;
    shown->scene = faro_game_decision(played->game).scene;
    shown->characters =
        calloc((size_t)faro_count(played->content, FARO_DEFINITION) + 1, sizeof *shown->characters);
    if (shown->characters == NULL || !run_terms_read(&shown->terms, played)) {
        close_new_run(shown);
        return false;
    }
    int first_open = -1;
    for (faro_id id = 0; (id = run_terms_next_offer(played, FARO_KIND_PLAYER, id)) != 0;) {
        first_open = first_open < 0 && !is_locked(played, id) ? shown->character_count : first_open;
        shown->characters[shown->character_count++] = id;
    }
    choose(shown, played, first_open < 0 ? 0 : first_open);
    faro_seed_format(faro_game_seed(played->game), shown->seed);
    return true;
}

static void observe_new_run(void *self, stage *host) {
    new_run *shown = self;
    if (run_is_in_scene(host->match, shown->scene)) {
        run_terms_read(&shown->terms, host->match);
        choose(shown, host->match, shown->chosen);
    }
}

static void roll_seed(new_run *shown, const stage *host) {
    uint64_t entropy = faro_seed_from_text(shown->seed) + (uint64_t)(faro_ui_time(host->ui) * 1e6);
    faro_seed_format(faro_seed_fresh(entropy), shown->seed);
}

static void begin(new_run *shown, stage *host) {
    const match *played = host->match;
    faro_move move = run_move(played, FARO_RUNS_MOVE_BEGIN, shown->characters[shown->chosen]);
    uint64_t seed = faro_seed_from_text(shown->seed);
    if (seed == faro_game_seed(played->game) || shown->refusal[0] != '\0') {
        stage_apply(host, &move);
        return;
    }
    run_display *display = host->run;
    int count = run_terms_plan(&shown->terms, display->planned_moves, MAX_PLANNED_MOVES - 1);
    display->planned_count = omission_cut(played, OMITTED_MODIFIERS, count, MAX_PLANNED_MOVES - 1);
    display->planned_moves[display->planned_count++] = move;
    stage_restart(host, seed);
}

static bool update_new_run(void *self, stage *host, float seconds) {
    new_run *shown = self;
    run_display *display = host->run;
    for (int i = 0; i < display->planned_count; i++) {
        /* The difficulty that a game starts with cannot be chosen again. */
        if (faro_game_is_legal(host->match->game, &display->planned_moves[i])) {
            stage_apply(host, &display->planned_moves[i]);
        }
    }
    bool moved = display->planned_count > 0;
    display->planned_count = 0;
    moved |= scroll_update(&shown->terms.scroll, host, seconds);
    return scroll_update(&shown->scroll, host, seconds) || moved;
}

static bool takes_key(const void *self, int key) {
    (void)key;
    return ((const new_run *)self)->typing;
}

/* Returns whether the input was the field's. */
static bool handle_typing(new_run *shown, const input *given) {
    const faro_ui_event *event = &given->event;
    if (faro_ui_edit_text(event, shown->seed, sizeof shown->seed)) {
        return true;
    }
    bool is_key = event->type == FARO_UI_KEY_PRESSED;
    if ((is_key && event->key != FARO_UI_KEY_BACKSPACE) || event->type == FARO_UI_POINTER_PRESSED) {
        shown->typing = false;
        if (event->key == FARO_UI_KEY_ESCAPE || shown->seed[strspn(shown->seed, " ")] == '\0') {
            memcpy(shown->seed, shown->replaced_seed, sizeof shown->seed);
        }
    }
    return is_key || event->type == FARO_UI_TYPED;
}

static void handle_new_run(void *self, stage *host, const input *given) {
    new_run *shown = self;
    const region *part = &given->activated;
    if ((shown->typing && handle_typing(shown, given)) ||
        run_terms_handle(&shown->terms, host, given) ||
        scroll_handle(&shown->scroll, host, given)) {
        return;
    }
    if (region_is(part, "character") || region_is(part, "other_character")) {
        choose(shown, host->match, (int)part->value);
    } else if (region_is(part, "seed")) {
        shown->typing = true;
        memcpy(shown->replaced_seed, shown->seed, sizeof shown->seed);
        shown->seed[0] = '\0';
    } else if (region_is(part, "roll")) {
        roll_seed(shown, host);
    } else if (region_is(part, "begin")) {
        begin(shown, host);
    } else if (region_is(part, "back")) {
        stage_quit_to_title(host);
    }
}

static void draw_likeness(stage *host, faro_id character, faro_ui_rect rect, bool locked) {
    scenery_draw_portrait(
        host, character, rect,
        &(faro_ui_look){.tint = locked ? COLOUR_EDGE : 0, .fade = locked ? 0.4F : 0});
    if (locked) {
        emblem_draw(host, EMBLEM_LOCK,
                    faro_ui_rect_around(faro_ui_rect_centre(rect), rect.width / 3, rect.width / 3),
                    NULL);
    }
}

static void draw_pager(const new_run *shown, stage *host, int first) {
    int last_page = (shown->character_count - 1) / FACES_SHOWN * FACES_SHOWN;
    region back = {.name = "other_character",
                   .value = first > 0 ? first - 1 : shown->character_count - 1,
                   .label = "<",
                   .rect = {portrait_rect.x, 556, 30, 44}};
    region on = {.name = "other_character",
                 .value = first < last_page ? first + FACES_SHOWN : 0,
                 .label = ">",
                 .rect = {portrait_rect.x + portrait_rect.width - 30, 556, 30, 44}};
    button_draw(host, back, BUTTON_PLAIN);
    button_draw(host, on, BUTTON_PLAIN);
}

static void draw_faces(const new_run *shown, stage *host) {
    int first = shown->chosen / FACES_SHOWN * FACES_SHOWN;
    int count =
        shown->character_count - first < FACES_SHOWN ? shown->character_count - first : FACES_SHOWN;
    bool has_pages = shown->character_count > FACES_SHOWN;
    float pitch = has_pages ? 70 : fminf(104, portrait_rect.width / (float)count + 2);
    for (int i = 0; i < count; i++) {
        faro_id character = shown->characters[first + i];
        faro_ui_point centre = {faro_ui_rect_centre(portrait_rect).x +
                                    ((float)i - (float)(count - 1) / 2) * pitch,
                                578};
        region part = {.name = "character",
                       .value = first + i,
                       .label = match_title(host->match, character),
                       .rect = faro_ui_rect_around(centre, pitch - 10, roundf((pitch - 10) * 1.2F)),
                       .key = '1' + i,
                       .clicks = true};
        bool chosen = first + i == shown->chosen;
        if (stage_add_region(host, part) || chosen) {
            faro_ui_shape glow = {
                .radius = 14, .fill = chosen ? COLOUR_ACCENT : COLOUR_QUIET, .blur = 5};
            faro_ui_draw_shape(host->ui, &glow, faro_ui_rect_inset(part.rect, -4), NULL);
        }
        draw_likeness(host, character, part.rect, is_locked(host->match, character));
        if (chosen && shown->refusal[0] == '\0') {
            icon_draw(host->ui, ICON_TICK,
                      (faro_ui_point){part.rect.x + part.rect.width - 4, part.rect.y + 4}, 26,
                      NULL);
        }
    }
    if (has_pages) {
        draw_pager(shown, host, first);
    }
}

static void draw_means(stage *host, faro_id character, faro_ui_rect row) {
    char number[FARO_NUMBER_TEXT_SIZE];
    char text[128];
    icon_draw(host->ui, ICON_HEALTH, (faro_ui_point){row.x + 15, row.y + 15}, 30, NULL);
    faro_format(text, sizeof text, TR("%s HP"),
                faro_number_format(
                    run_defined_stat(host->match, character, FARO_BATTLER_STAT_MAX_HP), number));
    lettering_figure(host->ui, text, (faro_ui_rect){row.x + 38, row.y, 120, 30}, 19, COLOUR_TEXT,
                     FARO_UI_LEFT);
    emblem_draw(host, EMBLEM_GOLD, (faro_ui_rect){row.x + 170, row.y, 30, 30}, NULL);
    faro_format(
        text, sizeof text, TR("%s gold"),
        faro_number_format(run_defined_stat(host->match, character, FARO_RUNS_STAT_GOLD), number));
    lettering_figure(host->ui, text, (faro_ui_rect){row.x + 208, row.y, 180, 30}, 19, COLOUR_TEXT,
                     FARO_UI_LEFT);
}

/* Returns the height that they took. */
static float draw_relics(const roster *relics, stage *host, faro_ui_rect room, roster_spot *lit) {
    float top = room.y;
    if (relics->count > 0) {
        scenery_draw_rule(host, TR("Starts with"), (faro_ui_rect){room.x, room.y, room.width, 28});
        room.y += 36;
    }
    for (int i = 0; i < relics->count; i++) {
        const exhibit *relic = &relics->entries[i].shown;
        lettering_entry entry = {relic->title, &relic->face.description, "", 16};
        float height = lettering_entry_height(host->ui, &entry, room.width - 58);
        region part = {.name = "relic",
                       .value = i,
                       .label = relic->title,
                       .rect = {room.x, room.y, room.width, fmaxf(48, height)}};
        if (stage_add_region(host, part)) {
            *lit = (roster_spot){relic, part.rect};
        }
        exhibit_draw_badge(relic, host, (faro_ui_rect){room.x, room.y, 48, 48}, NULL);
        lettering_entry_draw(
            host->ui, &entry,
            (faro_ui_rect){room.x + 58, room.y, room.width - 58, part.rect.height});
        room.y += part.rect.height + 12;
    }
    return room.y - top;
}

static void draw_sheet(new_run *shown, stage *host, roster_spot *lit) {
    faro_id character = shown->characters[shown->chosen];
    panel_draw(host->ui, sheet_rect);
    float top = scroll_begin(&shown->scroll, host, faro_ui_rect_inset(sheet_rect, 4),
                             shown->scroll.content_height);
    faro_ui_rect room = {sheet_rect.x + PADDING, top + 10, sheet_rect.width - 2 * PADDING - 4, 44};
    lettering_title(host->ui, match_title(host->match, character), room, 30, COLOUR_ACCENT,
                    FARO_UI_LEFT);
    room.y += 48;
    room.height = lettering_prose_height(host->ui, &shown->description, room.width, 17);
    lettering_prose(host->ui, &shown->description, room, 17, FARO_UI_LEFT);
    room.y += room.height + 14;
    draw_means(host, character, room);
    room.y += 46;
    room.y += draw_relics(&shown->relics, host, room, lit);
    char heading[128];
    faro_format(heading, sizeof heading, TR("Deck of %d"), shown->deck.total);
    room.y += roster_draw(&shown->deck, host, "starting_card", heading, room, lit);
    shown->scroll.content_height = room.y - top;
    scroll_end(&shown->scroll, host);
}

static void draw_refusal(const new_run *shown, stage *host) {
    faro_ui_rect rect = {portrait_rect.x + 16, portrait_rect.y + portrait_rect.height - 116,
                         portrait_rect.width - 32, 100};
    panel_draw(host->ui, rect);
    lettering_line(host->ui, shown->refusal, faro_ui_rect_inset(rect, 10), 18, COLOUR_TEXT,
                   FARO_UI_CENTRE);
}

static void draw_footer(const new_run *shown, stage *host) {
    button_draw(host, (region){.name = "back", .label = TR("Back"), .rect = {32, 654, 170, 52}},
                BUTTON_PLAIN);
    lettering_figure(host->ui, TR("Seed"), (faro_ui_rect){392, 664, 66, 32}, 19, COLOUR_TEXT,
                     FARO_UI_LEFT);
    text_field_draw(host,
                    (region){.name = "seed",
                             .label = TR("Type any word or number"),
                             .rect = {470, 658, 312, 44}},
                    shown->seed, shown->typing);
    faro_ui_image die = emblem_image(host, EMBLEM_DIE);
    icon_button_draw(
        host, (region){.name = "roll", .label = TR("Roll a seed"), .rect = {790, 657, 46, 46}},
        &die);
    region start = {.name = "begin",
                    .label = TR("Begin"),
                    .rect = {1008, 654, 240, 52},
                    .key = FARO_UI_KEY_ENTER,
                    .disabled = shown->refusal[0] != '\0'};
    scenery_draw_last_button(host, start, BUTTON_PRIMARY);
}

static void draw_new_run(void *self, stage *host) {
    new_run *shown = self;
    const match *played = host->match;
    bool locked = shown->refusal[0] != '\0';
    scenery_draw_backdrop(host, scenery_find(played, "scenes", "new_run"));
    scenery_draw_title(host, faro_title(played->content, FARO_SCENE, shown->scene),
                       (faro_ui_rect){240, 18, 800, 50});
    draw_likeness(host, shown->characters[shown->chosen], portrait_rect, locked);
    if (locked) {
        draw_refusal(shown, host);
    }
    draw_faces(shown, host);
    roster_spot lit = {0};
    draw_sheet(shown, host, &lit);
    panel_draw(host->ui, terms_rect);
    run_terms_draw(&shown->terms, host, faro_ui_rect_inset(terms_rect, 14));
    draw_footer(shown, host);
    if (shown->terms.lit != NULL) {
        exhibit_draw_tooltip(&shown->terms.lit->shown, host, shown->terms.lit_rect, false);
    } else if (lit.shown != NULL) {
        exhibit_draw_tooltip(lit.shown, host, lit.rect, lit.shown->form == EXHIBIT_CARD);
    }
}

const view new_run_view = {.size = sizeof(new_run),
                           .open = open_new_run,
                           .close = close_new_run,
                           .observe = observe_new_run,
                           .handle = handle_new_run,
                           .update = update_new_run,
                           .draw = draw_new_run,
                           .takes_key = takes_key};
