/* What the plain games of each version came to, and how the versions differ. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "balance/results.h"
#include "balance/tallies.h"
#include "base/number.h"
#include "loops/for_each.h"

enum { MOST_BARS = 60 };

/* The games with one value of one factor, or all of them, as one seat saw them. */
typedef struct slice {
    const factor *by; /* NULL for all */
    int value;
    int seat;
} slice;

static stored_list list_slices(lab *work) {
    stored_list slices = {0};
    for (int i = -1; i < work->factor_count; i++) {
        slice each = {i < 0 ? NULL : &work->factors[i]};
        for (; each.value < (each.by ? each.by->values.count : 1); each.value++) {
            for (each.seat = 0; each.seat < work->seat_count; each.seat++) {
                store_append(&work->store, &slices, &each, sizeof each);
            }
        }
    }
    return slices;
}

static bool is_in(slice part, int64_t game) {
    return !part.by || factor_value(part.by, game) == part.value;
}

static void put_slice(data_table *to, const version *of, slice part) {
    put_text(to, of->name);
    if (of->mod) {
        put_number(to, of->value);
    } else {
        put_text(to, NULL);
    }
    put_text(to, part.by ? part.by->name : NULL);
    put_text(to, part.by ? LIST(part.by->values, const char *)[part.value] : NULL);
    put_whole(to, part.seat);
}

static void add_wins(const lab *work, const version *of, slice part, data_table *to) {
    int64_t faults = 0;
    int64_t wins = 0;
    int64_t ties = 0;
    moments scores = {0};
    for (int64_t game = 0; game < of->played; game++) {
        const game_result *result = result_of(work, of, game);
        if (is_in(part, game) && result->status != GAME_ENDED) {
            faults++;
        } else if (is_in(part, game)) {
            wins += is_won_by(result, part.seat);
            ties += !is_won_by(result, part.seat) && (result->winners >> part.seat & 1);
            moments_add(&scores, result->numbers[part.seat]);
        }
    }
    put_slice(to, of, part);
    put_whole(to, (int64_t)scores.count);
    put_whole(to, faults);
    put_whole(to, wins);
    put_whole(to, ties);
    put_estimate(to, estimate_share(wins, (int64_t)scores.count));
    put_estimate(to, estimate_mean(&scores, 0));
}

static void add_metric(const lab *work, const version *of, int index, data_table *to) {
    moments values = {0};
    for (int64_t game = 0; game < of->played; game++) {
        const game_result *result = result_of(work, of, game);
        if (result->status == GAME_ENDED) {
            moments_add(&values, result->numbers[work->seat_count + index]);
        }
    }
    put_text(to, of->name);
    put_text(to, faro_metric_name(of->content, of->scenario, index));
    put_estimate(to, estimate_mean(&values, 0));
    put_real(to, moments_deviation(&values));
}

/* ---- Where games end ---- */

typedef struct bars {
    int64_t first;
    int64_t width;
    int count;
} bars;

/* All versions get the same bars. */
static bars lay_bars(const lab *work) {
    int64_t low = INT64_MAX;
    int64_t high = INT64_MIN;
    FOR_EACH (const version, of, work->versions, work->version_count) {
        for (int64_t game = 0; game < of->played; game++) {
            const game_result *result = result_of(work, of, game);
            int64_t stage = faro_number_to_whole(result->stage);
            low = result->status == GAME_ENDED && stage < low ? stage : low;
            high = result->status == GAME_ENDED && stage > high ? stage : high;
        }
    }
    if (low > high) {
        return (bars){0};
    }
    int64_t width = (high - low) / MOST_BARS + 1;
    return (bars){low, width, (int)((high - low) / width) + 1};
}

