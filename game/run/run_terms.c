#include "run/run_terms.h"

#include "faro/native.h"
#include "faro/tr.h"
#include "run/emblems.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"
#include "widgets/inputs.h"
#include "widgets/lettering.h"

#include <math.h>
#include <stdlib.h>

#define WORDS_LEFT 48.0F
#define PICTURE_SIZE 40.0F
#define TEXT_SIZE 15.0F
#define GAP 6.0F

enum { DIFFICULTY_TAB, MODIFIERS_TAB, TAB_COUNT };

faro_id run_terms_next_offer(const match *played, const char *kind, faro_id after) {
    faro_id condition = faro_find(played->content, FARO_FIELD, FARO_RUNS_FIELD_IF);
    faro_id nobody = faro_find(played->content, FARO_DEFINITION, FARO_PLAYER_PLAYER);
    for (faro_id id = after + 1; id <= faro_count(played->content, FARO_DEFINITION); id++) {
        if (id != nobody && run_is_a(played, id, kind) &&
            faro_evaluate(played->game, run_hero(played), id, condition) != 0) {
            return id;
        }
    }
    return 0;
}

static faro_id next_modifier(const match *played, faro_id after) {
    return run_terms_next_offer(played, FARO_RUNS_KIND_MODIFIER, after);
}

static int step_of(const match *played, faro_id modifier) {
    return match_whole(run_defined_stat(played, modifier, FARO_RUNS_STAT_FROM_DIFFICULTY));
}

/* The lowest difficulty above `step` that adds a modifier, or 0. */
static int next_step(const match *played, int step) {
    int next = 0;
    for (faro_id id = 0; (id = next_modifier(played, id)) != 0;) {
        int from = step_of(played, id);
        next = from > step && (next == 0 || from < next) ? from : next;
    }
    return next;
}

/* A step goes by the name of its first modifier, and tells of them all. */
static void describe_step(exhibit *shown, const match *played, int step) {
    *shown = (exhibit){.form = EXHIBIT_BADGE};
    (void)snprintf(shown->title, sizeof shown->title, "%s", TR("Standard"));
    description_append(&shown->face.description, TR("The game as it comes."));
    for (faro_id id = 0; step > 0 && (id = next_modifier(played, id)) != 0;) {
        if (step_of(played, id) == step && shown->definition == 0) {
            exhibit_of_definition(shown, played, id);
        } else if (step_of(played, id) == step) {
            faro_text more;
            faro_definition_describe(played->content, id, &more);
            description_append(&shown->face.description, " ");
            description_append(&shown->face.description, more.text);
        }
    }
}

static void add_difficulty(run_terms *terms, const match *played, int step) {
    int chosen = match_whole(run_game_stat(played, FARO_RUNS_STAT_DIFFICULTY));
    term *added = &terms->items[terms->count++];
    *added =
        (term){.move = run_move(played, FARO_RUNS_MOVE_DIFFICULTY, faro_number_from_whole(step)),
               .difficulty = step,
               .applies = step <= chosen};
    describe_step(&added->shown, played, step);
    (void)snprintf(added->heading, sizeof added->heading, "%d. %s", step, added->shown.title);
    if (step > chosen) {
        run_judge(played, added->move, added->refusal);
    }
}

static void add_modifier(run_terms *terms, const match *played, faro_id modifier) {
    term *added = &terms->items[terms->count++];
    *added = (term){
        .move = run_move(played, FARO_RUNS_MOVE_TOGGLE, modifier),
        .difficulty = TERM_MODIFIER,
        .applies = run_list_has(played, run_game_stat(played, FARO_RUNS_STAT_CUSTOM), modifier)};
    exhibit_of_definition(&added->shown, played, modifier);
    (void)snprintf(added->heading, sizeof added->heading, "%s", added->shown.title);
    run_judge(played, added->move, added->refusal);
}

bool run_terms_read(run_terms *terms, const match *played) {
    size_t most = 1;
    for (faro_id id = 0; (id = next_modifier(played, id)) != 0;) {
        most++;
    }
    run_terms_free(terms);
    terms->items = calloc(most, sizeof *terms->items);
    if (terms->items == NULL) {
        return false;
    }
    int step = 0;
    do {
        add_difficulty(terms, played, step);
    } while ((step = next_step(played, step)) != 0);
    terms->difficulty_count = terms->count;
    for (faro_id id = 0; (id = next_modifier(played, id)) != 0;) {
        if (step_of(played, id) == 0) {
            add_modifier(terms, played, id);
        }
    }
    return true;
}

void run_terms_free(run_terms *terms) {
    free(terms->items);
    terms->items = NULL;
    terms->count = 0;
    terms->difficulty_count = 0;
}

static int chosen_difficulty(const run_terms *terms) {
    int index = 0;
    while (index + 1 < terms->difficulty_count && terms->items[index + 1].applies) {
        index++;
    }
    return index;
}

int run_terms_plan(const run_terms *terms, faro_move *moves, int capacity) {
    int count = 0;
    for (int i = chosen_difficulty(terms); i < terms->count; i++) {
        if (terms->items[i].applies && count < capacity) {
            moves[count] = terms->items[i].move;
        }
        count += terms->items[i].applies;
    }
    return count;
}

