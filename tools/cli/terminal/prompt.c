#include "prompt.h"

#include <stdlib.h>
#include <string.h>

#include "advice_view.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "host.h"
#include "lookup.h"
#include "map_view.h"
#include "move_words.h"
#include "screen.h"

typedef struct conversation {
    const viewpoint *view;
    storage *kept;
    menu choices;
    menu_entry open; /* the moves that what was typed so far leaves open, if it narrowed them */
    faro_move parsed;
    typed_moves *typed; /* empty, unless a line has given several picks */
    bool leaves;
} conversation;

/* It has one of the two functions. Only the second takes words after the command's own. */
typedef struct command {
    const char *word;
    const char *short_form;
    const char *usage;
    const char *help;
    void (*show)(text *page, const viewpoint *view);
    void (*obey)(text *page, conversation *talk, const char *rest);
} command;

static void add_help(text *page, const viewpoint *view);

static void show_decision(text *page, conversation *talk) {
    menu_free(&talk->choices);
    talk->choices = menu_create(talk->view->game);
    add_decision(page, talk->view, &talk->choices);
}

static bool is_only_numbers(const char *line) {
    return line[strspn(line, "0123456789 ")] == '\0';
}

/* Reads a number from 1 to `count` and steps past it. Returns its index, or -1 after saying why. */
static int take_number(const char **line, int count) {
    char *end = NULL;
    long number = strtol(*line, &end, 10);
    if (number < 1 || number > count) {
        text typed = {0};
        text_add(&typed, "%.*s", (int)(end - *line), *line);
        print(count > 1 ? TR("There is no number %s here; pick 1 to %d.\n")
                        : TR("There is no number %s here.\n"),
              text_string(&typed), count);
        text_free(&typed);
        return -1;
    }
    *line = end + (*end == ' ');
    return (int)number - 1;
}

/* Whether a choice takes that move after `count` picks on its line. One that ends it comes last. */
static bool has_room_for(const viewpoint *view, const faro_move *move, int count, bool is_last) {
    faro_decision choice = faro_game_decision(view->game);
    return is_named(view, FARO_MOVE, move->id, FARO_MOVE_PICK)
               ? count < choice.maximum - choice.picked_count
               : is_last && choice.maximum > 1;
}

/* "1 3" in a choice. Unless all of them can be made, none is. */
static menu_entry read_several_picks(const conversation *talk, const char *line) {
    faro_move *moves = talk->typed->items;
    int count = 0;
    while (*line != '\0') {
        int index = take_number(&line, talk->choices.numbered);
        if (index < 0) {
            return (menu_entry){0};
        }
        faro_move move = *menu_entry_numbered(&talk->choices, index + 1)->moves;
        bool is_pick = is_named(talk->view, FARO_MOVE, move.id, FARO_MOVE_PICK);
        if (!has_room_for(talk->view, &move, count, *line == '\0')) {
            print(TR("That is a number too many.\n"));
            return (menu_entry){0};
        }
        for (int i = 0; is_pick && i < count; i++) {
            if (moves[i].picks[0] == move.picks[0]) {
                print(TR("The number %d is there twice.\n"), index + 1);
                return (menu_entry){0};
            }
        }
        moves[count++] = move;
    }
    talk->typed->count = count;
    return (menu_entry){.moves = moves, .count = 1};
}

static menu_entry read_numbers(const conversation *talk, const char *line) {
    if (faro_game_decision(talk->view->game).is_choice && strchr(line, ' ')) {
        return read_several_picks(talk, line);
    }
    menu_entry entry = talk->open;
    if (entry.count == 0) {
        int index = take_number(&line, talk->choices.numbered);
        if (index < 0) {
            return entry;
        }
        entry = *menu_entry_numbered(&talk->choices, index + 1);
    }
    if (*line == '\0') {
        return entry;
    }
    if (entry.count == 1 &&
        faro_game_pick_type(talk->view->game, entry.moves->id, 1) == FARO_TYPE_NONE &&
        strcmp(line, "1") != 0) {
        print(TR("That is a number too many.\n"));
        return talk->open;
    }
    int index = take_number(&line, entry.count);
    if (index >= 0 && *line != '\0') {
        print(TR("That is a number too many.\n"));
        return talk->open;
    }
    return index < 0 ? talk->open : (menu_entry){.moves = &entry.moves[index], .count = 1};
}

/* "jab 2": a move by its name, and its target by the number in the list that would follow. Returns
 * whether the line is of that form. */
static bool read_name_and_number(conversation *talk, const char *line, menu_entry *chosen) {
    const char *number = strrchr(line, ' ');
    if (!number || number[1] == '\0' || !is_only_numbers(++number)) {
        return false;
    }
    text name = {0};
    text reason = {0};
    text_add(&name, "%.*s", (int)(number - 1 - line), line);
    menu_entry named =
        read_move_words(talk->view, &talk->choices, text_string(&name), &talk->parsed, &reason);
    text_free(&name);
    text_free(&reason);
    /* A target that is named already takes no number: "jab pylon 2" is about a second pylon. */
    bool is_listed = false;
    for (int i = 0; named.count > 0 && i < talk->choices.count; i++) {
        const menu_entry *each = &talk->choices.entries[i];
        is_listed |= each->moves == named.moves && each->count == named.count;
    }
    if (!is_listed || named.moves->picks[1] == 0) {
        return false;
    }
    int index = take_number(&number, named.count);
    *chosen = index < 0 ? (menu_entry){0} : (menu_entry){.moves = &named.moves[index], .count = 1};
    return true;
}

