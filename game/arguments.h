/* The command line. */
#ifndef PLAY_ARGUMENTS_H
#define PLAY_ARGUMENTS_H

#include "faro/content.h"

#define MAX_MODS 256
#define MAX_OPTIONS 256

/* What was not given is NULL or 0. */
typedef struct arguments {
    const char *game;
    const char *scenario;
    const char *seed;
    const char *external;
    const char *record;
    const char *screenshot;
    const char *regions;
    const char *size;
    const char *mods[MAX_MODS];
    int mod_count;
    faro_option options[MAX_OPTIONS];
    int option_count;
    int width;
    int height;
    bool help;
} arguments;

/* Says what is wrong, and returns false, if the usage is wrong. */
bool arguments_parse(arguments *given, int count, char **words);
void arguments_print_help(void);

#endif
