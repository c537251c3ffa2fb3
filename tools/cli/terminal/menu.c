#include "menu.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "faro/names.h"

enum { DESCRIPTION_COLUMN = 40 };

menu menu_create(faro_game *game) {
    menu choices = {0};
    const faro_move *listed = faro_game_moves(game, &choices.move_count);
    choices.moves = resize_or_exit(NULL, (size_t)choices.move_count, sizeof *choices.moves);
    choices.entries = resize_or_exit(NULL, (size_t)choices.move_count, sizeof *choices.entries);
    for (int i = 0; i < choices.move_count; i++) {
        choices.moves[i] = listed[i];
        if (i == 0 || listed[i].id != listed[i - 1].id ||
            listed[i].picks[0] != listed[i - 1].picks[0]) {
            choices.entries[choices.count++] = (menu_entry){.moves = &choices.moves[i]};
        }
        choices.entries[choices.count - 1].count++;
    }
    return choices;
}

void menu_free(menu *choices) {
    free(choices->moves);
    free(choices->entries);
}

static void add_line(text *page, const viewpoint *view, int number, const faro_move *move,
                     int pick_count) {
    faro_type type = faro_game_pick_type(view->game, move->id, 0);
    bool aimed = pick_count > 1 && faro_game_pick_type(view->game, move->id, 1) == FARO_TYPE_ENTITY;
    faro_text description = {0};
    if (type == FARO_TYPE_ENTITY) {
        faro_game_describe(view->game, move->picks[0], aimed ? move->picks[1] : 0, &description);
    } else if (type == FARO_TYPE_DEFINITION) {
        faro_definition_describe(view->content, (faro_id)move->picks[0], &description);
    }
    text_add(page, "%4d  ", number);
    add_move_label(page, view, move, pick_count);
    text_add(page, "%s", pick_count == 1 ? " ..." : "");
    if (description.text[0] != '\0') {
        text_add(page, "  ");
        text_pad(page, DESCRIPTION_COLUMN);
        text_add_wrapped(page, description.text, view->width);
    }
    text_add(page, "\n");
}

void add_menu_entry(text *page, const viewpoint *view, const menu *choices, int index) {
    const menu_entry *entry = &choices->entries[index];
    add_line(page, view, index + 1, entry->moves, entry->count > 1 ? 1 : FARO_MAX_PICKS);
}

void add_entry_moves(text *page, const viewpoint *view, const menu_entry *entry) {
    for (int i = 0; i < entry->count; i++) {
        add_line(page, view, i + 1, &entry->moves[i], FARO_MAX_PICKS);
    }
}

static bool is_filler(const char *word, size_t length) {
    return length == 2 && strncmp(word, "on", 2) == 0;
}

/* "Play Quick Cut on Pylon 2" and "play quick_cut pylon@2" both become "playquickcutpylon2". */
static void add_gist(text *gist, const char *words) {
    while (*words != '\0') {
        size_t length = strcspn(words, " ");
        for (size_t i = 0; i < length && !is_filler(words, length); i++) {
            unsigned char character = (unsigned char)words[i];
            if (isalnum(character) || character >= 0x80 || strchr("-.#", character)) {
                text_add(gist, "%c", tolower(character));
            }
        }
        words += length + (words[length] != '\0');
    }
}

/* Whether the gist is that of the move's label, with or without its verb. */
static bool is_label(const viewpoint *view, const faro_move *move, int pick_count,
                     const char *gist) {
    text label = {0};
    text whole = {0};
    text verb = {0};
    add_move_label(&label, view, move, pick_count);
    add_gist(&whole, text_string(&label));
    add_gist(&verb, faro_title(view->content, FARO_MOVE, move->id));
    bool same = strcmp(text_string(&whole), gist) == 0 ||
                strcmp(text_string(&whole) + verb.length, gist) == 0;
    text_free(&label);
    text_free(&whole);
    text_free(&verb);
    return same && gist[0] != '\0';
}