/* "dash flat out" in a choice. Returns whether the line starts with a name. */
static bool read_several_names(conversation *talk, const char *line, menu_entry *chosen) {
    faro_move *moves = talk->typed->items;
    int count = faro_game_decision(talk->view->game).is_choice
                    ? read_move_names(talk->view, &talk->choices, &line, moves)
                    : 0;
    if (count == 0) {
        return false;
    }
    if (*line != '\0') {
        print(TR("There is no \"%s\" left to pick.\n"), line);
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (!has_room_for(talk->view, &moves[i], i, i == count - 1)) {
            print(TR("That is a name too many.\n"));
            return true;
        }
    }
    talk->typed->count = count;
    *chosen = (menu_entry){.moves = moves, .count = 1};
    return true;
}

static menu_entry read_words(conversation *talk, const char *line) {
    text reason = {0};
    menu_entry entry = read_move_words(talk->view, &talk->choices, line, &talk->parsed, &reason);
    if (entry.count == 0 && !read_name_and_number(talk, line, &entry) &&
        !read_several_names(talk, line, &entry)) {
        text page = {0};
        capitalise(&reason, 0);
        text_add_wrapped(&page, text_string(&reason), talk->view->width);
        text_add(&page, "\n");
        print_and_free(&page);
    }
    text_free(&reason);
    return entry;
}

static void look(text *page, conversation *talk, const char *rest) {
    if (rest[0] == '\0') {
        show_decision(page, talk);
    } else if (!is_only_numbers(rest)) {
        add_close_look(page, talk->view, rest);
    } else {
        int index = take_number(&rest, talk->choices.numbered);
        if (index >= 0) {
            add_entry_look(page, talk->view, menu_entry_numbered(&talk->choices, index + 1));
        }
    }
}

typedef faro_status travel_finder(faro_game *game, uint32_t bots, faro_move *move);

static void travel(text *page, conversation *talk, const char *rest, travel_finder *find) {
    const viewpoint *view = talk->view;
    uint32_t bots = 0;
    for (int seat = 0; seat < view->seats->count; seat++) {
        bots |= (uint32_t)(view->seats->bots[seat] != NULL) << seat;
    }
    if (rest[0] != '\0') {
        add_lines(page, view, TR("Type undo or redo alone, once for each move."));
    } else if (find(view->game, bots, &talk->parsed) == FARO_OK) {
        talk->open = (menu_entry){.moves = &talk->parsed, .count = 1};
    } else {
        add_lines(page, view, faro_game_error(view->game));
    }
}

static void undo(text *page, conversation *talk, const char *rest) {
    travel(page, talk, rest, faro_game_undo_move);
}

static void redo(text *page, conversation *talk, const char *rest) {
    travel(page, talk, rest, faro_game_redo_move);
}

static void hint(text *page, conversation *talk, const char *rest) {
    if (rest[0] == '\0') {
        add_advice(page, talk->view, &talk->choices);
    } else {
        add_lines(page, talk->view, TR("Type hint alone."));
    }
}

static void save(text *page, conversation *talk, const char *rest) {
    storage_save(page, talk->kept, talk->view, rest, false);
}

static void save_over(text *page, conversation *talk, const char *rest) {
    storage_save(page, talk->kept, talk->view, rest, true);
}

static void abandon(text *page, conversation *talk, const char *rest) {
    talk->leaves = strcmp(rest, "game") == 0;
    if (talk->leaves) {
        storage_abandon(talk->kept, talk->view);
    } else {
        add_lines(page, talk->view,
                  TR("To give this game up for good and delete its autosave, type: abandon game"));
    }
}

static void quit(text *page, conversation *talk, const char *rest) {
    talk->leaves = rest[0] == '\0';
    text_add(page, "%s", talk->leaves ? "" : TR("To leave the game, type quit alone.\n"));
}

