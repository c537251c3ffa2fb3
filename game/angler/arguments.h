/* The command line: the part of `faro play`'s that suits a game in real time. */
#ifndef ANGLER_ARGUMENTS_H
#define ANGLER_ARGUMENTS_H

#include <stdbool.h>

enum { MAX_MODS = 64 };

/* What was not given is NULL or 0. */
typedef struct arguments {
    const char *game;
    const char *mods[MAX_MODS];
    int mod_count;
    const char *external;
    const char *language;
    const char *scenario;
    const char *seed;
    const char *bot;
    const char *load;
    const char *record;
    const char *replay;
    const char *screenshot;
    const char *gamepad;
    long step;
    long width;
    long height;
    bool resumes;
    bool no_save;
    bool no_mods;
    bool pauses;
    bool help;
} arguments;

extern const char usage[];

/* Says what is wrong, and returns false, if the usage is wrong. */
bool arguments_parse(arguments *given, int count, char **words);

#endif
