#include "move_words.h"

#include <stdlib.h>
#include <string.h>

#include "ascii.h"
#include "faro/names.h"
#include "faro/seat.h"
#include "faro/tr.h"
#include "items.h"

/* How a card is named: "Jab+ [Keen]", or by its title alone. */
typedef enum precision { IN_FULL, BY_TITLE } precision;

enum { MOST_CANDIDATES = 1024, WORDS_IN_A_NAME = 12 };

typedef struct request {
    const viewpoint *view;
    const char *gist;
    precision named;
    const faro_move *taken; /* by the names before it on the line */
    int taken_count;
} request;

static bool is_filler(const char *word, size_t length) {
    const char *own = TR("on %s");
    return (length == 2 && strncmp(word, "on", 2) == 0) ||
           (strncmp(word, own, length) == 0 && own[length] == ' ');
}

/* "Play Quick Cut on Pylon 2" and "play quick_cut pylon@2" both become "playquickcutpylon2". */
static void add_gist(text *gist, const char *words) {
    size_t start = gist->length;
    while (*words != '\0') {
        size_t length = strcspn(words, " ");
        for (size_t i = 0; i < length && !is_filler(words, length); i++) {
            unsigned char character = (unsigned char)words[i];
            if (ascii_is_letter_or_digit(character) || character >= 0x80 ||
                strchr("-.#+", character)) {
                text_add(gist, "%c", character);
            }
        }
        words += length + (words[length] != '\0');
    }
    if (start < gist->length) {
        faro_text_lower(gist->bytes + start);
    }
}

static bool picks_a_seen_card(const viewpoint *view, const faro_move *move) {
    return faro_game_pick_type(view->game, move->id, 0) == FARO_TYPE_ENTITY &&
           is_a(view, move->picks[0], FARO_KIND_CARD) && can_see_pick(view, move->picks[0]);
}

/* The move's label after its verb. */
static void add_picks(text *line, const request *asked, const faro_move *move, int pick_count) {
    const viewpoint *view = asked->view;
    text told = {0};
    text whole = {0};
    bool is_card = picks_a_seen_card(view, move);
    if (is_card && asked->named == IN_FULL) {
        add_full_label(line, view, move->picks[0]);
    } else if (is_card) {
        text_add(line, "%s", title_of(view, faro_entity_definition(view->game, move->picks[0])));
    }
    add_move_label(&told, view, move, is_card);
    add_move_label(&whole, view, move, pick_count);
    text_add(line, "%s", text_string(&whole) + told.length);
    text_free(&told);
    text_free(&whole);
}

/* A name alone plays a card and uses a consumable. */
static bool needs_its_verb(const viewpoint *view, faro_id move) {
    return is_named(view, FARO_MOVE, move, FARO_BATTLER_MOVE_DROP) ||
           is_named(view, FARO_MOVE, move, FARO_BATTLER_MOVE_INVOKE);
}

/* Whether the gist is that of the move's label, with or without its verb. */
static bool is_label(const request *asked, const faro_move *move, int pick_count) {
    text picks = {0};
    text whole = {0};
    add_gist(&whole, faro_title(asked->view->content, FARO_MOVE, move->id));
    size_t verb_length = whole.length;
    add_picks(&picks, asked, move, pick_count);
    add_gist(&whole, text_string(&picks));
    bool same = strcmp(text_string(&whole), asked->gist) == 0 ||
                (strcmp(text_string(&whole) + verb_length, asked->gist) == 0 &&
                 !needs_its_verb(asked->view, move->id));
    text_free(&picks);
    text_free(&whole);
    return same && asked->gist[0] != '\0';
}

static menu_entry match_entry(const request *asked, const menu_entry *entry) {
    if (is_label(asked, entry->moves, 1)) {
        return *entry;
    }
    for (int i = 0; i < entry->count; i++) {
        if (is_label(asked, &entry->moves[i], FARO_MAX_PICKS)) {
            return (menu_entry){.moves = &entry->moves[i], .count = 1};
        }
    }
    return (menu_entry){0};
}

/* Two rooms of one title lead to different places. */
static bool are_alike(const viewpoint *view, const faro_move *left, const faro_move *right) {
    if (left->id != right->id || is_named(view, FARO_MOVE, left->id, FARO_RUNS_MOVE_TRAVEL)) {
        return false;
    }
    text gist = {0};
    text label = {0};
    add_picks(&label, &(request){.view = view, .named = IN_FULL}, left, 1);
    add_gist(&gist, faro_title(view->content, FARO_MOVE, left->id));
    add_gist(&gist, text_string(&label));
    bool alike = is_label(&(request){.view = view, .gist = text_string(&gist)}, right, 1);
    text_free(&gist);
    text_free(&label);
    return alike;
}

