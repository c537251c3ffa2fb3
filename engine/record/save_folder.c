/* Loading, writing and deleting slots. Whatever changes the folder holds its lock from looking at a
 * slot to replacing it, so that no other process can come between. */
#include "record/save_folder.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "core/game_host.h"
#include "core/history.h"

/* One call that changes the folder. */
typedef struct change {
    faro_saves *saves;
    faro_report *report;
    arena memory;
    folder_lock lock;
    save_slot slot;
    bool ran_out; /* while a file was judged, so nothing may be written */
} change;

static char *default_folder(const faro_content *content, faro_report *report) {
    char *data = faro_data_folder(content, report);
    if (!data) {
        return NULL;
    }
    size_t size = strlen(data) + sizeof "/saves";
    char *folder = memory_reserve(faro_content_host(content), size);
    if (folder) {
        snprintf(folder, size, "%s/saves", data);
    } else {
        report_out_of_memory(report);
    }
    faro_free(data);
    return folder;
}

faro_saves *faro_saves_create(const faro_content *content, const char *folder,
                              faro_report *report) {
    bool is_given = folder && *folder;
    char *path = is_given ? memory_copy_text(faro_content_host(content), folder)
                          : default_folder(content, report);
    if (!is_given && !path) {
        return NULL;
    }
    faro_saves *saves = memory_allocate(faro_content_host(content), 1, sizeof *saves);
    faro_game *trial = faro_game_create(content, NULL);
    if (!path || !saves || !trial) {
        report_out_of_memory(report);
        faro_game_destroy(trial);
        faro_free(saves);
        faro_free(path);
        return NULL;
    }
    saves->listing.host = faro_content_host(content);
    saves->folder = path;
    saves->trial = trial;
    return saves;
}

void faro_saves_destroy(faro_saves *saves) {
    if (saves) {
        arena_free(&saves->listing);
        faro_game_destroy(saves->trial);
        faro_free(saves->folder);
        faro_free(saves);
    }
}

const char *faro_saves_folder(const faro_saves *saves) {
    return saves->folder;
}

const char *faro_saves_autosave_name(const faro_saves *saves) {
    return saves->held.name.text;
}

static faro_status find_slot(const faro_saves *saves, const char *text, arena *memory,
                             save_slot *slot, faro_report *report) {
    save_name name;
    if (!save_name_read(text, &name, report)) {
        return FARO_REFUSED;
    }
    if (!slot_locate(memory, saves->folder, &name, slot, report)) {
        return FARO_NO_MEMORY;
    }
    if (!slot_exists(slot)) {
        report_error(report, (location){.file = saves->folder}, "there is no save \"%s\"",
                     name.text);
        return FARO_REFUSED;
    }
    return FARO_OK;
}

static int undo_count_of(const faro_game *game) {
    return game->history ? game->history->undo_count : 0;
}

static void hold(held_autosave *held, const save_name *name, uint64_t fingerprint,
                 const faro_game *game) {
    held->name = *name;
    held->latest = fingerprint;
    held->scenario = faro_game_scenario(game);
    held->seed = faro_game_seed(game);
    held->identity = faro_game_identity(game);
    held->moves = faro_game_move_count(game);
    held->undo_count = undo_count_of(game);
    held->hash = faro_game_hash(game);
}

faro_status faro_saves_load(faro_saves *saves, const char *name, faro_game *game,
                            faro_report *report) {
    arena memory = {.host = host_of_game(game)};
    save_slot slot;
    slot_reading found;
    faro_status status = find_slot(saves, name, &memory, &slot, report);
    if (status == FARO_OK) {
        status = slot_load(&slot, game, &found, report);
    }
    if (status == FARO_OK) {
        saves->held = (held_autosave){0};
        /* After a detour the file is the only record of where the game was. */
        bool may_be_replaced =
            !found.outcome.detoured &&
            (found.outcome.condition == FARO_SAVE_SOUND || !slot_file_exists(slot.latest));
        if (may_be_replaced && save_name_is_autosave(&slot.name)) {
            hold(&saves->held, &slot.name, found.fingerprint, game);
        }
    }
    arena_free(&memory);
    return status;
}

