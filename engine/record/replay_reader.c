/* Reads the lines of a replay, as far as they are sound. */
#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text_encoding.h"
#include "record/replay.h"
#include "record/step.h"
#include "system/file_system.h"

/* Fresh memory has to be cleared, so the trees of lines are freed after this much text. */
enum { TEXT_BETWEEN_FREES = 1 << 16 };

typedef struct reader {
    faro_replay *replay;
    const char *rest;  /* of the text */
    const char *start; /* of the last line read */
    size_t length;
    int line;
    /* Why the text stops before the file does; NULL if it does not. */
    const faro_diagnostic *bad_bytes;
    faro_report *mistakes; /* for read_tree_with */
    bool out_of_memory;
} reader;

static location here(const reader *in) {
    return (location){in->replay->info.name, in->line, 0};
}

static void repeat_diagnostic(faro_report *report, const faro_diagnostic *found) {
    report_error(report, (location){found->file, found->line, found->column}, "%s", found->message);
}

/* Moves to the next line that is neither blank nor only a comment. */
static bool next_line(reader *in) {
    const char *start = skip_comments(in->rest);
    size_t length = strcspn(start, "\n");
    if (length == 0 || (in->bad_bytes && start[length] == '\0')) {
        return false;
    }
    in->start = in->rest;
    for (const char *blank = in->rest; blank < start; blank++) {
        if (*blank == '\n') {
            in->line++;
            in->start = blank + 1;
        }
    }
    in->line++;
    in->length = (size_t)(start - in->start) + length;
    in->rest = start + length + (start[length] == '\n');
    return true;
}

static bool add_step(reader *in, faro_replay_step read) {
    faro_replay *replay = in->replay;
    int index = replay->lines ? replay->info.step_count + 1 : 0;
    replay_line *lines = array_reserve(faro_content_host(replay->content), replay->lines,
                                       &replay->capacity, index + 1, sizeof *lines);
    if (!lines) {
        in->out_of_memory = true;
        return false;
    }
    replay->lines = lines;
    read.line = in->line;
    read.move = arena_copy_text(&replay->memory, read.move, strlen(read.move));
    in->out_of_memory |= !read.move;
    replay->lines[index] = (replay_line){read, in->start, in->length};
    replay->info.step_count = index;
    return !in->out_of_memory;
}

static bool read_heading_line(reader *in, faro_report *report) {
    faro_replay *replay = in->replay;
    faro_replay_info *info = &replay->info;
    if (!next_line(in)) {
        in->line = in->bad_bytes ? in->bad_bytes->line : 1;
        if (in->bad_bytes) {
            repeat_diagnostic(report, in->bad_bytes);
        } else {
            report_error(report, here(in), "the file is empty, so it is not a replay");
        }
        return false;
    }
    const node *stored =
        read_tree(&replay->memory, info->name, in->line, in->start, in->length, report);
    replay->stored_heading = stored;
    replay->names = renaming_for(replay->content, stored, &replay->memory);
    const node *root = stored ? rename_tree(&replay->names, stored) : NULL;
    faro_replay_step set_up = {.seat = FARO_NO_SEAT, .move = ""};
    if (!root || !read_heading(root, &replay_format, replay->content, &replay->heading, report) ||
        !read_hash(root, "hash", &set_up.hash, report)) {
        return false;
    }
    const node *engine = node_get(root, "engine");
    info->engine = engine && engine->type == NODE_STRING ? engine->text : "";
    const node *check = node_get(stored, "check");
    if (check && !expect_node(check, NODE_STRING, report)) {
        return false;
    }
    info->check = check ? check->text : "";
    info->scenario_name = replay->heading.scenario_name->text;
    info->scenario = replay->heading.scenario;
    info->seed = replay->heading.seed;
    info->from_save = node_get(root, "save") != NULL;
    info->same_content = replay->heading.same_content;
    return add_step(in, set_up);
}