static bool is_taken(const request *asked, const faro_move *move) {
    for (int i = 0; i < asked->taken_count; i++) {
        if (asked->taken[i].id == move->id && asked->taken[i].picks[0] == move->picks[0]) {
            return true;
        }
    }
    return false;
}

/* Of two that are alike it takes the first; of any others, neither. */
static menu_entry find_label(const request *asked, const menu *choices, text *reason) {
    menu_entry found = {0};
    for (int i = 0; i < choices->count; i++) {
        if (is_taken(asked, choices->entries[i].moves)) {
            continue;
        }
        menu_entry match = match_entry(asked, &choices->entries[i]);
        if (match.count > 0 && found.count > 0 &&
            !are_alike(asked->view, found.moves, match.moves)) {
            text_add(reason, TR("That could mean more than one move. Type its number."));
            return (menu_entry){0};
        }
        found = found.count > 0 ? found : match;
    }
    return found;
}

/* The one move that gives up the turn or closes the choice. An "e" too many at the end of a fight
 * must not walk away from its rewards, so leaving takes another word. */
static menu_entry find_ending(const viewpoint *view, const menu *choices, const char *gist,
                              text *reason) {
    bool ends = strcmp(gist, "e") == 0 || strcmp(gist, "end") == 0;
    bool passes =
        strcmp(gist, "done") == 0 || strcmp(gist, "pass") == 0 || strcmp(gist, "skip") == 0;
    menu_entry found = {0};
    for (int i = 0; (ends || passes) && i < choices->move_count; i++) {
        faro_id id = choices->moves[i].id;
        if ((faro_move_get(view->content, id).pass ||
             is_named(view, FARO_MOVE, id, FARO_MOVE_CONFIRM)) &&
            (passes || !is_named(view, FARO_MOVE, id, FARO_RUNS_MOVE_LEAVE))) {
            found.moves = &choices->moves[i];
            found.count++;
        }
    }
    if (ends && found.count == 0 && menu_find(choices, view, FARO_RUNS_MOVE_LEAVE, 0)) {
        text_add(reason, TR("There is no turn to end. To go on without the rest, type leave."));
    }
    return found.count == 1 ? found : (menu_entry){0};
}

/* Gives the reason, if the words name something on the screen that has no number. */
static void explain_barred(const request *asked, text *reason) {
    static const struct {
        const char *zone;
        const char *move;
    } offers[] = {{FARO_BATTLER_ZONE_HAND, FARO_BATTLER_MOVE_PLAY},
                  {FARO_RUNS_ZONE_LOOT, FARO_RUNS_MOVE_CLAIM},
                  {FARO_RUNS_ZONE_WARES, FARO_RUNS_MOVE_BUY},
                  {FARO_RUNS_ZONE_OPTIONS, FARO_RUNS_MOVE_CHOOSE},
                  {FARO_BATTLER_ZONE_BELT, FARO_BATTLER_MOVE_USE},
                  {FARO_BATTLER_ZONE_RELICS, FARO_BATTLER_MOVE_USE}};
    const viewpoint *view = asked->view;
    for (int offer = 0; offer < COUNT_OF(offers); offer++) {
        int count = 0;
        faro_entity *entities = visible_in(view, offers[offer].zone, &count);
        for (int i = 0; i < count && reason->length == 0; i++) {
            faro_move move = {faro_find(view->content, FARO_MOVE, offers[offer].move),
                              {entities[i]}};
            if (is_label(asked, &move, 1) && !faro_game_is_legal(view->game, &move)) {
                add_engine_words(reason, view, faro_game_error(view->game));
            }
        }
        free(entities);
    }
}

/* The same in any game, for what a move of the scene could pick first but for a requirement. */
static void explain_unmet(const request *asked, text *reason) {
    const viewpoint *view = asked->view;
    faro_decision decision = faro_game_decision(view->game);
    faro_move move = {0};
    for (int i = 0;
         !decision.is_choice && (move.id = faro_scene_move(view->content, decision.scene, i));
         i++) {
        faro_value candidates[MOST_CANDIDATES];
        bool picks_entities = faro_game_pick_type(view->game, move.id, 0) == FARO_TYPE_ENTITY &&
                              !faro_scene_move_is_command(view->content, decision.scene, move.id);
        int count = picks_entities
                        ? faro_game_candidates(view->game, &move, 0, candidates, MOST_CANDIDATES)
                        : 0;
        for (int j = 0; j < count && j < MOST_CANDIDATES && reason->length == 0; j++) {
            move.picks[0] = candidates[j];
            if (can_see(view, candidates[j]) && is_label(asked, &move, 1) &&
                !faro_game_is_legal(view->game, &move)) {
                add_engine_words(reason, view, faro_game_error(view->game));
            }
        }
    }
}

