/* The executable of a game that is packed for Linux. It needs only the C library, and it becomes
 * the game's own program in lib/ once it has chosen that one's libraries. */
#ifndef FARO_LAUNCHER_H
#define FARO_LAUNCHER_H

#include <stdbool.h>

typedef struct launcher {
    const char *path; /* its own */
    const char *folder;
    /* These are the lines of lib/launcher.txt, as values for a .desktop file. */
    const char *id;
    const char *title;
    const char *description;
    const char *program;
    bool was_clicked; /* so there may be no terminal */
} launcher;

/* The result is never freed, as the process is about to be replaced. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
char *
formatted(const char *format, ...);
/* Tells the player, and exits. */
_Noreturn void give_up(const launcher *self, const char *reason);

/* Sets LD_LIBRARY_PATH so that the program can start, or gives up. */
void choose_libraries(const launcher *self);

void add_to_menu(const launcher *self);
void remove_from_menu(const launcher *self);

#endif
