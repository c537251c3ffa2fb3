/* faro export and faro import */
#include "faro/sheets.h"
#include "invocation.h"

#include <stdlib.h>
#include <string.h>

typedef struct change_list {
    invocation *call;
    text page;
    int count;
} change_list;

static exit_status read_options(invocation *call, faro_sheet_options *options) {
    const char *decimal = argument_value(call, OPTION_DECIMAL);
    if (decimal && strcmp(decimal, "point") != 0 && strcmp(decimal, "comma") != 0) {
        return fail_usage(call, "--decimal is point or comma, not \"%s\"", decimal);
    }
    if (argument_values(call, OPTION_KIND, &options->kind, 1) > 1) {
        return fail_usage(call, "a table holds one kind, so give --kind once");
    }
    options->decimal_mark = (char)(!decimal ? 0 : *decimal == 'c' ? ',' : '.');
    options->pack = argument_value(call, OPTION_PACK);
    return STATUS_SUCCESS;
}

static int run_on_game(invocation *call, const faro_sheet_options *options,
                       int (*work)(const faro_load_options *, const faro_sheet_options *,
                                   faro_report *)) {
    faro_load_options load = {0};
    const char **mods = fill_load_options(call, &load);
    int count = work(&load, options, call->report);
    free((void *)mods);
    flush_report(call);
    return count;
}

static exit_status run_export(invocation *call) {
    faro_sheet_options options = {.path = argument_value(call, OPTION_OUT)};
    if (read_options(call, &options) != STATUS_SUCCESS) {
        return STATUS_USAGE;
    }
    int rows = run_on_game(call, &options, faro_sheet_export);
    if (rows < 0) {
        return STATUS_FAILURE;
    }
    json_add_whole(&call->json, "rows", rows);
    if (!call->wants_json) {
        print("wrote %d row%s to %s\n", rows, plural(rows), options.path);
    }
    return STATUS_SUCCESS;
}

static void add_change(const faro_sheet_change *change, void *user) {
    change_list *changes = user;
    text *json = &changes->call->json;
    changes->count++;
    json_open(json, NULL, '{');
    json_add_string(json, "id", change->id);
    json_add_string(json, "file", change->file);
    json_add_string(json, "column", change->column);
    json_add_literal(json, "before", *change->before ? change->before : "null");
    json_add_literal(json, "after", *change->after ? change->after : "null");
    json_close(json, '}');
    text_add(&changes->page, "%s: %s: ", change->file, change->id);
    if (!*change->column) {
        text_add(&changes->page, "new\n");
    } else if (*change->before && *change->after) {
        text_add(&changes->page, "%s %s -> %s\n", change->column, change->before, change->after);
    } else {
        text_add(&changes->page, "%s %s %s%s\n", *change->after ? "added" : "removed",
                 change->column, change->before, change->after);
    }
}

static exit_status run_import(invocation *call) {
    change_list changes = {call};
    faro_sheet_options options = {.path = call->files[0],
                                  .dry_run = find_argument(call, OPTION_DRY_RUN) != NULL,
                                  .visit = add_change,
                                  .user = &changes};
    if (call->file_count > 1) {
        return fail_usage(call, "import takes one table at a time");
    }
    if (read_options(call, &options) != STATUS_SUCCESS) {
        return STATUS_USAGE;
    }
    json_open(&call->json, "changes", '[');
    int files = run_on_game(call, &options, faro_sheet_import);
    json_close(&call->json, ']');
    if (files < 0) {
        return STATUS_FAILURE;
    }
    json_add_whole(&call->json, "files", files);
    json_add_boolean(&call->json, "written", files > 0 && !options.dry_run);
    text_add(&changes.page, "%s %d change%s in %d file%s\n",
             options.dry_run ? "would make" : "made", changes.count, plural(changes.count), files,
             plural(files));
    print("%s", call->wants_json ? "" : text_string(&changes.page));
    text_free(&changes.page);
    return STATUS_SUCCESS;
}

const command_info export_command = {
    .name = "export",
    .summary = "Write a pack's cards as a table for a spreadsheet",
    .description = "Writes the text, stats, values and upgrades of a pack's cards, or of another "
                   "kind, as CSV. With --decimal comma, semicolons separate the cells.",
    .example = "faro export beacon --out cards.csv",
    .required = OPTIONS(OPTION_OUT),
    .optional = OPTIONS(OPTION_KIND, OPTION_PACK, OPTION_DECIMAL, OPTION_JSON),
    .run = run_export,
};

const command_info import_command = {
    .name = "import",
    .summary = "Take a spreadsheet's changes back into a pack",
    .description = "Edits only the values that differ from one CSV file, and only if the game "
                   "still loads then. A new row becomes a definition; a missing row deletes none.",
    .example = "faro import beacon cards.csv --dry-run",
    .operand = "FILE",
    .optional = OPTIONS(OPTION_KIND, OPTION_PACK, OPTION_DECIMAL, OPTION_DRY_RUN, OPTION_JSON),
    .run = run_import,
};
