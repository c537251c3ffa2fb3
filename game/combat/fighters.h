/* The hero and the enemies as they are shown, which lags behind the game while events play. */
#ifndef PLAY_COMBAT_FIGHTERS_H
#define PLAY_COMBAT_FIGHTERS_H

#include "combat/intent.h"

#define MAX_FIGHTERS 33
#define MAX_STATUSES 32

typedef struct shown_status {
    faro_entity entity;
    faro_id definition;
    faro_number stacks;
    faro_ui_tween pulse;
} shown_status;

typedef struct fighter {
    faro_entity entity;
    faro_id definition;
    bool is_hero;
    bool fallen;
    faro_number hp;
    faro_number max_hp;
    faro_number block;
    shown_status statuses[MAX_STATUSES];
    int status_count;
    intent plan;

    float x;
    float goal_x;
    float room;  /* the width of its place in the row */
    float bar;   /* the share of its health bar that is filled */
    float trail; /* follows the bar slowly, to show what was lost */
    faro_ui_tween entrance;
    faro_ui_tween lunge;
    faro_ui_tween hop;
    faro_ui_tween hit;
    faro_ui_tween guard;
    faro_ui_tween fall;
} fighter;

typedef struct fighter_row {
    fighter items[MAX_FIGHTERS];
    int count;
} fighter_row;

/* These return NULL if it is not shown. */
fighter *fighters_find(fighter_row *row, faro_entity entity);
shown_status *fighters_find_status(fighter_row *row, faro_entity entity);

/* Shows the fighters that the game has and the row does not. */
void fighters_admit(fighter_row *row, const match *played);
/* Makes every number, status and intent that of the game. */
void fighters_catch_up(fighter_row *row, const match *played);
bool fighters_update(fighter_row *row, float seconds);
void fighters_remove_status(fighter_row *row, faro_entity status);

void fighter_fall(fighter *shown);
/* Draws the eye to a status, and first adds it if the fighter shows none of its definition. */
void fighter_show_status(fighter *shown, shown_status status);
/* The most room that its figure takes. */
faro_ui_rect fighter_box(const fighter *shown);

#endif
