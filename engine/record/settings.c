/* A player's settings. A write reads the file again under a lock, and keeps what it does not know,
 * so that programs with different settings can share it. */
#include <string.h>

#include "base/memory.h"
#include "faro/record.h"
#include "loops/for_each.h"
#include "record/save_slot.h"
#include "record/stored_file.h"
#include "system/durable_file.h"

static const stored_format settings_format = {"faro-settings", "settings file", 1};

typedef struct settings_file {
    arena memory;
    faro_report *report;
    const char *folder;
    const char *path;
    const node *values; /* NULL if there is no file */
} settings_file;

static bool locate(settings_file *file, const faro_content *content, const char *folder) {
    char *usual = folder ? NULL : faro_data_folder(content, file->report);
    if (!folder && !usual) {
        return false;
    }
    folder = folder ? (*folder ? folder : ".") : usual;
    file->folder = arena_copy_text(&file->memory, folder, strlen(folder));
    file->path = slot_path(&file->memory, folder, "settings", ".json");
    faro_free(usual);
    if (!file->folder || !file->path) {
        report_out_of_memory(file->report);
    }
    return file->folder && file->path;
}

static bool succeeded(const settings_file *file, const char *verb, file_error error) {
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(file->report);
    } else if (error) {
        report_error(file->report, (location){.file = file->path}, "cannot %s the settings: %s",
                     verb, file_error_text(error));
    }
    return !error;
}

static bool fits_as_word(const node *value, const faro_setting *setting, faro_report *report) {
    if (!expect_node(value, NODE_STRING, report)) {
        return false;
    }
    bool has_room = strlen(value->text) < setting->text_size;
    if (!has_room) {
        report_error(report, value->where, "\"%s\" can be at most %d bytes long", setting->name,
                     (int)setting->text_size - 1);
    }
    return has_room;
}

static bool fits(const node *value, const faro_setting *setting, faro_report *report) {
    if (setting->type == FARO_TYPE_WORD) {
        return fits_as_word(value, setting, report);
    }
    if (setting->type == FARO_TYPE_BOOLEAN) {
        return expect_node(value, NODE_BOOLEAN, report);
    }
    if (!expect_node(value, NODE_NUMBER, report)) {
        return false;
    }
    bool within = value->value >= setting->minimum && value->value <= setting->maximum;
    if (!within) {
        char low[FARO_NUMBER_TEXT_SIZE];
        char high[FARO_NUMBER_TEXT_SIZE];
        report_error(report, value->where, "\"%s\" must be from %s to %s, not %s", setting->name,
                     faro_number_format(setting->minimum, low),
                     faro_number_format(setting->maximum, high), value->text);
    }
    return within;
}

static bool read_file(settings_file *file, const faro_setting *settings, int count) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(file->memory.host, file->path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error) {
        return error == FILE_MISSING || succeeded(file, "read", error);
    }
    const node *root = read_tree(&file->memory, file->path, 1, bytes, size, file->report);
    faro_free(bytes);
    if (root && check_format(root, &settings_format, file->report)) {
        file->values = read_member(root, "settings", NODE_OBJECT, file->report);
    }
    bool sound = file->values != NULL;
    for (int i = 0; file->values && i < count; i++) {
        const node *value = node_get(file->values, settings[i].name);
        sound &= !value || fits(value, &settings[i], file->report);
    }
    return sound;
}

faro_status faro_settings_read(const faro_content *content, const char *folder,
                               faro_setting *settings, int count, faro_report *report) {
    const faro_host *host = content ? faro_content_host(content) : report_host(report);
    settings_file file = {.memory.host = host, .report = report};
    bool sound = locate(&file, content, folder) && read_file(&file, settings, count);
    for (int i = 0; sound && i < count; i++) {
        const node *value = node_get(file.values, settings[i].name);
        if (value && settings[i].type == FARO_TYPE_WORD) {
            memcpy(settings[i].text, value->text, strlen(value->text) + 1);
        } else if (value) {
            settings[i].value = value->value;
        }
    }
    arena_free(&file.memory);
    return sound ? FARO_OK : FARO_BAD_INPUT;
}

static bool is_among(const char *name, const faro_setting *settings, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(settings[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void write_values(json_writer *writer, const node *stored, const faro_setting *settings,
                         int count) {
    write_open(writer, "settings", '{');
    FOR_EACH (const faro_setting, each, settings, count) {
        if (each->type == FARO_TYPE_BOOLEAN) {
            write_boolean(writer, each->name, each->value != 0);
        } else if (each->type == FARO_TYPE_WORD) {
            write_string(writer, each->name, each->text);
        } else {
            faro_number value = each->value < each->minimum ? each->minimum : each->value;
            write_number(writer, each->name, value > each->maximum ? each->maximum : value);
        }
    }
    for (int i = 0; stored && i < stored->count; i++) {
        if (!is_among(stored->items[i].key, settings, count)) {
            write_node(writer, stored->items[i].key, &stored->items[i]);
        }
    }
    write_close(writer, '}');
}

static bool rewrite(settings_file *file, const faro_content *content, const folder_lock *lock,
                    const faro_setting *settings, int count) {
    if (!read_file(file, settings, count)) {
        return false;
    }
    json_writer writer = {.host = file->memory.host, .tall_depth = 2};
    write_open(&writer, NULL, '{');
    write_format(&writer, &settings_format, content);
    write_values(&writer, file->values, settings, count);
    write_close(&writer, '}');
    file_error error = writer.out_of_memory ? FILE_NO_MEMORY
                                            : file_replace(file->memory.host, lock, file->path,
                                                           NULL, writer.text, writer.length);
    faro_free(writer.text);
    return succeeded(file, "write", error);
}

faro_status faro_settings_write(const faro_content *content, const char *folder,
                                const faro_setting *settings, int count, faro_report *report) {
    settings_file file = {.memory.host = faro_content_host(content), .report = report};
    folder_lock lock;
    bool written = locate(&file, content, folder) &&
                   succeeded(&file, "write", folder_make(file.memory.host, file.folder)) &&
                   succeeded(&file, "write", folder_lock_take(file.folder, &lock));
    if (written) {
        written = rewrite(&file, content, &lock, settings, count);
        folder_lock_release(&lock);
    }
    arena_free(&file.memory);
    return written ? FARO_OK : FARO_BAD_INPUT;
}
