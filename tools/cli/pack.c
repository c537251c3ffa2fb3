/* faro pack: a folder and a zip for players. All is made in a scratch folder, and moved last. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "faro/system.h"
#include "packing/output.h"
#include "packing/parts.h"

enum { NAME_LIMIT = 100, SHOWN_LIMIT = 10 };

typedef struct destination {
    const char *into;
    const char *name;
    const char *folder;
    const char *zip;
} destination;

/* A name that both systems take for a file, and that no shell takes for a flag. */
static const char *file_name_for(bundle *made) {
    text name = {0};
    for (const char *at = made->name; *at;) {
        int size = character_size(at);
        bool is_blank = size == 0 || (unsigned char)*at <= ' ' || strchr("<>:\"/\\|?*\x7f", *at);
        if (name.length + (size_t)size > NAME_LIMIT) {
            break;
        }
        if (!is_blank && (name.length > 0 || !strchr(".-", *at))) {
            text_add(&name, "%.*s", size, at);
        } else if (name.length > 0 && name.bytes[name.length - 1] != ' ') {
            text_add(&name, " ");
        }
        at += size > 0 ? size : 1;
    }
    while (name.length > 0 && strchr(". ", name.bytes[name.length - 1])) {
        name.bytes[--name.length] = '\0';
    }
    const char *file = bundle_text(made, "%s%s", name.length > 0 ? name.bytes : made->id,
                                   made->is_for_windows ? ".exe" : "");
    text_free(&name);
    return file;
}

static void describe_game(bundle *made) {
    invocation *call = made->call;
    const faro_pack_info *game = faro_pack_of_game(call->content);
    made->id = game->id;
    made->version = game->version;
    made->name = find_argument(call, OPTION_NAME) ? argument_value(call, OPTION_NAME) : game->title;
    if (made->name[strspn(made->name, " \t\r\n")] == '\0') {
        made->name = game->id;
    }
    made->executable = file_name_for(made);
    made->icon = faro_find_asset(call->content, "art/icon");

    /* The list of mods tells more of a pack than its content keeps. */
    faro_mods_options options = {.named_only = true};
    free((void *)fill_load_options(call, &options.load));
    options.load.mods = &game->folder;
    options.load.mod_count = 1;
    faro_mods *list = faro_mods_open(&options, NULL);
    const faro_mod_info *listed = list ? faro_mods_find(list, game->id) : NULL;
    made->description = bundle_text(made, "%s", listed ? listed->description : "");
    made->authors = bundle_text(made, "%s", listed ? listed->authors : "");
    faro_mods_destroy(list);

    if (name_fits(made->id, "applications backgrounds faro flatpak fonts icons keyrings microsoft "
                            "mime mozilla sounds steam themes trash")) {
        warn(call,
             "players' saves go to a folder called %s, which other programs use; give the "
             "game another id",
             made->id);
    }
}

/* The real path of the nearest folder that exists, with the rest of the path after it. */
static const char *resolve(bundle *made, const char *path) {
    const char *real = list_adopt(&made->memory, faro_path_real(path));
    const char *name = name_in(path);
    if (real || strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
        return real ? real : path;
    }
    int length = (int)(name - path);
    const char *parent = length ? bundle_text(made, "%.*s", length - (length > 1), path) : ".";
    return bundle_text(made, "%s/%s", resolve(made, parent), name);
}

/* In a pack's folder, the JSON of a packed game would be read as the pack's own. */
static bool choose_destination(bundle *made, destination *to) {
    const char *given = argument_value(made->call, OPTION_INTO);
    char *into = bundle_text(made, "%s", given ? given : ".");
    faro_path_from_user(into);
    while (!given && is_among_content(made, resolve(made, into)) && strlen(into) < 1000) {
        into = strcmp(into, ".") == 0 ? bundle_text(made, "..") : bundle_text(made, "%s/..", into);
    }
    if (is_among_content(made, resolve(made, into))) {
        fail(made->call,
             "%s is where packs are read, and Faro would take the packed game for "
             "content; name a folder outside it",
             into);
        return false;
    }
    const char *prefix =
        strcmp(into, ".") == 0 ? "" : bundle_text(made, "%s%s", into, *name_in(into) ? "/" : "");
    to->into = into;
    to->name = bundle_text(made, "%s-%s-%s", made->id, made->version,
                           made->is_for_windows ? "windows" : "linux");
    to->folder = bundle_text(made, "%s%s", prefix, to->name);
    to->zip = bundle_text(made, "%s.zip", to->folder);
    return true;
}