/* "play 6 of spades" names one card that is not here, and not three picks. */
static bool is_verb_and_title(const viewpoint *view, const char *words) {
    text typed = {0};
    add_gist(&typed, words + strcspn(words, " "));
    bool found = false;
    for (faro_id id = 1; !found && id <= faro_count(view->content, FARO_DEFINITION); id++) {
        text title = {0};
        add_gist(&title, title_of(view, id));
        found = strchr(title_of(view, id), ' ') &&
                strcmp(text_string(&title), text_string(&typed)) == 0;
        text_free(&title);
    }
    text_free(&typed);
    return found;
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
    if (is_in_a_fight(view, view->game)) {
        return faro_find(view->content, FARO_MOVE, FARO_BATTLER_MOVE_PLAY);
    }
    int count = 0;
    const faro_move *moves = faro_game_moves(view->game, &count);
    return !view->has_run && count > 0 && moves->picks[0] != 0 ? moves->id : 0;
}

/* A console move, which is a cheat in any case, may name whatever there is. */
static bool parse_as_seen(const viewpoint *view, const char *words, faro_move *move) {
    (void)faro_game_fork_for_seat(view->scratch, view->game, view->viewer, 0);
    faro_status status =
        faro_move_parse_for_seat(view->game, view->scratch, view->viewer, words, move);
    bool is_console = faro_move_get(view->content, move->id).console;
    return (is_console ? faro_move_parse(view->game, words, move) : status) == FARO_OK;
}

static bool parse(const viewpoint *view, const char *words, faro_move *move, text *reason) {
    text command = {0};
    faro_id verb = implied_verb(view, words);
    text_add(&command, "%s%s%s", faro_full_name(view->content, FARO_MOVE, verb), verb ? " " : "",
             words);
    bool parsed = parse_as_seen(view, text_string(&command), move);
    text_free(&command);
    if (parsed) {
        return true;
    }
    /* The engine answers in ids and serial numbers, which suits those who typed a verb. */
    const char *error = faro_game_error(view->game);
    bool has_a_verb =
        starts_with_verb(view, words) &&
        !faro_text_has_format(view->content, error, "The scene \"%s\" has no move \"%s\".");
    bool is_apt =
        !view->has_kit || has_a_verb || strstr(error, "did you mean") ||
        faro_text_has_format(view->content, error, "There is no move \"%s\"; did you mean \"%s\"?");
    if (is_apt && !is_verb_and_title(view, words)) {
        add_engine_words(reason, view, error);
    } else {
        text_add(reason,
                 TR("There is no \"%s\" here. Type a number or a name from the list, or help."),
                 words);
    }
    return false;
}

menu_entry read_move_words(const viewpoint *view, const menu *choices, const char *words,
                           faro_move *parsed, text *reason) {
    text gist = {0};
    add_gist(&gist, words);
    menu_entry found = {0};
    for (precision named = IN_FULL; named <= BY_TITLE && !found.count && !reason->length; named++) {
        request asked = {.view = view, .gist = text_string(&gist), .named = named};
        found = find_label(&asked, choices, reason);
        if (found.count == 0 && view->has_kit && named == BY_TITLE) {
            explain_barred(&asked, reason);
        } else if (found.count == 0 && named == BY_TITLE) {
            explain_unmet(&asked, reason);
        }
    }
    if (found.count == 0 && reason->length == 0) {
        found = find_ending(view, choices, text_string(&gist), reason);
    }
    text_free(&gist);
    if (found.count == 0 && reason->length == 0 && parse(view, words, parsed, reason)) {
        return (menu_entry){.moves = parsed, .count = 1};
    }
    return found;
}

/* The move that the most words from the start name, if there is one. It steps past them. */
static const faro_move *take_name(request asked, const menu *choices, const char **words) {
    const faro_move *longest = NULL;
    const char *start = *words;
    const char *end = start;
    for (int count = 0; *end != '\0' && count < WORDS_IN_A_NAME; count++) {
        end += strcspn(end, " ,");
        text name = {0};
        text gist = {0};
        text reason = {0};
        text_add(&name, "%.*s", (int)(end - start), start);
        add_gist(&gist, text_string(&name));
        asked.gist = text_string(&gist);
        menu_entry found = {0};
        for (asked.named = IN_FULL; asked.named <= BY_TITLE && !found.count && !reason.length;
             asked.named++) {
            found = find_label(&asked, choices, &reason);
        }
        text_free(&name);
        text_free(&gist);
        text_free(&reason);
        bool is_parted = *end == ',';
        end += strspn(end, " ,");
        if (found.count == 1) {
            longest = found.moves;
            *words = end;
        }
        if (is_parted) {
            break;
        }
    }
    return longest;
}

int read_move_names(const viewpoint *view, const menu *choices, const char **words,
                    faro_move *moves) {
    request asked = {.view = view, .taken = moves};
    const faro_move *next = NULL;
    while ((next = take_name(asked, choices, words))) {
        moves[asked.taken_count++] = *next;
    }
    return asked.taken_count;
}
