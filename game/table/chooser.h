/* For a move or a pick that cannot be pointed at on the table. It comes in a panel, beside which
 * the table can still be read; only rooms are picked on their map instead. */
#ifndef PLAY_TABLE_CHOOSER_H
#define PLAY_TABLE_CHOOSER_H

#include "run/map_sheet.h"
#include "stage/stage.h"
#include "widgets/tile.h"

enum { CHOOSER_MOVES = 256, CHOOSER_PAGE = 21 };

struct tabletop;

typedef enum chooser_kind {
    CHOOSER_CLOSED,
    CHOOSER_OF_MOVES,
    CHOOSER_OF_VALUES,
    CHOOSER_OF_ROOMS,
    CHOOSER_OF_NUMBER
} chooser_kind;

typedef struct chooser_cell {
    char label[192];
    char place[192]; /* where an entity is */
    bool is_refused;
    tile face;
} chooser_cell;

typedef struct chooser {
    chooser_kind kind;
    faro_type type; /* of the values, which are the gesture's options */
    bool has_tiles;
    faro_id moves[CHOOSER_MOVES];
    faro_entity subject; /* the first pick of those moves, or 0 */
    faro_ui_rect rect;   /* empty until it is first drawn */
    float cell_width;
    float cell_height;
    int page_size;
    int count;
    int page;
    int read_page; /* that the cells are of, or -1 */
    chooser_cell cells[CHOOSER_PAGE];
    char digits[FARO_NUMBER_TEXT_SIZE];
    gallery rooms;
    map_sheet map;
} chooser;

void chooser_open_moves(chooser *panel, const faro_id *moves, int count, faro_entity subject);
void chooser_open_values(struct tabletop *table, faro_type type);
void chooser_open_number(chooser *panel);
void chooser_free(chooser *panel);
/* Returns whether anything moved. */
bool chooser_update(chooser *panel, stage *host, float seconds);
/* Whether the table behind it is out of sight. */
bool chooser_hides_table(const chooser *panel);
/* Returns false if the input is for the table. */
bool chooser_handle(struct tabletop *table, stage *host, const input *given);
void chooser_draw(struct tabletop *table, stage *host);

#endif
