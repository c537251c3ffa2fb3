/* Writes a replay, a line at a time. */
#include "record/recorder.h"

#include <string.h>

#include "base/memory.h"
#include "core/game_host.h"
#include "core/history.h"
#include "record/replay.h"
#include "record/rule_marks.h"
#include "record/save.h"
#include "record/step.h"
#include "record/step_details.h"

struct faro_recorder {
    faro_game *game;
    output_file *file;
    output_file *copy; /* NULL for none */
    json_writer line;
    text_store texts; /* of that line */
    witness witness;
    int step_count;
    uint64_t size; /* of the lines so far */
    char path[];
};

static void begin_line(faro_recorder *recorder) {
    recorder->line.length = 0;
    write_open(&recorder->line, NULL, '{');
}

static void put_line(const faro_recorder *recorder, output_file *file) {
    if (file && !recorder->line.out_of_memory) {
        output_file_write(file, recorder->line.text, recorder->line.length);
    }
}

static void end_line(faro_recorder *recorder) {
    write_close(&recorder->line, '}');
    recorder->line.out_of_memory |= recorder->texts.out_of_memory;
    arena_free(&recorder->texts.memory);
    recorder->size += recorder->line.length;
    put_line(recorder, recorder->file);
    put_line(recorder, recorder->copy);
}

/* `save` is NULL for a game that its seed and options lead to. */
static faro_recorder *begin_replay(faro_game *game, const node *save, const char *path,
                                   const char *check, faro_report *report) {
    faro_recorder *recorder =
        memory_allocate(host_of_game(game), 1, sizeof *recorder + strlen(path) + 1);
    if (!recorder) {
        report_out_of_memory(report);
        return NULL;
    }
    if (witness_create(&recorder->witness, faro_game_content(game))) {
        recorder->file = begin_file(host_of_game(game), path, report);
    } else {
        report_out_of_memory(report);
    }
    if (!recorder->file) {
        witness_free(&recorder->witness);
        faro_free(recorder);
        return NULL;
    }
    /* A reader could not follow an undo to before the replay's start. */
    history_seal(game);
    recorder->game = game;
    recorder->line.host = host_of_game(game);
    recorder->texts.memory.host = host_of_game(game);
    memcpy(recorder->path, path, strlen(path) + 1);
    begin_line(recorder);
    write_heading(&recorder->line, &replay_format, game);
    if (*check) {
        write_string(&recorder->line, "check", check);
    }
    write_hash(&recorder->line, "hash", faro_game_hash(game));
    if (save) {
        write_node(&recorder->line, "save", save);
    } else {
        step_details set_up = details_of_set_up(&recorder->texts, game);
        write_details(&recorder->line, &recorder->texts, &set_up);
    }
    write_rule_marks(&recorder->line, &recorder->texts, faro_game_content(game));
    end_line(recorder);
    return recorder;
}

faro_recorder *recorder_create_for_check(faro_game *game, const char *path, const char *check,
                                         faro_report *report) {
    if (faro_game_scenario(game) == 0) {
        report_error(report, (location){.file = path},
                     "a replay must begin with a game that has been started or loaded");
        return NULL;
    }
    if (faro_game_move_count(game) == 0 && !game_was_loaded(game)) {
        return begin_replay(game, NULL, path, check, report);
    }
    arena memory = {.host = host_of_game(game)};
    char *text = faro_game_save(game, report);
    const node *save = text ? read_tree(&memory, "save", 1, text, strlen(text), report) : NULL;
    faro_recorder *recorder = save ? begin_replay(game, save, path, check, report) : NULL;
    arena_free(&memory);
    faro_free(text);
    return recorder;
}

faro_recorder *faro_recorder_create(faro_game *game, const char *path, faro_report *report) {
    return recorder_create_for_check(game, path, "", report);
}

void recorder_copy_to(faro_recorder *recorder, output_file *copy) {
    recorder->copy = copy;
    put_line(recorder, copy);
}

faro_status faro_recorder_apply(faro_recorder *recorder, const faro_move *move) {
    step taken;
    witness_begin(&recorder->witness, recorder->game, move);
    faro_status status = step_take(recorder->game, move, &taken);
    if (status != FARO_REFUSED) {
        begin_line(recorder);
        write_whole(&recorder->line, "step", ++recorder->step_count);
        write_step(&recorder->line, &taken);
        step_details seen = witness_end(&recorder->witness, &recorder->texts, recorder->game);
        write_details(&recorder->line, &recorder->texts, &seen);
        end_line(recorder);
    }
    return status;
}

static void write_closing_line(faro_recorder *recorder) {
    faro_result result = faro_game_result(recorder->game);
    begin_line(recorder);
    write_string(&recorder->line, "end", result.over ? "over" : "stopped");
    write_whole(&recorder->line, "steps", recorder->step_count);
    write_winners(&recorder->line, result.winners);
    end_line(recorder);
}

faro_status faro_recorder_finish(faro_recorder *recorder, faro_report *report) {
    if (!recorder) {
        return FARO_OK;
    }
    write_closing_line(recorder);
    faro_status status = finish_file(recorder->file, recorder->path, &recorder->line, report);
    if (status == FARO_OK && recorder->size > REPLAY_SIZE_LIMIT) {
        report_error(report, (location){.file = recorder->path},
                     "the replay is written, but it is larger than %d MiB, which is the limit for "
                     "opening one",
                     REPLAY_MEBIBYTE_LIMIT);
        status = FARO_BAD_INPUT;
    }
    witness_free(&recorder->witness);
    faro_free(recorder);
    return status;
}
