#include "record/save_slot.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "core/game_host.h"

const char *slot_path(arena *memory, const char *folder, const char *stem, const char *suffix) {
    size_t size = strlen(folder) + strlen(stem) + strlen(suffix) + sizeof "/";
    char *path = arena_allocate(memory, size);
    if (path) {
        snprintf(path, size, "%s/%s%s", folder, stem, suffix);
    }
    return path;
}

bool slot_locate(arena *memory, const char *folder, const save_name *name, save_slot *slot,
                 faro_report *report) {
    *slot = (save_slot){*name, slot_path(memory, folder, name->stem, LATEST_SUFFIX),
                        slot_path(memory, folder, name->stem, PREVIOUS_SUFFIX)};
    if (!slot->latest || !slot->previous) {
        report_out_of_memory(report);
    }
    return slot->latest && slot->previous;
}

bool slot_file_exists(const char *path) {
    file_facts facts = file_inspect(path);
    return facts.error != FILE_MISSING || facts.is_link;
}

bool slot_exists(const save_slot *slot) {
    return slot_file_exists(slot->latest) || slot_file_exists(slot->previous);
}

uint64_t fingerprint_of_text(const char *text, size_t size) {
    return hash_text(text, size) | 1;
}

uint64_t fingerprint_of_file(const faro_host *host, const char *path, bool *ran_out) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(host, path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error) {
        *ran_out |= error == FILE_NO_MEMORY;
        return 0;
    }
    uint64_t fingerprint = fingerprint_of_text(bytes, size);
    faro_free(bytes);
    return fingerprint;
}

static void read_label(const node *root, slot_reading *found) {
    const node *name = node_get(root, "name");
    const node *written = node_get(root, "written");
    if (!name || name->type != NODE_STRING || !save_name_read(name->text, &found->name, NULL)) {
        found->name = (save_name){0};
    }
    if (written && written->type == NODE_NUMBER && found->outcome.condition != FARO_SAVE_DAMAGED) {
        found->written = written->value;
    }
}

static faro_status load_file(const char *path, faro_game *game, slot_reading *found,
                             faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(host_of_game(game), path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error) {
        report_error(report, (location){.file = path}, "cannot read this save: %s",
                     file_error_text(error));
        return error == FILE_NO_MEMORY ? FARO_NO_MEMORY : FARO_BAD_INPUT;
    }
    found->fingerprint = fingerprint_of_text(bytes, size);
    arena memory = {.host = host_of_game(game)};
    const node *root = NULL;
    faro_status status = read_save_tree(&memory, path, bytes, size, &root, report);
    faro_free(bytes);
    status = status ? status : save_load(game, root, &found->outcome, report);
    read_label(root, found);
    arena_free(&memory);
    return status;
}

static void pass_on(const faro_report *from, faro_report *report) {
    for (int i = 0; i < faro_report_count(from); i++) {
        const faro_diagnostic *said = faro_report_get(from, i);
        location where = {*said->file ? said->file : NULL, said->line, said->column};
        (said->severity == FARO_ERROR ? report_error : report_warning)(report, where, "%s",
                                                                       said->message);
    }
}

faro_status slot_file_load(const char *path, faro_game *game, slot_reading *found,
                           faro_report *report) {
    *found = (slot_reading){.outcome.condition = FARO_SAVE_DAMAGED,
                            .written = file_inspect(path).changed};
    faro_report *own = report_create(host_of_game(game));
    if (!own) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    faro_status status = load_file(path, game, found, own);
    status = status && report_ran_out(own) ? FARO_NO_MEMORY : status;
    for (int i = faro_report_count(own) - 1; i >= 0; i--) {
        if (faro_report_get(own, i)->severity == FARO_ERROR) {
            snprintf(found->problem, sizeof found->problem, "%s", faro_report_get(own, i)->message);
        }
    }
    pass_on(own, report);
    faro_report_destroy(own);
    return status;
}

static faro_status load_previous(const save_slot *slot, faro_game *game, slot_reading *latest,
                                 faro_report *report) {
    slot_reading previous;
    faro_status status = slot_file_load(slot->previous, game, &previous, report);
    latest->outcome.patched = previous.outcome.patched;
    latest->outcome.detoured = previous.outcome.detoured;
    latest->name = *latest->name.text ? latest->name : previous.name;
    latest->written = latest->written ? latest->written : previous.written;
    return status;
}

faro_status slot_load(const save_slot *slot, faro_game *game, slot_reading *found,
                      faro_report *report) {
    faro_report *of_latest = report_create(host_of_game(game));
    if (!of_latest) {
        *found = (slot_reading){.outcome.condition = FARO_SAVE_DAMAGED};
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    faro_status status = slot_file_load(slot->latest, game, found, of_latest);
    bool falls_back = status == FARO_BAD_INPUT && found->outcome.condition == FARO_SAVE_DAMAGED &&
                      slot_file_exists(slot->previous);
    if (falls_back) {
        status = load_previous(slot, game, found, report);
    }
    if (falls_back && status == FARO_OK) {
        report_warning(report, (location){.file = slot->latest},
                       "the previous save of \"%s\" was opened, and this file is left alone: %s",
                       slot->name.text, found->problem);
    } else {
        pass_on(of_latest, report);
    }
    faro_report_destroy(of_latest);
    return status;
}
