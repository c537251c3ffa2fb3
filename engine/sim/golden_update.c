/* Recording a golden replay again. The whole game is played first, and written only if it is sound.
 */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "core/game_host.h"
#include "packs/pack_workspace.h"
#include "record/recorder.h"
#include "record/replay.h"
#include "sim/suite.h"
#include "system/file_system.h"
#include "system/output_file.h"

typedef struct rehearsal {
    faro_suite *suite;
    golden opened;
    faro_report *report;
    location where;
    pack_workspace work;
    bool keeps_start; /* of the old file */
    const char **moves;
    int move_count;
    int move_limit; /* 0 for a whole game */
} rehearsal;

static bool start(rehearsal *run) {
    if (!run->keeps_start) {
        return golden_start_recipe(&run->opened, run->report);
    }
    if (faro_replay_play(run->opened.replay, 0, run->opened.game, NULL) != FARO_NOT_PLAYED) {
        return true;
    }
    (void)faro_replay_play(run->opened.replay, 0, run->opened.game, run->report);
    return false;
}

static bool has_room(const rehearsal *run) {
    return !run->move_limit || run->move_count < run->move_limit;
}

static bool make_move(rehearsal *run, const faro_move *move, bool may_fault) {
    faro_game *game = run->opened.game;
    char text[FARO_MOVE_TEXT_SIZE];
    const char *kept =
        workspace_format(&run->work, "%s", faro_move_format(game, move, text, sizeof text));
    const char **moves = (const char **)workspace_grow(&run->work, (void *)run->moves,
                                                       run->move_count, sizeof *run->moves);
    if (!moves || run->work.out_of_memory) {
        return false;
    }
    moves[run->move_count++] = kept;
    run->moves = moves;
    if (faro_game_apply(game, move) != FARO_OK && !may_fault) {
        report_error(run->report, run->where, "step %d (%s) faults, so nothing is recorded: %s",
                     run->move_count, kept, faro_game_error(game));
        return false;
    }
    return true;
}

static bool keep_old_moves(rehearsal *run) {
    faro_game *game = run->opened.game;
    const faro_replay_step *old = NULL;
    while (has_room(run) && (old = faro_replay_get_step(run->opened.replay, run->move_count + 1))) {
        faro_move move;
        if (!golden_find_move(run->opened.replay, run->move_count + 1, game, &move)) {
            (void)snprintf(run->suite->refusal, REFUSAL_SIZE, "step %d (%s) is refused: %s",
                           run->move_count + 1, old->move, faro_game_error(game));
            break;
        }
        if (!make_move(run, &move, old->faulted)) {
            return false;
        }
    }
    return true;
}

static bool seat_bots(rehearsal *run, faro_bot *bots[FARO_MAX_SEATS]) {
    const golden_recipe *recipe = run->opened.test->recipe;
    const faro_game *game = run->opened.game;
    int seats = faro_scenario_seat_count(faro_game_content(game), faro_game_scenario(game));
    int named = recipe ? recipe->bot_count : 0;
    if (named > 1 && named != seats) {
        report_error(run->report, run->where,
                     "the scenario has %d seat%s; name one bot for all of them, or one for each",
                     seats, seats == 1 ? "" : "s");
        return false;
    }
    for (int seat = 0; seat < seats; seat++) {
        faro_report *said = report_create(host_of_game(game));
        bots[seat] = faro_bot_create(faro_game_content(game),
                                     named ? recipe->bots[named > 1 ? seat : 0] : "eager", said);
        const faro_diagnostic *problem = faro_report_get(said, 0);
        if (!bots[seat]) {
            report_error(run->report, run->where, "%s", problem ? problem->message : "no memory");
        }
        faro_report_destroy(said);
        if (!bots[seat]) {
            return false;
        }
        faro_bot_reset(bots[seat], faro_game_seed(game), seat);
    }
    return true;
}

