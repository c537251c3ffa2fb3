/* The packs of a packed game, without what only their authors need. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "faro/system.h"
#include "packing/parts.h"

enum { DEPTH_LIMIT = 33 };

/* As docs/packs.md lists them. */
#define NEVER_READ ".* *~ __MACOSX"
#define NEVER_READ_AT_TOP "tests schemas"

#define READ_BY_FARO "*.json *.lua *.po *.svg *.png *.jpg *.jpeg *.ogg *.wav *.ttf *.otf *.ttc"
#define NOTICES "licen* copying* copyright* notice* credits* authors* ofl*"
#define FOR_EDITORS                                                                                \
    "*.xcf *.psd *.kra *.ora *.ai *.ase *.aseprite *.blend *.blend1 *.afphoto *.afdesign *.aup3 "  \
    "*.mmpz *.flp *.xlsx *.ods *.docx *.odt *.pot *.md *.jsonl *.zip *.bak *.orig *.rej *.swp "    \
    "*.tmp *.part *.code-workspace *.c *.h #* ~$* CMakeLists.txt Thumbs.db desktop.ini"

typedef struct pack_copy {
    bundle *made;
    const char *from; /* a real path */
    const char *to;
} pack_copy;

static bool is_never_read(const char *name, bool at_top) {
    return name_fits(name, NEVER_READ) || (at_top && name_fits(name, NEVER_READ_AT_TOP));
}

/* A program of the game's own may read files of any type. */
static bool is_for_players(const bundle *made, const char *path) {
    const char *name = name_in(path);
    return name_fits(name, READ_BY_FARO " " NOTICES) || name_fits(path, "licences/* licenses/*") ||
           (made->has_own_program && !name_fits(name, FOR_EDITORS));
}

static bool copy_folder(const pack_copy *copy, const char *inner, int depth);

static bool copy_entry(const pack_copy *copy, const char *path, int depth) {
    bundle *made = copy->made;
    const char *source = bundle_text(made, "%s/%s", copy->from, path);
    const char *real = list_adopt(&made->memory, faro_path_real(source));
    bool is_inside = real && path_within(copy->from, real);
    if (is_inside && is_folder(real)) {
        return copy_folder(copy, bundle_text(made, "%s/", path), depth + 1);
    }
    if (is_inside && is_file(real) && is_for_players(made, path)) {
        bundle_copy(made, bundle_text(made, "%s/%s", copy->to, path), source);
        return true;
    }
    if (!is_inside) {
        warn(made->call, "%s is left out: it is a link that leads out of its pack", source);
    }
    list_add(&made->left_out, "%s/%s", name_in(copy->to), path);
    return true;
}

/* `inner` is empty, or ends with a slash. */
static bool copy_folder(const pack_copy *copy, const char *inner, int depth) {
    bundle *made = copy->made;
    const char *folder = bundle_text(made, "%s/%s", copy->from, inner);
    text_list names = {0};
    bool copied = depth <= DEPTH_LIMIT && list_add_names(&names, folder);
    if (!copied) {
        fail(made->call, "cannot read %s: %s", folder,
             depth > DEPTH_LIMIT ? "its folders are nested too deep, or loop"
                                 : faro_errno_text(errno));
    }
    for (int i = 0; copied && i < names.count; i++) {
        const char *path = bundle_text(made, "%s%s", inner, names.items[i]);
        bool at_top = depth == 0 && is_folder(bundle_text(made, "%s/%s", copy->from, path));
        copied = is_never_read(names.items[i], at_top) || copy_entry(copy, path, depth);
    }
    list_free(&names);
    return copied;
}

bool is_among_content(const bundle *made, const char *path) {
    const faro_content *content = made->call->content;
    bool is_read = name_fits(path, "*/external/games */external/mods");
    for (int i = 0; !is_read && i < faro_pack_count(content); i++) {
        const char *folder = faro_pack_get(content, i)->folder;
        const char *inner = *folder ? path_within(folder, path) : NULL;
        is_read = inner != NULL;
        for (const char *name = inner; is_read && *name;) {
            size_t length = strcspn(name, "/");
            text part = {0};
            text_add(&part, "%.*s", (int)length, name);
            is_read = !is_never_read(text_string(&part), name == inner);
            text_free(&part);
            name += length + (name[length] == '/');
        }
    }
    return is_read;
}

/* What the game cannot do without goes beside it, so that no player turns it off. */
static bool add_packs(bundle *made) {
    invocation *call = made->call;
    faro_load_options options = {0};
    const char **mods = fill_load_options(call, &options);
    options.mod_count = 0;
    faro_content *alone = find_argument(call, OPTION_MOD) || call->my_mods
                              ? faro_content_load(&options, call->report)
                              : call->content;
    free((void *)mods);
    if (!alone) {
        flush_report(call);
        fail(call, "the game must also load without its mods, since a player can turn them off");
    }
    discard_report(call);
    bool added = alone != NULL;
    for (int i = 0; added && i < faro_pack_count(call->content); i++) {
        const faro_pack_info *pack = faro_pack_get(call->content, i);
        pack_copy copy = {made, pack->folder,
                          bundle_text(made, "external/%s/%s",
                                      has_pack(alone, pack->id) ? "games" : "mods", pack->id)};
        added = !*pack->folder || copy_folder(&copy, "", 0);
    }
    faro_content_destroy(alone == call->content ? NULL : alone);
    return added;
}

bool add_external(bundle *made) {
    text json = {0};
    json_open(&json, NULL, '{');
    json_add_string(&json, "format", "faro-packed");
    json_add_whole(&json, "version", 1);
    json_add_string(&json, "engine", FARO_VERSION);
    json_add_string(&json, "game", made->id);
    json_add_string(&json, "title", made->name);
    json_add_boolean(&json, "console", find_argument(made->call, OPTION_CONSOLE) != NULL);
    json_close(&json, '}');
    bundle_note(made, "external/packed.json", text_string(&json));
    text_free(&json);
    bundle_note(
        made, "external/mods/README.txt",
        bundle_text(made,
                    "To install a mod for %s, put its folder or its zip here, and start the game.\n"
                    "A new mod is on. To remove one, delete it. One that is broken is left out.\n\n"
                    "A mod can also go in a folder \"mods\" beside your saves, where it outlasts\n"
                    "an update of the game. The game's own README.txt says where those are.\n",
                    made->name));
    return add_packs(made);
}
