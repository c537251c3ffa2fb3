/* The widgets as they are shown, which lags behind the game while events play. */
#ifndef PLAY_SHELVES_SHELF_ITEMS_H
#define PLAY_SHELVES_SHELF_ITEMS_H

#include "shelves/shelves.h"
#include "widgets/readout.h"

enum { MAX_SHELF_ITEMS = 256, MAX_TOKENS = 24 };

/* An entity of a zone. */
typedef struct token {
    faro_entity entity; /* 0 if it is hidden from the viewer */
    faro_id definition;
    int copies;
    int slot; /* its place in the row */
    faro_number count;
    faro_value raised;
    float position; /* slides to `slot` */
    faro_ui_tween pulse;
    faro_ui_rect rect; /* with no width while it is not drawn */
} token;

typedef struct shelf_item {
    faro_placed_widget placed;
    faro_value value; /* of its stat; for a zone, how many slots it shows */
    char words[READOUT_TEXT_SIZE];
    faro_ui_tween pulse;
    faro_ui_rect rect; /* where it was last drawn */
    faro_zone zone;
    int total; /* in the zone, which may be more than there are tokens */
    token tokens[MAX_TOKENS];
    int token_count;
} shelf_item;

typedef struct shelf_list {
    shelf_item items[MAX_SHELF_ITEMS];
    int count;
} shelf_list;

struct shelves {
    shelf_list now;
    shelf_list before; /* while `now` is read anew */
    /* What the stage had when it was read. */
    int changes;
    faro_id scene;
    int visit;
    region explained;
    tooltip tip;
};

bool shelf_holds(const shelf *where, const shelf_item *item);
/* Returns NULL if no widget shows the entity. `item` may be NULL. */
token *shelves_find_token(const stage *host, faro_entity entity, shelf_item **item);

/* How much widgets give up, so that more of them fit on a shelf. */
typedef enum shelf_squeeze { SQUEEZE_NONE, SQUEEZE_HEIGHT, SQUEEZE_BOTH } shelf_squeeze;

/* The size that it would like, within that of the shelf. It has no width if it shows nothing. */
faro_ui_point shelf_item_size(const shelf_item *item, stage *host, faro_ui_rect room,
                              shelf_squeeze squeeze);
void shelf_item_draw(shelf_item *item, stage *host, faro_ui_rect rect, bool is_aiming);

#endif
