#include "balance/worth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "balance/crew.h"

enum { USUAL_GAMES = 30000, LEAST_USUAL_PAIRS = 100 };

/* A median absolute deviation times the first is a standard deviation, and a mean's error times the
 * second is a median's. */
#define DEVIATION_OF_MAD 1.4826
#define ERROR_OF_MEDIAN 1.2533
#define USUAL_DEVIATIONS 2.0
/* So far past the bar, more pairs would tell nothing new. */
#define SETTLED_SUSPICION 2.0

/* Half of the games are shared out evenly. The rest go, a quarter at a time, to ever fewer of the
 * things that look most like outliers. */
static const struct {
    int one_in; /* of the things */
    int halves; /* of the average number of pairs, for each of those */
} ROUNDS[] = {{1, 1}, {4, 2}, {12, 6}};

bool is_wanted(const lab *work, faro_id id) {
    const faro_content *content = lab_content(work);
    const entry *named = entry_at(content, FARO_DEFINITION, id);
    for (int i = 0; i < work->options->only_count; i++) {
        const char *name = work->options->only[i];
        if (!strcmp(name, named->name) || !strcmp(name, named->full_name) ||
            !strcmp(name, faro_pack_get(content, named->pack)->id) ||
            faro_find(content, FARO_KIND, name) == named->kind) {
            return true;
        }
    }
    return !work->options->only_count;
}

/* ---- Judging ---- */

double score_deviation(const lab *work) {
    const version *plain = &work->versions[0];
    moments scores = {0};
    for (int64_t game = 0; game < plain->played; game++) {
        const game_result *result = result_of(work, plain, game);
        if (result->status == GAME_ENDED) {
            moments_add(&scores, result->numbers[lab_seat(work, game)]);
        }
    }
    return moments_deviation(&scores);
}

static bool is_judged(const thing *each) {
    return each->pairs.score.count >= LEAST_PAIRS;
}

/* Estimates scatter by what things really differ and by their own error. Only the first is kept.
 * What has no effect at all says nothing of how far effects differ. */
static peers survey(const lab *work, int study_index, const judgement *judged, double *numbers) {
    double *errors = numbers + work->things.count;
    peers usual = {0};
    for (int i = 0; i < work->things.count; i++) {
        const thing *each = &LIST(work->things, thing)[i];
        if (each->study == study_index && is_judged(each) && each->pairs.changed) {
            errors[usual.count] = judged[i].worth.error;
            numbers[usual.count++] = judged[i].worth.value;
        }
    }
    usual.median = median_of(numbers, usual.count);
    for (int i = 0; i < usual.count; i++) {
        numbers[i] = fabs(numbers[i] - usual.median);
    }
    double scatter = DEVIATION_OF_MAD * median_of(numbers, usual.count);
    double noise = median_of(errors, usual.count);
    usual.spread = USUAL_DEVIATIONS * sqrt(fmax(0, scatter * scatter - noise * noise));
    usual.median_error = usual.count ? ERROR_OF_MEDIAN * noise / sqrt(usual.count) : 0;
    return usual;
}

static int sign_of(double number) {
    return (number > 0) - (number < 0);
}

/* The risk is shared out among all things, and among the rounds after which each could stop. */
static void judge(judgement *judged, const peers *usual, int measured) {
    const estimate *worth = &judged->worth;
    double bar = critical_value(RISK / measured / COUNT_OF(ROUNDS), worth->count - 1);
    judged->sign = fabs(worth->value) > bar * worth->error ? sign_of(worth->value) : 0;
    bool has_peers = usual->count >= LEAST_PEERS;
    double distance = worth->value - (has_peers ? usual->median : 0);
    double beyond = fabs(distance) - (has_peers ? usual->spread : 0);
    double needed = bar * hypot(worth->error, usual->median_error);
    judged->suspicion = needed > 0 ? beyond / needed : 2 * SETTLED_SUSPICION * sign_of(beyond);
    judged->outlier = has_peers && judged->suspicion > 1 ? sign_of(distance) : 0;
}

judgements worth_judge(lab *work) {
    size_t count = (size_t)work->things.count + 1;
    judgements all = {store_allocate(&work->store, (size_t)work->studies.count + 1, sizeof(peers)),
                      store_allocate(&work->store, count, sizeof(judgement))};
    double *numbers = store_allocate(&work->store, 2 * count, sizeof *numbers);
    if (!all.by_study || !all.by_thing || !numbers) {
        return (judgements){0};
    }
    const thing *things = work->things.items;
    double doubt = score_deviation(work);
    int measured = 0;
    for (int i = 0; i < work->things.count; i++) {
        all.by_thing[i].worth = estimate_mean(&things[i].pairs.score, doubt);
        measured += things[i].is_measured;
    }
    for (int i = 0; i < work->studies.count; i++) {
        all.by_study[i] = survey(work, i, all.by_thing, numbers);
        /* The luck of the plain games as a whole is in every worth, and so in their median. */
        all.by_study[i].median_error =
            hypot(all.by_study[i].median_error, doubt / sqrt((double)work->games));
    }
    for (int i = 0; i < work->things.count; i++) {
        if (is_judged(&things[i])) {
            judge(&all.by_thing[i], &all.by_study[things[i].study], measured);
        }
    }
    return all;
}

