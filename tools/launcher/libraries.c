/* Which libraries the game gets. The graphics and sound drivers of the player's system are loaded
 * into the game, and need that system's libstdc++, libdrm, Wayland and so on, so an older copy must
 * never hide one of those. Each has a folder of its own in lib/fallback, which goes on the path
 * only if the loader, when asked, finds no other. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "launcher.h"

#define VARIABLE "LD_LIBRARY_PATH"

typedef struct library_choice {
    const launcher *game;
    /* The loader puts the program's folder for $ORIGIN, and that may then have a colon in it. */
    char *path;
    const char *inherited;
} library_choice;

static void set_path(const library_choice *choice) {
    setenv(VARIABLE,
           formatted("%s%s%s", choice->path, *choice->inherited ? ":" : "", choice->inherited), 1);
}

/* Returns false if there is none of that name, or it was on the path already. */
static bool add_fallback(library_choice *choice, const char *name) {
    const char *entry = formatted(":$ORIGIN/fallback/%s:", name);
    const char *file = formatted("%s/lib/fallback/%s/%s", choice->game->folder, name, name);
    if (strstr(formatted("%s:", choice->path), entry) || access(file, R_OK) != 0) {
        return false;
    }
    choice->path = formatted("%s:$ORIGIN/fallback/%s", choice->path, name);
    return true;
}

static bool add_every_fallback(library_choice *choice) {
    DIR *folder = opendir(formatted("%s/lib/fallback", choice->game->folder));
    if (!folder) {
        return false;
    }
    bool added = false;
    for (const struct dirent *each; (each = readdir(folder));) {
        added |= each->d_name[0] != '.' && add_fallback(choice, each->d_name);
    }
    closedir(folder);
    return added;
}

/* As ldd -r does it: the loader lists what it would load and what is amiss, and runs nothing. */
static FILE *ask_loader(const library_choice *choice, pid_t *child) {
    int ends[2];
    if (pipe(ends) != 0 || (*child = fork()) < 0) {
        give_up(choice->game, strerror(errno));
    }
    if (*child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        set_path(choice);
        setenv("LD_TRACE_LOADED_OBJECTS", "1", 1);
        setenv("LD_BIND_NOW", "1", 1);
        setenv("LD_WARN", "1", 1);
        /* A loader that ignores those then starts no game. */
        execl(choice->game->program, choice->game->program, "--help", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

/* What the system's own libraries lack among themselves is not for the game to judge. */
static bool is_complaint(const launcher *game, const char *line) {
    const char *undefined = strstr(line, "undefined symbol: ");
    const char *needy = undefined ? undefined : strstr(line, "not found (required by ");
    return (needy && strstr(needy, formatted("%s/lib/", game->folder))) ||
           strstr(line, "error while loading shared libraries");
}

/* Returns whether it added a fallback. If not, `problem` is the first that is left, or NULL. */
static bool fill_gaps(library_choice *choice, const char **problem) {
    pid_t child = 0;
    FILE *answer = ask_loader(choice, &child);
    char *line = NULL;
    size_t capacity = 0;
    bool added = false;
    *problem = NULL;
    while (answer && getline(&line, &capacity, answer) >= 0) {
        line[strcspn(line, "\n")] = '\0';
        const char *gap = line[0] == '\t' ? strstr(line, " => not found") : NULL;
        if (gap) {
            added |= add_fallback(choice, formatted("%.*s", (int)(gap - line - 1), line + 1));
        }
        if (!*problem && (gap || is_complaint(choice->game, line))) {
            *problem = formatted("%s", line + (line[0] == '\t'));
        }
    }
    free(line);
    if (answer) {
        (void)fclose(answer);
    }
    waitpid(child, NULL, 0);
    return added;
}

void choose_libraries(const launcher *self) {
    const char *inherited = getenv(VARIABLE);
    library_choice choice = {self, formatted("$ORIGIN"),
                             formatted("%s", inherited ? inherited : "")};
    const char *problem = NULL;
    /* A system whose own libraries are too old for the game gets all of the game's. */
    while (fill_gaps(&choice, &problem) || (problem && add_every_fallback(&choice))) {
    }
    if (problem) {
        give_up(self, formatted("%s\n%s", problem,
                                strstr(problem, "GLIBC_")
                                    ? "This system is older than the game allows."
                                    : "A file of the game may be missing: unpack the zip again."));
    }
    set_path(&choice);
    if (access("/usr/share/X11/locale", R_OK) != 0) {
        setenv("XLOCALEDIR", formatted("%s/lib/fallback/libX11.so.6/locale", self->folder), 0);
    }
}
