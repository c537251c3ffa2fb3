/* The balance lab: win rates, where games end, and the worth of each card by paired games.
 * docs/balance.md has the method, the files, and the columns of each table. */
#ifndef FARO_BALANCE_H
#define FARO_BALANCE_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FARO_BALANCE_DEFAULT_GAMES 3000
#define FARO_BALANCE_MAX_GAMES 1000000
#define FARO_BALANCE_MAX_SWEEP 40

/* One number of content, and the values to try in its place. */
typedef struct faro_balance_sweep {
    const char *sort; /* a kind such as "card", or whatever else a patch can name */
    const char *name;
    const char *path; /* as a patch writes it: "values.damage" */
    const faro_number *values;
    int value_count;
} faro_balance_sweep;

typedef struct faro_balance_options {
    const faro_load_options *load; /* what the content was loaded with; only a sweep needs it */
    const char *scenario;          /* the default one if NULL */
    /* One for each seat, or one for all. With none, the game's own bot plays, or else "greedy". */
    const char *const *bots;
    int bot_count;
    uint64_t seed; /* game i has the seed `seed + i` */
    int64_t games; /* of each version of the game */
    int64_t pairs; /* for each thing, on average; by default what 30,000 games allow */
    int threads;   /* 1 by default. No result depends on it */
    const faro_option *options;
    int option_count;
    const faro_option *by; /* options whose values, with commas between, the games take in turn */
    int by_count;
    /* "wins", "evaluation", "stage" or a metric. By default it is what the packs' studies say. */
    const char *score;
    const char *const *only; /* the definitions, kinds or packs whose worth is measured */
    int only_count;
    bool no_worth;               /* implied by `against` and `sweep`, unless `only` is given */
    const faro_content *against; /* another version of the game, to compare on the same seeds */
    const faro_balance_sweep *sweep;
    /* Where the report goes. By default "balance", or ".balance" if that would lie in a pack. */
    const char *folder;
    /* Called often on the caller's thread. `planned` grows once the things are known. Returning
     * false stops the work: the report is partial, and the same options later carry it on. */
    bool (*progress)(int64_t played, int64_t planned, void *user);
    void *user;
} faro_balance_options;

/* A finished or partial report. It needs no content. */
typedef struct faro_balance faro_balance;

/* Plays the games, and writes the page, the data and the replays. The caller destroys `*made`,
 * which is NULL on failure. FARO_REFUSED is for wrong options, and FARO_BAD_INPUT for a file that
 * cannot be written or a game that cannot be played; the report says why. */
faro_status faro_balance_run(const faro_content *content, const faro_balance_options *options,
                             faro_balance **made, faro_report *report);
/* Frees the results, which may be NULL. The files stay. */
void faro_balance_destroy(faro_balance *balance);

/* The folder that holds the files. `balance` owns the text. */
const char *faro_balance_folder(const faro_balance *balance);
/* Whether the work was stopped before its end. */
bool faro_balance_is_partial(const faro_balance *balance);
/* The text of balance.json. `balance` owns it. */
const char *faro_balance_json(const faro_balance *balance);

/* How many rows a table such as "worth" has; 0 if there is no such table. */
int faro_balance_row_count(const faro_balance *balance, const char *table);
/* A cell as text, which `balance` owns. It is empty if it has no value, or does not exist. */
const char *faro_balance_text(const faro_balance *balance, const char *table, int row,
                              const char *column);
/* A cell as a number, or 0 if it holds none. */
double faro_balance_number(const faro_balance *balance, const char *table, int row,
                           const char *column);

#ifdef __cplusplus
}
#endif
#endif
