/* faro verify */
#include "divergence_output.h"
#include "operand_files.h"
#include "outcome.h"

static const char *const verdict_names[] = {
    [FARO_REPLAY_UNREADABLE] = "unreadable",
    [FARO_REPLAY_CUT_OFF] = "cut_off",
    [FARO_REPLAY_DIFFERS] = "differs",
    [FARO_REPLAY_MATCHES] = "matches",
};

/* A replay that matches can have changed definitions too. */
static void add_explanation(text *json, const faro_content *content, const char *path) {
    static const char *const sides[] = {"recorded", "actual"};
    static const faro_divergence_info nothing = {0};
    faro_replay *replay = faro_replay_open(content, path, NULL);
    faro_divergence *divergence = replay ? faro_replay_explain(replay) : NULL;
    if (replay && !divergence) {
        exit_out_of_memory();
    }
    const faro_divergence_info *found =
        divergence ? faro_divergence_get_info(divergence) : &nothing;
    if (found->sides[1].problem) {
        json_add_string(json, "problem", found->sides[1].problem);
    }
    json_add_divergence(json, found, sides);
    faro_divergence_destroy(divergence);
    faro_replay_destroy(replay);
}

static void add_replay(text *json, const faro_content *content, const char *path,
                       const faro_verification *found) {
    json_open(json, NULL, '{');
    json_add_string(json, "file", path);
    json_add_string(json, "verdict", verdict_names[found->verdict]);
    json_add_whole(json, "step", found->step);
    if (found->verdict == FARO_REPLAY_MATCHES) {
        json_add_outcome(json, found->result);
    } else {
        json_add_whole(json, "line", found->line);
    }
    if (found->verdict == FARO_REPLAY_DIFFERS) {
        json_add_string(json, "move", found->move);
    }
    add_explanation(json, content, path);
    json_close(json, '}');
}

static void print_replay(const char *path, const faro_verification *found) {
    text line = {0};
    text_add(&line, "%s  %s: ", found->verdict == FARO_REPLAY_MATCHES ? "ok  " : "FAIL", path);
    switch (found->verdict) {
    case FARO_REPLAY_MATCHES:
        text_add(&line, "%d step%s; ", found->step, plural(found->step));
        describe_outcome(&line, found->result);
        break;
    case FARO_REPLAY_DIFFERS:
        text_add(&line, "differs at step %d", found->step);
        break;
    case FARO_REPLAY_CUT_OFF:
        text_add(&line, "cut off after step %d", found->step);
        break;
    case FARO_REPLAY_UNREADABLE:
        if (found->step > 0) {
            text_add(&line, "damaged at line %d", found->line);
        } else {
            text_add(&line, "cannot be read");
        }
        break;
    }
    text_add(&line, "\n");
    print_and_free(&line);
}

typedef struct verdicts {
    invocation *call;
    int passed;
    int failed;
} verdicts;

static void verify_file(const char *path, void *user) {
    verdicts *so_far = user;
    invocation *call = so_far->call;
    faro_verification found;
    bool matches = faro_replay_verify(call->content, path, &found, call->report) == FARO_OK;
    *(matches ? &so_far->passed : &so_far->failed) += 1;
    flush_report(call);
    if (call->wants_json) {
        add_replay(&call->json, call->content, path, &found);
    } else {
        print_replay(path, &found);
    }
}

static exit_status run_verify(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    verdicts all = {.call = call};
    file_search search = {
        .extension = ".jsonl", .looks_deeper = true, .take = verify_file, .user = &all};
    bool found_all = true;
    json_open(&call->json, "replays", '[');
    for (int i = 0; i < call->file_count; i++) {
        int count = take_operand_files(call, call->files[i], &search);
        found_all &= count > 0;
        if (count == 0) {
            fail(call, "the folder %s has no replay: no .jsonl file is in it", call->files[i]);
        }
    }
    json_close(&call->json, ']');
    json_add_whole(&call->json, "passed", all.passed);
    json_add_whole(&call->json, "failed", all.failed);
    if (!call->wants_json && all.passed + all.failed > 1) {
        print("%d passed, %d failed\n", all.passed, all.failed);
    }
    return found_all && all.failed == 0 ? STATUS_SUCCESS : STATUS_FAILURE;
}

const command_info verify_command = {
    .name = "verify",
    .summary = "Check that replays still play out as recorded",
    .description = "Plays each replay again, and fails at the step where the game first differs "
                   "from the recorded one. It names the fields and events that differ there, and "
                   "the definitions that have changed. A folder stands for the .jsonl files in it, "
                   "at any depth.",
    .example = "faro verify beacon fight.jsonl",
    .operand = "FILE",
    .optional = OPTIONS(OPTION_JSON),
    .run = run_verify,
};