/* ---- Spending the games ---- */

/* Each thing starts at a game of its own, so that luck in the plain games is not shared by all. */
static int choose_things(lab *work) {
    thing *things = work->things.items;
    bool has_declared = false;
    for (int i = 0; i < work->things.count; i++) {
        has_declared |= lab_study(work, things[i].study)->things != NULL;
    }
    bool has_pair = false;
    for (int64_t game = 0; game < work->games; game++) {
        has_pair |= result_of(work, work->versions, game)->status == GAME_ENDED;
    }
    int count = 0;
    for (thing *each = things; has_pair && each != things + work->things.count; each++) {
        uint64_t hash = entry_at(lab_content(work), FARO_DEFINITION, each->definition)->hash;
        each->is_measured = (lab_study(work, each->study)->things || !has_declared) &&
                            is_wanted(work, each->definition);
        each->is_open = each->is_measured;
        each->cursor = (int64_t)(hash % (uint64_t)work->games);
        count += each->is_measured;
    }
    return count;
}

static int64_t pairs_left(const thing *each, int64_t most) {
    int64_t left = each->is_open ? each->offered_count - each->tried : 0;
    return left < most ? left : most;
}

static int64_t next_game(const lab *work, thing *each) {
    do {
        each->cursor = (each->cursor + 1) % work->games;
    } while (!(each->offered[each->cursor / 8] >> each->cursor % 8 & 1));
    each->tried++;
    return each->cursor;
}

/* Things take turns, so that a stop leaves them with about as many pairs each. */
static void play_round(lab *work, int64_t pairs) {
    bool has_any = true;
    for (int64_t pair = 0; pair < pairs && has_any && !work->is_stopped; pair++) {
        has_any = false;
        for (int i = 0; i < work->things.count; i++) {
            thing *each = &LIST(work->things, thing)[i];
            if (pairs_left(each, 1)) {
                has_any = true;
                crew_add(work, (job){0, i, next_game(work, each)});
            }
        }
    }
    crew_finish(work);
}

typedef struct suspect {
    double suspicion;
    int index;
} suspect;

static int compare_suspects(const void *first, const void *second) {
    const suspect *left = first;
    const suspect *right = second;
    int order = sign_of(right->suspicion - left->suspicion);
    return order ? order : left->index - right->index;
}

static void keep_suspects(lab *work, int most) {
    judgements all = worth_judge(work);
    suspect *suspects = store_allocate(&work->store, (size_t)work->things.count, sizeof *suspects);
    if (!all.by_thing || !suspects) {
        work->is_stopped = true;
        return;
    }
    int count = 0;
    for (int i = 0; i < work->things.count; i++) {
        thing *each = &LIST(work->things, thing)[i];
        if (pairs_left(each, 1) && all.by_thing[i].suspicion < SETTLED_SUSPICION) {
            suspects[count++] = (suspect){all.by_thing[i].suspicion, i};
        }
        each->is_open = false;
    }
    qsort(suspects, (size_t)count, sizeof *suspects, compare_suspects);
    for (int i = 0; i < count && i < most; i++) {
        LIST(work->things, thing)[suspects[i].index].is_open = true;
    }
}

static int64_t games_in_round(const lab *work, int64_t pairs) {
    int64_t games = 0;
    for (int i = 0; i < work->things.count; i++) {
        games += pairs_left(&LIST(work->things, thing)[i], pairs);
    }
    return games;
}

int64_t worth_guess_games(const lab *work) {
    return work->studies.count && !work->options->pairs && !work->options->only_count ? USUAL_GAMES
                                                                                      : 0;
}

void worth_measure(lab *work) {
    int count = work->is_stopped ? 0 : choose_things(work);
    if (!count) {
        return;
    }
    int64_t pairs = work->options->pairs;
    if (!pairs) {
        pairs = USUAL_GAMES / count > LEAST_USUAL_PAIRS ? USUAL_GAMES / count : LEAST_USUAL_PAIRS;
    }
    /* Among a few things there is nothing to choose, so each gets all its pairs at once. */
    int rounds = count < LEAST_PEERS ? 1 : COUNT_OF(ROUNDS);
    for (int i = 0; i < rounds && !work->is_stopped; i++) {
        if (i > 0) {
            keep_suspects(work, (count + ROUNDS[i].one_in - 1) / ROUNDS[i].one_in);
        }
        int64_t share = rounds == 1 ? pairs : (pairs * ROUNDS[i].halves + 1) / 2;
        share = share < LEAST_PAIRS && pairs >= LEAST_PAIRS ? LEAST_PAIRS : share;
        int64_t games = games_in_round(work, share);
        work->planned = work->played + games * (i + 1 < rounds ? 2 : 1);
        play_round(work, share);
    }
}
