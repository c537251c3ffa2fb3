#include "faro/host.h"
#include "faro/names.h"
#include "faro/packed.h"
#include "faro/system.h"
#include "program/icon_files.h"
#include "program/scene_views.h"
#include "program/stage_loop.h"
#include "screen/theme.h"
#include "terminal/arguments.h"
#include "terminal/console.h"

#include <time.h>

static bool load_content(content_source *source, const arguments *given,
                         const faro_play_options *program) {
    faro_load_options options = {.game = given->game,
                                 .mods = given->mods,
                                 .mod_count = given->mod_count,
                                 .external = given->external,
                                 .language = given->language,
                                 .native_packs = program->native_packs,
                                 .native_pack_count = program->native_pack_count,
                                 .host = program->host};
    *source = (content_source){.options = {.load = options,
                                           .named_only = given->no_mods,
                                           .players_language = true,
                                           .skips_settings = given->no_save}};
    faro_report *report = faro_report_create_with(program->host);
    source->current = edition_load(source, report);
    console_flush_report(report);
    const edition *loaded = &source->current;
    if (loaded->content == NULL || !given->watch) {
        return loaded->content != NULL;
    }
    source->watch = faro_watch_create_with(program->host);
    if (source->watch == NULL ||
        faro_watch_add(source->watch, loaded->content, loaded->mods) != FARO_OK) {
        console_say("out of memory");
        return false;
    }
    return true;
}

/* A replay or a save names its own scenario, so any of the game's will do until that is read. */
static faro_id stand_in_scenario(const faro_content *content) {
    faro_id last = (faro_id)faro_count(content, FARO_SCENARIO);
    return last == faro_find(content, FARO_SCENARIO, FARO_SCENARIO_UPGRADES) ? 0 : last;
}

static faro_id choose_scenario(const faro_content *content, const arguments *given) {
    const char *name = given->scenario;
    if (name == NULL) {
        faro_id scenario = faro_default_scenario(content);
        if (scenario == 0 && (given->replay != NULL || given->load != NULL || given->resume)) {
            scenario = stand_in_scenario(content);
        }
        if (scenario == 0) {
            console_say("the game has no default scenario; name one with --scenario");
        }
        return scenario;
    }
    faro_id scenario = faro_find(content, FARO_SCENARIO, name);
    if (scenario == 0) {
        char reason[512];
        console_say("%s",
                    faro_explain_missing(content, FARO_SCENARIO, 0, name, reason, sizeof reason));
    }
    return scenario;
}

static void warn(const char *message, void *user) {
    (void)user;
    console_say("warning: %s", message);
}

static exit_status show(match *played, const arguments *given, const view_registry *views,
                        content_source *source) {
    faro_ui_options options = {.title = faro_pack_of_game(played->content)->title,
                               .logical_width = SCREEN_WIDTH,
                               .logical_height = SCREEN_HEIGHT,
                               .width = given->width,
                               .height = given->height,
                               .offscreen = given->screenshot != NULL || given->headless,
                               .virtual_gamepad = given->gamepad,
                               .warn = warn,
                               .host = faro_content_host(played->content),
                               .icon = faro_find_asset(played->content, "art/icon")};
    if (given->headless && match_person_count(played) > 0) {
        console_say("--headless needs a --bot in every seat");
        return EXIT_USAGE;
    }
    char error[512];
    faro_ui *ui = faro_ui_create(&options, error, sizeof error);
    if (ui == NULL) {
        console_say("cannot %s: %s", options.offscreen ? "draw" : "open a window", error);
        return EXIT_NO_WINDOW;
    }
    exit_status status = stage_run(ui, played, views, given, source);
    faro_ui_destroy(ui);
    return status;
}

static exit_status play(content_source *source, const arguments *given,
                        const view_registry *views) {
    const faro_content *content = source->current.content;
    faro_id scenario = choose_scenario(content, given);
    if (scenario == 0) {
        return EXIT_USAGE;
    }
    char reason[512];
    if (!faro_options_check(content, given->options, given->option_count, reason, sizeof reason)) {
        console_say("%s", reason);
        return EXIT_USAGE;
    }
    faro_start_options start = {.scenario = scenario,
                                .seed = given->seed != NULL ? faro_seed_from_text(given->seed)
                                                            : faro_seed_fresh((uint64_t)time(NULL)),
                                .options = given->options,
                                .option_count = given->option_count};
    faro_recording *recording = faro_recording_create(&(faro_recording_options){
        .path = given->record,
        .keeps = !given->no_save && !given->headless && given->screenshot == NULL,
        .set_up_scene = FARO_RUNS_SCENE_NEW_RUN,
        .host = faro_content_host(content)});
    if (recording == NULL) {
        console_say("out of memory");
        return EXIT_FAILED;
    }
    match played;
    exit_status status = EXIT_FAILED;
    if (match_open(&played, content, &start)) {
        played.recording = recording;
        played.no_console = given->no_console;
        status = match_seat(&played, given->bots, given->bot_count)
                     ? show(&played, given, views, source)
                     : EXIT_USAGE;
        match_end_replay(&played);
    }
    match_close(&played);
    status = faro_recording_has_failed(recording) ? EXIT_FAILED : status;
    faro_recording_destroy(recording);
    return status;
}

static exit_status run(int count, char **words, const faro_play_options *program,
                       const faro_packed *packed) {
    arguments given;
    if (!arguments_parse(&given, count, words, packed != NULL ? packed->game : program->game)) {
        console_say("see faro-play --help");
        return EXIT_USAGE;
    }
    if (given.help) {
        arguments_print_help();
        return EXIT_FINE;
    }
    if (given.icons != NULL) {
        return icon_files_write(given.game, given.icons);
    }
    given.no_console = packed != NULL && !packed->console;
    content_source source;
    view_registry views = {built_in_views, program->views, program->view_count};
    bool is_ready =
        load_content(&source, &given, program) && registry_check(&views, source.current.content);
    exit_status status = is_ready ? play(&source, &given, &views) : EXIT_FAILED;
    faro_watch_destroy(source.watch);
    edition_destroy(&source.current);
    return status;
}

int faro_play_main(int count, char **words, const faro_play_options *options) {
    faro_program_begin(&count, &words);
    faro_play_options program = options != NULL ? *options : (faro_play_options){0};
    faro_report *report = faro_report_create_with(program.host);
    if (report == NULL) {
        console_say("out of memory");
        return EXIT_FAILED;
    }
    faro_packed *packed = faro_packed_find(program.host, report);
    bool is_sound = faro_report_error_count(report) == 0;
    console_flush_report(report);
    exit_status status = is_sound ? run(count, words, &program, packed) : EXIT_FAILED;
    /* Whoever gives a flag has a terminal, or is a script that must not be kept waiting. */
    bool was_clicked = count < 2 || (count == 2 && words[1][0] != '-');
    if (status != EXIT_FINE) {
        faro_ui_tell_failure(was_clicked ? packed : NULL, console_last_words());
    }
    faro_free(packed);
    return (int)status;
}

const faro_view *faro_built_in_view(const char *name) {
    return registry_find(&(view_registry){.built_in = built_in_views}, name);
}
