/* Playing and merging parts. */
#include "sim/part.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"

enum { SEEDS_TEXT_SIZE = 64, GAPS_NAMED = 8 };

faro_range faro_range_split(int64_t games, int64_t index, int64_t count) {
    if (games < 0 || index < 0 || index >= count) {
        return (faro_range){0};
    }
    int64_t left_over = games % count;
    return (faro_range){.first = games / count * index + (index < left_over ? index : left_over),
                        .count = games / count + (index < left_over)};
}

faro_part *faro_part_create(const faro_content *content, const faro_batch_options *options,
                            faro_report *report) {
    batch work;
    bool ready = batch_open(&work, content, options, report) == FARO_OK;
    faro_part *part = ready ? part_of_batch(&work, report) : NULL;
    batch_close(&work);
    return part;
}

void faro_part_destroy(faro_part *part) {
    if (part) {
        arena_free(&part->memory);
        faro_free((void *)part->ranges);
        faro_free(part);
    }
}

const faro_part_info *faro_part_get_info(const faro_part *part) {
    return &part->info;
}

void faro_part_result(const faro_part *part, faro_batch_result *result) {
    tally sums = {0};
    for (int i = 0; i < part->range_count; i++) {
        tally_append(&sums, &part->ranges[i]->sums);
    }
    tally_summarise(&sums, part->info.bot_count, part->metric_names->count, result);
    for (int i = 0; i < result->metric_count; i++) {
        result->metrics[i].name = part->metric_names->items[i].text;
    }
}

/* The index of the first range that holds that game or a later one. */
static int find_range(const faro_part *part, int64_t game) {
    int low = 0;
    for (int high = part->range_count; low < high;) {
        int middle = (low + high) / 2;
        if (range_end(part->ranges[middle]->sums.games) <= game) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

faro_range faro_part_missing(const faro_part *part, int64_t from) {
    int64_t first = from > 0 ? from : 0;
    int next = find_range(part, first);
    for (; next < part->range_count && part->ranges[next]->sums.games.first <= first; next++) {
        first = range_end(part->ranges[next]->sums.games);
    }
    int64_t end =
        next < part->range_count ? part->ranges[next]->sums.games.first : part->info.games;
    return (faro_range){first, first < end ? end - first : 0};
}

static const char *format_seeds(const faro_part *part, faro_range range,
                                char text[SEEDS_TEXT_SIZE]) {
    uint64_t first = part->info.seed + (uint64_t)range.first;
    int length = snprintf(text, SEEDS_TEXT_SIZE, "%" PRIu64, first);
    if (range.count > 1) {
        (void)snprintf(text + length, SEEDS_TEXT_SIZE - (size_t)length, " to %" PRIu64,
                       first + (uint64_t)range.count - 1);
    }
    return text;
}

const char *faro_part_explain_missing(const faro_part *part, char *text, size_t size) {
    char list[(GAPS_NAMED + 1) * SEEDS_TEXT_SIZE] = "";
    size_t length = 0;
    int64_t games = 0;
    int gaps = 0;
    for (faro_range gap = faro_part_missing(part, 0); gap.count > 0;
         gap = faro_part_missing(part, range_end(gap))) {
        char seeds[SEEDS_TEXT_SIZE];
        if (gaps++ < GAPS_NAMED) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length ? ", " : "", format_seeds(part, gap, seeds));
        }
        games += gap.count;
    }
    if (gaps > GAPS_NAMED) {
        (void)snprintf(list + length, sizeof list - length, ", and %d more range%s",
                       gaps - GAPS_NAMED, gaps - GAPS_NAMED == 1 ? "" : "s");
    }
    if (games > 0) {
        (void)snprintf(text, size, "%" PRId64 " of the %" PRId64 " games %s %s", games,
                       part->info.games,
                       games == 1 ? "is missing: the seed" : "are missing: the seeds", list);
    } else if (size > 0) {
        text[0] = '\0';
    }
    return text;
}

played_range *part_reserve(faro_part *part, int count, faro_report *report) {
    if (count > FARO_MAX_RANGES - part->range_count) {
        report_error(report, (location){.file = part->file},
                     "a batch can be split into %d ranges at most", FARO_MAX_RANGES);
        return NULL;
    }
    if (part->range_count + count > part->range_capacity) {
        void *grown = array_reserve(part->memory.host, (void *)part->ranges, &part->range_capacity,
                                    part->range_count + count, sizeof(played_range *));
        if (!grown) {
            report_out_of_memory(report);
            return NULL;
        }
        part->ranges = (played_range **)grown;
    }
    played_range *room = arena_allocate(&part->memory, (size_t)count * sizeof *room);
    if (!room) {
        report_out_of_memory(report);
    }
    return room;
}

void part_insert(faro_part *part, played_range *added) {
    int index = find_range(part, added->sums.games.first);
    memmove((void *)&part->ranges[index + 1], (void *)&part->ranges[index],
            (size_t)(part->range_count++ - index) * sizeof(played_range *));
    part->ranges[index] = added;
}

/* Why part_reserve gave NULL. */
static faro_status lack_of_room(const faro_part *part, int count) {
    return count > FARO_MAX_RANGES - part->range_count ? FARO_REFUSED : FARO_NO_MEMORY;
}

