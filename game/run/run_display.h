/* What the window keeps of a run from one scene to the next. The stage owns it. */
#ifndef PLAY_RUN_RUN_DISPLAY_H
#define PLAY_RUN_RUN_DISPLAY_H

#include "run/changes.h"

#define MAX_PULSES 8
#define MAX_PLANNED_MOVES 64

/* A number on the bar, which eases to its value and says by how much that changed. */
typedef struct eased_number {
    faro_number value;
    float lag; /* what is shown, less the value */
    faro_number difference;
    faro_ui_tween notice;
} eased_number;

typedef struct run_display {
    bool is_following;
    faro_game *earlier; /* the game as it was last shown */
    changes changed;
    eased_number health;
    eased_number maximum_health;
    eased_number gold;
    struct {
        faro_entity item;
        faro_ui_tween swell;
    } pulses[MAX_PULSES];
    int next_pulse;
    /* What the player has taken up in a list, for the fight behind it. */
    faro_entity to_aim;
    faro_entity card_to_take;
    bool is_to_invoke;

    /* These are the labels of regions, which must outlive the frame. */
    char health_text[2 * FARO_NUMBER_TEXT_SIZE];
    char gold_text[FARO_NUMBER_TEXT_SIZE];
    char floor_text[96];

    region explained; /* what `tip` is about, until the game changes */
    tooltip tip;

    /* Another seed starts the game afresh, and these then make the player's choices again. */
    faro_move planned_moves[MAX_PLANNED_MOVES];
    int planned_count;
} run_display;

/* Returns NULL if memory runs out. */
run_display *run_display_create(const faro_content *content);
void run_display_destroy(run_display *display);
/* Call it when the game is left for another. */
void run_display_forget(run_display *display);
/* Follows the game, and returns whether anything moved. While the scene is acting out events, what
 * they brought the hero waits. */
bool run_display_update(stage *host, float seconds, bool scene_is_behind);

/* Returns the difference that it will announce. */
faro_number eased_number_set(eased_number *number, faro_number value, bool announced);
faro_number eased_number_shown(const eased_number *number);

#endif
