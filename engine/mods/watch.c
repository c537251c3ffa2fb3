#include "faro/watch.h"

#include <string.h>

#include "base/arena.h"
#include "base/memory.h"
#include "system/file_stamp.h"

typedef struct watched_path {
    struct watched_path *next;
    const char *path;
    uint64_t stamp; /* at the last poll */
} watched_path;

struct faro_watch {
    arena memory;
    watched_path *paths;
    bool has_news;
};

faro_watch *faro_watch_create_with(const faro_host *host) {
    faro_watch *watch = memory_allocate(host, 1, sizeof *watch);
    if (watch) {
        watch->memory.host = host;
    }
    return watch;
}

faro_watch *faro_watch_create(void) {
    return faro_watch_create_with(NULL);
}

void faro_watch_destroy(faro_watch *watch) {
    if (watch) {
        arena_free(&watch->memory);
        faro_free(watch);
    }
}

/* A known path keeps its stamp, so that what was saved during a load is still noticed. */
static bool add_path(faro_watch *watch, const char *path) {
    for (const watched_path *each = watch->paths; each; each = each->next) {
        if (strcmp(each->path, path) == 0) {
            return true;
        }
    }
    watched_path *added = arena_allocate(&watch->memory, sizeof *added);
    const char *copy = arena_copy_text(&watch->memory, path, strlen(path));
    if (!added || !copy) {
        return false;
    }
    *added = (watched_path){watch->paths, copy, file_stamp(watch->memory.host, path)};
    watch->paths = added;
    return true;
}

faro_status faro_watch_add(faro_watch *watch, const faro_content *content, const faro_mods *mods) {
    bool added = add_path(watch, faro_mods_folder(mods));
    for (int i = 0; i < faro_mods_count(mods); i++) {
        const faro_mod_info *mod = faro_mods_get(mods, i);
        added &= !mod->on || add_path(watch, mod->path);
    }
    /* A mod's `folder` may be the unpacked copy of its zip, which a load itself writes. */
    for (int i = 0; i < faro_pack_count(content); i++) {
        const faro_pack_info *pack = faro_pack_get(content, i);
        const faro_mod_info *mod = faro_mods_find(mods, pack->id);
        added &= (mod && mod->state == FARO_MOD_LOADED) || add_path(watch, pack->folder);
    }
    return added ? FARO_OK : FARO_NO_MEMORY;
}

bool faro_watch_poll(faro_watch *watch) {
    bool is_changing = false;
    for (watched_path *each = watch->paths; each; each = each->next) {
        uint64_t stamp = file_stamp(watch->memory.host, each->path);
        is_changing |= stamp != each->stamp;
        each->stamp = stamp;
    }
    bool has_settled = watch->has_news && !is_changing;
    watch->has_news = is_changing;
    return has_settled;
}

/* A mod whose pack.json cannot be read has lost its id, but not its path. */
static bool was_loaded(const faro_mods *before, const faro_mod_info *mod) {
    for (int i = 0; i < faro_mods_count(before); i++) {
        const faro_mod_info *each = faro_mods_get(before, i);
        if (each->state == FARO_MOD_LOADED &&
            (strcmp(each->id, mod->id) == 0 || strcmp(each->path, mod->path) == 0)) {
            return true;
        }
    }
    return false;
}

const faro_mod_info *faro_mods_newly_left_out(const faro_mods *before, const faro_mods *after,
                                              int index) {
    for (int i = 0; i < faro_mods_count(after); i++) {
        const faro_mod_info *mod = faro_mods_get(after, i);
        if (mod->state == FARO_MOD_LEFT_OUT && was_loaded(before, mod) && index-- == 0) {
            return mod;
        }
    }
    return NULL;
}