static bool let_bots_play(rehearsal *run) {
    faro_game *game = run->opened.game;
    faro_bot *bots[FARO_MAX_SEATS] = {0};
    bool sound = seat_bots(run, bots);
    while (sound && has_room(run) && !faro_game_result(game).over) {
        int seat = faro_game_seat(game);
        bool is_endless = run->move_count >= faro_move_limit(faro_game_content(game));
        const faro_move *move = is_endless ? NULL : faro_bot_choose(bots[seat], game);
        if (!move) {
            report_error(run->report, run->where, "after step %d %s", run->move_count,
                         is_endless ? "the game has not ended; give the replay \"moves\""
                                    : "the game lists no move that the bot can take");
        }
        sound = move && make_move(run, move, false);
    }
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        faro_bot_destroy(bots[seat]);
    }
    return sound;
}

/* Only its author can make the moves of a replay that no file declares, so their loss is told. With
 * none left it would pass whatever happens, and that is refused. */
static bool accept_lost_moves(const rehearsal *run, const faro_replay_info *old) {
    const faro_game *game = run->opened.game;
    int lost = old->step_count - run->move_count;
    bool is_whole = old->ending == FARO_ENDS_OVER;
    if (lost > 0 && run->move_count == 0 && !is_whole) {
        report_error(run->report, run->where,
                     "none of its moves can be kept, so it would test nothing; record it afresh, "
                     "or delete it: %s",
                     run->suite->refusal);
        return false;
    }
    if (lost > 0 && !faro_game_result(game).over) {
        report_warning(run->report, run->where,
                       "%d of its %d moves cannot be kept, so %s; if they mattered, record it "
                       "afresh, or declare it under \"replays\" with the bots that should play",
                       lost, old->step_count,
                       is_whole ? "the bot \"eager\" plays the rest" : "it ends early");
    }
    return true;
}

/* A replay that no file declares was stopped where its author wanted, so bots add nothing to it. */
static bool rehearse(rehearsal *run) {
    const golden_recipe *recipe = run->opened.test->recipe;
    const faro_replay_info *old =
        run->opened.replay ? faro_replay_get_info(run->opened.replay) : NULL;
    if (old && old->ending == FARO_ENDS_DAMAGED) {
        report_error(run->report, (location){old->name, old->problem->line, old->problem->column},
                     "%s; mend this, or delete the file", old->problem->message);
        return false;
    }
    run->keeps_start = old && (!recipe || golden_starts_as_declared(&run->opened));
    run->move_limit = recipe ? recipe->move_limit : 0;
    if (!start(run) || (run->keeps_start && !keep_old_moves(run))) {
        return false;
    }
    if (old && !recipe && !accept_lost_moves(run, old)) {
        return false;
    }
    faro_golden_update *update = &run->suite->update;
    update->kept_steps = run->move_count;
    if (old) {
        update->old_steps = old->step_count;
        update->old_result =
            (faro_result){.over = old->ending == FARO_ENDS_OVER, .winners = old->winners};
    }
    return (!recipe && !update->old_result.over) || let_bots_play(run);
}

static bool record(rehearsal *run) {
    faro_game *game = run->opened.game;
    const char *check = run->opened.replay ? faro_replay_get_info(run->opened.replay)->check : "";
    faro_recorder *recorder =
        start(run)
            ? recorder_create_for_check(game, run->opened.test->info.file, check, run->report)
            : NULL;
    for (int i = 0; recorder && i < run->move_count; i++) {
        faro_move move;
        if (faro_move_parse(game, run->moves[i], &move) == FARO_OK) {
            (void)faro_recorder_apply(recorder, &move);
        }
    }
    return recorder && faro_recorder_finish(recorder, run->report) == FARO_OK;
}

typedef struct file_text {
    char *bytes; /* NULL if the file cannot be read */
    size_t size;
} file_text;

static file_text read_golden(const rehearsal *run) {
    file_text text = {0};
    if (file_read(run->suite->load.host, run->opened.test->info.file, REPLAY_SIZE_LIMIT,
                  &text.bytes, &text.size) == FILE_NO_MEMORY) {
        report_out_of_memory(run->suite->differences);
    }
    return text;
}

static uint64_t hash_of_lines(file_text text) {
    uint64_t hash = 0;
    for (size_t i = 0; text.bytes && i < text.size; i++) {
        hash = text.bytes[i] == '\r' ? hash : hash_combine(hash, (unsigned char)text.bytes[i]);
    }
    return hash;
}