static faro_status report_failure(const change *work, const char *path, const char *what,
                                  file_error error) {
    report_error(work->report, (location){.file = path}, "cannot %s: %s", what,
                 file_error_text(error));
    return error == FILE_NO_MEMORY ? FARO_NO_MEMORY : FARO_BAD_INPUT;
}

/* Under the lock, any draft is that of a write that was killed. */
static void sweep_drafts(change *work) {
    folder_listing files;
    (void)saves_read_folder(work->saves, &work->memory, &files, NULL);
    for (int i = 0; i < files.count; i++) {
        const char *path = has_suffix(files.names[i], LATEST_SUFFIX DRAFT_SUFFIX)
                               ? slot_path(&work->memory, work->saves->folder, files.names[i], "")
                               : NULL;
        if (path) {
            (void)file_remove(&work->lock, path);
        }
    }
    work->saves->swept = true;
}

/* On success the caller releases the lock. */
static faro_status enter_folder(change *work, const char *what) {
    const char *folder = work->saves->folder;
    file_error error = folder_make(work->memory.host, folder);
    if (!error) {
        error = folder_lock_take(folder, &work->lock);
    }
    if (error) {
        return report_failure(work, folder, what, error);
    }
    if (!work->saves->swept) {
        sweep_drafts(work);
    }
    return FARO_OK;
}

/* Whether the latest save may take the place of the previous. `known` spares loading it again. */
static bool may_rotate(change *work, held_autosave *known) {
    const char *path = work->slot.previous;
    if (!slot_file_exists(path)) {
        return true;
    }
    uint64_t fingerprint = fingerprint_of_file(work->memory.host, path, &work->ran_out);
    if (fingerprint && fingerprint == known->earlier) {
        return known->earlier_is_sound;
    }
    slot_reading found;
    faro_status status = slot_file_load(path, work->saves->trial, &found, NULL);
    work->ran_out |= status == FARO_NO_MEMORY;
    if (work->ran_out) {
        return false;
    }
    known->earlier = fingerprint;
    known->earlier_is_sound = status == FARO_OK;
    if (!known->earlier_is_sound) {
        report_warning(work->report, (location){.file = path},
                       "this file is left alone, so \"%s\" keeps no previous save: %s",
                       work->slot.name.text, found.problem);
    }
    return known->earlier_is_sound;
}

/* The slot's latest save is sound or missing, and `known->latest` is its fingerprint, or 0. */
static faro_status write_slot(change *work, faro_game *game, held_autosave *known) {
    const save_slot *slot = &work->slot;
    char *text = save_write(game, &(save_label){slot->name.text, time_now()}, work->report);
    if (!text) {
        return report_ran_out(work->report) ? FARO_NO_MEMORY : FARO_BAD_INPUT;
    }
    size_t size = strlen(text);
    bool rotates = may_rotate(work, known);
    file_error error = work->ran_out ? FILE_NO_MEMORY
                       : size > JSON_SIZE_LIMIT
                           ? FILE_TOO_LARGE
                           : file_replace(work->memory.host, &work->lock, slot->latest,
                                          rotates ? slot->previous : NULL, text, size);
    if (!error && rotates) {
        known->earlier = known->latest;
        known->earlier_is_sound = true;
    }
    if (!error) {
        hold(known, &slot->name, fingerprint_of_text(text, size), game);
    }
    faro_free(text);
    return error ? report_failure(work, slot->latest, "save", error) : FARO_OK;
}

