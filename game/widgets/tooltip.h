/* A column of explanations beside whatever the pointer is on. */
#ifndef PLAY_WIDGETS_TOOLTIP_H
#define PLAY_WIDGETS_TOOLTIP_H

#include "faro/ui.h"
#include "match/match.h"

#define TOOLTIP_MAX_ENTRIES 14
#define TOOLTIP_KNOWN_LEFT_OUT 128

typedef struct tooltip_entry {
    const char *title;
    const char *art;    /* of an icon beside the title; NULL or empty for none */
    char note[128];     /* at the end of the title's line, such as a rarity or a count */
    faro_id definition; /* that it explains, if any */
    faro_text body;
} tooltip_entry;

typedef struct tooltip {
    tooltip_entry entries[TOOLTIP_MAX_ENTRIES];
    int count;
    /* The definitions of the entries that had no room, or 0 for an entry of none. */
    faro_id left_out[TOOLTIP_KNOWN_LEFT_OUT];
    int left_out_count;  /* it means nothing unless the entries are full */
    faro_ui_rect anchor; /* what it stands beside */
    bool spares_row;     /* it stands above or below that instead, if there is room */
} tooltip;

/* The title must outlive the tooltip. Entries past the limit are only counted, and give NULL. */
tooltip_entry *tooltip_add(tooltip *tip, const char *title, const char *body);
/* Adds a description, and then the keywords in it. */
void tooltip_add_described(tooltip *tip, const match *played, faro_id definition,
                           const faro_text *body);
/* Any entity, with its stacks, charges or rarity, and then its keywords. */
void tooltip_add_entity(tooltip *tip, const match *played, faro_entity entity);
/* The same without the keywords, so that several entities can come before theirs. */
void tooltip_add_entity_alone(tooltip *tip, const match *played, faro_entity entity);
void tooltip_add_definition(tooltip *tip, const match *played, faro_id definition);
void tooltip_add_keywords(tooltip *tip, const match *played, const faro_text *text);
/* What a stat is for. If `entity` is not 0 and has it modified, also the steps of its recompute. */
void tooltip_add_stat(tooltip *tip, const match *played, faro_entity entity, faro_id stat);
/* The same for each number of an entity that is modified and not hidden. */
void tooltip_add_changed_stats(tooltip *tip, const match *played, faro_entity entity);

/* In two columns, if one would be too long. A last line counts what has no room. */
void tooltip_draw(const tooltip *tip, faro_ui *ui);
/* Above the anchor or below it, where it hides none of its neighbours in a row, or else beside it.
 */
faro_ui_rect tooltip_place_off_row(faro_ui_rect anchor, float width, float height);

#endif
