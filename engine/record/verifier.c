/* Plays a whole replay again, and judges it. */
#include <stdio.h>

#include "record/replay.h"

static faro_verdict judge_ending(const faro_replay_info *info, faro_result result,
                                 faro_report *report) {
    const faro_diagnostic *problem = info->problem;
    if (problem) {
        report_error(report, (location){problem->file, problem->line, problem->column},
                     "%s; it matches up to step %d", problem->message, info->step_count);
        return info->ending == FARO_ENDS_CUT_OFF ? FARO_REPLAY_CUT_OFF : FARO_REPLAY_UNREADABLE;
    }
    if (result.over != (info->ending == FARO_ENDS_OVER) || result.winners != info->winners) {
        report_error(report, (location){info->name, info->last_line, 0},
                     "after step %d the game does not end as the closing line says",
                     info->step_count);
        return FARO_REPLAY_DIFFERS;
    }
    return FARO_REPLAY_MATCHES;
}

static faro_verification verify(faro_replay *replay, faro_game *game, faro_report *report) {
    faro_verification found = {.step = replay->info.step_count};
    for (int number = 0; number <= replay->info.step_count; number++) {
        bool damaged = false;
        if (replay_play(replay, number, game, &damaged, report) != FARO_PLAYED_AS_RECORDED) {
            const faro_replay_step *recorded = faro_replay_get_step(replay, number);
            found.verdict = damaged ? FARO_REPLAY_UNREADABLE : FARO_REPLAY_DIFFERS;
            found.step = number;
            found.line = recorded->line;
            snprintf(found.move, sizeof found.move, "%s", recorded->move);
            return found;
        }
    }
    found.verdict = judge_ending(&replay->info, faro_game_result(game), report);
    if (found.verdict == FARO_REPLAY_MATCHES) {
        found.result = faro_game_result(game);
    } else {
        found.line = replay->info.last_line;
    }
    return found;
}

faro_status faro_replay_verify(const faro_content *content, const char *path,
                               faro_verification *verification, faro_report *report) {
    faro_verification found = {.verdict = FARO_REPLAY_UNREADABLE};
    faro_replay *replay = replay_open_quietly(content, path, &found.line, report);
    faro_game *game = replay ? faro_game_create(content, NULL) : NULL;
    faro_status failure = FARO_BAD_INPUT;
    if (game) {
        found = verify(replay, game, report);
    } else if (replay) {
        report_out_of_memory(report);
        failure = FARO_NO_MEMORY;
    }
    if (verification) {
        *verification = found;
    }
    faro_game_destroy(game);
    faro_replay_destroy(replay);
    return found.verdict == FARO_REPLAY_MATCHES ? FARO_OK : failure;
}
