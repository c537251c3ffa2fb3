/* A card at the size at which it lies on the table, with its stats as badges in its corners. */
#ifndef PLAY_WIDGETS_TILE_H
#define PLAY_WIDGETS_TILE_H

#include "faro/show.h"
#include "faro/table.h"
#include "widgets/card_face.h"

#define TILE_ASPECT (CARD_HEIGHT / CARD_WIDTH)
#define ZONE_CAPTION_HEIGHT 24.0F
#define TILE_MAX_MARKS 3

typedef struct badge {
    faro_id stat; /* 0 for none */
    faro_value value;
    const char *art;
    const char *word; /* NULL for a number, and empty for a word that has its own picture */
} badge;

/* It can still be drawn once its card is gone. A zeroed one is the back of a card. */
typedef struct tile {
    const char *title;
    const char *art;
    bool is_card; /* any other picture is shown whole */
    faro_frame frame;
    char description[200];
    badge badges[FARO_MAX_BADGES];
    faro_id marks[TILE_MAX_MARKS]; /* the definitions of its attachments */
} tile;

/* Of the entity if the viewer may see it now, and else of the definition, which may be 0. */
void tile_read(tile *face, const match *played, faro_id layout, faro_entity entity,
               faro_id definition);
/* Fills in zeroed badges with the stats of the table's `face`, and returns whether it has one. */
bool tile_read_badges(badge badges[FARO_MAX_BADGES], const match *played, faro_id layout,
                      faro_entity entity, faro_id definition);
/* The same for a table that has none, with the stats that say most of the card. */
void tile_choose_badges(badge badges[FARO_MAX_BADGES], const match *played, faro_entity entity,
                        faro_id definition);
/* Whether its picture is its whole face. */
bool tile_is_bare(const tile *face);
/* The width of the largest tile that is no higher than this. */
float tile_width_within(float height);
/* A little wider, for the one that is pointed at, but never so much that its layout changes. */
float tile_width_hovered(float width);
faro_ui_rect tile_rect(faro_ui_point centre, float width);
/* Each width is rendered anew, so animate with the zoom of `look`, which may not be NULL. */
void tile_draw(const tile *face, faro_ui *ui, const match *played, faro_ui_rect rect,
               card_glow glow, const faro_ui_look *look);
/* Only the badges, over a card that fills `rect`. */
void tile_draw_badges(const badge badges[FARO_MAX_BADGES], faro_ui *ui, const match *played,
                      faro_ui_rect rect);

#endif
