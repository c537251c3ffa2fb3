/* The hero, its allies and the enemies as they are shown, which lags behind the game while events
 * play. */
#ifndef PLAY_COMBAT_FIGHTERS_H
#define PLAY_COMBAT_FIGHTERS_H

#include "combat/intent.h"
#include "faro/show.h"
#include "match/backlog.h"
#include "stage/stage.h"

#define MAX_FIGHTERS 100
#define MAX_STATUSES 128
#define MAX_BAR_LAYERS 6
#define LUNGE_SECONDS 0.44F
#define PULSE_SECONDS 0.36F

typedef struct shown_status {
    faro_entity entity;
    faro_id definition;
    faro_number stacks;
    faro_number potency;
    faro_ui_tween pulse;
} shown_status;

/* From left to right. */
typedef enum fighter_side { SIDE_HERO, SIDE_ALLY, SIDE_ENEMY } fighter_side;
typedef enum fighter_fate { FATE_STANDING, FATE_DIED, FATE_FLED, FATE_VANISHED } fighter_fate;

typedef struct fighter {
    faro_entity entity;
    faro_id definition;
    fighter_side side;
    fighter_fate fate;
    faro_number hp;
    faro_number max_hp;
    faro_number block;
    faro_number phase;
    faro_value is_minion;
    faro_value guards;
    shown_status statuses[MAX_STATUSES];
    int status_count;
    intent plan;
    faro_layer layers[MAX_BAR_LAYERS];
    int layer_count;

    faro_ui_image figure;
    faro_ui_image old_figure; /* which fades as a phase changes */
    faro_ui_point size;       /* of the figure, at a scale of 1 */
    float x;
    float goal_x;
    float scale;
    float goal_scale;
    float room;       /* the width of its place in the row */
    float ground;     /* that it stands on */
    float ceiling;    /* the top of its place if a crowd stands in ranks, or else 0 */
    float bar_length; /* follows its maximum */
    float bar;        /* the share of its health bar that is filled */
    float trail;      /* follows the bar slowly, to show what was lost */
    faro_ui_tween entrance;
    faro_ui_tween lunge;
    faro_ui_tween hop;
    faro_ui_tween hit;
    faro_ui_tween guard;
    faro_ui_tween change;
    faro_ui_tween new_plan;
    faro_ui_tween departure;
} fighter;

/* From left to right, so the hero is the first. */
typedef struct fighter_row {
    fighter items[MAX_FIGHTERS];
    int count;
    int unshown; /* how many more there are than it has room for */
    faro_ui_tween quake;
} fighter_row;

/* These return NULL if it is not shown. */
fighter *fighters_find(fighter_row *row, faro_entity entity);
shown_status *fighters_find_status(fighter_row *row, faro_entity entity);

/* Makes the row what it was before the coming events. Returns whether it must be arranged anew. */
bool fighters_read(fighter_row *row, const stage *host, const backlog *coming);
/* Reads intents and bar layers, which only the game's present state can give. */
void fighters_read_outlook(fighter_row *row, const match *played);
/* Returns NULL if it is shown already or there is no room. Other fighters may move in memory. */
fighter *fighters_admit(fighter_row *row, const stage *host, const backlog *coming,
                        faro_entity entity, faro_id definition);
/* Does nothing unless that number of a fighter or a status is shown. */
void fighters_change(fighter_row *row, const match *played, faro_entity entity, faro_id stat,
                     faro_value value);
void fighters_remove_status(fighter_row *row, faro_entity status);
/* At the end of the fight. */
void fighters_stand_down(fighter_row *row, bool won);
/* If `still`, nothing slides. */
bool fighters_update(fighter_row *row, float seconds, bool still);

void fighter_read_figure(fighter *shown, const stage *host);
void fighter_leave(fighter *shown, fighter_fate fate);
void fighter_add_status(fighter *shown, const match *played, const backlog *coming,
                        faro_entity status, faro_id definition);
void fighter_pulse_status(fighter *shown, faro_id definition);
bool fighter_is_in_ranks(const fighter *shown);
/* Its figure at rest, the middle of that, and the place of its intent. */
faro_ui_rect fighter_box(const fighter *shown);
faro_ui_point fighter_heart(const fighter *shown);
faro_ui_point fighter_crown(const fighter *shown);

#endif