/* Of two cards with one title it takes the first; of two verbs, neither. */
static menu_entry find_label(const viewpoint *view, const menu *choices, const char *gist) {
    menu_entry found = {0};
    for (int i = 0; i < choices->count; i++) {
        menu_entry entry = choices->entries[i];
        menu_entry match = is_label(view, entry.moves, 1, gist) ? entry : (menu_entry){0};
        for (int j = 0; j < entry.count && match.count == 0; j++) {
            if (is_label(view, &entry.moves[j], FARO_MAX_PICKS, gist)) {
                match = (menu_entry){&entry.moves[j], 1};
            }
        }
        if (match.count > 0 && found.count > 0 && match.moves->id != found.moves->id) {
            return (menu_entry){0};
        }
        found = found.count > 0 ? found : match;
    }
    return found;
}

/* The one move that gives up the turn or closes the choice. */
static menu_entry find_ending(const viewpoint *view, const menu *choices) {
    menu_entry found = {0};
    for (int i = 0; i < choices->move_count; i++) {
        faro_id id = choices->moves[i].id;
        if (faro_move_get(view->content, id).pass ||
            id == faro_find(view->content, FARO_MOVE, FARO_MOVE_CONFIRM)) {
            found.moves = &choices->moves[i];
            found.count++;
        }
    }
    return found.count == 1 ? found : (menu_entry){0};
}

static bool starts_with_verb(const viewpoint *view, const char *words) {
    text verb = {0};
    text_add(&verb, "%.*s", (int)strcspn(words, " "), words);
    bool found = faro_find(view->content, FARO_MOVE, text_string(&verb)) != 0;
    text_free(&verb);
    return found;
}

/* The verb that a bare card most likely wants, so that the refusal is about the card. */
static faro_id implied_verb(const viewpoint *view, const char *words) {
    text name = {0};
    text_add(&name, "%.*s", (int)strcspn(words, " @#"), words);
    bool names_a_card =
        faro_find_definition(view->content, faro_find(view->content, FARO_KIND, FARO_KIND_CARD),
                             text_string(&name)) != 0;
    text_free(&name);
    if (!names_a_card || starts_with_verb(view, words)) {
        return 0;
    }
    if (faro_game_decision(view->game).is_choice) {
        return faro_find(view->content, FARO_MOVE, FARO_MOVE_PICK);
    }
    if (view->is_fight) {
        return faro_find(view->content, FARO_MOVE, FARO_BATTLER_MOVE_PLAY);
    }
    int count = 0;
    const faro_move *moves = faro_game_moves(view->game, &count);
    return count > 0 && moves->picks[0] != 0 ? moves->id : 0;
}

static bool parse(const viewpoint *view, const char *words, faro_move *move, text *reason) {
    text command = {0};
    faro_id verb = implied_verb(view, words);
    text_add(&command, "%s%s%s", faro_full_name(view->content, FARO_MOVE, verb), verb ? " " : "",
             words);
    bool parsed = faro_move_parse(view->game, text_string(&command), move) == FARO_OK;
    text_add(reason, "%s", parsed ? "" : faro_game_error(view->game));
    text_free(&command);
    return parsed;
}

menu_entry menu_read_words(const viewpoint *view, const menu *choices, const char *words,
                           faro_move *parsed, text *reason) {
    text gist = {0};
    add_gist(&gist, words);
    menu_entry found = find_label(view, choices, text_string(&gist));
    static const char *const endings[] = {"e", "end", "done", "pass"};
    for (int i = 0; i < LENGTH_OF(endings) && found.count == 0; i++) {
        if (strcmp(text_string(&gist), endings[i]) == 0) {
            found = find_ending(view, choices);
        }
    }
    text_free(&gist);
    if (found.count == 0 && parse(view, words, parsed, reason)) {
        return (menu_entry){parsed, 1};
    }
    return found;
}
