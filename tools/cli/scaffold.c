#include "scaffold.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "faro/native.h"
#include "for_each.h"
#include "host.h"
#include "schema.h"

/* All of tools/templates, which the build embeds. */
extern const faro_native_file template_files[];

/* A template's "dot.luarc.json" is ".luarc.json", which the build and archives would pass over. */
static const char DOT[] = "dot.";

static bool starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

text *scaffold_blank(scaffold *made, const char *name, bool is_code) {
    assert(made->blank_count < MOST_BLANKS);
    blank *added = &made->blanks[made->blank_count++];
    *added = (blank){.name = name, .is_code = is_code};
    return &added->value;
}

static void plan_file(scaffold *made, const char *inner, const char *path, const char *source) {
    made->files = resize_or_exit(made->files, (size_t)made->file_count + 1, sizeof *made->files);
    planned_file *added = &made->files[made->file_count++];
    *added = (planned_file){.source = source};
    text_add(&added->path, "%s/%s%s", made->folder, inner, path);
}

void scaffold_reserve(scaffold *made, const char *inner, const char *path) {
    plan_file(made, inner, path, NULL);
}

void scaffold_add(scaffold *made, const char *layer, const char *inner) {
    size_t length = strlen(layer);
    for (const faro_native_file *file = template_files; file->path; file++) {
        if (starts_with(file->path, layer) && file->path[length] == '/') {
            const char *path = file->path + length + 1;
            plan_file(made, inner, starts_with(path, DOT) ? strchr(path, '.') : path, file->text);
        }
    }
}

void scaffold_add_editors(scaffold *made, const char *inner) {
    scaffold_add(made, "editors", inner);
    text folder = {0};
    text_add(&folder, "%sschemas/", inner);
    for (int i = 0; i < SCHEMA_FILE_COUNT; i++) {
        scaffold_reserve(made, text_string(&folder), schema_files[i]);
    }
    text_free(&folder);
}

/* ---- Filling in the blanks ---- */

static void add_for_json(text *contents, const char *value) {
    text quoted = {0};
    json_add_string(&quoted, NULL, value);
    text_add(contents, "%.*s", (int)quoted.length - 2, text_string(&quoted) + 1);
    text_free(&quoted);
}

static void add_for_markdown(text *contents, const char *value) {
    while (*value) {
        int size = character_size(value);
        if (size == 0 || (unsigned char)*value < ' ') {
            text_add(contents, "?");
            value++;
            continue;
        }
        text_add(contents, "%s%.*s", strchr("\\`*_[]<>&#~|$", *value) ? "\\" : "", size, value);
        value += size;
    }
}

/* `at` follows an "@". */
static const blank *find_blank(const scaffold *made, const char *at) {
    FOR_EACH (const blank, each, made->blanks, made->blank_count) {
        if (starts_with(at, each->name) && at[strlen(each->name)] == '@') {
            return each;
        }
    }
    return NULL;
}

static void fill_in(const scaffold *made, const planned_file *file, text *contents) {
    const char *extension = strrchr(text_string(&file->path), '.');
    bool is_markdown = extension && strcmp(extension, ".md") == 0;
    const char *rest = file->source;
    for (const char *mark; (mark = strchr(rest, '@'));) {
        const blank *found = find_blank(made, mark + 1);
        text_add(contents, "%.*s", (int)(mark - rest) + !found, rest);
        rest = mark + 1;
        if (!found) {
            continue;
        }
        rest += strlen(found->name) + 1;
        if (found->is_code) {
            text_add(contents, "%s", text_string(&found->value));
        } else {
            (is_markdown ? add_for_markdown : add_for_json)(contents, text_string(&found->value));
        }
    }
    text_add(contents, "%s", rest);
}

/* ---- Writing ---- */

static void note_new_folders(scaffold *made, const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        text folder = {0};
        text_add(&folder, "%.*s", (int)(slash - path), path);
        if (faro_file_exists(text_string(&folder))) {
            text_free(&folder);
            continue;
        }
        made->new_folders = resize_or_exit(made->new_folders, (size_t)made->new_folder_count + 1,
                                           sizeof *made->new_folders);
        made->new_folders[made->new_folder_count++] = folder;
    }
}

/* The folder is made first, since a path such as "new/.." leads nowhere until then. */
static bool has_room(scaffold *made) {
    text inside = {0};
    text_add(&inside, "%s/", made->folder);
    note_new_folders(made, text_string(&inside));
    bool is_made = faro_folder_make_above(text_string(&inside));
    int reason = errno;
    text_free(&inside);
    if (!is_made) {
        fail(made->call, "cannot make the folder %s: %s", made->folder, faro_errno_text(reason));
        return false;
    }
    FOR_EACH (const planned_file, each, made->files, made->file_count) {
        if (faro_file_exists(text_string(&each->path))) {
            fail(made->call,
                 "%s exists already, and faro new overwrites nothing; name a new folder",
                 text_string(&each->path));
            return false;
        }
    }
    return true;
}

/* None of these was there before, and a folder goes only if it is empty. */
static void take_back(const scaffold *made, int file_count) {
    for (int i = 0; i < file_count; i++) {
        (void)faro_file_remove(text_string(&made->files[i].path));
    }
    for (int i = made->new_folder_count - 1; i >= 0; i--) {
        (void)faro_file_remove(text_string(&made->new_folders[i]));
    }
}

bool scaffold_write(scaffold *made, bool (*finish)(scaffold *made, const void *user),
                    const void *user) {
    bool written = has_room(made);
    int begun = 0;
    for (; begun < made->file_count && written; begun++) {
        const planned_file *file = &made->files[begun];
        note_new_folders(made, text_string(&file->path));
        if (file->source) {
            text contents = {0};
            fill_in(made, file, &contents);
            written = write_text_file(made->call, text_string(&file->path), text_string(&contents),
                                      false);
            text_free(&contents);
        }
    }
    written = written && finish(made, user);
    if (!written) {
        take_back(made, begun);
    }
    return written;
}

void scaffold_free(scaffold *made) {
    for (int i = 0; i < made->blank_count; i++) {
        text_free(&made->blanks[i].value);
    }
    for (int i = 0; i < made->file_count; i++) {
        text_free(&made->files[i].path);
    }
    for (int i = 0; i < made->new_folder_count; i++) {
        text_free(&made->new_folders[i]);
    }
    free(made->files);
    free(made->new_folders);
}