static faro_status write_named(change *work, faro_game *game, bool replace) {
    const save_slot *slot = &work->slot;
    slot_reading found = {0};
    faro_status status = slot_file_exists(slot->latest)
                             ? slot_file_load(slot->latest, work->saves->trial, &found, NULL)
                             : FARO_OK;
    if (status == FARO_NO_MEMORY) {
        return report_failure(work, slot->latest, "save", FILE_NO_MEMORY);
    }
    if (status != FARO_OK) {
        report_error(work->report, (location){.file = slot->latest},
                     "this file is left alone, so choose another name or delete the save \"%s\" "
                     "first: %s",
                     slot->name.text, found.problem);
        return status;
    }
    if (!replace && slot_exists(slot)) {
        report_error(work->report, (location){0}, "there is a save \"%s\" already",
                     *found.name.text && strcmp(found.name.stem, slot->name.stem) == 0
                         ? found.name.text
                         : slot->name.text);
        return FARO_REFUSED;
    }
    return write_slot(work, game, &(held_autosave){0});
}

faro_status faro_saves_write(faro_saves *saves, const char *name, faro_game *game,
                             const faro_save_options *options, faro_report *report) {
    change work = {.saves = saves, .memory.host = saves->listing.host, .report = report};
    save_name chosen;
    if (!save_name_read(name, &chosen, report)) {
        return FARO_REFUSED;
    }
    if (save_name_is_autosave(&chosen)) {
        report_error(report, (location){0}, "\"%s\" is kept for autosaves; choose another name",
                     chosen.text);
        return FARO_REFUSED;
    }
    faro_status status = slot_locate(&work.memory, saves->folder, &chosen, &work.slot, report)
                             ? enter_folder(&work, "save")
                             : FARO_NO_MEMORY;
    if (status == FARO_OK) {
        status = write_named(&work, game, options && options->replace);
        folder_lock_release(&work.lock);
    }
    arena_free(&work.memory);
    return status;
}

/* A console move takes a game's identity away, and undoing it gives that back. */
static bool shares_identity(const held_autosave *held, const faro_game *game) {
    uint64_t identity = faro_game_identity(game);
    return held->identity == identity || (!identity && faro_game_move_count(game) > held->moves) ||
           (!held->identity && undo_count_of(game) > held->undo_count);
}

static bool goes_on_from(const held_autosave *held, const faro_game *game) {
    int moves = faro_game_move_count(game);
    return *held->name.text && held->scenario == faro_game_scenario(game) &&
           held->seed == faro_game_seed(game) && shares_identity(held, game) &&
           (moves > held->moves || undo_count_of(game) > held->undo_count ||
            (moves == held->moves && held->hash == faro_game_hash(game)));
}

/* Whether a new run may take the slot. It warns of a file that is not sound. */
static bool is_spare(change *work) {
    if (!slot_exists(&work->slot)) {
        return true;
    }
    slot_reading found;
    faro_game *trial = work->saves->trial;
    faro_status status = slot_load(&work->slot, trial, &found, NULL);
    if (status == FARO_NO_MEMORY) {
        work->ran_out = true;
        return false;
    }
    if (found.outcome.condition != FARO_SAVE_SOUND && slot_file_exists(work->slot.latest)) {
        report_warning(work->report, (location){.file = work->slot.latest},
                       "this file is left alone, and the game is autosaved beside it: %s",
                       found.problem);
        return false;
    }
    if (status != FARO_OK || !faro_game_result(trial).over) {
        return false;
    }
    if (slot_file_exists(work->slot.previous)) {
        status = slot_file_load(work->slot.previous, trial, &found, NULL);
    }
    work->ran_out |= status == FARO_NO_MEMORY;
    return status == FARO_OK;
}

static uint64_t stamp_file(uint64_t stamp, const char *path) {
    file_facts facts = file_inspect(path);
    stamp = hash_combine(hash_combine(stamp, (uint64_t)facts.error), facts.permissions);
    return hash_combine(hash_combine(stamp, facts.size), (uint64_t)facts.changed);
}

