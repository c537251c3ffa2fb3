/* A game as one seat sees it, and the words for what is in it. */
#ifndef FARO_CLI_VIEWPOINT_H
#define FARO_CLI_VIEWPOINT_H

#include "seating.h"

typedef struct viewpoint {
    faro_game *game;
    /* While a move is told: the game before it, which still has what the move destroyed. */
    const faro_game *earlier;
    faro_game *scratch; /* for what would be, such as an upgraded card */
    const faro_content *content;
    const seating *seats;
    int viewer;
    int width;        /* of the page */
    bool has_kit;     /* the battler kit, with one hero */
    bool has_run;     /* and its pack "runs" */
    bool has_profile; /* one is kept, so there is a player to remember hints for */
} viewpoint;

/* These take the constants of faro/names.h. */
faro_value stat_named(const viewpoint *view, faro_entity entity, const char *stat);
faro_value game_stat(const viewpoint *view, const char *stat);
faro_value hero_stat(const viewpoint *view, const char *stat);
faro_value defined_stat(const viewpoint *view, faro_id definition, const char *stat);
/* A formula of a definition, as the hero. */
faro_value defined_field(const viewpoint *view, faro_id definition, const char *field);
/* Seat 0's, unless it is shared. */
faro_zone zone_named(const viewpoint *view, const char *zone);
bool is_named(const viewpoint *view, faro_category category, faro_id id, const char *name);
bool is_of_kind(const viewpoint *view, faro_id definition, const char *kind);
bool is_a(const viewpoint *view, faro_entity entity, const char *kind);
/* Whether players are shown an attachment. */
bool is_on_show(const viewpoint *view, faro_entity attachment);
/* Whether the core or the kit declares it, and not the game or a mod. */
bool is_built_in(const viewpoint *view, faro_category category, faro_id id);
bool is_in_a_fight(const viewpoint *view, const faro_game *game);
faro_entity hero_of(const viewpoint *view);
const char *title_of(const viewpoint *view, faro_id definition);

/* FARO_NO_SEAT unless the entity is a seat's player. */
int seat_of_player(const viewpoint *view, faro_entity entity);
/* Whether the viewer can see it now, or could before or during the move. */
bool can_see(const viewpoint *view, faro_entity entity);
/* Whether the viewer may know a move's pick. A choice shows its candidates to whoever chooses. */
bool can_see_pick(const viewpoint *view, faro_entity pick);
/* What the viewer may know of a zone, with 0 for a hidden entity. The caller frees the result. */
faro_entity *view_zone(const faro_game *game, faro_zone zone, int viewer, int *count);
/* The same, of the present game and viewer, without the hidden ones. */
faro_entity *visible_in(const viewpoint *view, const char *zone, int *count);

/* "player 1" for seat 0, or "bot 1": players count from 1, here as in the window. */
void add_seat_name(text *line, const viewpoint *view, int seat);
/* Labels start in lower case unless they are titles: "you", "bot 2 (eager)", "Pylon 2". */
void add_seat_label(text *line, const viewpoint *view, int seat);
void add_definition_label(text *line, const viewpoint *view, faro_id definition, int level);
void add_entity_label(text *line, const viewpoint *view, faro_entity entity);
/* "your hand", "bot 2's hand", "the supply". */
void add_zone_label(text *line, const viewpoint *view, faro_zone zone);
void add_value_label(text *line, const viewpoint *view, faro_type type, faro_value value);
/* "Play Jab on Maw", with no more than the first `pick_count` picks. */
void add_move_label(text *line, const viewpoint *view, const faro_move *move, int pick_count);
/* With the seats in it named as they are here. */
void add_description(text *line, const viewpoint *view, const faro_text *description);
/* The same for a text that has no spans, such as the reason for a refusal. */
void add_engine_words(text *line, const viewpoint *view, const char *words);
void add_number(text *line, faro_number number);
/* A number as text, until the end of the block. */
#define DIGITS_OF(number) faro_number_format(number, (char[FARO_NUMBER_TEXT_SIZE]){0})
void add_lower_case(text *line, const char *words);
/* "oil 3/10". */
void add_stat(text *line, const viewpoint *view, faro_entity entity, faro_id stat);
/* Whether a stat is for players' eyes, and is neither an entity nor a list. */
bool is_plain_stat(const viewpoint *view, faro_id stat);
/* Whatever the case of ASCII letters. */
bool has_words(const char *sentence, const char *words);
/* The non-hidden numbers and words of an entity, and the flags that are set: "cost 3, money 2".
 * A stat that holds a player counts too. */
void add_stats(text *line, const viewpoint *view, faro_entity entity, bool with_zeros);
/* Capitalises what was added from byte `start` on. */
void capitalise(text *line, size_t start);

#endif
