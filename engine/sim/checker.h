/* What the checks share. Each returns false once it has found a violation. */
#ifndef FARO_SIM_CHECKER_H
#define FARO_SIM_CHECKER_H

#include "core/entities.h"
#include "faro/fuzz.h"
#include "sim/sight.h"

enum { TWIN_COUNT = 6 };

/* A second game that is given the same moves, and must go the same way. */
typedef struct twin {
    faro_game *game; /* NULL if its check is off */
    int taken_at;    /* the count of moves when it was made */
    bool is_following;
} twin;

/* What was last known of one of the state's records of entities. */
typedef struct census_line {
    faro_entity present;
    faro_entity gone; /* the last that it held before */
    bool is_found;
} census_line;

struct faro_checker {
    const faro_content *content;
    faro_checker_options options;
    faro_game *game;
    faro_game *scratch; /* disposable, for any check to use for a moment */
    faro_rng dice;      /* follows from the seed and the count of moves alone */
    bool has_failed;
    bool ran_out; /* of memory, so that a violation since then proves nothing */
    faro_violation violation;
    int64_t cases[FARO_CHECK_COUNT];
    /* A listed move that faulted when it was tried in a fork; its id is 0 if none did. */
    faro_move faulting;
    census_line *census;
    uint32_t last_serial;
    twin twins[TWIN_COUNT];
    /* The game as one seat might think it is, which is given the next move too. */
    faro_game *imagined;
    int imagining_seat; /* FARO_NO_SEAT while there is none */
    /* By record: the seats that could see its entity just before the move, or during it. */
    uint8_t *seen_by;
    uint32_t serial_before;
    sight sights[2];
    sight_depth depth; /* of a reading with texts; a shrinker narrows it */
};

bool checker_ran_out(const faro_checker *checker);

/* Notes the violation, and returns false. */
bool violate(faro_checker *checker, faro_check check, const char *format, ...) PRINTF_LIKE(3, 4);
/* Names the definition in the violation that was just noted, and returns false. */
bool blame(faro_checker *checker, faro_id definition_id);
/* Whether this is one of the decisions, one in `period`, at which something costly is done. */
bool is_sampled(const faro_checker *checker, int period, int offset);

static inline bool is_checked(const faro_checker *checker, faro_check check) {
    return checker->options.checks & FARO_CHECK_BIT(check);
}

enum { NAME_SIZE = 160 };

static inline const char *entity_text(const faro_game *game, faro_entity handle,
                                      char text[NAME_SIZE]) {
    return faro_value_format(game, FARO_TYPE_ENTITY, handle, text, NAME_SIZE);
}

/* check_state.c */
void census_begin(faro_checker *checker);
bool check_zones(faro_checker *checker);
bool check_stats(faro_checker *checker);

/* check_moves.c */
bool check_moves(faro_checker *checker);
bool check_refusals(faro_checker *checker);
/* Fills the picks of one of the scene's moves from their candidates. It need not be legal. */
void pick_at_random(faro_game *game, faro_move *move, faro_rng *rng);

/* check_twins.c */
bool twins_create(faro_checker *checker);
void twins_drop(faro_checker *checker);
/* Before the game makes the move. */
void twins_apply(faro_checker *checker, const faro_move *move);
/* Compares those that follow, and then takes those that are due afresh. */
bool check_twins(faro_checker *checker);
bool check_watching(faro_checker *checker);

/* check_views.c */
bool check_views(faro_checker *checker);
/* Before and after the game makes a move. */
void views_apply(faro_checker *checker, const faro_move *move);
bool check_events(faro_checker *checker);

#endif
