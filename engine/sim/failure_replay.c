/* A failure as a replay: writing one, and checking one that has been kept. */
#include <string.h>

#include "base/report.h"
#include "faro/replay.h"
#include "record/recorder.h"
#include "record/replay.h"
#include "sim/checker.h"
#include "sim/fuzz.h"

static faro_status record(const failure *found, faro_game *game, const char *path,
                          faro_report *report) {
    faro_game_fork(game, found->start);
    /* A fork forgets that it was loaded, and the recorder goes by that. */
    if (found->save && faro_game_load(game, found->save, strlen(found->save), report) != FARO_OK) {
        return FARO_BAD_INPUT;
    }
    faro_recorder *recorder =
        recorder_create_for_check(game, path, faro_check_name(found->info.violation.check), report);
    if (!recorder) {
        return FARO_BAD_INPUT;
    }
    for (int i = 0; i < found->path.count; i++) {
        (void)faro_recorder_apply(recorder, &found->path.steps[i].move);
    }
    return faro_recorder_finish(recorder, report);
}

faro_status faro_fuzz_write_replay(const faro_fuzz *fuzz, int index, const char *path,
                                   faro_report *report) {
    if (!faro_fuzz_get_failure(fuzz, index)) {
        report_error(report, (location){.file = path}, "there is no failure %d to write", index);
        return FARO_REFUSED;
    }
    const failure *found = &fuzz->failures[index];
    faro_game *game = faro_game_create(faro_game_content(found->start), NULL);
    if (!game) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    faro_status status = record(found, game, path, report);
    faro_game_destroy(game);
    return status;
}

static faro_status follow(faro_replay *replay, const fuzzer *player, faro_report *report) {
    const faro_replay_info *info = faro_replay_get_info(replay);
    if (faro_replay_play(replay, 0, player->game, NULL) == FARO_NOT_PLAYED) {
        if (replay->ran_out) {
            report_out_of_memory(report);
            return FARO_NO_MEMORY;
        }
        (void)faro_replay_play(replay, 0, player->game, report);
        return FARO_BAD_INPUT;
    }
    (void)faro_checker_begin(player->checker, player->game);
    int step = 0;
    faro_move move;
    while (!faro_checker_violation(player->checker) && step < info->step_count &&
           faro_replay_move(replay, step + 1, player->game, &move) == FARO_OK) {
        (void)faro_checker_apply(player->checker, &move);
        step++;
    }
    if (checker_ran_out(player->checker)) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    const faro_violation *found = faro_checker_violation(player->checker);
    if (!found) {
        return FARO_OK;
    }
    const faro_replay_step *last = faro_replay_get_step(replay, step);
    report_error(report, (location){info->name, last->line, 0},
                 "step %d (%s) fails the check \"%s\": %s", step, step ? last->move : "set-up",
                 faro_check_name(found->check), found->message);
    return FARO_BAD_INPUT;
}

static faro_status check(const faro_content *content, faro_replay *replay, faro_report *report) {
    const faro_replay_info *info = faro_replay_get_info(replay);
    faro_checker_options checks = {FARO_CHECK_BIT(FARO_CHECK_INVARIANTS), .thorough = true};
    const char *name = info->check;
    if (*name) {
        faro_check named = faro_check_find(name);
        if (named == FARO_CHECK_COUNT) {
            report_error(report, (location){info->name, faro_replay_get_step(replay, 0)->line, 0},
                         "this release has no check \"%s\"", name);
            return FARO_BAD_INPUT;
        }
        checks.checks |= FARO_CHECK_BIT(named) | FARO_CHECK_BIT(FARO_CHECK_FAULTS);
    }
    fuzzer player = {0};
    faro_status status = FARO_NO_MEMORY;
    if (fuzzer_create(&player, content, &checks)) {
        status = follow(replay, &player, report);
    } else {
        report_out_of_memory(report);
    }
    fuzzer_destroy(&player);
    return status;
}

faro_status faro_replay_check(const faro_content *content, const char *path, faro_report *report) {
    /* Its warnings are for faro_replay_verify to give. */
    faro_report *said = report_create(faro_content_host(content));
    faro_replay *replay = said ? faro_replay_open(content, path, said) : NULL;
    bool ran_out = !said || report_ran_out(said);
    if (ran_out) {
        report_out_of_memory(report);
    } else if (!replay) {
        report_merge_sorted(report, said);
    }
    faro_report_destroy(said);
    if (ran_out || !replay) {
        faro_replay_destroy(replay);
        return ran_out ? FARO_NO_MEMORY : FARO_BAD_INPUT;
    }
    faro_status status = check(content, replay, report);
    faro_replay_destroy(replay);
    return status;
}
