/* The game being played, and its replay. Functions that return false have said why. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "faro/record.h"
#include "known_ids.h"

/* The seat of the person at the window. */
#define OWN_SEAT 0

typedef struct match {
    const faro_content *content;
    faro_game *game;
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
/* Starts the scenario again with the next seed. Its replay goes to a new, numbered file. */
bool match_restart(match *played);
faro_status match_apply(match *played, const faro_move *move);

/* A zone of the own seat, or a shared one. */
faro_zone match_zone(const match *played, faro_id zone);
faro_value match_stat(const match *played, faro_entity entity, faro_id stat);
const char *match_title(const match *played, faro_id definition);

#endif
