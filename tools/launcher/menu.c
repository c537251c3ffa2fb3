/* The game's entry among the player's applications. Such a file needs absolute paths, so none can
 * be shipped. It follows the Desktop Entry Specification. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "launcher.h"

static char *entry_path(const launcher *self) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (!data || data[0] != '/') {
        if (!home || home[0] != '/') {
            give_up(self, "HOME is not set");
        }
        data = formatted("%s/.local/share", home);
    }
    return formatted("%s/applications/faro-game-%s.desktop", data, self->id);
}

/* As a value. In a command it is quoted too, and the backslashes of that are then doubled. */
static void write_path(FILE *file, const char *path, bool in_command) {
    for (; *path; path++) {
        if (in_command && strchr("\"`$\\", *path)) {
            (void)fputs("\\\\", file);
        }
        if (*path == '\\' || (in_command && *path == '%')) {
            (void)fputc(*path, file);
        }
        (void)fputs(*path == '\n' ? "\\n" : (char[]){*path, '\0'}, file);
    }
}

void add_to_menu(const launcher *self) {
    char *path = entry_path(self);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        (void)mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    if (!file) {
        give_up(self, formatted("cannot write %s: %s", path, strerror(errno)));
    }
    (void)fprintf(file,
                  "[Desktop Entry]\nType=Application\nName=%s\nComment=%s\n"
                  "Categories=Game;CardGame;\nStartupWMClass=%s\nIcon=",
                  self->title, self->description, self->id);
    write_path(file, formatted("%s/lib/icon.png", self->folder), false);
    /* Desktops check that the first word exists before they undo its percent signs. */
    (void)fputs(strchr(self->path, '%') ? "\nExec=env \"" : "\nExec=\"", file);
    write_path(file, self->path, true);
    (void)fputs("\"\nTryExec=", file);
    write_path(file, self->path, false);
    (void)fputs("\n", file);
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        give_up(self, formatted("cannot write %s: %s", path, strerror(errno)));
    }
    (void)printf("%s is now among your applications: %s\n", self->title, path);
}

void remove_from_menu(const launcher *self) {
    const char *path = entry_path(self);
    if (remove(path) != 0 && errno != ENOENT) {
        give_up(self, formatted("cannot remove %s: %s", path, strerror(errno)));
    }
    (void)printf("%s is no longer among your applications.\n", self->title);
}