static const command commands[] = {
    {"look", "l", "look, l", TR_NOOP("Show the position again. So does an empty line."), NULL,
     look},
    {"look", "l", "look NAME, look 2",
     TR_NOOP("Read a card, relic, status, keyword, pile or numbered row."), NULL, look},
    {"deck", "d", "deck, d", TR_NOOP("Show your deck."), add_deck, NULL},
    {"piles", "p", "piles, p", TR_NOOP("Show the piles that you may see."), add_all_piles, NULL},
    {"relics", "r", "relics, r", TR_NOOP("Read your relics, belt and modifiers."), add_relics,
     NULL},
    {"statuses", "s", "statuses, s", TR_NOOP("Read what each fighter is and has."), add_fighters,
     NULL},
    {"map", "m", "map, m", TR_NOOP("Show the whole map."), add_whole_map, NULL},
    {"hint", "h", "hint, h", TR_NOOP("Ask what a searching bot would do here."), NULL, hint},
    {"undo", "u", "undo, u", TR_NOOP("Take your last move back, unless it revealed something."),
     NULL, undo},
    {"redo", "redo", "redo", TR_NOOP("Make it again."), NULL, redo},
    {"save", "save", "save NAME", TR_NOOP("Keep this position under a name, for --load."), NULL,
     save},
    {"save!", "save!", "save! NAME", TR_NOOP("The same, in place of an earlier one."), NULL,
     save_over},
    {"abandon", "abandon", "abandon", TR_NOOP("Give the game up for good."), NULL, abandon},
    {"help", "?", "help, ?", TR_NOOP("Show this list."), add_help, NULL},
    {"quit", "q", "quit, q", TR_NOOP("Leave the game, to go on later with --continue."), NULL,
     quit},
};

static void list_help(sheet *rows, const char *usage, const char *help) {
    row *line = sheet_add(rows, ROW_PLAIN);
    text_add(&line->label, "%s", usage);
    text_add(&line->words, "%s", help);
}

static void add_help(text *page, const viewpoint *view) {
    sheet rows = {0};
    list_help(&rows, "2", TR("Make that move. \"2 1\" also picks its target."));
    list_help(&rows, "WORDS", TR("Make a move by name: \"play jab\", or just \"jab\"."));
    list_help(&rows, "end, e", TR("End your turn, or finish a choice."));
    for (int i = 0; i < COUNT_OF(commands); i++) {
        list_help(&rows, commands[i].usage, TR(commands[i].help));
    }
    add_sheet(page, view, &rows);
}

static bool is_a_listed_verb(const conversation *talk, const char *word) {
    for (int i = 0; i < talk->choices.count; i++) {
        faro_id id = talk->choices.entries[i].moves->id;
        if (strcmp(faro_name(talk->view->content, FARO_MOVE, id), word) == 0) {
            return true;
        }
    }
    return false;
}

/* A move of the game comes before a command of the same name. */
static const command *find_command(const conversation *talk, const char *word, const char *rest) {
    for (int i = 0; i < COUNT_OF(commands) && !is_a_listed_verb(talk, word); i++) {
        const command *each = &commands[i];
        if ((strcmp(word, each->word) == 0 || strcmp(word, each->short_form) == 0) &&
            (each->obey || rest[0] == '\0')) {
            return each;
        }
    }
    return NULL;
}

/* Returns false if the line is no command. */
static bool obey_command(text *page, conversation *talk, const char *line) {
    size_t length = strcspn(line, " ");
    const char *rest = line + length + (line[length] != '\0');
    text word = {0};
    add_lower_case(&word, line[0] == '\0' ? "l" : line);
    word.bytes[strcspn(word.bytes, " ")] = '\0';
    const command *found = find_command(talk, word.bytes, rest);
    text_free(&word);
    if (!found) {
        return false;
    }
    talk->open = (menu_entry){0};
    if (found->show) {
        found->show(page, talk->view);
    } else {
        found->obey(page, talk, rest);
    }
    if (found->show && page->length == 0) {
        text_add(page, TR("There is nothing to show.\n"));
    }
    return true;
}

static void answer(conversation *talk, const char *line) {
    text page = {0};
    if (!obey_command(&page, talk, line)) {
        talk->open = is_only_numbers(line) ? read_numbers(talk, line) : read_words(talk, line);
    }
    if (talk->open.count > 1) {
        add_entry_moves(&page, talk->view, &talk->open);
    }
    print_and_free(&page);
}

bool prompt_for_move(line_reader *input, const viewpoint *view, storage *kept, reloader *files,
                     typed_moves *typed) {
    conversation talk = {.view = view, .kept = kept, .typed = typed};
    typed->count = 0;
    text page = {0};
    show_decision(&page, &talk);
    print_and_free(&page);
    char line[LINE_SIZE];
    while (talk.open.count != 1 && !talk.leaves &&
           ask(input, talk.open.count > 1 ? TR("Which one? (Enter goes back) > ") : "> ", line)) {
        if (line[0] == '\0' && reloader_is_due(files)) {
            break;
        }
        answer(&talk, line);
        if (talk.open.count == 0 && !talk.leaves && reloader_is_due(files)) {
            break;
        }
    }
    if (talk.open.count == 1 && typed->count == 0) {
        typed->items[typed->count++] = *talk.open.moves;
    }
    menu_free(&talk.choices);
    return talk.open.count == 1;
}

bool prompt_hand_over(line_reader *input, const viewpoint *view, int seat) {
    if (!host_is_interactive()) {
        return true;
    }
    char line[LINE_SIZE];
    text name = {0};
    add_seat_name(&name, view, seat);
    capitalise(&name, 0);
    print(TR("\n%s is next. "), text_string(&name));
    text_free(&name);
    if (!ask(input, TR("Press Enter when they have the screen. "), line) ||
        strcmp(line, "quit") == 0 || strcmp(line, "q") == 0) {
        return false;
    }
    host_clear_screen();
    return true;
}