static bool read_step_line(reader *in, const node *line) {
    faro_report *problems = in->replay->problems;
    int expected = in->replay->info.step_count + 1;
    step stored;
    int64_t number = 0;
    if (!read_step(line, &stored, problems) ||
        !read_whole_number(line, "step", 1, INT32_MAX, &number, problems)) {
        return false;
    }
    if (number != expected) {
        report_error(problems, here(in),
                     "this is step %" PRId64 ", where step %d should be; a line is missing, "
                     "repeated or out of order",
                     number, expected);
        return false;
    }
    return add_step(in, (faro_replay_step){.seat = stored.seat,
                                           .move = stored.move,
                                           .faulted = stored.faulted,
                                           .hash = stored.hash});
}

static faro_replay_ending read_closing_line(reader *in, const node *line) {
    faro_replay_info *info = &in->replay->info;
    faro_report *problems = in->replay->problems;
    const node *end = read_member(line, "end", NODE_STRING, problems);
    int64_t steps = 0;
    if (!end || !read_whole_number(line, "steps", 0, INT32_MAX, &steps, problems) ||
        !read_winners(line, FARO_MAX_SEATS, &info->winners, problems)) {
        return FARO_ENDS_DAMAGED;
    }
    bool is_over = !strcmp(end->text, "over");
    if (!is_over && strcmp(end->text, "stopped") != 0) {
        report_error(problems, end->where, "\"end\" is \"over\" or \"stopped\", not \"%s\"",
                     end->text);
    } else if (steps != info->step_count) {
        report_error(problems, here(in),
                     "the closing line counts %" PRId64 " steps, but the replay has %d", steps,
                     info->step_count);
    } else if (next_line(in)) {
        report_error(problems, here(in),
                     "there is more after the closing line; a file holds one replay");
    } else if (in->bad_bytes) {
        repeat_diagnostic(problems, in->bad_bytes);
    } else {
        return is_over ? FARO_ENDS_OVER : FARO_ENDS_STOPPED;
    }
    return FARO_ENDS_DAMAGED;
}

static faro_replay_ending cut_off(reader *in, const char *where) {
    report_error(in->replay->problems, here(in),
                 "the replay is cut off %s, so it is not a whole game", where);
    return FARO_ENDS_CUT_OFF;
}

/* `scratch` holds the trees of the latest lines. */
static faro_replay_ending read_steps(reader *in, arena *scratch) {
    faro_report *problems = in->replay->problems;
    const char *last_freed = in->rest;
    while (next_line(in)) {
        if (in->start - last_freed > TEXT_BETWEEN_FREES) {
            arena_free(scratch);
            last_freed = in->start;
        }
        bool is_unended = in->start[in->length] == '\0';
        const node *line = read_tree_with(in->mistakes, scratch, in->replay->info.name, in->line,
                                          in->start, in->length, is_unended ? NULL : problems);
        if (!line) {
            return is_unended ? cut_off(in, "in the middle of this line") : FARO_ENDS_DAMAGED;
        }
        if (node_get(line, "end")) {
            return read_closing_line(in, line);
        }
        if (!read_step_line(in, line)) {
            return FARO_ENDS_DAMAGED;
        }
    }
    if (in->bad_bytes) {
        repeat_diagnostic(problems, in->bad_bytes);
        return FARO_ENDS_DAMAGED;
    }
    return cut_off(in, "after this line");
}

static bool read_lines(reader *in, faro_report *report) {
    faro_replay *replay = in->replay;
    if (!read_heading_line(in, report)) {
        return false;
    }
    arena scratch = {.host = faro_content_host(replay->content)};
    replay->info.ending = read_steps(in, &scratch);
    arena_free(&scratch);
    const faro_diagnostic *problem = faro_report_get(replay->problems, 0);
    replay->info.problem = problem;
    replay->info.last_line = problem ? problem->line : in->line;
    /* Only a want of memory is reported without a line. */
    in->out_of_memory |= problem ? !problem->line : replay->info.ending >= FARO_ENDS_CUT_OFF;
    return true;
}

