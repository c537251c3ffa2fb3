/* faro saves */

#include "faro/record.h"
#include "host.h"
#include "invocation.h"
#include "outcome.h"

enum { MICROSECONDS = 1000000, GAP = 2, METRICS_SHOWN = 3 };

static const char *const condition_names[] = {
    [FARO_SAVE_SOUND] = "sound",
    [FARO_SAVE_DAMAGED] = "damaged",
    [FARO_SAVE_NEWER] = "newer",
    [FARO_SAVE_UNFIT] = "unfit",
};

static void add_game(text *json, const faro_content *content, const faro_save_info *slot) {
    json_add_boolean(json, "patched", slot->patched);
    json_add_string(json, "scenario", faro_full_name(content, FARO_SCENARIO, slot->scenario));
    json_add_string(json, "scene", faro_full_name(content, FARO_SCENE, slot->scene));
    json_add_seed(json, "seed", slot->seed);
    json_add_whole(json, "moves", slot->moves);
    json_add_outcome(json, slot->result);
    json_open(json, "metrics", '{');
    for (int i = 0; i < slot->metric_count; i++) {
        char number[FARO_NUMBER_TEXT_SIZE];
        json_add_literal(json, faro_metric_name(content, slot->scenario, i),
                         faro_number_format(slot->metrics[i], number));
    }
    json_close(json, '}');
}

static void add_slots(invocation *call, const faro_saves *saves) {
    text *json = &call->json;
    json_add_string(json, "folder", faro_saves_folder(saves));
    json_open(json, "saves", '[');
    for (int i = 0; i < faro_saves_count(saves); i++) {
        const faro_save_info *slot = faro_saves_get(saves, i);
        char date[HOST_DATE_SIZE];
        json_open(json, NULL, '{');
        json_add_string(json, "name", slot->name);
        json_add_string(json, "file", slot->path);
        json_add_boolean(json, "autosave", slot->is_autosave);
        json_add_string(json, "written",
                        host_format_date(slot->written / MICROSECONDS, false, date));
        json_add_string(json, "condition", condition_names[slot->condition]);
        json_add_string(json, "problem", slot->problem);
        json_add_boolean(json, "opens", slot->opens);
        if (slot->opens) {
            add_game(json, call->content, slot);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_game(text *line, const faro_content *content, const faro_save_info *slot) {
    text_add(line, "%s, %d move%s", faro_name(content, FARO_SCENARIO, slot->scenario), slot->moves,
             plural(slot->moves));
    for (int i = 1; i < slot->metric_count && i <= METRICS_SHOWN; i++) {
        char number[FARO_NUMBER_TEXT_SIZE];
        text_add(line, ", %s %s", faro_metric_name(content, slot->scenario, i),
                 faro_number_format(slot->metrics[i], number));
    }
    text_add(line, "; ");
    if (slot->result.over) {
        describe_outcome(line, slot->result);
    } else {
        text_add(line, "at %s", faro_name(content, FARO_SCENE, slot->scene));
    }
    text_add(line, "%s", slot->patched ? "; the packs have changed since" : "");
}

static void print_slot(const faro_content *content, const faro_save_info *slot, int column) {
    text line = {0};
    char date[HOST_DATE_SIZE];
    text_add(&line, "%s", slot->name);
    text_pad(&line, column);
    text_add(&line, "%s  ", host_format_date(slot->written / MICROSECONDS, true, date));
    if (slot->opens) {
        describe_game(&line, content, slot);
    } else {
        text_add(&line, "cannot be opened");
    }
    text_add(&line, "\n");
    if (slot->condition != FARO_SAVE_SOUND) {
        text_pad(&line, column);
        text_add(&line, "%s%s\n", slot->opens ? "that is its previous save, since " : "",
                 slot->problem);
    }
    print_and_free(&line);
}

static void print_slots(const faro_content *content, const faro_saves *saves) {
    int count = faro_saves_count(saves);
    int width = 0;
    for (int i = 0; i < count; i++) {
        int own = string_width(faro_saves_get(saves, i)->name);
        width = own > width ? own : width;
    }
    for (int i = 0; i < count; i++) {
        print_slot(content, faro_saves_get(saves, i), width + GAP);
    }
    print("%d save%s in %s\n", count, plural(count), faro_saves_folder(saves));
}

/* Nothing is deleted unless every name is that of a save. */
static bool check_names(invocation *call, const faro_saves *saves) {
    for (int i = 0; i < call->argument_count; i++) {
        const argument *given = &call->arguments[i];
        if (given->id == OPTION_DELETE && !faro_saves_find(saves, given->value)) {
            fail_usage(call, "there is no save \"%s\" in %s, so nothing was deleted", given->value,
                       faro_saves_folder(saves));
            return false;
        }
    }
    return true;
}

static bool is_doomed(const invocation *call, const faro_saves *saves, const faro_save_info *slot) {
    for (int i = 0; i < call->argument_count; i++) {
        const argument *given = &call->arguments[i];
        if (given->id == OPTION_DELETE && faro_saves_find(saves, given->value) == slot) {
            return true;
        }
    }
    return false;
}

static bool delete_slots(invocation *call, faro_saves *saves) {
    bool deleted = true;
    json_open(&call->json, "deleted", '[');
    for (int i = 0; deleted && i < faro_saves_count(saves); i++) {
        const faro_save_info *slot = faro_saves_get(saves, i);
        if (!is_doomed(call, saves, slot)) {
            continue;
        }
        deleted = faro_saves_delete(saves, slot->name, call->report) == FARO_OK;
        if (deleted && call->wants_json) {
            json_add_string(&call->json, NULL, slot->name);
        } else if (deleted) {
            print("deleted \"%s\"\n", slot->name);
        }
    }
    json_close(&call->json, ']');
    return deleted && faro_saves_list(saves, NULL) == FARO_OK;
}

static exit_status manage(invocation *call, faro_saves *saves) {
    if (faro_saves_list(saves, call->report) != FARO_OK) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    if (!check_names(call, saves)) {
        return STATUS_USAGE;
    }
    if (find_argument(call, OPTION_DELETE) && !delete_slots(call, saves)) {
        return STATUS_FAILURE;
    }
    if (call->wants_json) {
        add_slots(call, saves);
    } else {
        print_slots(call->content, saves);
    }
    return STATUS_SUCCESS;
}

static exit_status run_saves(invocation *call) {
    faro_saves *saves =
        load_content(call, false) ? faro_saves_create(call->content, NULL, call->report) : NULL;
    exit_status status = saves ? manage(call, saves) : STATUS_FAILURE;
    faro_saves_destroy(saves);
    return status;
}

const command_info saves_command = {
    .name = "saves",
    .summary = "List or delete a game's saves",
    .description = "Lists the saves in the user's data folder, newest first, with where each "
                   "stands, or why it cannot be opened.",
    .example = "faro saves beacon --delete autosave-2",
    .optional = OPTIONS(OPTION_DELETE, OPTION_NO_MODS, OPTION_JSON),
    .run = run_saves,
};