/* A hash of the sizes and times of the autosaves' files, or 0 if memory runs out. */
static uint64_t stamp_autosaves(change *work) {
    uint64_t stamp = 0;
    for (int number = 1; number <= AUTOSAVE_LIMIT; number++) {
        save_name name = save_name_of_autosave(number);
        save_slot slot;
        if (!slot_locate(&work->memory, work->saves->folder, &name, &slot, NULL)) {
            return 0;
        }
        stamp = stamp_file(stamp_file(stamp, slot.latest), slot.previous);
    }
    return stamp | 1;
}

/* Each move tries again after a refusal, so the slots are loaded anew only if one has changed. */
static faro_status write_new_autosave(change *work, faro_game *game) {
    faro_saves *saves = work->saves;
    bool is_still_full = saves->full_stamp && saves->full_stamp == stamp_autosaves(work);
    for (int number = 1; !is_still_full && number <= AUTOSAVE_LIMIT; number++) {
        save_name name = save_name_of_autosave(number);
        if (!slot_locate(&work->memory, saves->folder, &name, &work->slot, work->report)) {
            return FARO_NO_MEMORY;
        }
        if (is_spare(work)) {
            saves->held = (held_autosave){0};
            saves->full_stamp = 0;
            return write_slot(work, game, &saves->held);
        }
        if (work->ran_out) {
            return report_failure(work, work->slot.latest, "save", FILE_NO_MEMORY);
        }
    }
    if (!is_still_full) {
        saves->full_stamp = stamp_autosaves(work);
    }
    report_error(work->report, (location){.file = saves->folder},
                 "cannot save: all %d autosaves hold unfinished games; delete some",
                 AUTOSAVE_LIMIT);
    return FARO_BAD_INPUT;
}

static faro_status write_autosave(change *work, faro_game *game) {
    held_autosave *held = &work->saves->held;
    if (!goes_on_from(held, game)) {
        return write_new_autosave(work, game);
    }
    if (!slot_locate(&work->memory, work->saves->folder, &held->name, &work->slot, work->report)) {
        return FARO_NO_MEMORY;
    }
    if (!slot_file_exists(work->slot.latest)) {
        return write_slot(work, game, held);
    }
    /* Another process has written it, or it has been damaged since. */
    if (!held->latest ||
        fingerprint_of_file(work->memory.host, work->slot.latest, &work->ran_out) != held->latest) {
        return write_new_autosave(work, game);
    }
    bool is_same =
        faro_game_move_count(game) == held->moves && undo_count_of(game) == held->undo_count;
    return is_same ? FARO_OK : write_slot(work, game, held);
}

faro_status faro_saves_autosave(faro_saves *saves, faro_game *game, faro_report *report) {
    change work = {.saves = saves, .memory.host = saves->listing.host, .report = report};
    faro_status status = enter_folder(&work, "save");
    if (status == FARO_OK) {
        status = write_autosave(&work, game);
        folder_lock_release(&work.lock);
    }
    arena_free(&work.memory);
    return status;
}

/* The previous save goes first, so that a kill cannot leave it to stand for the slot. */
static faro_status remove_slot(const change *work) {
    const char *paths[] = {work->slot.previous, work->slot.latest};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        file_error error = file_remove(&work->lock, paths[i]);
        if (error) {
            return report_failure(work, paths[i], "delete this save", error);
        }
    }
    if (strcmp(work->saves->held.name.stem, work->slot.name.stem) == 0) {
        work->saves->held = (held_autosave){0};
    }
    return FARO_OK;
}

faro_status faro_saves_delete(faro_saves *saves, const char *name, faro_report *report) {
    change work = {.saves = saves, .memory.host = saves->listing.host, .report = report};
    faro_status status = find_slot(saves, name, &work.memory, &work.slot, report);
    if (status == FARO_OK) {
        status = enter_folder(&work, "delete a save");
    }
    if (status == FARO_OK) {
        status = remove_slot(&work);
        folder_lock_release(&work.lock);
    }
    arena_free(&work.memory);
    return status;
}
