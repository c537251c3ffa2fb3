/* Plays the steps of a replay that has been read. */
#include "core/tracer.h"
#include "record/replay.h"
#include "record/save.h"
#include "record/step.h"
#include "record/stored_options.h"

static location line_of(const faro_replay *replay, int number) {
    return (location){replay->info.name, replay->lines[number].step.line, 0};
}

static bool set_up(faro_replay *replay, faro_game *game, bool *damaged, faro_report *report) {
    const node *save = node_get(replay->stored_heading, "save");
    if (save) {
        load_outcome outcome;
        faro_status status = save_load(game, save, &outcome, report);
        replay->ran_out |= status == FARO_NO_MEMORY;
        *damaged = status != FARO_OK && outcome.condition != FARO_SAVE_UNFIT;
        return status == FARO_OK;
    }
    if (replay->info.scenario == 0) {
        char reason[STEP_DIFFERENCE_SIZE];
        report_error(report, line_of(replay, 0), "step 0 (set-up) differs: %s",
                     faro_explain_missing(replay->content, FARO_SCENARIO, 0,
                                          replay->info.scenario_name, reason, sizeof reason));
        return false;
    }
    faro_status status = start_from_heading(game, &replay->heading, report);
    if (status == FARO_NO_MEMORY) {
        replay->ran_out = true;
        report_out_of_memory(report);
        return false;
    }
    if (status != FARO_OK) {
        report_error(report, line_of(replay, 0), "step 0 (set-up) faults: %s",
                     faro_game_error(game));
        return false;
    }
    return true;
}

faro_playback replay_play(faro_replay *replay, int number, faro_game *game, bool *damaged,
                          faro_report *report) {
    const faro_replay_step *recorded = faro_replay_get_step(replay, number);
    if (!recorded || faro_game_content(game) != replay->content) {
        report_error(report, (location){.file = replay->info.name}, "step %d cannot be played: %s",
                     number,
                     recorded ? "the game is of other content than the replay was opened with"
                              : "the replay has no such step");
        return FARO_NOT_PLAYED;
    }
    if (number == 0 && !set_up(replay, game, damaged, report)) {
        return FARO_NOT_PLAYED;
    }
    char difference[STEP_DIFFERENCE_SIZE];
    faro_playback played =
        number ? step_play(game, recorded, &replay->names, difference)
               : step_compare_hash(game, recorded->hash, &replay->names, difference);
    if (played != FARO_PLAYED_AS_RECORDED) {
        report_error(report, line_of(replay, number), "step %d (%s) differs: %s", number,
                     number ? recorded->move : "set-up", difference);
    }
    return played;
}

faro_playback faro_replay_play(faro_replay *replay, int number, faro_game *game,
                               faro_report *report) {
    bool damaged = false;
    return replay_play(replay, number, game, &damaged, report);
}

faro_status faro_replay_move(faro_replay *replay, int number, faro_game *game, faro_move *move) {
    const faro_replay_step *recorded = number ? faro_replay_get_step(replay, number) : NULL;
    return recorded ? step_parse_move(game, recorded->move, &replay->names, move) : FARO_REFUSED;
}

faro_status faro_trace_step(faro_trace *trace, faro_replay *replay, int number,
                            const faro_game *game) {
    if (number == 0) {
        bool damaged = false;
        bool has_run = replay->info.scenario && !replay->info.from_save;
        trace_begin(trace, "set-up");
        trace->involved[FARO_SCENARIO][replay->info.scenario] = has_run;
        if (set_up(replay, trace->game, &damaged, NULL)) {
            return trace_end(trace, FARO_OK);
        }
        if (replay->ran_out) {
            return trace_end(trace, FARO_NO_MEMORY);
        }
        return trace_end(trace, has_run ? FARO_FAULT : FARO_REFUSED);
    }
    faro_move move;
    faro_game_fork(trace->game, game);
    if (faro_replay_move(replay, number, trace->game, &move) == FARO_OK) {
        return faro_trace_move(trace, game, &move);
    }
    trace_begin(trace, "");
    return trace_end(trace, FARO_REFUSED);
}
