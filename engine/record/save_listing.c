/* Listing slots. Each is loaded, so that what is said of it holds for today's content. */
#include <stdlib.h>
#include <string.h>

#include "record/save_folder.h"

enum { FOLDER_ENTRY_LIMIT = 20000 };

faro_status saves_read_folder(const faro_saves *saves, arena *memory, folder_listing *files,
                              faro_report *report) {
    file_error error = folder_list(memory, saves->folder, FOLDER_ENTRY_LIMIT, files);
    location folder = {.file = saves->folder};
    if (error == FILE_MISSING && file_inspect(saves->folder).error != FILE_MISSING) {
        report_error(report, folder, "cannot list the saves: this is not a folder");
    } else if (error == FILE_TOO_LARGE) {
        report_error(report, folder, "cannot list the saves: the folder has more than %d files",
                     FOLDER_ENTRY_LIMIT);
    } else if (error && error != FILE_MISSING) {
        report_error(report, folder, "cannot list the saves: %s", file_error_text(error));
    } else {
        return FARO_OK;
    }
    return error == FILE_NO_MEMORY ? FARO_NO_MEMORY : FARO_BAD_INPUT;
}

bool has_suffix(const char *file, const char *suffix) {
    return strlen(file) > strlen(suffix) &&
           strcmp(file + strlen(file) - strlen(suffix), suffix) == 0;
}

static const char *keep_text(faro_saves *saves, const char *text) {
    return arena_copy_text(&saves->listing, text, strlen(text));
}

static bool describe_game(faro_saves *saves, faro_save_info *info) {
    const faro_game *game = saves->trial;
    info->opens = true;
    info->scenario = faro_game_scenario(game);
    info->scene = faro_game_decision(game).scene;
    info->seed = faro_game_seed(game);
    info->moves = faro_game_move_count(game);
    info->result = faro_game_result(game);
    info->metric_count = faro_metric_count(faro_game_content(game), info->scenario);
    faro_number *metrics =
        arena_allocate(&saves->listing, (size_t)info->metric_count * sizeof *metrics);
    for (int i = 0; metrics && i < info->metric_count; i++) {
        metrics[i] = faro_game_metric(game, i);
    }
    info->metrics = metrics;
    return metrics != NULL;
}

/* Returns false if memory runs out. */
static bool add_slot(faro_saves *saves, const save_slot *slot) {
    slot_reading found;
    faro_status status = slot_load(slot, saves->trial, &found, NULL);
    /* A file that was copied or renamed goes by its new name. */
    bool is_labelled = strcmp(found.name.stem, slot->name.stem) == 0;
    faro_save_info *info = &saves->slots[saves->count++];
    *info =
        (faro_save_info){.name = keep_text(saves, (is_labelled ? &found.name : &slot->name)->text),
                         .path = slot->latest,
                         .is_autosave = save_name_is_autosave(&slot->name),
                         .condition = found.outcome.condition,
                         .problem = keep_text(saves, found.problem),
                         .written = found.written,
                         .patched = found.outcome.patched};
    return status != FARO_NO_MEMORY && info->name && info->problem &&
           (status != FARO_OK || describe_game(saves, info));
}

static void warn_of_stray_file(const faro_saves *saves, const char *file, const save_name *name,
                               faro_report *report) {
    report_warning(report, (location){.file = saves->folder},
                   "\"%s\" is not listed, since no slot's file has such a name; rename it to "
                   "\"%s" LATEST_SUFFIX "\"",
                   file, name ? name->stem : "copy");
}

/* Returns false if memory runs out. */
static bool consider_file(faro_saves *saves, const char *file, faro_report *report) {
    bool is_previous = has_suffix(file, PREVIOUS_SUFFIX);
    if (*file == '.' || !has_suffix(file, LATEST_SUFFIX)) {
        return true;
    }
    size_t length = strlen(file) - strlen(is_previous ? PREVIOUS_SUFFIX : LATEST_SUFFIX);
    save_name name;
    bool is_name = save_name_from_stem(file, length, &name);
    if (!is_name || strlen(name.stem) != length || memcmp(name.stem, file, length) != 0) {
        warn_of_stray_file(saves, file, is_name ? &name : NULL, report);
        return true;
    }
    save_slot slot;
    if (!slot_locate(&saves->listing, saves->folder, &name, &slot, NULL)) {
        return false;
    }
    return (is_previous && slot_file_exists(slot.latest)) || add_slot(saves, &slot);
}

static int compare_slots(const void *first, const void *second) {
    const faro_save_info *left = first;
    const faro_save_info *right = second;
    if (left->written != right->written) {
        return left->written > right->written ? -1 : 1;
    }
    return strcmp(left->path, right->path);
}

faro_status faro_saves_list(faro_saves *saves, faro_report *report) {
    arena_free(&saves->listing);
    saves->count = 0;
    folder_listing files;
    faro_status status = saves_read_folder(saves, &saves->listing, &files, report);
    if (status != FARO_OK || files.count == 0) {
        return status;
    }
    saves->slots = arena_allocate(&saves->listing, (size_t)files.count * sizeof *saves->slots);
    bool listed = saves->slots != NULL;
    for (int i = 0; listed && i < files.count; i++) {
        listed = consider_file(saves, files.names[i], report);
    }
    if (!listed) {
        saves->count = 0;
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    qsort(saves->slots, (size_t)saves->count, sizeof *saves->slots, compare_slots);
    return FARO_OK;
}

int faro_saves_count(const faro_saves *saves) {
    return saves->count;
}

const faro_save_info *faro_saves_get(const faro_saves *saves, int index) {
    return index >= 0 && index < saves->count ? &saves->slots[index] : NULL;
}

const faro_save_info *faro_saves_find(const faro_saves *saves, const char *name) {
    save_name wanted;
    bool is_name = save_name_read(name, &wanted, NULL);
    for (int i = 0; is_name && i < saves->count; i++) {
        save_name listed;
        if (save_name_read(saves->slots[i].name, &listed, NULL) &&
            strcmp(listed.stem, wanted.stem) == 0) {
            return &saves->slots[i];
        }
    }
    return NULL;
}

const faro_save_info *faro_saves_unfinished(const faro_saves *saves) {
    for (int i = 0; i < saves->count; i++) {
        if (saves->slots[i].is_autosave && !saves->slots[i].result.over) {
            return &saves->slots[i];
        }
    }
    return NULL;
}
