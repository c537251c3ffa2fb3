/* faro trace */
#include "faro/trace.h"

#include <stdlib.h>
#include <string.h>

#include "invocation.h"

/* Deeper nodes are indented no further, and say how deep they are. */
enum { DEEPEST_INDENT = 40 };

typedef struct tracing {
    invocation *call;
    faro_replay *replay;
    faro_game *game;
    faro_trace *trace;
    int first; /* of the steps to show */
    int last;
    int depth;
} tracing;

static const char *const type_names[] = {
    [FARO_TRACE_MOVE] = "move",     [FARO_TRACE_SCRIPT] = "script",
    [FARO_TRACE_ACTION] = "action", [FARO_TRACE_INTERCEPTOR] = "interceptor",
    [FARO_TRACE_SIGNAL] = "signal", [FARO_TRACE_LISTENER] = "listener",
};

static const char *const outcome_names[] = {
    [FARO_TRACE_DONE] = "done",       [FARO_TRACE_CANCELLED] = "cancelled",
    [FARO_TRACE_MISSED] = "missed",   [FARO_TRACE_IDLE] = "idle",
    [FARO_TRACE_RESUMED] = "resumed", [FARO_TRACE_FAULTED] = "faulted",
};

/* Whether --hide gives the node's name, its definition, or the pack of that. */
static bool is_hidden(const invocation *call, const faro_trace_node *node) {
    const char *full_name = faro_full_name(call->content, FARO_DEFINITION, node->definition);
    for (int i = 0; i < call->argument_count; i++) {
        const char *name = call->arguments[i].id == OPTION_HIDE ? call->arguments[i].value : "";
        size_t length = strlen(name);
        if (length && (!strcmp(name, node->name) ||
                       !strcmp(name, faro_name(call->content, FARO_DEFINITION, node->definition)) ||
                       (!strncmp(name, full_name, length) && strchr(":", full_name[length])))) {
            return true;
        }
    }
    return false;
}

/* A hidden node takes those below it along. */
static void show_nodes(const tracing *work,
                       void (*show)(const tracing *work, const faro_trace_node *node)) {
    int deepest = work->depth;
    for (int i = 1; i < faro_trace_count(work->trace); i++) {
        const faro_trace_node *node = faro_trace_get(work->trace, i);
        if (node->depth > deepest) {
            continue;
        }
        bool is_shown = !is_hidden(work->call, node);
        deepest = is_shown ? work->depth : node->depth;
        if (is_shown) {
            show(work, node);
        }
    }
}

/* ---- Text ---- */

static void add_fields(text *line, const faro_trace_node *node) {
    bool in_results = false;
    /* The values of a change of a stat mean something at 0 too. */
    bool wants_all = node->type == FARO_TRACE_SIGNAL && !strcmp(node->name, "stat_changed");
    for (int i = 0; i < node->field_count; i++) {
        const faro_trace_field *each = &node->fields[i];
        if (each->before) {
            text_add(line, " %s: %s -> %s", each->name, each->before, each->value);
        } else if (!each->is_blank || wants_all || !strcmp(each->name, "amount")) {
            text_add(line, "%s %s=%s", each->is_result && !in_results ? " =>" : "", each->name,
                     each->value);
            in_results = each->is_result;
        }
    }
}

static void add_source(text *line, const faro_content *content, const faro_trace_node *node) {
    if (!node->definition && !*node->file) {
        return;
    }
    text_add(line, "  [%s%s", faro_full_name(content, FARO_DEFINITION, node->definition),
             node->definition && *node->file ? " " : "");
    text_add(line, *node->file ? "%s:%d]" : "]", node->file, node->line);
}

static void print_node(const tracing *work, const faro_trace_node *node) {
    static const char *const lead_words[] = {[FARO_TRACE_SCRIPT] = "run ",
                                             [FARO_TRACE_ACTION] = "",
                                             [FARO_TRACE_INTERCEPTOR] = "intercept ",
                                             [FARO_TRACE_SIGNAL] = "signal ",
                                             [FARO_TRACE_LISTENER] = "on "};
    text line = {0};
    text_pad(&line, 2 * (node->depth < DEEPEST_INDENT ? node->depth : DEEPEST_INDENT));
    if (node->depth > DEEPEST_INDENT) {
        text_add(&line, "(%d) ", node->depth);
    }
    text_add(&line, "%s%s", lead_words[node->type], node->name);
    if (node->type != FARO_TRACE_ACTION && node->type != FARO_TRACE_SIGNAL) {
        text_add(&line, " by %s", node->entity);
    }
    add_fields(&line, node);
    if (node->outcome != FARO_TRACE_DONE) {
        text_add(&line, " (%s)", outcome_names[node->outcome]);
    }
    add_source(&line, work->call->content, node);
    text_add(&line, "\n");
    print_and_free(&line);
}

