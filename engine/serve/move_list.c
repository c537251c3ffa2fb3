#include "serve/move_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "serve/hosting.h"
#include "serve/sight.h"

typedef struct listed_move {
    faro_move move;
    const char *text;
    int index; /* in the game's own list */
} listed_move;

static bool is_hidden_pick(const faro_game *game, const faro_move *move, int index, int viewer) {
    return viewer != FARO_REFEREE && move->picks[index] &&
           faro_game_pick_type(game, move->id, index) == FARO_TYPE_ENTITY &&
           !faro_entity_is_shown(game, move->picks[index], viewer);
}

/* A face-down card goes by where it lies: "?hand1@3" is the third in the hand of seat 1. */
static void mask_hidden_pick(const faro_game *game, faro_entity card, char *text) {
    faro_zone lies_in = faro_entity_zone(game, card);
    char seat[FARO_NUMBER_TEXT_SIZE] = "";
    if (faro_zone_seat(game, lies_in) != FARO_NO_SEAT) {
        (void)snprintf(seat, sizeof seat, "%d", faro_zone_seat(game, lies_in));
    }
    char mask[FARO_MOVE_TEXT_SIZE];
    char spelt[FARO_MOVE_TEXT_SIZE];
    (void)snprintf(mask, sizeof mask, "?%s%s@%d",
                   faro_name(faro_game_content(game), FARO_ZONE, faro_zone_id(game, lies_in)), seat,
                   faro_entity_position(game, card) + 1);
    mask_pick(text, faro_value_format(game, FARO_TYPE_ENTITY, card, spelt, sizeof spelt), mask);
}

/* Returns whether the move's position in the list could tell the viewer a secret. */
static bool spell_move(const faro_game *game, const faro_move *move, int viewer, char *text) {
    faro_move_format(game, move, text, FARO_MOVE_TEXT_SIZE);
    bool tells = false;
    for (int i = 0; viewer != FARO_REFEREE && i < FARO_MAX_PICKS; i++) {
        if (is_hidden_pick(game, move, i, viewer)) {
            mask_hidden_pick(game, move->picks[i], text);
            tells = true;
        }
    }
    return tells;
}

static int compare_texts(const void *left, const void *right) {
    const listed_move *first = left;
    const listed_move *second = right;
    int order = strcmp(first->text, second->text);
    return order ? order : first->index - second->index;
}

static bool is_to_move(const request *asked) {
    int seat = faro_game_seat(asked->hosted->game);
    return seat != FARO_NO_SEAT && (asked->viewer == FARO_REFEREE || asked->viewer == seat);
}

/* Returns NULL after failing the request. */
static listed_move *list_moves(request *asked, int *count) {
    faro_game *game = asked->hosted->game;
    *count = 0;
    const faro_move *moves = is_to_move(asked) ? faro_game_moves(game, count) : NULL;
    listed_move *list = request_allocate(asked, (size_t)*count * sizeof *list);
    bool order_tells = false;
    for (int i = 0; list && moves && i < *count; i++) {
        char text[FARO_MOVE_TEXT_SIZE];
        order_tells |= spell_move(game, &moves[i], asked->viewer, text);
        char *kept = request_allocate(asked, strlen(text) + 1);
        if (!kept) {
            return NULL;
        }
        list[i] = (listed_move){moves[i], memcpy(kept, text, strlen(text) + 1), i};
    }
    /* The core has sorted the candidates of a choice, unless their order is meant to be shown. */
    if (order_tells && !faro_game_decision(game).is_choice) {
        qsort(list, (size_t)*count, sizeof *list, compare_texts);
    }
    return list;
}

static void write_picks(const request *asked, const faro_move *move) {
    const faro_game *game = asked->hosted->game;
    json_writer *reply = asked->reply;
    faro_type type = FARO_TYPE_NONE;
    write_open(reply, "picks", '[');
    for (int i = 0; i < FARO_MAX_PICKS && (type = faro_game_pick_type(game, move->id, i)); i++) {
        if (is_hidden_pick(game, move, i, asked->viewer)) {
            write_open(reply, NULL, '{');
            write_zone_members(reply, game, faro_entity_zone(game, move->picks[i]));
            write_whole(reply, "position", faro_entity_position(game, move->picks[i]));
            write_close(reply, '}');
        } else {
            write_single(reply, NULL, game, type, move->picks[i]);
        }
    }
    write_close(reply, ']');
}