static bool put_back(const rehearsal *run, file_text text) {
    const char *path = run->opened.test->info.file;
    const char *problem = NULL;
    output_file *file = output_file_open_whole(run->suite->load.host, path, &problem);
    if (file) {
        output_file_write(file, text.bytes, text.size);
        problem = output_file_close(file);
    }
    if (problem) {
        report_error(run->report, (location){.file = path}, "cannot write this file: %s", problem);
    }
    return !problem;
}

static bool put_back_with_crlf(const rehearsal *run, file_text text) {
    file_text made = {memory_allocate(run->suite->load.host, text.size + 1, 2)};
    if (!made.bytes) {
        report_out_of_memory(run->report);
        return false;
    }
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '\n') {
            made.bytes[made.size++] = '\r';
        }
        made.bytes[made.size++] = text.bytes[i];
    }
    bool written = put_back(run, made);
    faro_free(made.bytes);
    return written;
}

/* A checkout with CRLF line ends keeps them, and is left as it was unless a line has changed. */
static bool compare_with_old(const rehearsal *run, file_text old, bool matched) {
    file_text now = read_golden(run);
    bool is_same = matched && hash_of_lines(now) == hash_of_lines(old);
    if (matched) {
        run->suite->update.change = is_same ? FARO_GOLDEN_SAME : FARO_GOLDEN_RENEWED;
    }
    bool written = true;
    if (is_same && now.size != old.size) {
        written = put_back(run, old);
    } else if (!is_same && old.bytes && now.bytes && strstr(old.bytes, "\r\n")) {
        written = put_back_with_crlf(run, now);
    }
    faro_free(now.bytes);
    return written;
}

/* A replay that could not be verified for want of memory must not be taken for one that differs. */
static bool has_memory(const rehearsal *run) {
    bool has = run->suite->differences && !report_ran_out(run->suite->differences);
    if (!has) {
        report_out_of_memory(run->report);
    }
    return has;
}

static bool update_golden(rehearsal *run) {
    faro_suite *suite = run->suite;
    bool existed = run->opened.replay != NULL;
    bool matched = existed && golden_verify(&run->opened, suite->differences);
    file_text old = read_golden(run);
    bool recorded = has_memory(run) && rehearse(run) && record(run);
    if (recorded) {
        suite->update.steps = run->move_count;
        suite->update.result = faro_game_result(run->opened.game);
        suite->update.change = existed ? FARO_GOLDEN_CHANGED : FARO_GOLDEN_NEW;
        recorded = compare_with_old(run, old, matched) && has_memory(run);
    }
    faro_free(old.bytes);
    return recorded;
}

static const char *reason_not_to_update(const faro_suite *suite, const faro_test_info *info) {
    if (!info || info->kind != FARO_GOLDEN_REPLAY) {
        return "it is not a golden replay";
    }
    if (suite->options.all) {
        return "it would be recorded with mods that are not its own";
    }
    return suite->listing.packs[info->pack].is_zip ? "its pack is a zip" : info->skipped;
}

const faro_golden_update *faro_suite_update(faro_suite *suite, int index, faro_report *report) {
    const faro_test_info *info = faro_suite_get(suite, index);
    const char *reason = reason_not_to_update(suite, info);
    if (reason) {
        report_error(report, (location){.file = info ? info->file : NULL},
                     "this cannot be updated: %s", reason);
        return NULL;
    }
    const listed_test *test = &suite->listing.tests[index];
    faro_report_destroy(suite->differences);
    suite->differences = report_create(suite->load.host);
    suite->refusal[0] = '\0';
    suite->update =
        (faro_golden_update){.refusal = suite->refusal, .differences = suite->differences};
    arena memory = {.host = suite->load.host};
    rehearsal run = {.suite = suite,
                     .report = report,
                     .where = test->recipe ? test->recipe->where : (location){.file = info->file},
                     .work = {.memory = &memory, .report = report}};
    bool updated = golden_open(&run.opened, suite, test, report) && update_golden(&run);
    golden_close(&run.opened);
    arena_free(&memory);
    return updated && faro_suite_run(suite, index, report) ? &suite->update : NULL;
}