/* A range that was stopped is lengthened, so that it ends up as if it never had been. */
static faro_status play_gap(faro_part *part, batch *work, faro_range gap, bool goes_on,
                            faro_report *report) {
    played_range *added = goes_on ? NULL : part_reserve(part, 1, report);
    if (!goes_on && !added) {
        return lack_of_room(part, 1);
    }
    tally sums;
    faro_status status = batch_play(work, gap, &sums, report);
    if (status != FARO_OK || sums.games.count == 0) {
        return status;
    }
    if (added) {
        added->sums = sums;
        part_insert(part, added);
    } else {
        tally_append(&part->ranges[find_range(part, gap.first - 1)]->sums, &sums);
    }
    return FARO_OK;
}

static faro_status play_gaps(faro_part *part, batch *work, faro_range range, faro_report *report) {
    faro_status status = FARO_OK;
    while (status == FARO_OK && !work->stopped) {
        faro_range gap = faro_part_missing(part, range.first);
        if (gap.first >= range_end(range)) {
            break;
        }
        if (range_end(gap) > range_end(range)) {
            gap.count = range_end(range) - gap.first;
        }
        bool goes_on =
            gap.first > range.first &&
            part->ranges[find_range(part, gap.first - 1)]->sums.games.first == range.first;
        status = play_gap(part, work, gap, goes_on, report);
    }
    return status;
}

static faro_status check_task(const faro_part *part, const batch *work, faro_range range,
                              faro_report *report) {
    faro_part *asked = part_of_batch(work, report);
    if (!asked) {
        return FARO_NO_MEMORY;
    }
    bool same = part_is_of_same_batch(asked, part, report);
    faro_part_destroy(asked);
    if (!same) {
        return FARO_REFUSED;
    }
    if (range.first < 0 || range.count < 0 || range.count > part->info.games - range.first) {
        report_error(report, (location){0},
                     "a range of %" PRId64 " games from number %" PRId64
                     " is not within a batch of %" PRId64,
                     range.count, range.first, part->info.games);
        return FARO_REFUSED;
    }
    return FARO_OK;
}

faro_status faro_part_play(faro_part *part, const faro_content *content,
                           const faro_batch_options *options, faro_range range,
                           faro_report *report) {
    batch work;
    faro_status status = batch_open(&work, content, options, report);
    status = status == FARO_OK ? check_task(part, &work, range, report) : status;
    status = status == FARO_OK ? play_gaps(part, &work, range, report) : status;
    batch_close(&work);
    return status;
}

/* The first range of the part that has a game of `games`, or NULL. */
static played_range *find_overlap(const faro_part *part, faro_range games) {
    int index = find_range(part, games.first);
    bool overlaps =
        index < part->range_count && part->ranges[index]->sums.games.first < range_end(games);
    return overlaps ? part->ranges[index] : NULL;
}

static bool check_repeat(const faro_part *part, const played_range *held,
                         const played_range *offered, faro_report *report) {
    location where = {.file = offered->file};
    const char *source = held->file ? held->file : "another part";
    char seeds[SEEDS_TEXT_SIZE];
    char held_seeds[SEEDS_TEXT_SIZE];
    format_seeds(part, offered->sums.games, seeds);
    if (strcmp(seeds, format_seeds(part, held->sums.games, held_seeds)) != 0) {
        report_error(report, where,
                     "the seeds %s overlap the seeds %s of %s; leave one of the two out", seeds,
                     held_seeds, source);
        return false;
    }
    if (!tallies_agree(&held->sums, &offered->sums)) {
        report_error(report, where,
                     "the seeds %s have other results in %s, so the two were not played by the "
                     "same rules; use one build of the program for all parts",
                     seeds, source);
        return false;
    }
    return true;
}

static void take_ranges(faro_part *part, const faro_part *other, played_range *room,
                        const char *file, faro_report *report) {
    bool warned = false;
    for (int i = 0; i < other->range_count; i++) {
        const tally *sums = &other->ranges[i]->sums;
        played_range *held = find_overlap(part, sums->games);
        if (!held) {
            *room = (played_range){*sums, file};
            part_insert(part, room++);
            continue;
        }
        /* So that the order does not decide between two wordings. */
        if (strcmp(sums->fault, held->sums.fault) < 0) {
            memcpy(held->sums.fault, sums->fault, sizeof sums->fault);
        }
        char seeds[SEEDS_TEXT_SIZE];
        if (!warned) {
            report_warning(report, (location){.file = other->file},
                           "the seeds %s are also in %s; what is given twice counts once",
                           format_seeds(part, sums->games, seeds),
                           held->file ? held->file : "another part");
        }
        warned = true;
    }
}

faro_status faro_part_merge(faro_part *part, const faro_part *other, faro_report *report) {
    const faro_part *model = part;
    if (!part_is_of_same_batch(model, other, report)) {
        return FARO_REFUSED;
    }
    int fresh = 0;
    for (int i = 0; i < other->range_count; i++) {
        const played_range *held = find_overlap(part, other->ranges[i]->sums.games);
        if (held && !check_repeat(part, held, other->ranges[i], report)) {
            return FARO_REFUSED;
        }
        fresh += !held;
    }
    played_range *room = fresh > 0 ? part_reserve(part, fresh, report) : NULL;
    if (fresh > 0 && !room) {
        return lack_of_room(part, fresh);
    }
    const char *file =
        other->file ? arena_copy_text(&part->memory, other->file, strlen(other->file)) : NULL;
    if (other->file && !file) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    take_ranges(part, other, room, file, report);
    return FARO_OK;
}
