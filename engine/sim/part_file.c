/* Parts as JSON. docs/clusters.md describes the format. */
#include <inttypes.h>
#include <string.h>

#include "record/stored_file.h"
#include "sim/part.h"
#include "system/file_system.h"

static const stored_format part_format = {"faro-part", "part", 1};

static void write_wide(json_writer *writer, const char *key, wide number) {
    char digits[WIDE_TEXT_SIZE];
    write_string(writer, key, wide_format(number, digits));
}

static void write_range(json_writer *writer, const faro_part *part, const tally *sums) {
    write_open(writer, NULL, '{');
    write_unsigned(writer, "seed", part->info.seed + (uint64_t)sums->games.first);
    write_unsigned(writer, "games", (uint64_t)sums->games.count);
    write_open(writer, "wins", '[');
    for (int seat = 0; seat < part->info.bot_count; seat++) {
        write_unsigned(writer, NULL, (uint64_t)sums->wins[seat]);
    }
    write_close(writer, ']');
    write_unsigned(writer, "ties", (uint64_t)sums->ties);
    write_unsigned(writer, "faults", (uint64_t)sums->faults);
    if (sums->faults > 0) {
        write_unsigned(writer, "fault_seed", sums->fault_seed);
        write_string(writer, "fault", sums->fault);
    }
    write_hash(writer, "digest", sums->digest);
    write_open(writer, "sums", '[');
    for (int i = 0; i < part->metric_names->count; i++) {
        write_open(writer, NULL, '{');
        write_wide(writer, "gains", sums->metrics[i].gains);
        write_wide(writer, "losses", sums->metrics[i].losses);
        write_wide(writer, "squares", sums->metrics[i].squares);
        write_close(writer, '}');
    }
    write_close(writer, ']');
    write_close(writer, '}');
}

static void begin_part(json_writer *writer, const faro_host *host) {
    *writer = (json_writer){.host = host, .tall_depth = 2};
    write_open(writer, NULL, '{');
    write_string(writer, "format", part_format.name);
    write_whole(writer, "version", part_format.version);
}

static void write_part(json_writer *writer, const faro_part *part) {
    begin_part(writer, part->memory.host);
    part_write_heading(writer, part);
    write_open(writer, "ranges", '[');
    for (int i = 0; i < part->range_count; i++) {
        write_range(writer, part, &part->ranges[i]->sums);
    }
    write_close(writer, ']');
    write_checksum(writer);
    write_close(writer, '}');
}

char *faro_part_save(const faro_part *part) {
    json_writer writer;
    write_part(&writer, part);
    if (writer.out_of_memory) {
        faro_free(writer.text);
        return NULL;
    }
    return writer.text;
}

faro_status faro_part_write(const faro_part *part, const char *path, faro_report *report) {
    output_file *file = begin_whole_file(part->memory.host, path, report);
    if (!file) {
        return FARO_BAD_INPUT;
    }
    json_writer writer;
    write_part(&writer, part);
    output_file_write(file, writer.text, writer.length);
    return finish_file(file, path, &writer, report);
}

bool faro_part_can_write(const char *path, faro_report *report) {
    /* To open and close a pipe would end it for its reader. */
    if (file_inspect(path).error == FILE_IS_SPECIAL) {
        return true;
    }
    output_file *file = begin_whole_file(report_host(report), path, report);
    if (file) {
        output_file_abandon(file);
    }
    return file != NULL;
}

bool expect_count(const node *value, int64_t low, int64_t high, int64_t *count,
                  faro_report *report) {
    uint64_t number = 0;
    if (!value || !expect_unsigned(value, &number, report)) {
        return false;
    }
    if (number < (uint64_t)low || number > (uint64_t)high) {
        report_error(report, value->where,
                     "expected a count from %" PRId64 " to %" PRId64 ", not %s", low, high,
                     value->text);
        return false;
    }
    *count = (int64_t)number;
    return true;
}

bool read_seed(const node *object, const char *key, uint64_t *seed, faro_report *report) {
    const node *member = read_member(object, key, NODE_STRING, report);
    return member && expect_unsigned(member, seed, report);
}

static const node *read_list(const node *object, const char *key, int count, faro_report *report) {
    const node *list = read_member(object, key, NODE_ARRAY, report);
    if (list && list->count != count) {
        report_error(report, list->where, "\"%s\" should have %d items, not %d", key, count,
                     list->count);
        return NULL;
    }
    return list;
}

static bool read_wide(const node *object, const char *key, wide *number, faro_report *report) {
    const node *member = read_member(object, key, NODE_STRING, report);
    if (member && !wide_parse(member->text, number)) {
        report_error(report, member->where, "expected the digits of a sum, not \"%s\"",
                     member->text);
        return false;
    }
    return member != NULL;
}

/* `from` is the first game that no earlier range has passed. */
static bool read_games(const faro_part *part, const node *stored, int64_t from, faro_range *games,
                       faro_report *report) {
    uint64_t seed = 0;
    if (!read_seed(stored, "seed", &seed, report)) {
        return false;
    }
    uint64_t first = seed - part->info.seed;
    if (first < (uint64_t)from || first >= (uint64_t)part->info.games) {
        report_error(report, stored->where,
                     "this range begins outside the batch, or before the end of the last one");
        return false;
    }
    games->first = (int64_t)first;
    return expect_count(read_member(stored, "games", NODE_STRING, report), 1,
                        part->info.games - games->first, &games->count, report);
}

/* No game has two outcomes, so each count is limited to those that are `left`. */
static bool read_outcome(const node *value, int64_t *left, int64_t *count, faro_report *report) {
    bool sound = expect_count(value, 0, *left, count, report);
    *left -= *count;
    return sound;
}

