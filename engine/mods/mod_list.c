/* Which mods are on. The file holds only what the player chose. A write reads it again under a
 * lock, and keeps what it does not know, such as the choice for a mod that has been removed. */
#include <string.h>

#include "base/spelling.h"
#include "loops/for_each.h"
#include "mods/mods.h"
#include "record/stored_file.h"
#include "system/durable_file.h"

static const stored_format list_format = {"faro-mods", "mod list", 1};

typedef struct list_file {
    faro_mods *mods;
    faro_report *report;
    arena memory;
    const node *entries; /* NULL if there is no file */
} list_file;

static bool succeeded(const list_file *file, const char *verb, file_error error) {
    if (error) {
        report_error(file->report, (location){.file = file->mods->list_path},
                     "cannot %s the mod list: %s", verb, file_error_text(error));
    }
    return !error;
}

static bool read_entries(list_file *file) {
    const char *path = file->mods->list_path;
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(file->memory.host, path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(file->report);
        return false;
    }
    if (error) {
        return error == FILE_MISSING || succeeded(file, "read", error);
    }
    const node *root = read_tree(&file->memory, path, 1, bytes, size, file->report);
    faro_free(bytes);
    if (root && check_format(root, &list_format, file->report)) {
        file->entries = read_member(root, "mods", NODE_OBJECT, file->report);
    }
    bool sound = file->entries != NULL;
    for (int i = 0; sound && i < file->entries->count; i++) {
        const node *entry = &file->entries->items[i];
        sound = expect_node(entry, NODE_OBJECT, file->report) &&
                read_member(entry, "on", NODE_BOOLEAN, file->report);
    }
    if (!sound) {
        report_warning(file->report, (location){.file = path},
                       "the mod list is left as it is, and none of its mods is on; mend the file, "
                       "or delete it to start afresh");
    }
    return sound;
}

static void take_choices(const list_file *file) {
    for (int i = 0; i < file->mods->count; i++) {
        mod *each = &file->mods->items[i];
        const node *on = node_get(node_get(file->entries, each->info.id), "on");
        each->choice = !on ? CHOICE_NONE : on->value ? CHOICE_ON : CHOICE_OFF;
    }
}

/* What a mod requires comes on with it, unless the player turned that off. */
static void turn_on(faro_mods *mods, mod *wanted, bool regardless) {
    if (!wanted || wanted->info.on || (wanted->choice == CHOICE_OFF && !regardless)) {
        return;
    }
    wanted->info.on = true;
    for (int i = 0; i < wanted->manifest.required.count; i++) {
        turn_on(mods, mods_find(mods, wanted->manifest.required.items[i].id), regardless);
    }
}

static void settle(faro_mods *mods) {
    for (int i = 0; i < mods->count; i++) {
        mods->items[i].info.on = false;
    }
    for (int i = 0; i < mods->count; i++) {
        if (mods->items[i].info.source == FARO_MOD_NAMED) {
            turn_on(mods, &mods->items[i], true);
        }
    }
    for (int i = 0; mods->list_is_sound && i < mods->count; i++) {
        mod *each = &mods->items[i];
        if (each->choice == CHOICE_ON || each->info.source == FARO_MOD_USER) {
            turn_on(mods, each, false);
        }
    }
}

bool mod_list_read(faro_mods *mods, faro_report *report) {
    list_file file = {mods, .memory.host = mods->load.host,
                      .report = report_create(mods->load.host)};
    bool is_sound = file.report && !mods->named_only && mods->list_path && read_entries(&file);
    bool has_memory = file.report && !report_ran_out(file.report);
    if (has_memory) {
        report_merge_sorted(report, file.report);
        mods->list_is_sound = is_sound;
        if (is_sound) {
            take_choices(&file);
        }
        settle(mods);
    }
    faro_report_destroy(file.report);
    arena_free(&file.memory);
    return has_memory;
}

/* ---- Switching. The marked mods are those that change. ---- */

static void mark_dependants(faro_mods *mods, mod *needed) {
    needed->marked = true;
    FOR_EACH (mod, each, mods->items, mods->count) {
        if (!each->marked && each->info.on &&
            node_get(node_get(each->manifest.root, "requires"), needed->info.id)) {
            mark_dependants(mods, each);
        }
    }
}