static void write_move(const request *asked, const faro_move *move, const char *text) {
    faro_move_info info = faro_move_get(asked->content, move->id);
    write_string(asked->reply, "move", text);
    write_full_name(asked->reply, "name", asked->content, FARO_MOVE, move->id);
    write_picks(asked, move);
    if (info.pass) {
        write_boolean(asked->reply, "pass", true);
    }
    if (info.free) {
        write_boolean(asked->reply, "free", true);
    }
}

void move_list_write_one(const request *asked, const faro_move *move) {
    char text[FARO_MOVE_TEXT_SIZE];
    (void)spell_move(asked->hosted->game, move, asked->viewer, text);
    write_move(asked, move, text);
}

static void write_commands(const request *asked) {
    faro_decision decision = faro_game_decision(asked->hosted->game);
    faro_id scene = is_to_move(asked) && !decision.is_choice ? decision.scene : 0;
    faro_id id = 0;
    write_open(asked->reply, "commands", '[');
    for (int i = 0; (id = faro_scene_move(asked->content, scene, i)); i++) {
        if (faro_scene_move_is_command(asked->content, scene, id)) {
            write_open(asked->reply, NULL, '{');
            write_full_name(asked->reply, "name", asked->content, FARO_MOVE, id);
            write_parameters(asked->reply, asked->content, FARO_MOVE, id);
            write_close(asked->reply, '}');
        }
    }
    write_close(asked->reply, ']');
}

bool move_list_write(request *asked) {
    json_writer *reply = asked->reply;
    int count = 0;
    const listed_move *list = list_moves(asked, &count);
    if (!list) {
        return false;
    }
    write_open(reply, "moves", '[');
    for (int i = 0; i < count; i++) {
        write_open(reply, NULL, '{');
        write_move(asked, &list[i].move, list[i].text);
        write_close(reply, '}');
    }
    write_close(reply, ']');
    write_commands(asked);
    return true;
}

/* ---- Reading ---- */

static bool join_arguments(request *asked, char text[FARO_MOVE_TEXT_SIZE]) {
    const node *arguments = request_get(asked, "arguments");
    const size_t size = FARO_MOVE_TEXT_SIZE;
    size_t length = (size_t)snprintf(text, size, "%s", request_get(asked, "move")->text);
    for (int i = 0; arguments && i < arguments->count && length < size; i++) {
        const char *word = request_spell(asked, &arguments->items[i], "arguments");
        if (!word) {
            return false;
        }
        if (strchr(word, '"')) {
            return request_fail(asked, FAILURE_BAD_FIELD, "an argument cannot hold a double quote");
        }
        const char *quote = !*word || strpbrk(word, " \t\r\n") ? "\"" : "";
        length += (size_t)snprintf(text + length, size - length, " %s%s%s", quote, word, quote);
    }
    return length < size ||
           request_fail(asked, FAILURE_ILLEGAL_MOVE, "A move is at most %zu bytes long.", size - 1);
}

static bool parse_move(request *asked, const char *text, faro_move *move) {
    faro_game *game = asked->hosted->game;
    faro_status status =
        faro_move_parse_for_seat(game, hosting_game_as_known(asked), asked->viewer, text, move);
    if (faro_move_get(asked->content, move->id).console && !asked->server->options.console) {
        return request_fail(asked, FAILURE_FORBIDDEN, "console moves are not allowed (--console)");
    }
    return status == FARO_OK ||
           request_fail(asked, FAILURE_ILLEGAL_MOVE, "%s", faro_game_error(game));
}

bool move_list_read(request *asked, faro_move *move) {
    bool by_index = request_get(asked, "index") != NULL;
    char text[FARO_MOVE_TEXT_SIZE] = "";
    int64_t index = -1;
    if (by_index ? !request_whole(asked, "index", 0, INT32_MAX, &index)
                 : !join_arguments(asked, text)) {
        return false;
    }
    int count = 0;
    const listed_move *list =
        by_index || asked->viewer != FARO_REFEREE ? list_moves(asked, &count) : NULL;
    for (int i = 0; list && i < count; i++) {
        if (by_index ? i == index : strcmp(list[i].text, text) == 0) {
            *move = list[i].move;
            return true;
        }
    }
    if (by_index) {
        return request_fail(asked, FAILURE_ILLEGAL_MOVE,
                            "There is no move %d: the list has %d, counted from 0.", (int)index,
                            count);
    }
    return !asked->failed && parse_move(asked, text, move);
}