bool run_terms_handle(run_terms *terms, stage *host, const input *given) {
    const region *part = &given->activated;
    if (tabs_handle(given, "terms", TAB_COUNT, &terms->tab)) {
        terms->scroll = (scroll_area){0};
        return true;
    }
    if (!region_is(part, "difficulty") && !region_is(part, "modifier")) {
        return scroll_handle(&terms->scroll, host, given);
    }
    if (part->value < terms->count && part->value != chosen_difficulty(terms)) {
        stage_apply(host, &terms->items[part->value].move);
    }
    return true;
}

/* Of the locked difficulties, only the first says why. */
static lettering_entry entry_of(const run_terms *terms, int index) {
    const term *each = &terms->items[index];
    bool says_why = each->difficulty == TERM_MODIFIER || index == 0 || each[-1].refusal[0] == '\0';
    return (lettering_entry){each->heading, &each->shown.face.description,
                             says_why ? each->refusal : "", TEXT_SIZE, each->refusal[0] != '\0'};
}

static float words_width(const term *each, const stage *host, float row_width) {
    bool has_art = faro_definition_art(host->match->content, each->shown.definition)[0] != '\0';
    return row_width - WORDS_LEFT - 8 - (has_art ? PICTURE_SIZE : 0);
}

static float height_of(const run_terms *terms, const stage *host, int index, float width) {
    lettering_entry entry = entry_of(terms, index);
    return fmaxf(PICTURE_SIZE,
                 lettering_entry_height(host->ui, &entry,
                                        words_width(&terms->items[index], host, width))) +
           14;
}

static void draw_mark(const term *each, stage *host, faro_ui_point centre) {
    faro_ui_rect rect = faro_ui_rect_around(centre, 26, 26);
    if (each->refusal[0] != '\0') {
        emblem_draw(host, EMBLEM_LOCK, rect, NULL);
    } else if (each->applies) {
        icon_draw(host->ui, ICON_TICK, centre, 30, NULL);
    } else {
        faro_ui_shape box = {
            .radius = 13, .fill = COLOUR_INK, .border = COLOUR_QUIET, .border_width = 1.5F};
        faro_ui_draw_shape(host->ui, &box, rect, NULL);
    }
}

static void draw_term(run_terms *terms, stage *host, int index, faro_ui_rect row) {
    const term *each = &terms->items[index];
    bool is_modifier = each->difficulty == TERM_MODIFIER;
    region part = {.name = is_modifier ? "modifier" : "difficulty",
                   .value = index,
                   .label = each->shown.title,
                   .rect = row,
                   .disabled = each->refusal[0] != '\0'};
    if (row_draw(host, part, is_modifier ? each->applies : index == chosen_difficulty(terms))) {
        terms->lit = each;
        terms->lit_rect = row;
    }
    draw_mark(each, host, (faro_ui_point){row.x + WORDS_LEFT / 2, row.y + row.height / 2});
    faro_ui_rect words = {row.x + WORDS_LEFT, row.y, words_width(each, host, row.width),
                          row.height};
    lettering_entry entry = entry_of(terms, index);
    lettering_entry_draw(host->ui, &entry, words);
    if (faro_definition_art(host->match->content, each->shown.definition)[0] != '\0') {
        faro_ui_point centre = {words.x + words.width + PICTURE_SIZE / 2, row.y + row.height / 2};
        exhibit_draw_badge(&each->shown, host,
                           faro_ui_rect_around(centre, PICTURE_SIZE, PICTURE_SIZE), NULL);
    }
}

static void draw_tabs(run_terms *terms, stage *host, faro_ui_rect rect) {
    int turned_on = 0;
    for (int i = terms->difficulty_count; i < terms->count; i++) {
        turned_on += terms->items[i].applies;
    }
    faro_format(terms->tab_labels[DIFFICULTY_TAB], sizeof *terms->tab_labels, TR("Difficulty %d"),
                match_whole(run_game_stat(host->match, FARO_RUNS_STAT_DIFFICULTY)));
    faro_format(terms->tab_labels[MODIFIERS_TAB], sizeof *terms->tab_labels,
                turned_on > 0 ? TR("Modifiers: %d") : TR("Modifiers"), turned_on);
    const char *labels[TAB_COUNT] = {terms->tab_labels[0], terms->tab_labels[1]};
    tabs_draw(host, "terms", labels, TAB_COUNT, terms->tab, rect);
}

void run_terms_draw(run_terms *terms, stage *host, faro_ui_rect rect) {
    terms->lit = NULL;
    draw_tabs(terms, host, (faro_ui_rect){rect.x, rect.y, rect.width, 46});
    int first = terms->tab == DIFFICULTY_TAB ? 0 : terms->difficulty_count;
    int end = terms->tab == DIFFICULTY_TAB ? terms->difficulty_count : terms->count;
    faro_ui_rect area = {rect.x, rect.y + 54, rect.width + 12, rect.height - 54};
    faro_ui_rect row = {area.x, 0, area.width - SCROLL_BAR_WIDTH, 0};
    float total = 0;
    for (int i = first; i < end; i++) {
        total += height_of(terms, host, i, row.width) + GAP;
    }
    row.y = scroll_begin(&terms->scroll, host, area, total);
    for (int i = first; i < end; i++) {
        row.height = height_of(terms, host, i, row.width);
        draw_term(terms, host, i, row);
        row.y += row.height + GAP;
    }
    scroll_end(&terms->scroll, host);
}
