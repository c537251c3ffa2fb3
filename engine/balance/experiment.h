/* Playing one game of the lab, and noting what happens in it. */
#ifndef FARO_BALANCE_EXPERIMENT_H
#define FARO_BALANCE_EXPERIMENT_H

#include "balance/turns.h"

/* One encounter of one game. */
typedef struct meeting {
    lineup who;
    faro_number stage;
    faro_number damage;
    faro_number turns;
    faro_value is_defeat;
} meeting;

/* All that a game leaves: these cells, a game_result, its meetings, and its offers. An offer is an
 * index of the lab's `thing_numbers`. */
typedef struct outcome_head {
    faro_value causes[2]; /* by mishap_kind; 0 for none */
    faro_value sizes[2];
    faro_value meeting_count;
    faro_value offer_count;
} outcome_head;

enum {
    HEAD_CELLS = sizeof(outcome_head) / sizeof(faro_value),
    MEETING_CELLS = sizeof(meeting) / sizeof(faro_value)
};

/* What one thread needs to play one version. */
typedef struct equipment {
    faro_game *game;
    faro_game *probe;
    faro_bot *bots[FARO_MAX_SEATS];
    faro_bot *probers[2];
} equipment;

/* One thread's. Make it with bench_create. */
typedef struct bench {
    const lab *work;
    text_store store;
    equipment *equipment; /* by version, each made when it is first needed */
    stored_list cells;    /* of faro_value: outcomes are added here */
    arena outcomes;       /* copies that stay in place, for another thread to read */
    stored_list meetings;
    stored_list offers;
    stored_list ids;
    bool *is_offered; /* like the lab's `thing_numbers`, in the present game */
    bool *is_listed;
    bool *is_due; /* by study */
    /* Asked every few moves. If it says no, the game is given up. May be NULL. */
    bool (*may_go_on)(void *user);
    void *user;
} bench;

/* If memory runs out, here or later, the bench's store says so. */
void bench_create(bench *desk, const lab *work);
void bench_destroy(bench *desk);

/* Adds the job's outcome to the bench's cells. Returns false if the game was given up. */
bool experiment_play(bench *desk, job task);

/* What a game that was played again for its replay came to. */
typedef struct retelling {
    bool has_replay;
    turn_watch turn; /* if it was endless */
    const char *fault;
} retelling;

typedef enum replay_end { REPLAY_WHOLE, REPLAY_TO_ENDLESS_TURN } replay_end;

/* Plays a job again, into a replay. */
faro_status experiment_record(bench *desk, job task, replay_end end, const char *path,
                              retelling *told);

#endif
