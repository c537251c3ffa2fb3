#include "record/replay_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text_encoding.h"
#include "core/game_host.h"
#include "faro/recording.h"
#include "faro/system.h"
#include "record/replay.h"
#include "record/save_folder.h"

#define REPLAY_SUFFIX ".jsonl"
/* In it, 0 stands for a digit and x for a hexadecimal one. */
#define NAME_PATTERN "0000-00-00-000000-000-xxxxxxxxxxxxxxxx" REPLAY_SUFFIX

enum { MOST_FILES = 100000, THOUSAND = 1000 };

struct faro_kept_replays {
    arena memory;
    char folder[REPLAY_PATH_SIZE];
    faro_kept_replay *items;
    int count;
};

static bool find_folder(const faro_content *content, char path[REPLAY_PATH_SIZE],
                        faro_report *report) {
    char *data = faro_data_folder(content, report);
    if (!data) {
        return false;
    }
    bool fits = strlen(data) + sizeof "/replays/" NAME_PATTERN <= REPLAY_PATH_SIZE;
    if (fits) {
        (void)snprintf(path, REPLAY_PATH_SIZE, "%s/replays", data);
    } else {
        report_error(report, (location){.file = data}, "%s", file_error_text(FILE_NAME_TOO_LONG));
    }
    faro_free(data);
    return fits;
}

static void write_name(char name[sizeof NAME_PATTERN], int64_t milliseconds, uint64_t identity) {
    size_t length = strlen(faro_date_format(milliseconds / THOUSAND, true, "%Y-%m-%d-%H%M%S", name,
                                            sizeof NAME_PATTERN));
    (void)snprintf(name + length, sizeof NAME_PATTERN - length, "-%03d-%016" PRIx64 REPLAY_SUFFIX,
                   (int)(milliseconds % THOUSAND), identity);
}

bool replay_folder_new_path(const faro_game *game, char path[REPLAY_PATH_SIZE],
                            faro_report *report) {
    if (!find_folder(faro_game_content(game), path, report)) {
        return false;
    }
    file_error error = folder_make(host_of_game(game), path);
    if (error) {
        report_error(report, (location){.file = path}, "%s", file_error_text(error));
        return false;
    }
    char *name = path + strlen(path);
    *name++ = '/';
    int64_t milliseconds = time_now() / THOUSAND;
    do {
        write_name(name, milliseconds++, faro_game_identity(game));
    } while (file_inspect(path).error == FILE_OK);
    return true;
}

static bool has_kept_name(const char *name) {
    for (const char *wanted = NAME_PATTERN; *wanted; wanted++, name++) {
        const char *digits = *wanted == '0' ? "0123456789" : "0123456789abcdef";
        if (!*name ||
            (*wanted == '0' || *wanted == 'x' ? !strchr(digits, *name) : *name != *wanted)) {
            return false;
        }
    }
    return *name == '\0';
}

void replay_folder_prune(const faro_host *host, const char *newest) {
    arena memory = {.host = host};
    const char *own_name = strrchr(newest, '/') + 1;
    const char *folder = arena_copy_text(&memory, newest, (size_t)(own_name - 1 - newest));
    folder_listing files = {0};
    if (folder && folder_list(&memory, folder, MOST_FILES, &files) == FILE_OK) {
        int kept = 1;
        for (int i = files.count - 1; i >= 0; i--) {
            const char *name = files.names[i];
            bool is_spare = has_kept_name(name) && strcmp(name, own_name) != 0 &&
                            ++kept > FARO_KEPT_REPLAY_LIMIT;
            const char *path = is_spare ? slot_path(&memory, folder, name, "") : NULL;
            if (path) {
                (void)faro_file_remove(path);
            }
        }
    }
    arena_free(&memory);
}

/* ---- Listing ---- */

static bool describe_heading(faro_kept_replay *replay, const faro_content *content,
                             const node *root) {
    heading read = {0};
    if (!root || !read_heading(root, &replay_format, content, &read, NULL)) {
        return false;
    }
    replay->scenario = read.scenario;
    replay->seed = read.seed;
    replay->from_save = node_get(root, "save") != NULL;
    replay->ending = FARO_ENDS_CUT_OFF;
    return true;
}

/* Returns false if it is neither a step nor the closing line, as when a crash has cut it short. */
static bool describe_last_line(faro_kept_replay *replay, const node *line) {
    const node *end = node_get(line, "end");
    int64_t steps = 0;
    if (!line || !read_whole_number(line, end ? "steps" : "step", 0, INT32_MAX, &steps, NULL)) {
        return false;
    }
    replay->steps = (int)steps;
    if (end && end->type == NODE_STRING) {
        replay->ending = strcmp(end->text, "over") == 0 ? FARO_ENDS_OVER : FARO_ENDS_STOPPED;
        (void)read_winners(line, FARO_MAX_SEATS, &replay->winners, NULL);
    }
    return true;
}

