/* The bar across the top of every scene of a run, and of a fight without one. */
#ifndef PLAY_RUN_RUN_BAR_H
#define PLAY_RUN_RUN_BAR_H

#include "match/backlog.h"
#include "stage/stage.h"

/* With relics. */
#define RUN_BAR_HEIGHT 92.0F

/* What a fight knows better than the game's state does. Zero is right outside a fight. */
typedef struct run_bar_options {
    bool has_health; /* show these two, which follow the animation, in place of the hero's */
    faro_number health;
    faro_number maximum_health;
    const backlog *coming; /* while events are acted out: relics and the belt then go by them */
    const char *caption;   /* such as the turn; it stands beside the floor */
    faro_entity held;      /* the consumable or relic that is being aimed */
} run_bar_options;

/* Draw it over the scene. `options` may be NULL. */
void run_bar_draw(stage *host, const run_bar_options *options);
/* Draws its tooltip, and whatever is flying to it. Draw this last of all. */
void run_bar_draw_tooltip(stage *host);
/* Returns whether the input was the bar's. */
bool run_bar_handle(stage *host, const input *given);
/* The consumable or relic that the player has just chosen to use on an enemy, given once; else 0.
 * A fight asks in its `update`, aims it, and applies "use". */
faro_entity run_bar_take_aim(stage *host);
/* Where a relic, a consumable or a card of the deck is on the bar. Returns false for anything else.
 */
bool run_bar_locate(const stage *host, faro_entity item, faro_ui_rect *rect);
/* Makes a relic or consumable swell for a moment, as when it acts. */
void run_bar_pulse(stage *host, faro_entity item);
/* Shows the hero's gold change to this, ahead of the end of the animation. */
void run_bar_show_gold(stage *host, faro_number gold);
/* Call it before a move that takes an item from `origin`, so that it flies from there. */
void run_bar_expect(stage *host, faro_entity item, faro_ui_rect origin);

#endif
