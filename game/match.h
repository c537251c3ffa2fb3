/* The game being played, and its replay. Functions that return false have said why. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "faro/profile.h"
#include "faro/record.h"
#include "faro/sim.h"
#include "known_ids.h"

/* The seat of the hero of a battler. With more seats, see `viewer`. */
#define OWN_SEAT 0

typedef struct match {
    const faro_content *content;
    faro_game *game;                /* not started while the title shows */
    int viewer;                     /* the seat whose view is on the screen */
    faro_bot *bots[FARO_MAX_SEATS]; /* NULL for a person */
    const char *bot_names[FARO_MAX_SEATS];
    faro_profile *profile; /* NULL if none is kept */
    faro_start_options start;
    known_ids ids;
    faro_recorder *recorder;
    const char *replay_path;
    bool replay_failed;
} match;

/* Close the match whether or not this succeeds. */
bool match_open(match *played, const faro_content *content, const faro_start_options *options);
/* Returns false if any replay could not be written. */
bool match_close(match *played);
bool match_record(match *played, const char *path);
/* Starts the scenario again. Its replay goes to a new, numbered file. */
bool match_restart(match *played, uint64_t seed);
faro_status match_apply(match *played, const faro_move *move);

/* Seats a bot, or for "human" a person, by each name. With no names, bots take all but seat 0. */
bool match_seat(match *played, const char *const *names, int count);
/* Makes sure that a person has a seat. */
void match_seat_a_person(match *played);
bool match_bot_is_to_move(const match *played);
/* Returns NULL if the bot finds none. After `faults` at this decision, it tries the moves in turn.
 */
const faro_move *match_bot_move(match *played, int faults);

/* A zone of the own seat, or a shared one. */
faro_zone match_zone(const match *played, faro_id zone);
faro_value match_stat(const match *played, faro_entity entity, faro_id stat);
const char *match_title(const match *played, faro_id definition);

#endif
