/* faro show */
#include "faro/sources.h"
#include "invocation.h"

#include <stdlib.h>

enum { VALUE_COLUMN = 22, PLACE_COLUMN = 64 };

typedef struct showing {
    invocation *call;
    text page;
    bool is_open;
} showing;

static void close_declaration(showing *shown) {
    if (shown->is_open) {
        json_close(&shown->call->json, ']');
        json_close(&shown->call->json, '}');
        text_add(&shown->page, "\n");
    }
    shown->is_open = false;
}

static void add_place(text *json, const faro_source *source) {
    json_add_literal(json, "value", source->json);
    json_add_string(json, "file", source->file);
    json_add_whole(json, "line", source->line);
}

static void add_source(const faro_source *source, void *user) {
    showing *shown = user;
    text *json = &shown->call->json;
    if (source->path[0] == '\0') {
        close_declaration(shown);
        shown->is_open = true;
        json_open(json, NULL, '{');
        json_add_string(json, "sort", source->sort);
        json_add_string(json, "name", source->name);
        add_place(json, source);
        json_open(json, "fields", '[');
        text_add(&shown->page, "%s %s", source->sort, source->name);
        text_add(&shown->page, "%s%s", source->json[0] == '{' ? "" : " = ",
                 source->json[0] == '{' ? "" : source->json);
    } else {
        json_open(json, NULL, '{');
        json_add_string(json, "path", source->path);
        add_place(json, source);
        json_close(json, '}');
        text_add(&shown->page, "  %s ", source->path);
        text_pad(&shown->page, VALUE_COLUMN);
        text_add(&shown->page, "%s", source->json);
    }
    text_pad(&shown->page, PLACE_COLUMN);
    text_add(&shown->page, "  %s:%d\n", source->file, source->line);
}

static exit_status run_show(invocation *call) {
    faro_load_options options = {0};
    const char **mods = fill_load_options(call, &options);
    showing shown = {call};
    bool found = true;
    json_open(&call->json, "declarations", '[');
    for (int i = 0; i < call->file_count && found; i++) {
        found = faro_sources_visit(&options, call->files[i], add_source, &shown, call->report) > 0;
        close_declaration(&shown);
    }
    json_close(&call->json, ']');
    /* If the content loads, then it was the name that was wrong. */
    call->content = found ? NULL : faro_content_load(&options, NULL);
    free((void *)mods);
    flush_report(call);
    print("%s", call->wants_json ? "" : text_string(&shown.page));
    text_free(&shown.page);
    return found ? STATUS_SUCCESS : call->content ? STATUS_USAGE : STATUS_FAILURE;
}

const command_info show_command = {
    .name = "show",
    .summary = "Print a definition as it ends up, and which file set each field",
    .description = "Prints whatever has this name, bare or in full, once the patches of every mod "
                   "have been applied.",
    .example = "faro show beacon gaff --mod external/mods/fair_weather",
    .operand = "ID",
    .optional = OPTIONS(OPTION_JSON),
    .run = run_show,
};