static faro_replay *read_bytes(const faro_content *content, const char *name, const char *bytes,
                               size_t size, int *failed_line, faro_report *report) {
    faro_replay *replay = memory_allocate(faro_content_host(content), 1, sizeof *replay);
    faro_report *decoding = report_create(faro_content_host(content));
    reader in = {.replay = replay,
                 .mistakes = report_create(faro_content_host(content)),
                 .out_of_memory = true};
    bool is_usable = false;
    if (replay && decoding && in.mistakes) {
        replay->content = content;
        replay->memory.host = faro_content_host(content);
        replay->problems = report_create(faro_content_host(content));
        replay->info.name = arena_copy_text(&replay->memory, name, strlen(name));
        replay->text = text_decode_start(faro_content_host(content), name, bytes, size, decoding);
        in.rest = replay->text;
        in.bad_bytes = faro_report_get(decoding, 0);
        in.out_of_memory = !replay->problems || !replay->info.name || !replay->text;
        is_usable = !in.out_of_memory && read_lines(&in, report);
        in.out_of_memory |= replay->names.out_of_memory || report_ran_out(in.mistakes) ||
                            report_ran_out(decoding) || report_ran_out(replay->problems);
    }
    faro_report_destroy(decoding);
    faro_report_destroy(in.mistakes);
    if (in.out_of_memory) {
        report_out_of_memory(report);
    } else if (is_usable) {
        return replay;
    }
    *failed_line = in.out_of_memory ? 0 : in.line;
    faro_replay_destroy(replay);
    return NULL;
}

static void report_too_large(faro_report *report, const char *name) {
    report_error(report, (location){.file = name},
                 "the file is larger than %d MiB, which is the limit for a replay",
                 REPLAY_MEBIBYTE_LIMIT);
}

faro_replay *replay_open_quietly(const faro_content *content, const char *path, int *failed_line,
                                 faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    *failed_line = 0;
    file_error error =
        file_read(faro_content_host(content), path, REPLAY_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_TOO_LARGE) {
        report_too_large(report, path);
        return NULL;
    }
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(report);
        return NULL;
    }
    if (error != FILE_OK) {
        report_error(report, (location){.file = path}, "cannot read this replay: %s",
                     file_error_text(error));
        return NULL;
    }
    faro_replay *replay = read_bytes(content, path, bytes, size, failed_line, report);
    faro_free(bytes);
    return replay;
}

static faro_replay *warn_of_problem(faro_replay *replay, faro_report *report) {
    const faro_diagnostic *problem = replay ? replay->info.problem : NULL;
    if (problem) {
        report_warning(report, (location){problem->file, problem->line, problem->column},
                       "%s; it can be played up to step %d", problem->message,
                       replay->info.step_count);
    }
    return replay;
}

faro_replay *faro_replay_open(const faro_content *content, const char *path, faro_report *report) {
    int failed_line = 0;
    return warn_of_problem(replay_open_quietly(content, path, &failed_line, report), report);
}

faro_replay *faro_replay_load(const faro_content *content, const char *name, const char *bytes,
                              size_t size, faro_report *report) {
    int failed_line = 0;
    if (size > REPLAY_SIZE_LIMIT) {
        report_too_large(report, name);
        return NULL;
    }
    return warn_of_problem(read_bytes(content, name, bytes, size, &failed_line, report), report);
}

void faro_replay_destroy(faro_replay *replay) {
    if (replay) {
        faro_report_destroy(replay->problems);
        arena_free(&replay->memory);
        faro_free(replay->lines);
        faro_free(replay->text);
        faro_free(replay);
    }
}

const faro_replay_info *faro_replay_get_info(const faro_replay *replay) {
    return &replay->info;
}

const faro_replay_step *faro_replay_get_step(const faro_replay *replay, int number) {
    return number >= 0 && number <= replay->info.step_count ? &replay->lines[number].step : NULL;
}