static bool may_replace(bundle *made, const destination *to) {
    return may_replace_folder(made, to->folder) && may_replace_zip(made, to->zip, to->name);
}

static bool gather(bundle *made) {
    text note = {0};
    text_add(&note, "%s %s\n", made->name, made->version);
    if (*made->authors) {
        text_add(&note, "by %s\n", made->authors);
    }
    if (*made->description) {
        text_add(&note, "\n%s\n", made->description);
    }
    text_add(&note, "\n");
    bool gathered =
        add_external(made) && draw_icons(made) &&
        (made->is_for_windows ? add_windows_program(made, &note) : add_linux_program(made, &note));
    text_add(&note, "Mods go in external/mods.\n\n"
                    "The licences of the engine, the libraries and the fonts are in licences/.\n");
    bundle_note(made, "README.txt", text_string(&note));
    text_free(&note);
    return gathered && bundle_check_names(made);
}

/* The copy must load by itself, and be the game that was checked. */
static bool loads_alike(bundle *made, const char *folder) {
    invocation *call = made->call;
    text_list mods = {0};
    for (int i = 0; i < faro_pack_count(call->content); i++) {
        const char *path =
            bundle_text(made, "%s/external/mods/%s", folder, faro_pack_get(call->content, i)->id);
        if (is_folder(path)) {
            list_add(&mods, "%s", path);
        }
    }
    faro_load_options options = {0};
    free((void *)fill_load_options(call, &options));
    options.external = bundle_text(made, "%s/external", folder);
    options.game = bundle_text(made, "%s/games/%s", options.external, made->id);
    options.mods = (const char *const *)mods.items;
    options.mod_count = mods.count;
    faro_content *copy = faro_content_load(&options, call->report);
    bool is_alike = copy && faro_pack_count(copy) == faro_pack_count(call->content) &&
                    faro_report_count(call->report) <= made->load_warning_count;
    for (int i = 0; is_alike && i < faro_pack_count(copy); i++) {
        is_alike = faro_pack_get(copy, i)->hash == faro_pack_get(call->content, i)->hash;
    }
    if (is_alike) {
        discard_report(call);
    } else {
        flush_report(call);
        fail(call, "the packed copy does not load as the game does; does it need a file that is "
                   "left out?");
    }
    faro_content_destroy(copy);
    list_free(&mods);
    return is_alike;
}

static bool move(bundle *made, const char *from, const char *to) {
    if (!faro_file_rename(from, to)) {
        fail(made->call, "cannot move %s to %s: %s", from, to, faro_errno_text(errno));
        return false;
    }
    return true;
}

static bool put_in_place(bundle *made, const destination *to, const char *folder, const char *zip) {
    const char *earlier = bundle_text(made, "%s/earlier", made->scratch);
    bool had_one = faro_file_exists(to->folder);
    if (had_one && !move(made, to->folder, earlier)) {
        return false;
    }
    bool moved = move(made, folder, to->folder);
    if (moved && move(made, zip, to->zip)) {
        return true;
    }
    if ((!moved || move(made, to->folder, folder)) && had_one) {
        (void)move(made, earlier, to->folder);
    }
    return false;
}

static bool make(bundle *made, const destination *to) {
    made->scratch = bundle_text(made, "%s/.faro-pack-%016" PRIx64, to->into, faro_entropy());
    faro_interrupts_catch();
    if (!faro_folder_make(made->scratch)) {
        fail(made->call, "cannot write in %s: %s", to->into, faro_errno_text(errno));
        return false;
    }
    /* So that no program takes the path for a flag. */
    made->scratch = resolve(made, made->scratch);
    const char *folder = bundle_text(made, "%s/%s", made->scratch, to->name);
    const char *zip = bundle_text(made, "%s.zip", folder);
    bool is_made = gather(made) && write_folder(made, folder) && loads_alike(made, folder) &&
                   write_zip(made, folder, zip) && may_replace(made, to) &&
                   put_in_place(made, to, folder, zip);
    if (!is_made && faro_was_interrupted()) {
        fail(made->call, "interrupted, so nothing was packed");
    }
    if (!remove_all(made->scratch)) {
        warn(made->call, "cannot remove %s: %s", made->scratch, faro_errno_text(errno));
    }
    return is_made;
}

