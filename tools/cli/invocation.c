#include "invocation.h"

#include <stdlib.h>
#include <string.h>

#include "host.h"

faro_report *create_report(void) {
    faro_report *report = faro_report_create();
    if (!report) {
        exit_out_of_memory();
    }
    return report;
}

void invocation_begin(invocation *call, int argc, char **argv) {
    *call = (invocation){
        .program = argc > 0 ? argv[0] : "faro",
        .files = (const char **)resize_or_exit(NULL, (size_t)argc, sizeof *call->files),
        .arguments = resize_or_exit(NULL, (size_t)argc, sizeof *call->arguments),
        .options = resize_or_exit(NULL, (size_t)argc, sizeof *call->options),
        .report = create_report(),
    };
    /* Known before parsing, so that a usage error is answered in JSON too. */
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        call->wants_json |= strcmp(argv[i], option_table[OPTION_JSON].name) == 0;
    }
}

void invocation_end(invocation *call, exit_status status) {
    flush_report(call);
    if (call->wants_json) {
        json_add_boolean(&call->json, "ok", status == STATUS_SUCCESS);
        if (status != STATUS_SUCCESS) {
            json_add_string(&call->json, "error", text_string(&call->first_error));
        }
        print("{%s, \"diagnostics\": [%s]}\n", text_string(&call->json),
              text_string(&call->diagnostics));
    }
    text_free(&call->json);
    text_free(&call->diagnostics);
    text_free(&call->first_error);
    faro_content_destroy(call->content);
    faro_mods_destroy(call->my_mods);
    faro_report_destroy(call->report);
    for (int i = 0; i < call->option_count; i++) {
        free((void *)call->options[i].name);
    }
    free(call->options);
    free(call->arguments);
    free((void *)call->files);
}

const argument *find_argument(const invocation *call, option id) {
    for (int i = 0; i < call->argument_count; i++) {
        if (call->arguments[i].id == id) {
            return &call->arguments[i];
        }
    }
    return NULL;
}

const char *argument_value(const invocation *call, option id) {
    const argument *found = find_argument(call, id);
    return found ? found->value : NULL;
}

int64_t argument_number(const invocation *call, option id, int64_t usual) {
    const argument *found = find_argument(call, id);
    return found ? found->number : usual;
}

int argument_values(const invocation *call, option id, const char **values, int capacity) {
    int count = 0;
    for (int i = 0; i < call->argument_count; i++) {
        if (call->arguments[i].id == id && count++ < capacity) {
            values[count - 1] = call->arguments[i].value;
        }
    }
    return count;
}

uint64_t first_seed(const invocation *call) {
    const char *given = argument_value(call, OPTION_SEED);
    return given ? faro_seed_from_text(given) : 1;
}

static const char *severity_name(faro_severity severity) {
    return severity == FARO_ERROR ? "error" : "warning";
}

static void tell(invocation *call, const faro_diagnostic *diagnostic) {
    bool located = diagnostic->file[0] != '\0';
    /* Keeps the two streams in order when they share a file. */
    (void)fflush(stdout);
    if (located) {
        print_to(stderr, "%s\n", diagnostic->text);
    } else {
        print_to(stderr, "faro: %s: %s\n", severity_name(diagnostic->severity),
                 diagnostic->message);
    }
    if (diagnostic->severity != FARO_ERROR) {
        call->warning_count++;
    } else if (call->error_count++ == 0) {
        text_add(&call->first_error, "%s", located ? diagnostic->text : diagnostic->message);
    }
    text *list = &call->diagnostics;
    json_open(list, NULL, '{');
    json_add_string(list, "severity", severity_name(diagnostic->severity));
    json_add_string(list, "file", diagnostic->file);
    json_add_whole(list, "line", diagnostic->line);
    json_add_whole(list, "column", diagnostic->column);
    json_add_string(list, "message", diagnostic->message);
    json_close(list, '}');
}

void discard_report(invocation *call) {
    faro_report_destroy(call->report);
    call->report = create_report();
}

void flush_report(invocation *call) {
    for (int i = 0; i < faro_report_count(call->report); i++) {
        tell(call, faro_report_get(call->report, i));
    }
    discard_report(call);
}

FARO_PRINTF_LIKE(3, 0)
static void tell_own(invocation *call, faro_severity severity, const char *format,
                     va_list arguments) {
    flush_report(call);
    text message = {0};
    text_add_arguments(&message, format, arguments);
    tell(call,
         &(faro_diagnostic){.severity = severity, .file = "", .message = text_string(&message)});
    text_free(&message);
}