static void add_endings(const lab *work, const version *of, bars laid, data_table *to) {
    int64_t games[MOST_BARS] = {0};
    int64_t won[MOST_BARS] = {0};
    int64_t total = 0;
    for (int64_t game = 0; game < of->played; game++) {
        const game_result *result = result_of(work, of, game);
        if (result->status == GAME_ENDED && laid.width) {
            int64_t bar = (faro_number_to_whole(result->stage) - laid.first) / laid.width;
            games[bar]++;
            won[bar] += is_won_by(result, 0);
            total++;
        }
    }
    for (int bar = 0; total && bar < laid.count; bar++) {
        put_text(to, of->name);
        put_whole(to, laid.first + bar * laid.width);
        put_whole(to, laid.first + (bar + 1) * laid.width - 1);
        put_whole(to, games[bar]);
        put_whole(to, won[bar]);
        put_real(to, (double)games[bar] / (double)total);
    }
}

/* ---- Encounters ---- */

static int compare_encounters(const void *first, const void *second) {
    const encounter_tally *left = first;
    const encounter_tally *right = second;
    double later = moments_mean(&left->stage) - moments_mean(&right->stage);
    for (int i = 0; later == 0 && i < MAX_ENCOUNTER_SIZE; i++) {
        later = (double)(left->who.ids[i] - right->who.ids[i]);
    }
    return (later > 0) - (later < 0);
}

static const char *name_lineup(lab *work, const version *of, const lineup *who,
                               const char *(*name)(const faro_content *, faro_category, faro_id)) {
    stored_list letters = {0};
    for (int i = 0; i < MAX_ENCOUNTER_SIZE && who->ids[i]; i++) {
        store_add_text(&work->store, &letters, i ? ", " : "");
        store_add_text(&work->store, &letters,
                       name(of->content, FARO_DEFINITION, (faro_id)who->ids[i]));
    }
    return store_end_text(&work->store, &letters);
}

static void add_encounters(lab *work, const version *of, data_table *to) {
    if (of->encounters.count) {
        qsort(of->encounters.items, (size_t)of->encounters.count, sizeof(encounter_tally),
              compare_encounters);
    }
    for (int i = 0; i < of->encounters.count; i++) {
        const encounter_tally *sums = &LIST(of->encounters, encounter_tally)[i];
        int64_t met = (int64_t)sums->damage.count;
        put_text(to, of->name);
        put_text(to, name_lineup(work, of, &sums->who, faro_full_name));
        put_text(to, name_lineup(work, of, &sums->who, faro_title));
        put_real(to, moments_mean(&sums->stage));
        put_whole(to, met);
        estimate damage = of->reads.damage ? estimate_mean(&sums->damage, 0) : (estimate){0};
        damage.low = fmax(0, damage.low);
        put_estimate(to, damage);
        if (of->reads.damage) {
            put_number(to, sums->worst);
        } else {
            put_text(to, NULL);
        }
        if (of->reads.turn) {
            put_real(to, moments_mean(&sums->turns));
        } else {
            put_text(to, NULL);
        }
        put_whole(to, sums->defeats);
        put_estimate(to, estimate_share(sums->defeats, met));
    }
}

/* ---- Changes between versions ---- */

typedef struct contrast {
    const lab *work;
    const version *of;
    data_table *to;
    double risk; /* of each row's verdict, shared out among the rows of its measure */
} contrast;

/* One number of both versions' games. */
typedef struct series {
    moments before;
    moments after;
    moments change;
} series;

static bool is_pair(const contrast *at, int64_t game) {
    return result_of(at->work, at->of, game)->status == GAME_ENDED &&
           result_of(at->work, at->work->versions, game)->status == GAME_ENDED;
}

static void series_add(series *numbers, faro_number before, faro_number after) {
    moments_add(&numbers->before, before);
    moments_add(&numbers->after, after);
    moments_add(&numbers->change, number_subtract(after, before));
}