static void print_step(const tracing *work, int number) {
    const faro_trace_node *root = faro_trace_get(work->trace, 0);
    int seat = faro_replay_get_step(work->replay, number)->seat;
    if (number && faro_game_seat_count(work->game) > 1) {
        print("step %d, seat %d: %s\n", number, seat, root->name);
    } else {
        print("step %d: %s\n", number, root->name);
    }
    show_nodes(work, print_node);
    if (faro_trace_is_truncated(work->trace)) {
        print("  (only the first %d nodes are kept)\n", FARO_TRACE_NODE_LIMIT);
    }
    if (root->outcome == FARO_TRACE_FAULTED) {
        print("  fault: %s\n", faro_game_error(faro_trace_game(work->trace)));
    }
}

/* ---- JSON ---- */

static void add_json_fields(text *json, const char *key, const faro_trace_node *node,
                            bool of_results, bool as_before) {
    bool is_open = false;
    for (int i = 0; i < node->field_count; i++) {
        const faro_trace_field *each = &node->fields[i];
        if (each->is_result != of_results || (as_before && !each->before)) {
            continue;
        }
        if (!is_open) {
            json_open(json, key, '{');
            is_open = true;
        }
        json_add_string(json, each->name, as_before ? each->before : each->value);
    }
    if (is_open) {
        json_close(json, '}');
    }
}

static void add_json_node(const tracing *work, const faro_trace_node *node) {
    text *json = &work->call->json;
    const faro_content *content = work->call->content;
    json_open(json, NULL, '{');
    json_add_whole(json, "depth", node->depth);
    json_add_string(json, "type", type_names[node->type]);
    json_add_string(json, "name", node->name);
    json_add_string(json, "outcome", outcome_names[node->outcome]);
    json_add_string(json, "entity", node->entity);
    if (node->definition) {
        json_add_string(json, "definition",
                        faro_full_name(content, FARO_DEFINITION, node->definition));
    }
    if (*node->file) {
        json_add_string(json, "file", node->file);
        json_add_whole(json, "line", node->line);
    }
    add_json_fields(json, "before", node, false, true);
    add_json_fields(json, node->type == FARO_TRACE_INTERCEPTOR ? "after" : "fields", node, false,
                    false);
    add_json_fields(json, "results", node, true, false);
    json_close(json, '}');
}

static void add_json_step(const tracing *work, int number) {
    text *json = &work->call->json;
    const faro_trace_node *root = faro_trace_get(work->trace, 0);
    json_open(json, NULL, '{');
    json_add_whole(json, "step", number);
    if (number) {
        json_add_whole(json, "seat", faro_replay_get_step(work->replay, number)->seat);
    }
    json_add_string(json, "move", root->name);
    if (root->outcome == FARO_TRACE_FAULTED) {
        json_add_string(json, "fault", faro_game_error(faro_trace_game(work->trace)));
    }
    json_add_boolean(json, "truncated", faro_trace_is_truncated(work->trace));
    json_open(json, "nodes", '[');
    show_nodes(work, add_json_node);
    json_close(json, ']');
    json_close(json, '}');
}

/* ---- The command ---- */

static void show_step(const tracing *work, int number) {
    faro_status status = faro_trace_step(work->trace, work->replay, number, work->game);
    if (status == FARO_NO_MEMORY) {
        exit_out_of_memory();
    }
    if (status != FARO_REFUSED) {
        (work->call->wants_json ? add_json_step : print_step)(work, number);
    }
}

/* A replay that no longer verifies is what a trace is most wanted for, so it goes on while the
 * moves are legal. Only the first difference is told. */
