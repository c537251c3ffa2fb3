#include "prompt.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "faro/names.h"
#include "fight_view.h"
#include "host.h"
#include "table_view.h"

enum { LINE_SIZE = FARO_MOVE_TEXT_SIZE };

static const char help[] =
    "  2             Make the move of that number. \"2 1\" also picks its target.\n"
    "  WORDS         Make a move by name, such as \"play jab\", or just \"jab\".\n"
    "  end, e        End your turn, or finish a choice.\n"
    "  look, l       Show the position again.\n"
    "  look NAME     Read a card, a status or a pile.\n"
    "  piles, p      Show every pile that you may see.\n"
    "  help, ?       Show this list.\n"
    "  quit, q       Leave the game.\n";

typedef struct conversation {
    const viewpoint *view;
    menu choices;
    menu_entry open; /* the moves that what was typed so far leaves open, if it narrowed them */
    faro_move parsed;
} conversation;

static void add_rule(text *page, const viewpoint *view) {
    text_add(page, "\n-- ");
    size_t start = page->length;
    int seat = faro_game_seat(view->game);
    if (seat == FARO_NO_SEAT) {
        text_add(page, "The end");
    } else if (view->is_fight) {
        text_add(page, "Turn ");
        add_number(page, stat_named(view, faro_game_entity(view->game), FARO_BATTLER_STAT_TURN));
    } else {
        text_add(page, "Seat %d: ", seat);
        add_lower_case(page,
                       faro_title(view->content, FARO_SCENE, faro_game_decision(view->game).scene));
    }
    text_add(page, " ");
    for (int column = 3 + string_width(page->bytes + start); column < view->width; column++) {
        text_add(page, "-");
    }
    text_add(page, "\n");
}

void add_position(text *page, const viewpoint *view) {
    add_rule(page, view);
    if (view->is_fight) {
        add_fight(page, view);
    } else {
        add_table(page, view);
    }
}

static void add_question(text *page, const viewpoint *view, const faro_decision *choice) {
    text_add(page, "  ");
    if (faro_entity_exists(view->game, choice->cause) && can_see(view, choice->cause) &&
        faro_entity_zone(view->game, choice->cause) != 0) {
        add_entity_label(page, view, choice->cause);
        text_add(page, ": ");
    }
    text_add(page, "%s (", choice->prompt && choice->prompt[0] ? choice->prompt : "Choose");
    if (choice->minimum == choice->maximum) {
        text_add(page, "pick %d", choice->maximum);
    } else {
        text_add(page, "pick %d to %d", choice->minimum, choice->maximum);
    }
    for (int i = 0; i < choice->picked_count; i++) {
        text_add(page, "%s", i == 0 ? "; so far " : ", ");
        add_value_label(page, view, choice->type, choice->picked[i]);
    }
    text_add(page, ")\n");
}

static void print_decision(const conversation *talk) {
    const viewpoint *view = talk->view;
    const menu *choices = &talk->choices;
    faro_decision decision = faro_game_decision(view->game);
    text page = {0};
    add_position(&page, view);
    text_add(&page, "\n");
    if (decision.is_choice) {
        add_question(&page, view, &decision);
    }
    if (choices->count == 0) {
        text_add(&page, "  No move is listed here: type one of the game's commands.\n");
    } else if (choices->moves->id == faro_find(view->content, FARO_MOVE, FARO_MOVE_RECOVER)) {
        text_add(&page, "  Every move here goes wrong. Recovering goes on without them.\n");
    }
    if (view->is_fight && !decision.is_choice) {
        add_fight_moves(&page, view, choices);
    } else {
        for (int i = 0; i < choices->count; i++) {
            add_menu_entry(&page, view, choices, i);
        }
    }
    print_and_free(&page);
}

/* Leaves single spaces between the words, and none around them. What does not fit is dropped, and
 * then `whole` is false. Returns false at the end of the input. */
static bool read_line(char line[LINE_SIZE], bool *whole) {
    size_t length = 0;
    int character = getchar();
    bool any = character != EOF;
    *whole = true;
    for (; character != EOF && character != '\n'; character = getchar()) {
        bool blank = isspace(character) || character == '\0';
        if (length + 1 == LINE_SIZE) {
            *whole = false;
        } else if (!blank || (length > 0 && line[length - 1] != ' ')) {
            line[length++] = (char)(blank ? ' ' : character);
        }
    }
    line[length - (length > 0 && line[length - 1] == ' ')] = '\0';
    return any && !host_was_interrupted();
}

