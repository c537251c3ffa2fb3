/* What a scene lays before the hero: its options, rewards or wares. */
#ifndef PLAY_RUN_OFFERS_H
#define PLAY_RUN_OFFERS_H

#include "run/reading.h"
#include "widgets/exhibit.h"
#include "widgets/lettering.h"

typedef struct offer {
    faro_entity entity;
    exhibit shown;
    faro_number price;
    faro_value bundle;
    bool on_sale;
    bool gone;  /* it keeps its place, so that nothing else slides under the pointer */
    bool taken; /* it is gone, and to the hero */
    char refusal[REFUSAL_SIZE]; /* empty if it can be taken */
} offer;

typedef struct offer_list {
    const char *zone;
    const char *move;
    faro_id scene;
    offer *items;
    int count;
} offer_list;

/* Reads a zone, whose entities that move takes. Returns false if memory runs out. */
bool offers_open(offer_list *list, const match *played, const char *zone, const char *move);
void offers_close(offer_list *list);
/* Whether the game waits for a move in the list's scene. If not, it is best left as it was. */
bool offers_are_current(const offer_list *list, const match *played);
/* Reads the zone again. Returns false if memory runs out, and some are left out. */
bool offers_refresh(offer_list *list, const match *played);
lettering_entry offer_entry(const offer *shown, float size);
/* Makes the move. What it gives the hero flies from `origin`. Returns whether it was made. */
bool offers_take(const offer_list *list, stage *host, int index, faro_ui_rect origin);

#endif