static bool read_outcomes(const faro_part *part, const node *stored, tally *sums,
                          faro_report *report) {
    int64_t left = sums->games.count;
    const node *wins = read_list(stored, "wins", part->info.bot_count, report);
    for (int seat = 0; wins && seat < wins->count; seat++) {
        if (!read_outcome(&wins->items[seat], &left, &sums->wins[seat], report)) {
            return false;
        }
    }
    return wins &&
           read_outcome(read_member(stored, "ties", NODE_STRING, report), &left, &sums->ties,
                        report) &&
           read_outcome(read_member(stored, "faults", NODE_STRING, report), &left, &sums->faults,
                        report) &&
           read_hash(stored, "digest", &sums->digest, report);
}

static bool read_fault(const node *stored, tally *sums, faro_report *report) {
    const node *words = read_member(stored, "fault", NODE_STRING, report);
    if (words) {
        tally_keep_fault(sums, words->text);
    }
    return words && read_seed(stored, "fault_seed", &sums->fault_seed, report);
}

static bool read_sums(const faro_part *part, const node *stored, tally *sums, faro_report *report) {
    const node *list = read_list(stored, "sums", part->metric_names->count, report);
    for (int i = 0; list && i < list->count; i++) {
        moments *series = &sums->metrics[i];
        series->count = (uint64_t)(sums->games.count - sums->faults);
        if (!read_wide(&list->items[i], "gains", &series->gains, report) ||
            !read_wide(&list->items[i], "losses", &series->losses, report) ||
            !read_wide(&list->items[i], "squares", &series->squares, report)) {
            return false;
        }
    }
    return list != NULL;
}

static bool read_ranges(faro_part *part, const node *root, faro_report *report) {
    const node *list = read_member(root, "ranges", NODE_ARRAY, report);
    if (!list || list->count == 0) {
        return list != NULL;
    }
    played_range *room = part_reserve(part, list->count, report);
    int64_t from = 0;
    for (int i = 0; room && i < list->count; i++) {
        const node *stored = &list->items[i];
        tally *sums = &room[i].sums;
        if (!read_games(part, stored, from, &sums->games, report) ||
            !read_outcomes(part, stored, sums, report) ||
            (sums->faults > 0 && !read_fault(stored, sums, report)) ||
            !read_sums(part, stored, sums, report)) {
            return false;
        }
        room[i].file = part->file;
        part_insert(part, &room[i]);
        from = range_end(sums->games);
    }
    return room != NULL;
}

/* Nobody writes a part by hand, so the advice that suits a mistake in content does not suit it. */
static const node *parse(faro_part *part, const char *text, size_t size, faro_report *report) {
    faro_report *own = report_create(part->memory.host);
    const char *file = part->file ? part->file : "";
    const node *root = own ? read_tree(&part->memory, file, 1, text, size, own) : NULL;
    if (!own || report_ran_out(own)) {
        report_out_of_memory(report);
    } else if (!root) {
        const faro_diagnostic *first = faro_report_get(own, 0);
        report_error(report, (location){file, first->line, first->column},
                     "this part is cut off or damaged, or is no part (%s)", first->message);
    }
    faro_report_destroy(own);
    return root;
}

static bool check_intact(const node *root, faro_report *report) {
    if (node_get(root, "checksum") && verify_checksum(root, &part_format, NULL)) {
        return true;
    }
    report_error(report, (location){.file = root->where.file},
                 "this part is damaged: it does not match its checksum; play it again");
    return false;
}

static faro_part *read_part(const faro_host *host, const char *text, size_t size, const char *name,
                            faro_report *report) {
    faro_part *part = memory_allocate(host, 1, sizeof *part);
    if (part) {
        part->memory.host = host;
        part->file = name ? arena_copy_text(&part->memory, name, strlen(name)) : NULL;
    }
    if (!part || (name && !part->file)) {
        faro_part_destroy(part);
        report_out_of_memory(report);
        return NULL;
    }
    const node *root = parse(part, text, size, report);
    if (!root || !check_format(root, &part_format, report) || !check_intact(root, report) ||
        !part_read_heading(part, root, report) || !read_ranges(part, root, report)) {
        faro_part_destroy(part);
        return NULL;
    }
    return part;
}

faro_part *faro_part_load(const char *name, const char *text, size_t size, faro_report *report) {
    return read_part(report_host(report), text, size, name, report);
}

faro_part *faro_part_read(const char *path, faro_report *report) {
    char *text = NULL;
    size_t size = 0;
    file_error error = file_read(report_host(report), path, JSON_SIZE_LIMIT, &text, &size);
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(report);
    } else if (error != FILE_OK) {
        report_error(report, (location){.file = path}, "cannot read this file: %s",
                     file_error_text(error));
    }
    faro_part *part = error == FILE_OK ? faro_part_load(path, text, size, report) : NULL;
    faro_free(text);
    return part;
}

/* Through its text, so that there is one way to make a part. */
faro_part *part_of_batch(const batch *work, faro_report *report) {
    json_writer writer;
    begin_part(&writer, faro_content_host(work->content));
    part_write_heading_of(&writer, work);
    write_open(&writer, "ranges", '[');
    write_close(&writer, ']');
    write_checksum(&writer);
    write_close(&writer, '}');
    faro_part *part = NULL;
    if (writer.out_of_memory) {
        report_out_of_memory(report);
    } else {
        part = read_part(writer.host, writer.text, writer.length, NULL, report);
    }
    faro_free(writer.text);
    return part;
}
