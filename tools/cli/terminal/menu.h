/* The legal moves, numbered for a person. Moves that differ only in their later picks, such as one
 * card at each enemy, share a number, and a second number tells them apart. */
#ifndef FARO_CLI_MENU_H
#define FARO_CLI_MENU_H

#include "sheet.h"

typedef struct menu_entry {
    const faro_move *moves;
    int count;
    int number; /* as a view has listed it: 0 until then, and ROW_BARRED if it is left out */
} menu_entry;

/* Valid until it is freed, whatever the game does. */
typedef struct menu {
    faro_move *moves;
    int move_count;
    menu_entry *entries;
    int count;
    int numbered;
} menu;

menu menu_create(faro_game *game);
void menu_free(menu *choices);

/* The entry of a move with that first pick, or of that number; NULL if there is none. */
menu_entry *menu_find(const menu *choices, const viewpoint *view, const char *move,
                      faro_value pick);
const menu_entry *menu_entry_numbered(const menu *choices, int number);

/* Numbers go by the order in which a view lists the moves. Gives ROW_BARRED for NULL. */
int menu_number(menu *choices, menu_entry *entry);
/* Keeps a move out of the list. It can still be made by name. */
void menu_leave_out(menu *choices, const viewpoint *view, const char *move);
/* Adds a sentence in brackets that says why a move with that first pick is not legal. */
void add_refusal(text *line, const viewpoint *view, const char *move, faro_value pick);

/* Its description, unless that is the kit's, which is for authors. */
const char *move_text(const viewpoint *view, faro_id move);

/* A row for each move that has been neither listed nor left out. */
void list_other_moves(sheet *rows, const viewpoint *view, menu *choices);
/* The same, of the moves that pass. */
void list_passing_moves(sheet *rows, const viewpoint *view, menu *choices);
/* The numbered moves of one entry. */
void add_entry_moves(text *page, const viewpoint *view, const menu_entry *entry);

#endif
