/* The game being played, who plays it, and its replay. Functions that return false have said why.
 */
#ifndef PLAY_MATCH_MATCH_H
#define PLAY_MATCH_MATCH_H

#include "faro/profile.h"
#include "faro/record.h"
#include "faro/recording.h"
#include "faro/sim.h"
#include "match/known_ids.h"

/* The seat of the hero of a battler. With more seats, see `viewer`. */
#define OWN_SEAT 0
/* In the place of a bot's name. */
#define PERSON "human"

typedef struct match {
    const faro_content *content;
    faro_game *game;                /* never started, or left as it was, while the title shows */
    int viewer;                     /* the seat whose view is on the screen */
    faro_bot *bots[FARO_MAX_SEATS]; /* NULL for a person */
    char bot_names[FARO_MAX_SEATS][512];
    faro_profile *profile; /* NULL if none is kept */
    faro_start_options start;
    known_ids ids;
    bool no_console;
    struct omissions *omitted; /* the stage's; NULL while there is none */

    /* The stage's own. */
    faro_game *spare; /* saves are loaded into it, so that a failure changes nothing */
    int seat_count;
    faro_recording *recording; /* it outlives the match */
} match;

/* Starts no game. Close the match whether or not this succeeds. */
bool match_open(match *played, const faro_content *content, const faro_start_options *options);
/* End the replay of its game first. */
void match_close(match *played);
void match_end_replay(match *played);
/* Opens `next` as `played` is, under other content, and if `with_game` carries its game over.
 * The report may say why not; then close `next`. Else it must go to match_replace. */
bool match_open_like(match *next, const match *played, const faro_content *content, bool with_game,
                     faro_report *report);
/* Closes `played`, and moves `next` there. */
void match_replace(match *played, const match *next);
/* Each game that is started or loaded has a replay of its own. */
bool match_start(match *played, uint64_t seed, bool with_profile);
/* Goes on with the game in `spare`. */
bool match_take_spare(match *played);
/* Why a person may not make this move, though the rules would take it; else NULL. */
const char *match_forbids(const match *played, const faro_move *move);
faro_status match_apply(match *played, const faro_move *move);
bool match_lacks_replay(const match *played);
/* A run whose character is yet to be chosen is not one to come back to. */
bool match_is_being_set_up(const match *played);

/* Seats a bot or a PERSON by each name. One name takes every seat, and with none, bots take all
 * but seat 0. */
bool match_seat(match *played, const char *const *names, int count);
/* Makes sure that a person has a seat. */
void match_seat_a_person(match *played);
int match_person_count(const match *played);
/* Seat 0 if there is none. */
int match_first_person(const match *played);
bool match_bot_is_to_move(const match *played);
/* Returns NULL if the bot finds none. After `faults` at this decision, it tries the moves in turn.
 */
const faro_move *match_bot_move(match *played, int faults);

/* A zone of the viewer's seat, or a shared one. */
faro_zone match_zone(const match *played, faro_id zone);
faro_value match_stat(const match *played, faro_entity entity, faro_id stat);
/* Rounded down, and held within the range of an int. */
int match_whole(faro_number number);
const char *match_title(const match *played, faro_id definition);

#endif