static void put_change(const contrast *at, const series *numbers, estimate change) {
    bool is_sure = change.count >= LEAST_PAIRS &&
                   fabs(change.value) > critical_value(at->risk, change.count - 1) * change.error;
    bool is_same = change.count && moments_mean(&numbers->change) == 0 &&
                   moments_deviation(&numbers->change) == 0;
    put_whole(at->to, change.count);
    put_real(at->to, moments_mean(&numbers->before));
    put_real(at->to, moments_mean(&numbers->after));
    put_estimate(at->to, change);
    put_text(at->to, is_same            ? "same"
                     : !is_sure         ? "unclear"
                     : change.value > 0 ? "higher"
                                        : "lower");
}

static void put_mean_change(const contrast *at, const series *numbers) {
    put_change(at, numbers, estimate_mean(&numbers->change, moments_deviation(&numbers->before)));
}

static void put_measure(const contrast *at, slice part, const char *measure, const char *name) {
    put_slice(at->to, at->of, part);
    put_text(at->to, measure);
    put_text(at->to, name);
}

static void add_slice_changes(const contrast *at, slice part) {
    pairing pairs = {0};
    series wins = {0};
    series scores = {0};
    for (int64_t game = 0; game < at->of->played; game++) {
        const game_result *before = result_of(at->work, at->work->versions, game);
        const game_result *after = result_of(at->work, at->of, game);
        if (is_in(part, game) && is_pair(at, game)) {
            (void)pairing_add(&pairs, after, before, part.seat);
            series_add(&wins, is_won_by(before, part.seat) * FARO_ONE,
                       is_won_by(after, part.seat) * FARO_ONE);
            series_add(&scores, before->numbers[part.seat], after->numbers[part.seat]);
        }
    }
    put_measure(at, part, "wins", NULL);
    put_change(at, &wins,
               estimate_share_change(pairs.gained, pairs.lost, (int64_t)wins.change.count));
    put_measure(at, part, "score", NULL);
    put_mean_change(at, &scores);
}

static void add_metric_change(const contrast *at, int index) {
    const lab *work = at->work;
    const version *plain = work->versions;
    const char *name = faro_metric_name(plain->content, plain->scenario, index);
    int other = 0;
    while (other < at->of->metric_count &&
           strcmp(name, faro_metric_name(at->of->content, at->of->scenario, other)) != 0) {
        other++;
    }
    if (other == at->of->metric_count) {
        return;
    }
    series values = {0};
    for (int64_t game = 0; game < at->of->played; game++) {
        if (is_pair(at, game)) {
            series_add(&values, result_of(work, plain, game)->numbers[work->seat_count + index],
                       result_of(work, at->of, game)->numbers[work->seat_count + other]);
        }
    }
    put_measure(at, (slice){0}, "metric", name);
    put_mean_change(at, &values);
}

static void add_changes(const lab *work, const version *of, stored_list slices, data_table *to) {
    double risk = RISK / (work->version_count - 1);
    for (int i = 0; i < slices.count; i++) {
        add_slice_changes(&(contrast){work, of, to, risk / slices.count}, LIST(slices, slice)[i]);
    }
    for (int i = 0; i < work->versions->metric_count; i++) {
        add_metric_change(&(contrast){work, of, to, risk / work->versions->metric_count}, i);
    }
}

void add_plain_results(lab *work, faro_balance *made) {
    stored_list slices = list_slices(work);
    bars laid = lay_bars(work);
    FOR_EACH (const version, of, work->versions, work->version_count) {
        for (int i = 0; i < slices.count; i++) {
            add_wins(work, of, LIST(slices, slice)[i], &made->tables[TABLE_WINS]);
        }
        for (int i = 0; i < of->metric_count; i++) {
            add_metric(work, of, i, &made->tables[TABLE_METRICS]);
        }
        add_endings(work, of, laid, &made->tables[TABLE_ENDINGS]);
        add_encounters(work, of, &made->tables[TABLE_ENCOUNTERS]);
        if (of != work->versions) {
            add_changes(work, of, slices, &made->tables[TABLE_CHANGES]);
        }
    }
}
