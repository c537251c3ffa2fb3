/* The legal moves, numbered for a person. Moves that differ only in their later picks, such as one
 * card at each enemy, share a number, and a second number tells them apart. */
#ifndef FARO_CLI_MENU_H
#define FARO_CLI_MENU_H

#include "viewpoint.h"

typedef struct menu_entry {
    const faro_move *moves;
    int count;
} menu_entry;

/* Valid until it is freed, whatever the game does. */
typedef struct menu {
    faro_move *moves;
    int move_count;
    menu_entry *entries;
    int count;
} menu;

menu menu_create(faro_game *game);
void menu_free(menu *choices);

/* A line for one entry, with its number. */
void add_menu_entry(text *page, const viewpoint *view, const menu *choices, int index);
/* The numbered moves of one entry. */
void add_entry_moves(text *page, const viewpoint *view, const menu_entry *entry);

/* Reads a move as the menu words it, as a replay does, or without its verb. Gives the moves that
 * the words leave open, which may be in `parsed`; or none, with the reason. */
menu_entry menu_read_words(const viewpoint *view, const menu *choices, const char *words,
                           faro_move *parsed, text *reason);

#endif
