/* A choice in the middle of an effect: the question and its candidates. */
#ifndef FARO_CLI_CHOICE_VIEW_H
#define FARO_CLI_CHOICE_VIEW_H

#include "menu.h"

void list_choice(sheet *rows, const viewpoint *view, menu *choices);

#endif
