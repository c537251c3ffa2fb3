/* One run of the lab: what is to be played, and what has come of it so far. */
#ifndef FARO_BALANCE_LAB_H
#define FARO_BALANCE_LAB_H

#include "base/text_store.h"
#include "core/options.h"
#include "core/study.h"
#include "faro/balance.h"
#include "sim/moments.h"

#define LIST(list, type) ((type *)(list).items)

enum { MAX_FACTORS = 8, MAX_ENCOUNTER_SIZE = 6, NO_THING = -1 };

/* An option whose values the games take in turn. */
typedef struct factor {
    const char *name;
    stored_list values; /* of const char * */
    int stride;         /* how many games in a row have one value */
} factor;

/* The definitions that name an encounter, in order, and then zeros. */
typedef struct lineup {
    faro_value ids[MAX_ENCOUNTER_SIZE];
} lineup;

typedef struct encounter_tally {
    lineup who;
    moments damage;
    moments turns;
    moments stage;
    faro_number worst;
    int64_t defeats;
} encounter_tally;

typedef enum score_source { SCORE_BY_VALUE, SCORE_BY_EVALUATION, SCORE_BY_WINS } score_source;

/* The game as it is, with a mod, or with one value of a sweep. */
typedef struct version {
    const faro_content *content;
    faro_content *owned;
    const char *name;
    const char *mod;   /* the folder that a sweep wrote for it, or NULL */
    faro_number value; /* that the sweep set */
    faro_id scenario;
    int metric_count;
    gauges reads; /* a stage or score without a value is the count of moves */
    score_source scoring;
    option_list *starts; /* for each combination of the factors */
    faro_value *results; /* a game_result for each game */
    int64_t played;
    stored_list encounters; /* of encounter_tally */
} version;

typedef enum game_status { GAME_ENDED, GAME_FAULTED, GAME_SKIPPED } game_status;

/* Made of faro_value alone, as are all parts of an outcome. */
typedef struct game_result {
    faro_value status;
    faro_value winners;
    faro_number stage;
    faro_number numbers[]; /* each seat's score, and then the metrics */
} game_result;

/* Differences between the games of pairs. */
typedef struct pairing {
    moments score;
    int64_t gained; /* pairs won only with the change */
    int64_t lost;
    int64_t changed; /* pairs that ended otherwise */
} pairing;

/* A definition whose worth one study measures. */
typedef struct thing {
    int study; /* in the lab's `studies` */
    faro_id definition;
    uint8_t *offered; /* a bit for each plain game that it can be measured in */
    int64_t offered_count;
    bool is_measured;
    bool is_open; /* it gets more pairs in the next round */
    int64_t cursor;
    int64_t tried;
    int64_t dropped;
    pairing pairs;
    /* The games of the pairs in which it did the least and the most good. */
    int64_t extreme_games[2];
    faro_number extremes[2];
} thing;

/* One game to play. */
typedef struct job {
    int version;
    int thing; /* that is given or withheld, or NO_THING */
    int64_t game;
} job;

typedef enum mishap_kind { MISHAP_ENDLESS, MISHAP_FAULT } mishap_kind;

/* Endless turns, or faults, that have one cause. */
typedef struct mishap {
    mishap_kind kind;
    /* The commonest part of a turn; or a hash of a fault above the first definition that it blames.
     */
    faro_value cause;
    faro_value size; /* of the example; the smallest is kept */
    job example;
    int64_t games;
} mishap;

typedef struct lab {
    const faro_balance_options *options;
    faro_report *report;
    text_store store;
    const char *folder;
    int seat_count;
    const char *bots[FARO_MAX_SEATS];
    stored_list fixed; /* of faro_option, for every game */
    factor factors[MAX_FACTORS];
    int factor_count;
    int combinations;
    int64_t games;
    version *versions; /* the game as it is comes first */
    int version_count;
    /* Of const study *: those that measure worth. The last stands in if no other finds a thing. */
    stored_list studies;
    int *thing_numbers; /* by study and definition, from 1; 0 until it is offered */
    stored_list things;
    stored_list mishaps;
    int64_t played;
    int64_t planned;
    bool is_stopped;
    struct crew *crew;
    struct logbook *logbook;
} lab;

static inline const faro_content *lab_content(const lab *work) {
    return work->versions[0].content;
}

static inline const study *lab_study(const lab *work, int index) {
    return LIST(work->studies, const study *)[index];
}

static inline const char *method_of(const study *by) {
    return by->give ? "given" : by->withhold ? "withheld" : "avoided";
}

/* The seat whose cards are changed in a game. Each combination of options gets each in turn. */
static inline int lab_seat(const lab *work, int64_t game) {
    return (int)(game / work->combinations % work->seat_count);
}

static inline int factor_value(const factor *of, int64_t game) {
    return (int)(game / of->stride % of->values.count);
}

static inline size_t result_cells(const lab *work, const version *of) {
    return sizeof(game_result) / sizeof(faro_value) + (size_t)(work->seat_count + of->metric_count);
}

static inline game_result *result_of(const lab *work, const version *of, int64_t game) {
    return (game_result *)(of->results + (size_t)game * result_cells(work, of));
}

static inline bool is_won_by(const game_result *result, int seat) {
    return result->winners == (faro_value)1 << seat;
}

#endif
