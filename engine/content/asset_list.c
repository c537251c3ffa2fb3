#include "content/asset_list.h"

#include <string.h>

#include "base/c_strings.h"
#include "base/spelling.h"
#include "content/patches.h"
#include "packs/pack_files.h"

static void list_pack_assets(compiler *build, int index, vector *found) {
    const pack *owner = &build->packs.packs[index];
    for (int i = 0; i < owner->entry_count; i++) {
        const char *path = owner->entries[i].path;
        int format = asset_format(path);
        const char *full_path = format ? pack_find_file(owner, &build->scratch, path) : NULL;
        if (!full_path) {
            continue;
        }
        asset *added = PUSH(build, found, asset);
        *added = (asset){.full_path = keep_text(build, full_path), .pack = index, .format = format};
        added->path = keep_text(build, path);
        const char *slash = strrchr(added->path, '/');
        added->name = slash ? slash + 1 : added->path;
        bool is_noted = build->replacers.count &&
                        ITEMS(build->replacers, int)[build->replacers.count - 1] == index;
        if (!is_noted && has_prefix(path, "replace/")) {
            *PUSH(build, &build->replacers, int) = index;
        }
    }
}

void list_assets(compiler *build) {
    vector found = {0};
    for (int i = 0; i < build->packs.count; i++) {
        list_pack_assets(build, i, &found);
    }
    assets_sort(found.items, found.count);
    build->content->assets = KEEP_ITEMS(build, found, asset);
    build->content->asset_count = found.count;
}

/* The asset's path in the form that `like` has: as many folders, and an extension if it has one. */
static const char *path_in_form(compiler *build, const asset *file, const char *like) {
    const char *start = file->name;
    for (const char *slash = like; start > file->path && (slash = strchr(slash, '/')); slash++) {
        do {
            start--;
        } while (start > file->path && start[-1] != '/');
    }
    size_t length = asset_format(like) ? strlen(start) : (size_t)(strrchr(start, '.') - start);
    return scratch_format(build, "%.*s", (int)length, start);
}

static void warn_of_missing(compiler *build, const node *path, asset_type type) {
    const faro_content *content = build->content;
    spelling search = spelling_begin(path->text);
    for (int i = 0; i < content->asset_count && !report_is_full(build->report, FARO_WARNING); i++) {
        if (asset_format_type(content->assets[i].format) & type) {
            spelling_consider(&search, path_in_form(build, &content->assets[i], path->text));
        }
    }
    const char *wanted = type == ASSET_IMAGE   ? "picture (SVG, PNG or JPEG)"
                         : type == ASSET_SOUND ? "sound file (Ogg or WAV)"
                                               : "font file";
    report_warning(build->report, path->where, "no pack has a %s whose path ends in \"%s\"%s",
                   wanted, path->text, suggestion(build, search.nearest));
}

const char *resolve_asset(compiler *build, const node *path, asset_type type) {
    if (!expect_type(build, path, NODE_STRING)) {
        return NULL;
    }
    if (*path->text == '/' || strpbrk(path->text, "\\:") || strstr(path->text, "../")) {
        compile_error(build, path->where,
                      "expected the end of a path within a pack, with forward slashes, such as "
                      "\"sounds/bell\", not \"%s\"",
                      path->text);
        return NULL;
    }
    const asset *found = asset_find(build->content, path->text, type);
    if (!found) {
        warn_of_missing(build, path, type);
    }
    return found ? found->full_path : NULL;
}

static const char *find_in_any_format(compiler *build, int pack_index, const char *stem) {
    static const char *const EXTENSIONS[] = {"svg", "png", "jpg"};
    const pack *owner = &build->packs.packs[pack_index];
    const char *found = NULL;
    for (int i = 0; i < COUNT_OF(EXTENSIONS) && !found; i++) {
        found = pack_find_file(owner, &build->scratch,
                               scratch_format(build, "%s.%s", stem, EXTENSIONS[i]));
    }
    return found;
}

static const char *find_replacement(compiler *build, int pack_index, const char *stem) {
    const char *found = NULL;
    for (int i = build->replacers.count - 1; i >= 0 && !found; i--) {
        found = find_in_any_format(
            build, ITEMS(build->replacers, int)[i],
            scratch_format(build, "replace/%s/%s", build->packs.packs[pack_index].info.id, stem));
    }
    return found;
}

const char *find_picture(compiler *build, int pack_index, const char *stem) {
    const char *found = find_replacement(build, pack_index, stem);
    return found ? found : find_in_any_format(build, pack_index, stem);
}

const char *resolve_picture(compiler *build, const node *path) {
    if (!expect_type(build, path, NODE_STRING)) {
        return NULL;
    }
    authorship outer = begin_authorship(build, path->where);
    int author = author_of_names(build);
    end_authorship(build, outer);
    const pack *owner = &build->packs.packs[author];
    const char *own = pack_resolve_path(owner, &build->scratch, path, build->report);
    const char *within = own ? scratch_normal_form(build, own + strlen(owner->info.folder)) : "";
    const char *dot = strrchr(within += *within == '/', '.');
    const char *other =
        dot ? find_replacement(build, author,
                               scratch_format(build, "%.*s", (int)(dot - within), within))
            : NULL;
    return other ? other : own;
}
