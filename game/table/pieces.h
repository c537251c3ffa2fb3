/* The cards as the table shows them, which while events are acted out lags behind the game. */
#ifndef PLAY_TABLE_PIECES_H
#define PLAY_TABLE_PIECES_H

#include "table/plan.h"
#include "widgets/tile.h"

typedef struct pose {
    faro_ui_point centre;
    float width;
    float angle;
    float presence; /* from 0, unseen, to 1 */
} pose;

typedef struct piece {
    faro_entity entity; /* 0, and so is its definition, if the viewer may not know it */
    faro_id definition;
    faro_zone zone;    /* 0 once it is gone */
    int slot;          /* in a zone of slots */
    uint64_t likeness; /* the same for cards that may lie on one another */
    pose now;
    pose goal;
    bool is_placed; /* `now` means something */
    bool is_flying; /* from one zone to another */
    int leader;     /* the piece that can be clicked in its stead, or itself, or -1 for none */
    int copies;     /* that lie here; 0 if it is under another */
    bool is_lit;    /* it can be picked */
    bool has_face;
    bool face_is_stale;
    tile face;
} piece;

typedef struct piece_set {
    piece *items; /* those of one zone are in its order */
    int *order;   /* of drawing: a run for each plot */
    int count;
    int capacity;
    bool is_out_of_memory;
} piece_set;

void pieces_free(piece_set *set);
/* Makes the pieces those of the game. Each that stays keeps its pose. */
void pieces_read(piece_set *set, const match *played);
/* NULL for 0, and if there is none. */
piece *pieces_find(const piece_set *set, faro_entity entity);
/* Adds one at the end of a zone. Returns NULL if memory runs out. Other pieces may move. */
piece *pieces_add(piece_set *set, faro_zone zone);
/* Takes a piece to the end of a zone; with `entity` 0, any hidden one. Returns NULL if the zone
 * `from` has no such piece. Other pieces may move. */
piece *pieces_move(piece_set *set, faro_entity entity, faro_zone from, faro_zone to);
/* Returns whether any is still on its way. */
bool pieces_advance(piece_set *set, float seconds);

#endif
