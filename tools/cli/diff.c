/* faro diff */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "divergence_output.h"
#include "invocation.h"
#include "second_content.h"

static const char *const side_keys[] = {"first", "second"};

static void add_json(text *json, const faro_divergence_info *found, faro_replay *const replays[2]) {
    json_add_boolean(json, "same", !found->parts);
    json_add_whole(json, "step", found->step);
    for (int i = 0; i < 2; i++) {
        const faro_side *each = &found->sides[i];
        json_open(json, side_keys[i], '{');
        json_add_string(json, "file", faro_replay_get_info(replays[i])->name);
        json_add_whole(json, "steps", faro_replay_get_info(replays[i])->step_count);
        if (each->move) {
            json_add_whole(json, "line", each->line);
            json_add_string(json, "move", each->move);
        }
        if (each->hash) {
            json_add_hash(json, "hash", each->hash);
        }
        if (each->problem) {
            json_add_string(json, "problem", each->problem);
        }
        json_close(json, '}');
    }
    json_add_divergence(json, found, side_keys);
}

static void print_sides(const faro_divergence_info *found, faro_replay *const replays[2]) {
    print("They part at step %d.\n", found->step);
    for (int i = 0; i < 2; i++) {
        const faro_side *each = &found->sides[i];
        const char *file = faro_replay_get_info(replays[i])->name;
        if (each->move) {
            print("%c %s:%d: %s%s%s\n", "-+"[i], file, each -> line, each -> move,
                  each -> problem ? ": " : "", each->problem ? each->problem : "");
        } else {
            print("%c %s has no such step\n", "-+"[i], file);
        }
    }
}

static void print_differences(const faro_divergence_info *found) {
    print("%s", found->field_count ? "\nFields\n" : "");
    for (int i = 0; i < found->field_count; i++) {
        const faro_difference *each = &found->fields[i];
        for (int side = 0; side < 2; side++) {
            print("%c %s = %s\n", "-+"[side], each -> name, each -> values[side]);
        }
    }
    print("%s", found->event_count ? "\nEvents\n" : "");
    for (int i = 0; i < found->event_count; i++) {
        const faro_difference *each = &found->events[i];
        for (int side = 0; side < 2; side++) {
            const char *fields = each->values[side];
            if (fields) {
                print("%c %s%s%s\n", "-+"[side], each -> name, *fields ? " " : "", fields);
            }
        }
    }
}

static void print_rules(const faro_divergence_info *found) {
    static const char *const parts[] = {[FARO_INVOLVED_IN_STEP] = ", involved in this step",
                                        [FARO_INVOLVED_EARLIER] = ", involved earlier",
                                        [FARO_NOT_SEEN_INVOLVED] = ""};
    print("%s", found->rule_count || found->unused_count ? "\nRules\n" : "");
    for (int i = 0; i < found->rule_count; i++) {
        const faro_changed_rule *each = &found->rules[i];
        text line = {0};
        text_add(&line, "  %s %s: %s%s", each->sort, each->name, change_name(each->change),
                 parts[each->involvement]);
        text_add(&line, *each->file ? "  [%s:%d]\n" : "\n", each->file, each->line);
        print_and_free(&line);
    }
    if (found->unused_count) {
        print("  %d%s that a mod adds or patches, unused so far\n", found->unused_count,
              found->rule_count ? " more" : "");
    }
}

static exit_status compare(invocation *call, faro_replay *const replays[2], bool plays) {
    faro_divergence *divergence =
        (plays ? faro_replay_compare_play : faro_replay_compare)(replays[0], replays[1]);
    if (!divergence) {
        exit_out_of_memory();
    }
    const faro_divergence_info *found = faro_divergence_get_info(divergence);
    if (call->wants_json) {
        add_json(&call->json, found, replays);
    } else if (found->parts) {
        print_sides(found, replays);
        print_differences(found);
        print_rules(found);
    } else {
        print("They go alike for all %d step%s.\n", found->step, plural(found->step));
        print_rules(found);
    }
    bool fails = found->parts || faro_replay_get_info(replays[0])->problem ||
                 faro_replay_get_info(replays[1])->problem;
    faro_divergence_destroy(divergence);
    return fails ? STATUS_FAILURE : STATUS_SUCCESS;
}

/* That the packs have changed is the point here, so only damage is worth a word. */
static faro_replay *open_replay(invocation *call, const faro_content *content, const char *path) {
    faro_replay *replay = faro_replay_open(content, path, call->report);
    if (replay && !faro_replay_get_info(replay)->problem) {
        discard_report(call);
    }
    flush_report(call);
    return replay;
}

static exit_status run_diff(invocation *call) {
    bool has_two_contents = has_second_content(call);
    if (call->file_count > 2 || (call->file_count == 1 && !has_two_contents)) {
        return fail_usage(call, "give two replays, or one with --against or --against-mod");
    }
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    faro_content *other = has_two_contents ? load_second_content(call) : NULL;
    flush_report(call);
    if (has_two_contents && !other) {
        return STATUS_FAILURE;
    }
    faro_replay *replays[2] = {open_replay(call, call->content, call->files[0])};
    if (replays[0]) {
        replays[1] =
            open_replay(call, other ? other : call->content, call->files[call->file_count - 1]);
    }
    exit_status status = replays[1] ? compare(call, replays, has_two_contents) : STATUS_FAILURE;
    faro_replay_destroy(replays[0]);
    faro_replay_destroy(replays[1]);
    faro_content_destroy(other);
    return status;
}

const command_info diff_command = {
    .name = "diff",
    .summary = "Show where two replays, or two versions of a game, part",
    .description = "Compares two replays as they were recorded, or plays one under two contents. "
                   "It shows the first step that differs, with its fields and events, and the "
                   "definitions that are not the same. It fails if they part.",
    .example = "faro diff beacon run.jsonl --against-mod my_mod",
    .operand = "FILE",
    .optional = OPTIONS(OPTION_AGAINST, OPTION_AGAINST_MOD, OPTION_JSON),
    .run = run_diff,
};