static void write_entry(json_writer *writer, const char *id, bool on, const node *stored) {
    write_open(writer, id, '{');
    write_boolean(writer, "on", on);
    for (int i = 0; stored && i < stored->count; i++) {
        if (strcmp(stored->items[i].key, "on") != 0) {
            write_node(writer, stored->items[i].key, &stored->items[i]);
        }
    }
    write_close(writer, '}');
}

static void write_entries(json_writer *writer, const list_file *file, bool on) {
    write_open(writer, "mods", '{');
    for (int i = 0; file->entries && i < file->entries->count; i++) {
        const node *stored = &file->entries->items[i];
        const mod *known = mods_find(file->mods, stored->key);
        write_entry(writer, stored->key,
                    known && known->marked ? on : node_get(stored, "on")->value != 0, stored);
    }
    for (int i = 0; i < file->mods->count; i++) {
        const mod *each = &file->mods->items[i];
        if (each->marked && !node_get(file->entries, each->info.id)) {
            write_entry(writer, each->info.id, on, NULL);
        }
    }
    write_close(writer, '}');
}

static bool rewrite(list_file *file, const folder_lock *lock, bool on) {
    if (!read_entries(file)) {
        return false;
    }
    json_writer writer = {.host = file->memory.host, .tall_depth = 2};
    write_open(&writer, NULL, '{');
    write_format_of_game(&writer, &list_format, file->mods->game_id);
    write_entries(&writer, file, on);
    write_close(&writer, '}');
    file_error error = FILE_NO_MEMORY;
    faro_report *unheard = report_create(writer.host);
    if (unheard && !writer.out_of_memory) {
        /* A folder's name stands in for a missing id, and need not be text that JSON can hold. */
        error = read_tree(&file->memory, "", 1, writer.text, writer.length, unheard)
                    ? file_replace(file->memory.host, lock, file->mods->list_path, NULL,
                                   writer.text, writer.length)
                : report_ran_out(unheard) ? FILE_NO_MEMORY
                                          : FILE_FAILED;
    }
    faro_report_destroy(unheard);
    faro_free(writer.text);
    return succeeded(file, "write", error);
}

static bool store(faro_mods *mods, bool on, faro_report *report) {
    if (!mods->list_path) {
        report_error(report, (location){0},
                     "there is no folder to keep the mod list in: set FARO_DATA to one, or "
                     "XDG_DATA_HOME or HOME to an absolute path");
        return false;
    }
    list_file file = {mods, .memory.host = mods->load.host, .report = report};
    folder_lock lock;
    bool stored = succeeded(&file, "write", folder_make(mods->load.host, mods->data_folder)) &&
                  succeeded(&file, "write", folder_lock_take(mods->data_folder, &lock));
    if (stored) {
        stored = rewrite(&file, &lock, on);
        folder_lock_release(&lock);
    }
    arena_free(&file.memory);
    return stored;
}

static void report_unknown(const faro_mods *mods, const char *id, faro_report *report) {
    spelling search = spelling_begin(id);
    for (int i = 0; i < mods->count; i++) {
        spelling_consider(&search, mods->items[i].info.id);
    }
    if (search.nearest) {
        report_error(report, (location){0}, "there is no mod \"%s\"; did you mean \"%s\"?", id,
                     search.nearest);
    } else {
        report_error(report, (location){0}, "there is no mod \"%s\" for the game \"%s\"", id,
                     mods->game_id);
    }
}

faro_status faro_mods_switch(faro_mods *mods, const char *id, bool on, faro_report *report) {
    mod *chosen = mods_find(mods, id);
    if (!chosen) {
        report_unknown(mods, id, report);
        return FARO_REFUSED;
    }
    mods_clear_marks(mods);
    (on ? mods_mark_required : mark_dependants)(mods, chosen);
    if (!store(mods, on, report)) {
        return report_ran_out(report) ? FARO_NO_MEMORY : FARO_BAD_INPUT;
    }
    /* Reading it again only adds what other programs have switched. */
    if (!mod_list_read(mods, report)) {
        FOR_EACH (mod, each, mods->items, mods->count) {
            each->choice = !each->marked ? each->choice : on ? CHOICE_ON : CHOICE_OFF;
        }
        settle(mods);
    }
    return FARO_OK;
}