static void tell(bundle *made, const destination *to) {
    text *json = &made->call->json;
    uint64_t size = faro_path_inspect(to->zip).size;
    const char *executable = bundle_text(made, "%s/%s", to->folder, made->executable);
    json_add_string(json, "folder", to->folder);
    json_add_string(json, "zip", to->zip);
    json_add_string(json, "executable", executable);
    json_add_boolean(json, "own_icon", *made->icon != '\0');
    json_add_whole(json, "files", made->file_count);
    json_add_whole(json, "zip_bytes", (int64_t)size);
    json_open(json, "left_out", '[');
    for (int i = 0; i < made->left_out.count; i++) {
        json_add_string(json, NULL, made->left_out.items[i]);
    }
    json_close(json, ']');
    if (made->call->wants_json) {
        return;
    }
    for (int i = 0; i < made->left_out.count && i < SHOWN_LIMIT; i++) {
        print("left out: %s\n", made->left_out.items[i]);
    }
    if (made->left_out.count > SHOWN_LIMIT) {
        print("left out: %d more, which --json lists\n", made->left_out.count - SHOWN_LIMIT);
    }
    if (!*made->icon) {
        print("The game has no art/icon.svg, .png or .jpg, so it gets the default icon.\n");
    }
    print(
        "Packed %s %s, with the developer console %s.\n  to try:   %s\n  to share: %s (%.1f MB)\n",
        made->name, made->version, find_argument(made->call, OPTION_CONSOLE) ? "on" : "off",
        executable, to->zip, (double)size / 1e6);
}

/* Leaves the content as a player loads it, without that of its tests. */
static bool check(bundle *made) {
    invocation *call = made->call;
    bool passed = check_content(call);
    flush_report(call);
    if (!passed) {
        fail(call, "the game has errors, so it is not packed");
        return false;
    }
    faro_content_destroy(call->content);
    passed = load_content(call, false);
    made->load_warning_count = faro_report_count(call->report);
    if (passed) {
        discard_report(call);
    }
    return passed;
}

static exit_status run_pack(invocation *call) {
    const char *system = argument_value(call, OPTION_FOR);
    if (system && strcmp(system, "linux") != 0 && strcmp(system, "windows") != 0) {
        return fail_usage(call, "--for takes linux or windows, not \"%s\"", system);
    }
    bundle made = {.call = call,
                   .is_for_windows = system ? system[0] == 'w' : *faro_program_suffix() != '\0'};
    if (!made.is_for_windows && !carried_file("launcher")) {
        return fail(call, "a game for Linux must be packed on Linux");
    }
    destination to = {0};
    bool is_packed = check(&made);
    if (is_packed) {
        describe_game(&made);
        is_packed = find_game_program(&made) && choose_destination(&made, &to) &&
                    may_replace(&made, &to) && make(&made, &to);
    }
    if (is_packed) {
        tell(&made, &to);
    }
    bundle_free(&made);
    return is_packed ? STATUS_SUCCESS : STATUS_FAILURE;
}

const command_info pack_command = {
    .name = "pack",
    .summary = "Make a folder and a zip of a game, for players",
    .description = "Checks the game, and writes ID-VERSION-SYSTEM as a folder and as a zip. They "
                   "hold an executable with the game's name and icon, its libraries, fonts and "
                   "their licences, the game, and a folder for mods. An earlier pack is replaced "
                   "only if nothing in it was added or changed.",
    .example = "faro pack beacon --into dist",
    .optional =
        OPTIONS(OPTION_INTO, OPTION_FOR, OPTION_PROGRAMS, OPTION_NAME, OPTION_CONSOLE, OPTION_JSON),
    .run = run_pack,
};