static exit_status trace_steps(const tracing *work) {
    bool has_differed = false;
    faro_playback went = FARO_PLAYED_AS_RECORDED;
    json_open(&work->call->json, "steps", '[');
    for (int number = 0; number <= work->last && went != FARO_NOT_PLAYED; number++) {
        if (number >= work->first) {
            show_step(work, number);
        }
        went = faro_replay_play(work->replay, number, work->game, work->call->report);
        if (has_differed && went == FARO_PLAYED_OTHERWISE) {
            discard_report(work->call);
        }
        has_differed |= went != FARO_PLAYED_AS_RECORDED;
        (void)fflush(stdout);
        flush_report(work->call);
    }
    json_close(&work->call->json, ']');
    return has_differed ? STATUS_FAILURE : STATUS_SUCCESS;
}

/* Leaves `number` alone if there is no digit. */
static const char *read_step_number(const char *digits, int *number) {
    size_t length = strspn(digits, "0123456789");
    if (length && length < 10) {
        *number = (int)strtol(digits, NULL, 10);
        return digits + length;
    }
    return digits;
}

/* "7", "7-12", "7-" or "-12". */
static bool read_range(const char *range, tracing *work) {
    const char *rest = read_step_number(range, &work->first);
    if (*rest == '-') {
        rest = read_step_number(rest + 1, &work->last);
    } else {
        work->last = work->first;
    }
    return *range && !*rest && work->first <= work->last;
}

static exit_status trace_replay(tracing *work) {
    invocation *call = work->call;
    int count = faro_replay_get_info(work->replay)->step_count;
    if (work->first > count) {
        return fail_usage(call, "there is no step %d: the replay's last is %d", work->first, count);
    }
    work->last = work->last < count ? work->last : count;
    work->game = create_game(call, (faro_game_options){0});
    work->trace = faro_trace_create(call->content);
    if (!work->trace) {
        exit_out_of_memory();
    }
    exit_status status = trace_steps(work);
    faro_trace_destroy(work->trace);
    faro_game_destroy(work->game);
    return status;
}

static bool can_be_hidden(const faro_content *content, const char *name) {
    static const faro_category categories[] = {FARO_ACTION, FARO_SIGNAL, FARO_DEFINITION};
    bool known = false;
    for (size_t i = 0; i < sizeof categories / sizeof *categories; i++) {
        for (faro_id id = faro_count(content, categories[i]); id > 0; id--) {
            known |= !strcmp(name, faro_name(content, categories[i], id)) ||
                     !strcmp(name, faro_full_name(content, categories[i], id));
        }
    }
    for (int i = 0; i < faro_pack_count(content); i++) {
        known |= !strcmp(name, faro_pack_get(content, i)->id);
    }
    return known;
}

static void warn_of_unknown_names(invocation *call) {
    for (int i = 0; i < call->argument_count; i++) {
        const argument *each = &call->arguments[i];
        if (each->id == OPTION_HIDE && !can_be_hidden(call->content, each->value)) {
            warn(call, "--hide: no action, signal, definition or pack is called \"%s\"",
                 each->value);
        }
    }
}

static exit_status run_trace(invocation *call) {
    const argument *depth = find_argument(call, OPTION_DEPTH);
    const char *range = argument_value(call, OPTION_STEPS);
    tracing work = {
        .call = call, .last = INT32_MAX, .depth = depth ? (int)depth->number : INT32_MAX};
    if (call->file_count > 1) {
        return fail_usage(call, "give one replay, not %d", call->file_count);
    }
    if (range && !read_range(range, &work)) {
        return fail_usage(
            call, "--steps takes a step or a range, such as 7, 7-12 or 7-, not \"%s\"", range);
    }
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    warn_of_unknown_names(call);
    work.replay = faro_replay_open(call->content, call->files[0], call->report);
    flush_report(call);
    exit_status status = work.replay ? trace_replay(&work) : STATUS_FAILURE;
    faro_replay_destroy(work.replay);
    return status;
}

const command_info trace_command = {
    .name = "trace",
    .summary = "Print a replay as a tree of actions, interceptors and signals",
    .description = "Plays a replay under today's content, and prints what each move does, with "
                   "where each part is written. It fails if the game differs from the recorded "
                   "one, but goes on while the moves are legal.",
    .example = "faro trace beacon run.jsonl --steps 12-14",
    .operand = "FILE",
    .optional = OPTIONS(OPTION_STEPS, OPTION_DEPTH, OPTION_HIDE, OPTION_JSON),
    .run = run_trace,
};
