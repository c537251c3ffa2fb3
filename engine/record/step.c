#include "record/step.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

faro_status step_take(faro_game *game, const faro_move *move, step *taken) {
    if (!faro_game_is_legal(game, move)) {
        return FARO_REFUSED;
    }
    taken->seat = faro_game_seat(game);
    faro_move_format(game, move, taken->move, sizeof taken->move);
    faro_status status = faro_game_apply(game, move);
    taken->faulted = status == FARO_FAULT;
    taken->hash = faro_game_hash(game);
    return status;
}

faro_status step_parse_move(faro_game *game, const char *text, const renaming *names,
                            faro_move *move) {
    char renamed[FARO_MOVE_TEXT_SIZE];
    if (names->count && faro_move_parse(game, rename_move(names, text, renamed), move) == FARO_OK) {
        return FARO_OK;
    }
    return faro_move_parse(game, text, move);
}

faro_playback step_compare_hash(const faro_game *game, uint64_t stored, const renaming *names,
                                char difference[STEP_DIFFERENCE_SIZE]) {
    if (has_stored_hash(names, game, stored)) {
        return FARO_PLAYED_AS_RECORDED;
    }
    snprintf(difference, STEP_DIFFERENCE_SIZE,
             "the state hash after it is %016" PRIx64 ", but %016" PRIx64 " was recorded",
             faro_game_hash(game), stored);
    return FARO_PLAYED_OTHERWISE;
}

faro_playback step_play(faro_game *game, const faro_replay_step *stored, const renaming *names,
                        char difference[STEP_DIFFERENCE_SIZE]) {
    const size_t size = STEP_DIFFERENCE_SIZE;
    int seat = faro_game_seat(game);
    faro_move move;
    faro_status status = step_parse_move(game, stored->move, names, &move);
    if (status == FARO_OK) {
        status = faro_game_apply(game, &move);
    }
    if (status == FARO_REFUSED) {
        snprintf(difference, size, "the move is refused: %s", faro_game_error(game));
        return FARO_NOT_PLAYED;
    }
    if (seat != stored->seat) {
        snprintf(difference, size, "the move is seat %d's, but seat %d was recorded", seat,
                 stored->seat);
    } else if (status == FARO_FAULT && !stored->faulted) {
        snprintf(difference, size, "the move faults: %s", faro_game_error(game));
    } else if (status == FARO_OK && stored->faulted) {
        snprintf(difference, size, "the move faulted when it was recorded, and now does not");
    } else {
        return step_compare_hash(game, stored->hash, names, difference);
    }
    return FARO_PLAYED_OTHERWISE;
}

bool step_repeat(faro_game *game, const step *stored, const renaming *names,
                 char difference[STEP_DIFFERENCE_SIZE]) {
    const faro_replay_step wanted = {.seat = stored->seat,
                                     .move = stored->move,
                                     .faulted = stored->faulted,
                                     .hash = stored->hash};
    return step_play(game, &wanted, names, difference) == FARO_PLAYED_AS_RECORDED;
}

void write_step(json_writer *writer, const step *taken) {
    write_whole(writer, "seat", taken->seat);
    write_string(writer, "move", taken->move);
    if (taken->faulted) {
        write_boolean(writer, "fault", true);
    }
    write_hash(writer, "hash", taken->hash);
}

bool read_step(const node *object, step *stored, faro_report *report) {
    const node *move = read_member(object, "move", NODE_STRING, report);
    const node *fault = node_get(object, "fault");
    int64_t seat = 0;
    if (!move || (fault && !expect_node(fault, NODE_BOOLEAN, report)) ||
        !read_whole_number(object, "seat", 0, FARO_MAX_SEATS - 1, &seat, report) ||
        !read_hash(object, "hash", &stored->hash, report)) {
        return false;
    }
    if (strlen(move->text) >= sizeof stored->move) {
        report_error(report, move->where, "a move is at most %d bytes long",
                     FARO_MOVE_TEXT_SIZE - 1);
        return false;
    }
    memcpy(stored->move, move->text, strlen(move->text) + 1);
    stored->seat = (int)seat;
    stored->faulted = fault && fault->value;
    return true;
}
