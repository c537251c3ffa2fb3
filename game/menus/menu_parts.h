/* What the menus share. */
#ifndef PLAY_MENUS_MENU_PARTS_H
#define PLAY_MENUS_MENU_PARTS_H

#include "stage/stage.h"

#define MAX_MENU_ENTRIES 16

/* A column of buttons. One with no `act` opens the view of its name. */
typedef struct menu_entry {
    const char *name;
    const char *label;
    void (*act)(stage *host);
} menu_entry;

typedef struct menu_column {
    menu_entry entries[MAX_MENU_ENTRIES];
    int count;
} menu_column;

/* Leaves out an entry whose view there is none of. */
void menu_add(menu_column *column, const stage *host, menu_entry entry);
/* Adds the views of the program that ask for a button. */
void menu_add_own(menu_column *column, const stage *host);
/* `usual`, or less if the buttons would then be higher than `height` in all. */
float menu_pitch(const menu_column *column, float usual, float height);
/* The first button is the main one, and Enter's. Each is `pitch` below the last. */
void menu_draw(const menu_column *column, stage *host, faro_ui_rect first, float pitch);
void menu_handle(const menu_column *column, stage *host, const input *given);

/* A veil, and a panel with a heading. Returns the room below that. */
faro_ui_rect menu_draw_panel(stage *host, const char *heading, float width, float height);

#endif
