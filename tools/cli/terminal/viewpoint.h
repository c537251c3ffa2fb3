/* A game as one seat sees it, and the words for what is in it. */
#ifndef FARO_CLI_VIEWPOINT_H
#define FARO_CLI_VIEWPOINT_H

#include "seating.h"

typedef struct viewpoint {
    faro_game *game;
    /* While a move is told: the game before it, which still has what the move destroyed. */
    const faro_game *earlier;
    const faro_content *content;
    const seating *seats;
    int viewer;
    int width; /* of the page */
    bool is_fight;
} viewpoint;

/* These take the constants of faro/names.h. */
faro_value stat_named(const viewpoint *view, faro_entity entity, const char *stat);
faro_zone zone_named(const viewpoint *view, const char *zone, int seat);

/* FARO_NO_SEAT unless the entity is a seat's player. */
int seat_of_player(const viewpoint *view, faro_entity entity);
/* Whether the viewer can see it now, or could before the move. */
bool can_see(const viewpoint *view, faro_entity entity);
/* What the viewer may know of a zone, with 0 for a hidden entity. The caller frees the result. */
faro_entity *view_zone(const faro_game *game, faro_zone zone, int viewer, int *count);

/* Labels start in lower case unless they are titles: "you", "seat 1 (eager)", "Pylon 2". */
void add_seat_label(text *line, const viewpoint *view, int seat);
void add_entity_label(text *line, const viewpoint *view, faro_entity entity);
/* "your hand", "seat 1's hand", "the supply". */
void add_zone_label(text *line, const viewpoint *view, faro_zone zone);
void add_value_label(text *line, const viewpoint *view, faro_type type, faro_value value);
/* "Play Jab on Maw", with no more than the first `pick_count` picks. */
void add_move_label(text *line, const viewpoint *view, const faro_move *move, int pick_count);
void add_number(text *line, faro_number number);
void add_lower_case(text *line, const char *words);
/* The non-hidden numbers and words of an entity, and the flags that are set: "cost 3, money 2". */
void add_stats(text *line, const viewpoint *view, faro_entity entity, bool with_zeros);
/* Capitalises what was added from byte `start` on. */
void capitalise(text *line, size_t start);

#endif
