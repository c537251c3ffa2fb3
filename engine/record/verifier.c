/* Plays a replay again, a line at a time. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/text_encoding.h"
#include "record/save.h"
#include "record/step.h"
#include "record/stored_options.h"
#include "system/file_system.h"

enum { REPLAY_MEBIBYTE_LIMIT = 256 };

typedef struct verifier {
    const char *path;
    faro_game *game;
    faro_report *report;
    const char *rest; /* of the text */
    int line;         /* the last one read */
    arena memory;     /* holds that line's tree */
    arena lasting;    /* holds `names` */
    renaming names;
    faro_verification found;
} verifier;

static location here(const verifier *check) {
    return (location){check->path, check->line, 0};
}

/* Skips blank lines, and those that are only a comment. */
static bool has_line(verifier *check) {
    const char *start = check->rest + strspn(check->rest, " \t\n");
    while (!strncmp(start, "//", 2)) {
        start += strcspn(start, "\n");
        start += strspn(start, " \t\n");
    }
    if (*start == '\0') {
        return false;
    }
    for (const char *blank = check->rest; blank < start; blank++) {
        if (*blank == '\n') {
            check->line++;
            check->rest = blank + 1;
        }
    }
    return true;
}

static void report_cut_off(verifier *check, const char *how) {
    check->found.verdict = FARO_REPLAY_CUT_OFF;
    report_error(check->report, here(check),
                 "the replay is cut off %s, so it is not a whole game; it matches up to step %d",
                 how, check->found.step);
}

/* Returns NULL after reporting. */
static const node *read_line(verifier *check, bool may_be_cut_off) {
    const char *start = check->rest;
    size_t length = strcspn(start, "\n");
    check->rest += length + (start[length] == '\n');
    check->line++;
    arena_free(&check->memory);
    bool unfinished = may_be_cut_off && start[length] == '\0' && start[length - 1] != '}';
    const node *root = read_tree(&check->memory, check->path, check->line, start, length,
                                 unfinished ? NULL : check->report);
    if (!root && unfinished) {
        report_cut_off(check, "in the middle of this line");
    }
    return root;
}

static bool verify_set_up(verifier *check) {
    if (!has_line(check)) {
        check->line = 1;
        report_error(check->report, here(check), "the file is empty, so it is not a replay");
        return false;
    }
    const faro_content *content = faro_game_content(check->game);
    const node *stored = read_line(check, false);
    check->names = renaming_for(content, stored, &check->lasting);
    const node *root = stored ? rename_tree(&check->names, stored) : NULL;
    heading read;
    uint64_t hash = 0;
    if (!root || !read_heading(root, &replay_format, content, &read, check->report) ||
        !read_hash(root, "hash", &hash, check->report)) {
        return false;
    }
    char reason[STEP_DIFFERENCE_SIZE];
    const node *save = node_get(stored, "save");
    load_outcome outcome;
    if (save && save_load(check->game, save, &outcome, check->report) != FARO_OK) {
        check->found.verdict =
            outcome.condition == FARO_SAVE_UNFIT ? FARO_REPLAY_DIFFERS : FARO_REPLAY_UNREADABLE;
        return false;
    }
    if (!save && read.scenario == 0) {
        report_error(check->report, here(check), "step 0 (set-up) differs: %s",
                     faro_explain_missing(content, FARO_SCENARIO, 0, read.scenario_name->text,
                                          reason, sizeof reason));
    } else if (!save && start_from_heading(check->game, &read, check->report) != FARO_OK) {
        report_error(check->report, here(check), "step 0 (set-up) faults: %s",
                     faro_game_error(check->game));
    } else if (!has_stored_hash(&check->names, check->game, hash)) {
        report_error(check->report, here(check),
                     "step 0 (set-up) differs: the state hash after it is %016" PRIx64
                     ", but %016" PRIx64 " was recorded",
                     faro_game_hash(check->game), hash);
    } else {
        return true;
    }
    check->found.verdict = FARO_REPLAY_DIFFERS;
    return false;
}