static void describe_text(faro_kept_replay *replay, const faro_content *content, const char *text,
                          faro_report *unheard) {
    arena memory = {.host = faro_content_host(content)};
    size_t first = strcspn(text, "\n");
    bool goes_on = describe_heading(replay, content,
                                    read_tree(&memory, replay->path, 1, text, first, unheard));
    for (size_t end = strlen(text); goes_on && end > first;) {
        size_t start = end;
        while (text[start - 1] != '\n') {
            start--;
        }
        arena_free(&memory);
        goes_on = !describe_last_line(
            replay, read_tree(&memory, replay->path, 1, text + start, end - start, unheard));
        end = start - 1;
    }
    arena_free(&memory);
}

static void describe(faro_kept_replay *replay, const faro_content *content, faro_report *unheard) {
    char *bytes = NULL;
    size_t size = 0;
    if (has_kept_name(replay->name)) {
        replay->identity = strtoull(strrchr(replay->name, '-') + 1, NULL, 16);
    }
    file_error error =
        file_read(faro_content_host(content), replay->path, REPLAY_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(unheard);
    }
    if (error) {
        return;
    }
    char *text = text_decode(faro_content_host(content), replay->path, bytes, size, unheard);
    if (text) {
        describe_text(replay, content, skip_comments(text), unheard);
    }
    faro_free(text);
    faro_free(bytes);
}

static int newest_first(const void *left, const void *right) {
    const faro_kept_replay *first = left;
    const faro_kept_replay *second = right;
    if (first->written != second->written) {
        return first->written > second->written ? -1 : 1;
    }
    return strcmp(second->name, first->name);
}

static file_error read_folder(faro_kept_replays *list, const faro_content *content,
                              faro_report *unheard) {
    folder_listing files = {0};
    file_error error = folder_list(&list->memory, list->folder, MOST_FILES, &files);
    if (error || !files.count) {
        return error == FILE_MISSING ? FILE_OK : error;
    }
    list->items = arena_allocate(&list->memory, (size_t)files.count * sizeof *list->items);
    for (int i = 0; i < files.count; i++) {
        const char *path = slot_path(&list->memory, list->folder, files.names[i], "");
        if (!path || !list->items) {
            return FILE_NO_MEMORY;
        }
        file_facts facts = file_inspect(path);
        if (has_suffix(files.names[i], REPLAY_SUFFIX) && facts.error == FILE_OK) {
            faro_kept_replay *added = &list->items[list->count++];
            *added = (faro_kept_replay){.name = files.names[i],
                                        .path = path,
                                        .written = facts.changed,
                                        .ending = FARO_ENDS_DAMAGED};
            describe(added, content, unheard);
        }
    }
    qsort(list->items, (size_t)list->count, sizeof *list->items, newest_first);
    return report_ran_out(unheard) ? FILE_NO_MEMORY : FILE_OK;
}

faro_kept_replays *faro_kept_replays_list(const faro_content *content, faro_report *report) {
    faro_kept_replays *list = memory_allocate(faro_content_host(content), 1, sizeof *list);
    if (!list) {
        report_out_of_memory(report);
        return NULL;
    }
    list->memory.host = faro_content_host(content);
    if (find_folder(content, list->folder, report)) {
        faro_report *unheard = report_create(list->memory.host);
        file_error error = unheard ? read_folder(list, content, unheard) : FILE_NO_MEMORY;
        faro_report_destroy(unheard);
        if (!error) {
            return list;
        }
        location folder = {.file = list->folder};
        if (error == FILE_TOO_LARGE) {
            report_error(report, folder,
                         "cannot list the replays: the folder has more than %d files", MOST_FILES);
        } else {
            report_error(report, folder, "cannot list the replays: %s", file_error_text(error));
        }
    }
    faro_kept_replays_destroy(list);
    return NULL;
}

void faro_kept_replays_destroy(faro_kept_replays *list) {
    if (list) {
        arena_free(&list->memory);
        faro_free(list);
    }
}

const char *faro_kept_replays_folder(const faro_kept_replays *list) {
    return list->folder;
}

int faro_kept_replays_count(const faro_kept_replays *list) {
    return list->count;
}

const faro_kept_replay *faro_kept_replays_get(const faro_kept_replays *list, int index) {
    return index >= 0 && index < list->count ? &list->items[index] : NULL;
}
