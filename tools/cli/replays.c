/* faro replays */

#include "faro/recording.h"
#include "host.h"
#include "invocation.h"
#include "outcome.h"

enum { MICROSECONDS = 1000000 };

static const char *const ending_names[] = {
    [FARO_ENDS_DAMAGED] = "unreadable",
    [FARO_ENDS_CUT_OFF] = "cut_off",
    [FARO_ENDS_STOPPED] = "stopped",
    [FARO_ENDS_OVER] = "over",
};

static faro_result result_of(const faro_kept_replay *replay) {
    return (faro_result){.over = replay->ending == FARO_ENDS_OVER, .winners = replay->winners};
}

static void add_replay(text *json, const faro_content *content, const faro_kept_replay *replay) {
    char date[HOST_DATE_SIZE];
    json_open(json, NULL, '{');
    json_add_string(json, "file", replay->path);
    json_add_string(json, "written", host_format_date(replay->written / MICROSECONDS, false, date));
    json_add_string(json, "ending", ending_names[replay->ending]);
    if (replay->ending != FARO_ENDS_DAMAGED) {
        json_add_string(json, "scenario", faro_full_name(content, FARO_SCENARIO, replay->scenario));
        json_add_seed(json, "seed", replay->seed);
        json_add_boolean(json, "from_save", replay->from_save);
        json_add_whole(json, "steps", replay->steps);
        json_add_outcome(json, result_of(replay));
    }
    json_close(json, '}');
}

static void describe_game(text *line, const faro_content *content, const faro_kept_replay *replay) {
    char seed[FARO_SEED_TEXT_SIZE];
    text_add(line, "%s, seed %s, %d step%s%s; ",
             replay->scenario ? faro_name(content, FARO_SCENARIO, replay->scenario)
                              : "a scenario that is gone",
             faro_seed_format(replay->seed, seed), replay->steps, plural(replay->steps),
             replay->from_save ? " from a save" : "");
    if (replay->ending == FARO_ENDS_CUT_OFF) {
        text_add(line, "cut off by a crash, or still in play");
    } else {
        describe_outcome(line, result_of(replay));
    }
}

static void print_replay(const faro_content *content, const faro_kept_replay *replay) {
    text line = {0};
    char date[HOST_DATE_SIZE];
    text_add(&line, "%s  ", host_format_date(replay->written / MICROSECONDS, true, date));
    if (replay->ending == FARO_ENDS_DAMAGED) {
        text_add(&line, "cannot be read; faro verify says why");
    } else {
        describe_game(&line, content, replay);
    }
    text_add(&line, "\n  %s\n", replay->path);
    print_and_free(&line);
}

static exit_status run_replays(invocation *call) {
    faro_kept_replays *list =
        load_content(call, false) ? faro_kept_replays_list(call->content, call->report) : NULL;
    if (!list) {
        return STATUS_FAILURE;
    }
    int count = faro_kept_replays_count(list);
    if (call->wants_json) {
        json_add_string(&call->json, "folder", faro_kept_replays_folder(list));
        json_open(&call->json, "replays", '[');
        for (int i = 0; i < count; i++) {
            add_replay(&call->json, call->content, faro_kept_replays_get(list, i));
        }
        json_close(&call->json, ']');
    } else {
        for (int i = 0; i < count; i++) {
            print_replay(call->content, faro_kept_replays_get(list, i));
        }
        print("%d replay%s in %s\n", count, plural(count), faro_kept_replays_folder(list));
    }
    faro_kept_replays_destroy(list);
    return STATUS_SUCCESS;
}

const command_info replays_command = {
    .name = "replays",
    .summary = "List the replays of the games that you have played",
    .description = "Every game is recorded into the user's data folder as it is played. This "
                   "lists those files, newest first, to watch or to send with a bug report.",
    .example = "faro replays beacon",
    .optional = OPTIONS(OPTION_NO_MODS, OPTION_JSON),
    .run = run_replays,
};
