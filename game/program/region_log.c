#include "program/region_log.h"

#include "terminal/console.h"

/* Writes lines to a file, or with no file only takes their fingerprint. */
typedef struct block_writer {
    FILE *file;
    uint64_t fingerprint;
} block_writer;

bool region_log_open(region_log *log, const char *path) {
    *log = (region_log){.path = path};
    return console_open_log(&log->file, path);
}

bool region_log_close(region_log *log) {
    return console_close_log(log->file, log->path);
}

static void write_line(block_writer *writer, const char *line) {
    writer->fingerprint = writer->fingerprint * 31 + faro_seed_from_text(line);
    if (writer->file != NULL) {
        console_put(writer->file, line);
        (void)fputc('\n', writer->file);
    }
}

static void write_region(block_writer *writer, const faro_ui *ui, const char *word,
                         const region_list *list, const region *part) {
    faro_ui_point point;
    if (!regions_find_exposed_point(list, part, &point)) {
        return;
    }
    point = faro_ui_to_window(ui, point);
    char line[1024];
    (void)snprintf(line, sizeof line, "%s %s %d %d %s %s", word, part->name, (int)point.x,
                   (int)point.y, part->disabled ? "off" : "on",
                   part->label == NULL ? "-" : part->label);
    write_line(writer, line);
}

static void write_block(block_writer *writer, const faro_ui *ui, const screen_summary *summary,
                        const region_list *list) {
    char line[1024];
    (void)snprintf(line, sizeof line, "state %s %d %d", summary->state, summary->input_count,
                   summary->move_count);
    write_line(writer, line);
    if (summary->message[0] != '\0') {
        (void)snprintf(line, sizeof line, "message %s", summary->message);
        write_line(writer, line);
    }
    if (summary->focus.name != NULL) {
        (void)snprintf(line, sizeof line, "focus %s %s %s", summary->focus.name,
                       summary->focus.disabled ? "off" : "on",
                       summary->focus.label == NULL ? "-" : summary->focus.label);
        write_line(writer, line);
    }
    for (int i = 0; i < summary->marks.count; i++) {
        write_region(writer, ui, "advised", list, summary->marks.items[i]);
    }
    for (int i = 0; i < list->count; i++) {
        if (!list->items[i].unlisted) {
            write_region(writer, ui, "region", list, &list->items[i]);
        }
    }
    write_line(writer, "end");
}

void region_log_write(region_log *log, const faro_ui *ui, const screen_summary *summary,
                      const region_list *list) {
    if (log->file == NULL) {
        return;
    }
    block_writer trial = {0};
    write_block(&trial, ui, summary, list);
    if (trial.fingerprint == log->fingerprint) {
        return;
    }
    log->fingerprint = trial.fingerprint;
    write_block(&(block_writer){.file = log->file}, ui, summary, list);
    (void)fflush(log->file);
}