static bool ask(const char *question, char line[LINE_SIZE]) {
    bool whole = false;
    while (!whole) {
        print("%s", question);
        if (fflush(stdout) != 0 || host_was_interrupted() || !read_line(line, &whole)) {
            print("\n");
            return false;
        }
        /* A piped script is shown as if it had been typed. */
        if (!host_is_interactive()) {
            print("%s\n", line);
        }
        if (!whole) {
            print("That line is too long: a move has at most %d bytes.\n", LINE_SIZE - 1);
        }
    }
    return true;
}

static bool is_either(const char *line, const char *word, const char *short_form) {
    text lowered = {0};
    add_lower_case(&lowered, line);
    bool same =
        strcmp(text_string(&lowered), word) == 0 || strcmp(text_string(&lowered), short_form) == 0;
    text_free(&lowered);
    return same;
}

/* Returns false if the line asks for nothing to be shown. */
static bool show_on_request(const conversation *talk, const char *line) {
    text page = {0};
    const char *space = strchr(line, ' ');
    if (is_either(line, "help", "?")) {
        text_add(&page, "%s", help);
    } else if (is_either(line, "look", "l") || line[0] == '\0') {
        print_decision(talk);
    } else if (is_either(line, "piles", "p")) {
        add_piles(&page, talk->view);
    } else if (space && (strncmp(line, "look ", 5) == 0 || strncmp(line, "l ", 2) == 0)) {
        if (!add_close_look(&page, talk->view, space + 1)) {
            text_add(&page, "Nothing is called \"%s\".\n", space + 1);
        }
    } else {
        return false;
    }
    print_and_free(&page);
    return true;
}

/* Reads a number from 1 to `count` and steps past it. Returns its index, or -1 after saying why. */
static int take_number(const char **line, int count) {
    char *end = NULL;
    long number = strtol(*line, &end, 10);
    if (number < 1 || number > count) {
        print("There is no number %.*s here", (int)(end - *line), *line);
        print(count > 1 ? "; pick 1 to %d.\n" : ".\n", count);
        return -1;
    }
    *line = end + (*end == ' ');
    return (int)number - 1;
}

static menu_entry read_numbers(const conversation *talk, const char *line) {
    menu_entry entry = talk->open;
    if (entry.count == 0) {
        int index = take_number(&line, talk->choices.count);
        if (index < 0) {
            return entry;
        }
        entry = talk->choices.entries[index];
    }
    if (*line == '\0') {
        return entry;
    }
    int index = take_number(&line, entry.count);
    if (index >= 0 && *line != '\0') {
        print("That is a number too many.\n");
        return talk->open;
    }
    return index < 0 ? talk->open : (menu_entry){&entry.moves[index], 1};
}

static menu_entry read_words(conversation *talk, const char *line) {
    text reason = {0};
    menu_entry entry = menu_read_words(talk->view, &talk->choices, line, &talk->parsed, &reason);
    if (entry.count == 0) {
        text page = {0};
        capitalise(&reason, 0);
        text_add_wrapped(&page, text_string(&reason), talk->view->width);
        text_add(&page, "\n");
        print_and_free(&page);
    }
    text_free(&reason);
    return entry;
}

static void answer(conversation *talk, const char *line) {
    if (show_on_request(talk, line)) {
        talk->open = (menu_entry){0};
        return;
    }
    bool only_numbers = line[strspn(line, "0123456789 ")] == '\0';
    talk->open = only_numbers ? read_numbers(talk, line) : read_words(talk, line);
    if (talk->open.count > 1) {
        text page = {0};
        add_entry_moves(&page, talk->view, &talk->open);
        print_and_free(&page);
    }
}

bool prompt_for_move(const viewpoint *view, faro_move *move) {
    conversation talk = {.view = view, .choices = menu_create(view->game)};
    print_decision(&talk);
    char line[LINE_SIZE];
    while (talk.open.count != 1 &&
           ask(talk.open.count > 1 ? "Which one? (Enter goes back) > " : "> ", line) &&
           !is_either(line, "quit", "q")) {
        answer(&talk, line);
    }
    if (talk.open.count == 1) {
        *move = *talk.open.moves;
    }
    menu_free(&talk.choices);
    return talk.open.count == 1;
}

bool prompt_hand_over(int seat) {
    if (!host_is_interactive()) {
        return true;
    }
    char line[LINE_SIZE];
    print("\nSeat %d is next. ", seat);
    if (!ask("Press Enter when they have the screen. ", line) || is_either(line, "quit", "q")) {
        return false;
    }
    host_clear_screen();
    return true;
}
