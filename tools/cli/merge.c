/* faro merge */
#include "batch_output.h"
#include "faro/parts.h"
#include "operand_files.h"

enum { MISSING_TEXT_SIZE = 1024 };

typedef struct merging {
    invocation *call;
    faro_part *whole; /* NULL until a file has been read */
    int refused_count;
} merging;

static void take_file(const char *path, void *user) {
    merging *work = user;
    faro_report *report = work->call->report;
    faro_part *part = faro_part_read(path, report);
    if (part && !work->whole) {
        work->whole = part;
    } else {
        work->refused_count += !part || faro_part_merge(work->whole, part, report) != FARO_OK;
        faro_part_destroy(part);
    }
    flush_report(work->call);
}

/* In a folder it passes over the logs of jobs, and the drafts of those that were killed. */
static void take_path(merging *work, const char *path) {
    file_search search = {.extension = ".json", .take = take_file, .user = work};
    int count = take_operand_files(work->call, path, &search);
    work->refused_count += count < 0;
    if (count == 0) {
        warn(work->call, "the folder %s has no .json file", path);
    }
}

static void add_missing(text *json, const faro_part *part) {
    json_open(json, "missing", '[');
    for (faro_range gap = faro_part_missing(part, 0); gap.count > 0;
         gap = faro_part_missing(part, gap.first + gap.count)) {
        json_open(json, NULL, '{');
        json_add_seed(json, "seed", faro_part_get_info(part)->seed + (uint64_t)gap.first);
        json_add_whole(json, "games", gap.count);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static exit_status conclude(invocation *call, const faro_part *whole) {
    char missing[MISSING_TEXT_SIZE];
    if (faro_part_explain_missing(whole, missing, sizeof missing)[0] != '\0') {
        if (!find_argument(call, OPTION_PARTIAL)) {
            add_missing(&call->json, whole);
            return fail(call, "%s; play them, or give --partial to sum up the rest", missing);
        }
        warn(call, "%s", missing);
    }
    faro_batch_result result;
    faro_part_result(whole, &result);
    tell_batch_result(call, &result, faro_part_get_info(whole), 0);
    add_missing(&call->json, whole);
    const char *path = argument_value(call, OPTION_OUT);
    bool kept = !path || faro_part_write(whole, path, call->report) == FARO_OK;
    flush_report(call);
    return judge_faults(call, &result) == STATUS_SUCCESS && kept ? STATUS_SUCCESS : STATUS_FAILURE;
}

static exit_status run_merge(invocation *call) {
    if (!call->game) {
        return fail_usage(call, "faro merge needs the files of a batch's parts. For example: %s",
                          call->command->example);
    }
    merging work = {.call = call};
    take_path(&work, call->game);
    for (int i = 0; i < call->file_count; i++) {
        take_path(&work, call->files[i]);
    }
    exit_status status = work.refused_count > 0 ? STATUS_FAILURE
                         : work.whole           ? conclude(call, work.whole)
                                                : fail(call, "there is no part to merge");
    faro_part_destroy(work.whole);
    return status;
}

const command_info merge_command = {
    .name = "merge",
    .summary = "Sum up a batch that was played in parts",
    .description = "Reads the files that faro sim --part wrote, in any order, and prints what one "
                   "faro sim would have. A folder stands for its .json files, and a part that is "
                   "given twice counts once. It refuses parts of another batch, overlaps and "
                   "damaged files, and names the seeds that are missing. --out writes all as one "
                   "part. It fails if a game has faulted.",
    .example = "faro merge parts",
    .operand = "FILE",
    .usage = "FILE...",
    .takes_no_game = true,
    .optional = OPTIONS(OPTION_PARTIAL, OPTION_OUT, OPTION_JSON),
    .run = run_merge,
};
