/* A definition's picture, or a stand-in where its pack has none. */
#ifndef PLAY_WIDGETS_ARTWORK_H
#define PLAY_WIDGETS_ARTWORK_H

#include "faro/ui.h"
#include "match/match.h"

/* Of a player, an enemy or an ally. It stands on the bottom of its rectangle. */
faro_ui_image artwork_figure(const match *played, faro_id definition);
/* The same in a later phase: NAME.phase2 beside its art, or else that of the phase before. */
faro_ui_image artwork_figure_in_phase(const match *played, faro_id definition, int phase);
/* The size of a figure on the stage: that of its file, within reason. */
faro_ui_point artwork_figure_size(faro_ui *ui, const faro_ui_image *figure);
/* The encounter's, else the act's, else the game's. */
faro_ui_image artwork_background(const match *played);
/* The path of art/stats/STAT.WORD, else of art/stats/STAT, else "". `word` may be 0. */
const char *artwork_of_stat(const match *played, faro_id stat, faro_id word);

/* The small picture of a status, a relic or any other definition. `look` may be NULL. */
void artwork_draw_badge(faro_ui *ui, const match *played, faro_id definition, faro_ui_rect rect,
                        const faro_ui_look *look);
/* The picture at a path, or if that is empty the first letters of the title. */
void artwork_draw_icon(faro_ui *ui, const char *path, const char *title, faro_ui_rect rect,
                       const faro_ui_look *look);

#endif
