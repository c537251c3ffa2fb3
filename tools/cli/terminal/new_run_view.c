#include "new_run_view.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"
#include "tally.h"

/* The next definition of a kind whose `if` holds, locked or not; 0 after the last. */
static faro_id next_offer(const viewpoint *view, const char *kind, faro_id after) {
    for (faro_id id = after + 1; id <= faro_count(view->content, FARO_DEFINITION); id++) {
        if (is_of_kind(view, id, kind) &&
            !is_named(view, FARO_DEFINITION, id, FARO_PLAYER_PLAYER) &&
            defined_field(view, id, FARO_RUNS_FIELD_IF)) {
            return id;
        }
    }
    return 0;
}

static void add_starting_deck(text *line, const viewpoint *view, faro_id character) {
    int count = 0;
    const faro_value *cards = faro_list_items(
        view->game, defined_stat(view, character, FARO_BATTLER_STAT_STARTING_DECK), &count);
    tally deck = {0};
    for (int i = 0; i < count; i++) {
        tally_add(&deck, title_of(view, (faro_id)cards[i]));
    }
    text_add(line, "%s", count > 0 ? TR("\nDeck: ") : "");
    tally_write(&deck, line);
    tally_free(&deck);
}

static void add_outfit(text *line, const viewpoint *view, faro_id character) {
    text_separate(line, "\n");
    text_add(line, TR("%s hp"), DIGITS_OF(defined_stat(view, character, FARO_BATTLER_STAT_MAX_HP)));
    text_add(line, ", ");
    text_add(line, TR("%s gold"), DIGITS_OF(defined_stat(view, character, FARO_RUNS_STAT_GOLD)));
    add_starting_deck(line, view, character);
    int count = 0;
    const faro_value *relics = faro_list_items(
        view->game, defined_stat(view, character, FARO_BATTLER_STAT_STARTING_RELICS), &count);
    for (int i = 0; i < count; i++) {
        text_add(line, "\n%s: ", title_of(view, (faro_id)relics[i]));
        add_definition_text(line, view, (faro_id)relics[i], 1);
    }
}

static void list_characters(sheet *rows, const viewpoint *view, menu *choices) {
    const char *heading = TR("Pick a character to begin");
    for (faro_id id = 0; (id = next_offer(view, FARO_KIND_PLAYER, id)) != 0; heading = "") {
        menu_entry *entry = menu_find(choices, view, FARO_RUNS_MOVE_BEGIN, id);
        sheet_add_heading(rows, heading);
        row *line = sheet_add(rows, menu_number(choices, entry));
        fill_definition_row(line, view, id, 1);
        if (entry) {
            add_outfit(&line->words, view, id);
        } else {
            add_refusal(&line->refusal, view, FARO_RUNS_MOVE_BEGIN, id);
        }
    }
}

/* The lowest difficulty above `step` that adds a modifier, or 0. */
static faro_number next_step(const viewpoint *view, faro_number step) {
    faro_number next = 0;
    for (faro_id id = 0; (id = next_offer(view, FARO_RUNS_KIND_MODIFIER, id)) != 0;) {
        faro_number from = defined_stat(view, id, FARO_RUNS_STAT_FROM_DIFFICULTY);
        next = from > step && (next == 0 || from < next) ? from : next;
    }
    return next;
}

static void add_step_effects(text *line, const viewpoint *view, faro_number step) {
    for (faro_id id = 0; step > 0 && (id = next_offer(view, FARO_RUNS_KIND_MODIFIER, id)) != 0;) {
        if (defined_stat(view, id, FARO_RUNS_STAT_FROM_DIFFICULTY) == step) {
            text_separate(line, " ");
            text_add(line, "%s: ", title_of(view, id));
            add_definition_text(line, view, id, 1);
        }
    }
    text_add(line, "%s", step == 0 ? TR("The game as it comes.") : "");
}

/* Up to the first that is locked. */
static void list_difficulties(sheet *rows, const viewpoint *view, menu *choices) {
    faro_number chosen = game_stat(view, FARO_RUNS_STAT_DIFFICULTY);
    faro_number top = 0;
    while (next_step(view, top) != 0) {
        top = next_step(view, top);
    }
    if (top == 0) {
        return;
    }
    text heading = {0};
    text_add(&heading, TR("Difficulty, from 0 to %s. Each adds to those before it"),
             DIGITS_OF(top));
    sheet_add_heading(rows, text_string(&heading));
    text_free(&heading);
    for (faro_number step = 0; step <= top; step += FARO_ONE) {
        menu_entry *entry = menu_find(choices, view, FARO_RUNS_MOVE_DIFFICULTY, step);
        row *line = sheet_add(rows, step == chosen ? ROW_PLAIN : menu_number(choices, entry));
        text_add(&line->label, "(%c) ", step == chosen ? '*' : ' ');
        text_add(&line->label, TR("Difficulty %s"), DIGITS_OF(step));
        add_step_effects(&line->words, view, step);
        if (!entry && step > chosen) {
            add_refusal(&line->refusal, view, FARO_RUNS_MOVE_DIFFICULTY, step);
            return;
        }
    }
}

static bool is_turned_on(const viewpoint *view, faro_id modifier) {
    int count = 0;
    const faro_value *chosen =
        faro_list_items(view->game, game_stat(view, FARO_RUNS_STAT_CUSTOM), &count);
    while (count > 0 && chosen[count - 1] != modifier) {
        count--;
    }
    return count > 0;
}

static void list_modifiers(sheet *rows, const viewpoint *view, menu *choices) {
    int listed = 0;
    for (faro_id id = 0; (id = next_offer(view, FARO_RUNS_KIND_MODIFIER, id)) != 0;) {
        if (defined_stat(view, id, FARO_RUNS_STAT_FROM_DIFFICULTY) != 0) {
            continue;
        }
        if (listed++ == 0) {
            sheet_add_heading(rows, TR("Modifiers to turn on or off"));
        }
        menu_entry *entry = menu_find(choices, view, FARO_RUNS_MOVE_TOGGLE, id);
        row *line = sheet_add(rows, menu_number(choices, entry));
        text_add(&line->label, "[%c] ", is_turned_on(view, id) ? 'x' : ' ');
        fill_definition_row(line, view, id, 1);
        if (!entry) {
            add_refusal(&line->refusal, view, FARO_RUNS_MOVE_TOGGLE, id);
        }
    }
}

void show_new_run(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    (void)page;
    list_characters(rows, view, choices);
    list_difficulties(rows, view, choices);
    list_modifiers(rows, view, choices);
}