exit_status fail_usage(invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell_own(call, FARO_ERROR, format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

exit_status fail(invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell_own(call, FARO_ERROR, format, arguments);
    va_end(arguments);
    return STATUS_FAILURE;
}

void warn(invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell_own(call, FARO_WARNING, format, arguments);
    va_end(arguments);
}

const char **fill_load_options(const invocation *call, faro_load_options *options) {
    options->language =
        options->language ? options->language : argument_value(call, OPTION_LANGUAGE);
    int listed_count = call->my_mods ? faro_mods_count(call->my_mods) : 0;
    const char **mods = (const char **)resize_or_exit(
        NULL, (size_t)call->argument_count + (size_t)listed_count, sizeof *mods);
    options->game = call->game;
    options->native_packs = call->additions.native_packs;
    options->native_pack_count = call->additions.native_pack_count;
    options->mods = mods;
    options->mod_count = argument_values(call, OPTION_MOD, mods, call->argument_count);
    for (int i = 0; i < listed_count; i++) {
        const faro_mod_info *listed = faro_mods_get(call->my_mods, i);
        if (listed->on && listed->source != FARO_MOD_NAMED) {
            mods[options->mod_count++] = listed->path;
        }
    }
    options->external = argument_value(call, OPTION_EXTERNAL);
    return mods;
}

faro_mods *open_mods(invocation *call, faro_load_options options) {
    const char **named = fill_load_options(call, &options);
    faro_mods *mods = faro_mods_open(
        &(faro_mods_options){.load = options,
                             .named_only = find_argument(call, OPTION_NO_MODS) != NULL,
                             .players_language = command_takes(call->command, OPTION_LANGUAGE),
                             .skips_settings = find_argument(call, OPTION_NO_SAVE) != NULL},
        call->report);
    free((void *)named);
    return mods;
}

bool take_my_mods(invocation *call) {
    if (!find_argument(call, OPTION_MY_MODS)) {
        return true;
    }
    call->my_mods = open_mods(call, (faro_load_options){0});
    if (call->my_mods) {
        faro_content_destroy(faro_mods_load(call->my_mods, call->report));
    }
    return faro_report_error_count(call->report) == 0;
}

bool load_content_with(invocation *call, faro_load_options options) {
    if (command_takes(call->command, OPTION_NO_MODS)) {
        faro_mods *own = open_mods(call, options);
        call->content = own ? faro_mods_load(own, call->report) : NULL;
        faro_mods_destroy(own);
        return call->content != NULL;
    }
    const char **mods = fill_load_options(call, &options);
    call->content = faro_content_load(&options, call->report);
    free((void *)mods);
    return call->content != NULL;
}

bool load_content(invocation *call, bool with_tests) {
    return load_content_with(call, (faro_load_options){.tests = with_tests});
}

bool pack_is_among(const faro_pack_info *pack, const char *shelf) {
    text above = {0};
    text name = {0};
    text_add(&above, "%s/..", pack->folder);
    host_folder_name(text_string(&above), &name);
    bool is = pack->folder[0] != '\0' && strcmp(text_string(&name), shelf) == 0;
    text_free(&above);
    text_free(&name);
    return is;
}

const faro_pack_info *game_beneath(const faro_content *content) {
    const faro_pack_info *found = NULL;
    const faro_pack_info *named = faro_pack_of_game(content);
    for (int i = 0; faro_pack_get(content, i) != named; i++) {
        const faro_pack_info *each = faro_pack_get(content, i);
        found = pack_is_among(each, "games") ? each : found;
    }
    return found;
}

bool has_pack(const faro_content *content, const char *id) {
    for (int i = 0; i < faro_pack_count(content); i++) {
        if (strcmp(faro_pack_get(content, i)->id, id) == 0) {
            return true;
        }
    }
    return false;
}

faro_id require_name(invocation *call, faro_category category, const char *name) {
    faro_id id = faro_find(call->content, category, name);
    if (id == 0) {
        char reason[1024];
        fail_usage(call, "%s",
                   faro_explain_missing(call->content, category, 0, name, reason, sizeof reason));
    }
    return id;
}

bool check_game_options(invocation *call) {
    char reason[1024];
    if (faro_options_check(call->content, call->options, call->option_count, reason,
                           sizeof reason)) {
        return true;
    }
    fail_usage(call, "%s", reason);
    return false;
}

faro_game *create_game(const invocation *call, faro_game_options options) {
    faro_game *game = faro_game_create(call->content, &options);
    if (!game) {
        exit_out_of_memory();
    }
    return game;
}

faro_game *start_game(invocation *call, const faro_profile *profile, faro_id scenario,
                      uint64_t seed, bool with_events) {
    faro_game *game = create_game(call, (faro_game_options){.events = with_events});
    faro_start_options start = {.scenario = scenario,
                                .seed = seed,
                                .options = call->options,
                                .option_count = call->option_count};
    if ((profile ? faro_profile_start(profile, game, &start)
                 : faro_game_start_with(game, &start)) != FARO_OK) {
        fail(call, "the scenario \"%s\" could not be set up: %s",
             faro_name(call->content, FARO_SCENARIO, scenario), faro_game_error(game));
        faro_game_destroy(game);
        return NULL;
    }
    return game;
}
