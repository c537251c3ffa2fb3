/* faro mods */
#include <string.h>

#include "faro/mods.h"
#include "faro/system.h"
#include "invocation.h"

enum { GAP = 2 };

static const char *const source_names[] = {
    [FARO_MOD_SHIPPED] = "shipped",
    [FARO_MOD_USER] = "user",
    [FARO_MOD_NAMED] = "named",
};

static const char *const state_names[] = {
    [FARO_MOD_NOT_LOADED] = "not_loaded",
    [FARO_MOD_LOADED] = "loaded",
    [FARO_MOD_LEFT_OUT] = "left_out",
};

static void add_mods(invocation *call, const faro_mods *mods) {
    text *json = &call->json;
    json_add_string(json, "folder", faro_mods_folder(mods));
    json_open(json, "mods", '[');
    for (int i = 0; i < faro_mods_count(mods); i++) {
        const faro_mod_info *mod = faro_mods_get(mods, i);
        json_open(json, NULL, '{');
        json_add_string(json, "id", mod->id);
        json_add_string(json, "version", mod->version);
        json_add_string(json, "title", mod->title);
        json_add_string(json, "description", mod->description);
        json_add_string(json, "authors", mod->authors);
        json_add_string(json, "path", mod->path);
        json_add_string(json, "source", source_names[mod->source]);
        json_add_boolean(json, "on", mod->on);
        json_add_string(json, "state", state_names[mod->state]);
        json_add_string(json, "problem", mod->problem);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "order", '[');
    for (int i = 0; call->content && i < faro_pack_count(call->content); i++) {
        json_add_string(json, NULL, faro_pack_get(call->content, i)->id);
    }
    json_close(json, ']');
}

/* A title cannot pass for more lines of the table. */
static void add_one_line(text *line, const char *words) {
    text_add(line, "%.*s", (int)strcspn(words, "\n"), words);
}

static void print_mod(const faro_mod_info *mod, int id_width) {
    enum { STATE_WIDTH = 10, VERSION_WIDTH = 9 };
    text line = {0};
    text_add(&line, "%s", mod->state == FARO_MOD_LEFT_OUT ? "left out" : mod->on ? "on" : "off");
    text_pad(&line, STATE_WIDTH);
    add_one_line(&line, mod->id);
    text_pad(&line, STATE_WIDTH + id_width + GAP);
    text_add(&line, "%s ", mod->version);
    text_pad(&line, STATE_WIDTH + id_width + GAP + VERSION_WIDTH);
    add_one_line(&line, mod->title);
    text_add(&line, "\n");
    if (*mod->problem) {
        text_add(&line, "%*s%s\n", STATE_WIDTH, "", mod->problem);
    }
    print_and_free(&line);
}

static void print_order(const faro_content *content, const faro_mods *mods) {
    text order = {0};
    int count = 0;
    for (int i = 0; content && i < faro_pack_count(content); i++) {
        const char *id = faro_pack_get(content, i)->id;
        if (faro_mods_find(mods, id)) {
            text_add(&order, "%s%s", count++ ? ", " : "", id);
        }
    }
    if (count > 1) {
        print("Load order: %s\n", text_string(&order));
    }
    text_free(&order);
}

static void print_mods(invocation *call, const faro_mods *mods) {
    int id_width = 0;
    for (int i = 0; i < faro_mods_count(mods); i++) {
        int width = string_width(faro_mods_get(mods, i)->id);
        id_width = width > id_width ? width : id_width;
    }
    for (int i = 0; i < faro_mods_count(mods); i++) {
        print_mod(faro_mods_get(mods, i), id_width);
    }
    print("%s\n", faro_mods_count(mods) ? "" : "There are no mods for this game.");
    print_order(call->content, mods);
    if (*faro_mods_folder(mods)) {
        print("To add a mod, put its folder or zip in %s\n", faro_mods_folder(mods));
        if (!faro_file_exists(faro_mods_folder(mods))) {
            print("That folder does not exist yet, so make it first.\n");
        }
    }
}

static bool is_switch(const argument *given) {
    return given->id == OPTION_ENABLE || given->id == OPTION_DISABLE;
}

/* One wrong id changes nothing. */
static exit_status apply_switches(invocation *call, faro_mods *mods) {
    const argument *end = call->arguments + call->argument_count;
    for (const argument *given = call->arguments; given < end; given++) {
        if (is_switch(given) && !faro_mods_find(mods, given->value)) {
            faro_mods_switch(mods, given->value, false, call->report);
            return STATUS_USAGE;
        }
    }
    for (const argument *given = call->arguments; given < end; given++) {
        if (is_switch(given) && faro_mods_switch(mods, given->value, given->id == OPTION_ENABLE,
                                                 call->report) != FARO_OK) {
            return STATUS_FAILURE;
        }
    }
    return STATUS_SUCCESS;
}

static exit_status run_mods(invocation *call) {
    faro_mods *mods = open_mods(call, (faro_load_options){0});
    if (!mods) {
        return STATUS_FAILURE;
    }
    exit_status status = apply_switches(call, mods);
    bool sound = faro_report_error_count(call->report) == 0;
    if (status == STATUS_SUCCESS) {
        call->content = faro_mods_load(mods, call->report);
        flush_report(call);
        (call->wants_json ? add_mods : print_mods)(call, mods);
        status = sound && call->content ? STATUS_SUCCESS : STATUS_FAILURE;
    }
    faro_mods_destroy(mods);
    return status;
}

const command_info mods_command = {
    .name = "mods",
    .summary = "List a game's mods, and turn them on and off",
    .description = "Lists the mods in external/mods and in your mods folder, with whether each is "
                   "on, and why one that is on is left out. faro play loads those that are on.",
    .example = "faro mods beacon --enable fair_weather",
    .optional = OPTIONS(OPTION_ENABLE, OPTION_DISABLE, OPTION_JSON),
    .run = run_mods,
};
