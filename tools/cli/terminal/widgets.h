/* The widgets that content puts at the places of views, as lines of text. */
#ifndef FARO_CLI_WIDGETS_H
#define FARO_CLI_WIDGETS_H

#include "viewpoint.h"

/* A button has no line, since its move is among the numbered ones. */
void add_widgets(text *page, const viewpoint *view);

#endif