static bool verify_step(verifier *check, const node *line) {
    step stored;
    int64_t number = 0;
    if (!read_step(line, &stored, check->report) ||
        !read_whole_number(line, "step", 1, INT32_MAX, &number, check->report)) {
        return false;
    }
    if (number != check->found.step + 1) {
        report_error(check->report, here(check),
                     "this is step %" PRId64 ", where step %d should be; a line is missing, "
                     "repeated or out of order",
                     number, check->found.step + 1);
        return false;
    }
    check->found.step++;
    char difference[STEP_DIFFERENCE_SIZE];
    if (step_repeat(check->game, &stored, &check->names, difference)) {
        return true;
    }
    check->found.verdict = FARO_REPLAY_DIFFERS;
    memcpy(check->found.move, stored.move, strlen(stored.move) + 1);
    report_error(check->report, here(check), "step %d (%s) differs: %s", check->found.step,
                 stored.move, difference);
    return false;
}

static void verify_closing_line(verifier *check, const node *line) {
    const node *end = read_member(line, "end", NODE_STRING, check->report);
    int64_t steps = 0;
    uint32_t winners = 0;
    if (!end || !read_whole_number(line, "steps", 0, INT32_MAX, &steps, check->report) ||
        !read_winners(line, FARO_MAX_SEATS, &winners, check->report)) {
        return;
    }
    faro_result result = faro_game_result(check->game);
    if (steps != check->found.step) {
        report_error(check->report, here(check),
                     "the closing line counts %" PRId64 " steps, but the replay has %d", steps,
                     check->found.step);
    } else if (strcmp(end->text, result.over ? "over" : "stopped") != 0 ||
               winners != result.winners) {
        check->found.verdict = FARO_REPLAY_DIFFERS;
        report_error(check->report, here(check),
                     "after step %d the game does not end as the closing line says",
                     check->found.step);
    } else if (has_line(check)) {
        check->line++;
        report_error(check->report, here(check),
                     "there is more after the closing line; a file holds one replay");
    } else {
        check->found.verdict = FARO_REPLAY_MATCHES;
        check->found.result = result;
    }
}

static void verify_text(verifier *check) {
    if (!verify_set_up(check)) {
        return;
    }
    while (has_line(check)) {
        const node *line = read_line(check, true);
        if (node_get(line, "end")) {
            verify_closing_line(check, line);
            return;
        }
        if (!line || !verify_step(check, line)) {
            return;
        }
    }
    report_cut_off(check, "after this line");
}

/* The caller frees the result. */
static char *read_text(const char *path, faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(path, (size_t)REPLAY_MEBIBYTE_LIMIT << 20, &bytes, &size);
    if (error == FILE_TOO_LARGE) {
        report_error(report, (location){.file = path},
                     "the file is larger than %d MiB, which is the limit for a replay",
                     REPLAY_MEBIBYTE_LIMIT);
        return NULL;
    }
    if (error != FILE_OK) {
        report_error(report, (location){.file = path}, "cannot read this replay: %s",
                     file_error_text(error));
        return NULL;
    }
    char *text = text_decode(path, bytes, size, report);
    free(bytes);
    return text;
}

faro_status faro_replay_verify(const faro_content *content, const char *path,
                               faro_verification *verification, faro_report *report) {
    char *text = read_text(path, report);
    verifier check = {.path = path, .report = report, .rest = text};
    faro_status failure = FARO_BAD_INPUT;
    check.game = text ? faro_game_create(content, NULL) : NULL;
    if (check.game) {
        verify_text(&check);
    } else if (text) {
        report_out_of_memory(report);
        failure = FARO_NO_MEMORY;
    }
    if (check.names.out_of_memory) {
        report_out_of_memory(report);
        check.found.verdict = FARO_REPLAY_UNREADABLE;
        failure = FARO_NO_MEMORY;
    }
    bool matches = check.found.verdict == FARO_REPLAY_MATCHES;
    check.found.line = matches ? 0 : check.line;
    if (verification) {
        *verification = check.found;
    }
    faro_game_destroy(check.game);
    arena_free(&check.memory);
    arena_free(&check.lasting);
    free(text);
    return matches ? FARO_OK : failure;
}
