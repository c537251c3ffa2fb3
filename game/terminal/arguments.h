/* The command line. */
#ifndef PLAY_TERMINAL_ARGUMENTS_H
#define PLAY_TERMINAL_ARGUMENTS_H

#include "faro/game.h"

#define MAX_MODS 256
#define MAX_OPTIONS 256
#define MAX_STEPS 64

typedef enum step_type { STEP_OPEN, STEP_POINT, STEP_CLICK, STEP_KEY } step_type;

/* Something that the command line does in the player's place, once the scene is reached. */
typedef struct command_step {
    step_type type;
    const char *text;
} command_step;

/* What was not given is NULL or 0. */
typedef struct arguments {
    const char *game;
    const char *scenario;
    const char *seed;
    const char *language;
    const char *external;
    const char *load;
    const char *record;
    const char *replay;
    const char *step;
    const char *screenshot;
    const char *regions;
    const char *frames;
    const char *gamepad;
    const char *icons;
    const char *size;
    const char *until;
    const char *moves;
    bool moves_come_last; /* --moves was given after --until */
    const char *text_size;
    const char *bots[FARO_MAX_SEATS];
    int bot_count;
    command_step steps[MAX_STEPS];
    int step_count;
    const char *mods[MAX_MODS];
    int mod_count;
    faro_option options[MAX_OPTIONS];
    int option_count;
    int width;
    int height;
    int text_percent;
    int first_step;
    bool resume;
    bool no_save;
    bool no_mods;
    bool watch;
    bool headless;
    bool help;
    bool no_console; /* in a packed game; no flag undoes it */
} arguments;

/* Says what is wrong, and returns false, if the usage is wrong. */
bool arguments_parse(arguments *given, int count, char **words, const char *usual_game);
void arguments_print_help(void);

typedef struct flag_help {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *text;
    bool repeatable;
} flag_help;

/* For the man page and completion, by index from 0. Returns false past the last flag. */
bool arguments_describe_flag(int index, flag_help *help);

/* Copies the NAME of "NAME:REST", and returns the rest, which may be empty. */
const char *arguments_split(const char *text, char *name, size_t size);

#endif
