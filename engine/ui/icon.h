/* A program's icon: the window's, and the pictures that `faro pack` puts in an executable. */
#ifndef FARO_UI_ICON_H
#define FARO_UI_ICON_H

#include "faro/ui.h"

/* Gives the window the icon of its options. One that cannot be read gets a warning. */
void faro_ui_icon_set(faro_ui *ui);

#endif
