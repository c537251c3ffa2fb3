/* Draws a description from the engine, with its numbers and keywords in colour. */
#ifndef PLAY_WIDGETS_DESCRIPTION_H
#define PLAY_WIDGETS_DESCRIPTION_H

#include "faro/game.h"
#include "faro/ui.h"

#define DESCRIPTION_SPANS (sizeof((faro_text *)0)->spans / sizeof(faro_span))

/* The result points into both arguments. Its size and alignment are the caller's to set. */
faro_ui_text description_style(const faro_text *text, faro_ui_span spans[DESCRIPTION_SPANS]);
/* Adds words to the end, as far as they fit. */
void description_append(faro_text *text, const char *words);
/* The same, marked as a keyword, which names `definition` unless that is 0. */
void description_append_keyword(faro_text *text, const char *words, faro_id definition);

#endif
