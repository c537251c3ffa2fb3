/* Finding what is built or installed with Faro: the game's window, and the fonts. */
#include <string.h>

#include "faro/system.h"
#include "packing/parts.h"

static const char *folder_of(bundle *made, const char *path) {
    return bundle_text(made, "%.*s", (int)(name_in(path) - path - 1), path);
}

static const char *own_folder(bundle *made) {
    const char *own = list_adopt(&made->memory, faro_program_path());
    return own ? folder_of(made, own) : ".";
}

static const char *program_in(bundle *made, const char *folder, const char *name) {
    const char *suffix = made->is_for_windows ? ".exe" : "";
    const char *path = bundle_text(made, "%s/%s%s", folder, name, suffix);
    path = is_file(path) ? path : bundle_text(made, "%s/bin/%s%s", folder, name, suffix);
    return is_file(path) ? list_adopt(&made->memory, faro_path_real(path)) : NULL;
}

static bool has_own_native_pack(const bundle *made) {
    const invocation *call = made->call;
    for (int i = 0; i < faro_pack_count(call->content); i++) {
        for (int own = 0; own < call->additions.native_pack_count; own++) {
            if (strcmp(call->additions.native_packs[own]->id,
                       faro_pack_get(call->content, i)->id) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* The one that `faro play` would start. With --programs, only those folders count. */
static const char *find_program(bundle *made, const char *name, bool on_path) {
    const invocation *call = made->call;
    for (int i = 0; i < call->argument_count; i++) {
        const argument *given = &call->arguments[i];
        const char *path =
            given->id == OPTION_PROGRAMS ? program_in(made, given->value, name) : NULL;
        if (path) {
            return path;
        }
    }
    if (find_argument(call, OPTION_PROGRAMS)) {
        return NULL;
    }
    const char *path = program_in(made, own_folder(made), name);
    bool is_native = made->is_for_windows == (*faro_program_suffix() != '\0');
    const char *found = !path && on_path && is_native
                            ? list_adopt(&made->memory, faro_program_find(NULL, name))
                            : NULL;
    return found ? list_adopt(&made->memory, faro_path_real(found)) : path;
}

bool find_game_program(bundle *made) {
    const char *own = bundle_text(made, "faro-play-%s", made->id);
    made->program = find_program(made, own, true);
    made->has_own_program = made->program != NULL;
    /* The stock window would lack the game's native packs. */
    bool needs_own = has_own_native_pack(made);
    if (!made->program && !needs_own) {
        made->program = find_program(made, "faro-play", false);
    }
    if (!made->program) {
        const char *given = argument_value(made->call, OPTION_PROGRAMS);
        fail(made->call, "there is no %s%s in %s; %s", needs_own ? own : "faro-play",
             made->is_for_windows ? ".exe" : "", given ? given : own_folder(made),
             made->is_for_windows && !*faro_program_suffix()
                 ? "name the folder of a build for Windows with --programs"
                 : "build it, or name its folder with --programs");
    }
    return made->program != NULL;
}

/* Any window that is built on faro::play will do, but it must run here. */
static const char *find_icon_drawer(bundle *made) {
    const char *path = list_adopt(&made->memory, faro_program_find(own_folder(made), "faro-play"));
    path = path ? path : list_adopt(&made->memory, faro_program_find(NULL, "faro-play"));
    const char *own = bundle_text(made, "faro-play-%s", made->id);
    return path ? path : list_adopt(&made->memory, faro_program_find(own_folder(made), own));
}

bool draw_icons(bundle *made) {
    const char *drawer = find_icon_drawer(made);
    if (!drawer) {
        fail(made->call, "there is no faro-play beside this program or in PATH to draw the icon");
        return false;
    }
    const char *image = made->icon;
    const char *words[] = {drawer, "--icons", made->scratch, *image ? image : NULL, NULL};
    if (faro_program_run(words) != 0) {
        fail(made->call, "%s cannot be drawn by %s", *image ? image : "the icon", drawer);
        return false;
    }
    return true;
}

static const char *find_near(bundle *made, const char *folder, const char *name) {
    static const char *const ways[] = {".", "bin", "../share/faro", "share/faro"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const char *path = bundle_text(made, "%s/%s/%s", folder, ways[i], name);
        if (faro_path_inspect(path).kind != FARO_PATH_MISSING) {
            return path;
        }
    }
    return NULL;
}

const char *find_with_programs(bundle *made, const char *name) {
    const invocation *call = made->call;
    const char *path = find_near(made, folder_of(made, made->program), name);
    for (int i = 0; !path && i < call->argument_count; i++) {
        if (call->arguments[i].id == OPTION_PROGRAMS) {
            path = find_near(made, call->arguments[i].value, name);
        }
    }
    /* A game's own programs are built elsewhere, against a Faro that is installed. */
    const char *stock = !path && made->is_for_windows == (*faro_program_suffix() != '\0')
                            ? list_adopt(&made->memory, faro_program_find(NULL, "faro-play"))
                            : NULL;
    return stock ? find_near(made, folder_of(made, stock), name) : path;
}

bool add_fonts(bundle *made, const char *folder, text_list *sources) {
    static const char *const names[] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf",
                                        "DejaVuSerif-Bold.ttf"};
    static const char *const systems[] = {"truetype/dejavu", "dejavu-sans-fonts",
                                          "dejavu-serif-fonts", "TTF", "truetype"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = find_with_programs(made, bundle_text(made, "fonts/%s", names[i]));
        for (int place = 0; !path && place < COUNT_OF(systems); place++) {
            path = bundle_text(made, "/usr/share/fonts/%s/%s", systems[place], names[i]);
            path = is_file(path) ? path : NULL;
        }
        if (!path) {
            fail(made->call,
                 "cannot find the font %s; put it in fonts/ beside %s, or install "
                 "fonts-dejavu-core",
                 names[i], made->program);
            return false;
        }
        bundle_copy(made, bundle_text(made, "%s/%s", folder, names[i]), path);
        list_add(sources, "%s", path);
    }
    return true;
}
