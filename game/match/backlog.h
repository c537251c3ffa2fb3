/* The events that are yet to be acted out. The game has long finished with them, so they also tell
 * how things stood at the moment that is on the screen. */
#ifndef PLAY_MATCH_BACKLOG_H
#define PLAY_MATCH_BACKLOG_H

#include "match/match.h"

#define MAX_BACKLOG_EVENTS 2048

typedef struct backlog {
    faro_event events[MAX_BACKLOG_EVENTS];
    int count;
    int next;
} backlog;

/* Adds the events of the move that has just been made. Those past the limit are left out. */
void backlog_append(backlog *coming, const match *played);
/* The next event of a signal whose field at `index` is `value`, or NULL if there is none before the
 * next of the signal `until`, which may be NULL. An index below 0 matches any event. */
const faro_event *backlog_find(const backlog *coming, const match *played, const char *signal,
                               int index, faro_value value, const char *until);

/* These go by the moment on the screen. */
bool backlog_is_unborn(const backlog *coming, const match *played, faro_entity entity);
/* That of `definition`, if the entity has since gone unchanged. */
faro_value backlog_stat(const backlog *coming, const match *played, faro_entity entity,
                        faro_id definition, faro_id stat);
/* 0 if the entity has since gone unmoved. */
faro_zone backlog_zone(const backlog *coming, const match *played, faro_entity entity);
int backlog_zone_count(const backlog *coming, const match *played, faro_zone zone);

/* The places of fields in the signals that tell of changes. */
enum { SUBJECT, MOVED_FROM, MOVED_TO };
enum { CHANGED_STAT = 1, CHANGED_BEFORE, CHANGED_AFTER };

#endif
