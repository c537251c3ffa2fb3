/* The title, the pause, the evening and the ending: each is some text and a list to pick from. */
#ifndef ANGLER_MENUS_H
#define ANGLER_MENUS_H

#include "app.h"

void menu_take_event(app *self, const faro_ui_event *event);
void menu_paint(const app *self);

#endif
