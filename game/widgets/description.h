/* Draws a description from the engine, with its numbers and keywords in colour. */
#ifndef PLAY_WIDGETS_DESCRIPTION_H
#define PLAY_WIDGETS_DESCRIPTION_H

#include "faro/game.h"
#include "faro/ui.h"

#define DESCRIPTION_SPANS (sizeof((faro_text *)0)->spans / sizeof(faro_span))
/* Small triangles, so that colour alone does not tell a changed number. */
#define DESCRIPTION_RAISED "\xe2\x96\xb4"
#define DESCRIPTION_LOWERED "\xe2\x96\xbe"

/* The result points into both arguments. Its size and alignment are the caller's to set. */
faro_ui_text description_style(const faro_text *text, faro_ui_span spans[DESCRIPTION_SPANS]);
/* Adds words to the end, as far as they fit. */
void description_append(faro_text *text, const char *words);
/* The same, marked as a keyword, which names `definition` unless that is 0. */
void description_append_keyword(faro_text *text, const char *words, faro_id definition);
/* Adds a line such as "+12 more", if the count is above 0. */
void description_append_more(faro_text *text, int count);
void description_append_number(faro_text *text, faro_number number);
/* Puts a triangle after each number that is raised or lowered. */
void description_mark_changes(faro_text *text);
/* Marks each number by how it differs from its like in an earlier wording of the same text. */
void description_compare(faro_text *text, const faro_text *before);
/* Takes the backticks out of a text with no spans that was written for the reference. */
void description_drop_code_marks(faro_text *text);

#endif
