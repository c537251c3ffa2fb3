/* faro record */
#include "faro/record.h"

#include <inttypes.h>

#include "outcome.h"
#include "seating.h"

/* The bots play a disposable game, as in a batch, so that it ends where a batch would end it: at
 * a fault, or at the pack's limit on moves. The recorded game follows it move for move. */
static exit_status play_to_the_end(invocation *call, faro_game *leader, faro_recorder *recorder,
                                   const seating *seats) {
    for (int seat = faro_game_seat(leader); seat != FARO_NO_SEAT; seat = faro_game_seat(leader)) {
        int step = faro_game_move_count(leader) + 1;
        const faro_move *move = faro_bot_choose(seats->bots[seat], leader);
        if (!move) {
            return fail(call, "at step %d the game lists no move that the bot \"%s\" can take",
                        step, seats->names[seat]);
        }
        faro_recorder_apply(recorder, move);
        if (faro_game_apply(leader, move) != FARO_OK) {
            return fail(call, "step %d faulted: %s", step, faro_game_error(leader));
        }
    }
    return STATUS_SUCCESS;
}

static void describe_recording(invocation *call, const faro_game *game, const char *path) {
    int moves = faro_game_move_count(game);
    faro_result result = faro_game_result(game);
    if (!call->wants_json) {
        text line = {0};
        describe_outcome(&line, result);
        print("%s: %d move%s recorded with the seed %" PRIu64 "; %s\n", path, moves, plural(moves),
              faro_game_seed(game), text_string(&line));
        text_free(&line);
        return;
    }
    text *json = &call->json;
    json_add_string(json, "file", path);
    json_add_seed(json, "seed", faro_game_seed(game));
    json_add_whole(json, "moves", moves);
    json_add_outcome(json, result);
    json_open(json, "metrics", '{');
    faro_id scenario = faro_game_scenario(game);
    for (int i = 0; i < faro_metric_count(call->content, scenario); i++) {
        char number[FARO_NUMBER_TEXT_SIZE];
        json_add_literal(json, faro_metric_name(call->content, scenario, i),
                         faro_number_format(faro_game_metric(game, i), number));
    }
    json_close(json, '}');
    json_add_hash(json, "hash", faro_game_hash(game));
}

static exit_status record(invocation *call, faro_id scenario, const seating *seats) {
    const char *path = argument_value(call, OPTION_OUT);
    uint64_t seed = first_seed(call);
    faro_game *game = start_game(call, NULL, scenario, seed, false);
    faro_recorder *recorder = game ? faro_recorder_create(game, path, call->report) : NULL;
    exit_status status = STATUS_FAILURE;
    if (recorder) {
        flush_report(call);
        seating_reset(seats, seed);
        faro_game *leader = create_game(call, (faro_game_options){.disposable = true});
        faro_game_fork(leader, game);
        status = play_to_the_end(call, leader, recorder, seats);
        faro_game_destroy(leader);
        if (faro_recorder_finish(recorder, call->report) == FARO_OK) {
            describe_recording(call, game, path);
        } else {
            status = STATUS_FAILURE;
        }
    }
    faro_game_destroy(game);
    return status;
}

static exit_status run_record(invocation *call) {
    return seat_and_run(call, false, record);
}

const command_info record_command = {
    .name = "record",
    .summary = "Let bots play one game, and write its replay",
    .description =
        "Plays the game that faro sim would play first with this seed, by default 1, and writes "
        "its moves and state hashes to a replay.",
    .example = "faro record beacon --bot eager --seed 7 --out fight.jsonl",
    .required = OPTIONS(OPTION_BOT, OPTION_OUT),
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_SEED, OPTION_OPTION, OPTION_JSON),
    .run = run_record,
};
