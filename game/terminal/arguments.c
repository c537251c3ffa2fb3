#include "terminal/arguments.h"

#include "faro/system.h"
#include "faro/ui.h"
#include "terminal/console.h"

#include <stdlib.h>
#include <string.h>

typedef struct flag {
    const char *name;
    const char *value; /* NULL if it takes none */
    size_t field;
    const char *help;
    step_type step; /* if its field is `steps` */
} flag;

static const flag flags[] = {
    {"--scenario", "ID", offsetof(arguments, scenario),
     .help = "start this scenario, not the default one"},
    {"--seed", "S", offsetof(arguments, seed),
     .help = "a number, a code or any text; random by default"},
    {"--option", "NAME=VALUE", offsetof(arguments, options),
     .help = "set an option of the game; may be repeated"},
    {"--bot", "NAME", offsetof(arguments, bots),
     .help = "who takes a seat: a bot, or human; once for all, or for each"},
    {"--mod", "DIR", offsetof(arguments, mods), .help = "load a mod; may be repeated"},
    {"--no-mods", NULL, offsetof(arguments, no_mods),
     .help = "load no mod of your mod list, only what --mod gives"},
    {"--language", "CODE", offsetof(arguments, language),
     .help = "such as ru or pt_BR; by default your setting's, or the system's"},
    {"--watch", NULL, offsetof(arguments, watch),
     .help = "reload the game whenever one of its files is saved"},
    {"--external", "DIR", offsetof(arguments, external), .help = "the folder that holds games/"},
    {"--continue", NULL, offsetof(arguments, resume),
     .help = "go on with the newest unfinished game"},
    {"--load", "NAME", offsetof(arguments, load), .help = "go on from that save"},
    {"--no-save", NULL, offsetof(arguments, no_save),
     .help = "neither read nor write saves, profile or settings"},
    {"--record", "FILE", offsetof(arguments, record), .help = "write a replay"},
    {"--replay", "FILE", offsetof(arguments, replay), .help = "watch this replay"},
    {"--step", "N", offsetof(arguments, step), .help = "open that replay at this step, paused"},
    {"--screenshot", "FILE", offsetof(arguments, screenshot),
     .help = "write the first scene as a PNG and exit; needs no display"},
    {"--size", "WxH", offsetof(arguments, size), .help = "of the window or screenshot; 1280x720"},
    {"--text-size", "PERCENT", offsetof(arguments, text_size),
     .help = "from 100 to 130, for this time"},
    {"--moves", "FILE", offsetof(arguments, moves), .help = "make these moves, one on each line"},
    {"--until", "SCENE[:N]", offsetof(arguments, until),
     .help = "let the bots play to that scene, a choice or the end"},
    {"--open", "VIEW[:VALUE]", offsetof(arguments, steps), .help = "then open a view",
     .step = STEP_OPEN},
    {"--point", "X,Y", offsetof(arguments, steps), .help = "then point there, or at a REGION[:N]",
     .step = STEP_POINT},
    {"--click", "REGION[:N]", offsetof(arguments, steps), .help = "then click that, or at X,Y",
     .step = STEP_CLICK},
    {"--key", "KEY", offsetof(arguments, steps), .help = "then press a key", .step = STEP_KEY},
    {"--headless", NULL, offsetof(arguments, headless),
     .help = "let bots play to the end, drawing with no display"},
    {"--regions", "FILE", offsetof(arguments, regions),
     .help = "write what can be clicked after each change, for tests"},
    {"--frames", "FILE", offsetof(arguments, frames),
     .help = "write the time and work of each frame, for benchmarks"},
    {"--gamepad", "FILE", offsetof(arguments, gamepad),
     .help = "work a virtual gamepad by the lines of a pipe, for tests"},
    {"--icons", "DIR", offsetof(arguments, icons),
     .help = "take GAME for a picture, and draw it as icons, for faro pack"},
    {"--help", NULL, offsetof(arguments, help), .help = "show this"},
};

enum { FLAG_COUNT = sizeof flags / sizeof *flags };

void arguments_print_help(void) {
    (void)puts(
        "usage: faro-play GAME [FLAG]...\n\n"
        "Plays a game in a window. GAME is a folder, or the id of a game in external/games.\n");
    for (int i = 0; i < FLAG_COUNT; i++) {
        int padding = 20 - (int)strlen(flags[i].name);
        (void)printf("  %s %-*s%s\n", flags[i].name, padding,
                     flags[i].value == NULL ? "" : flags[i].value, flags[i].help);
    }
    (void)puts("\nExit status: 0 success, 1 bad content or a file that cannot be written,\n"
               "2 wrong usage, 3 no window can be opened.");
}

bool arguments_describe_flag(int index, flag_help *help) {
    if (index >= FLAG_COUNT) {
        return false;
    }
    size_t field = flags[index].field;
    bool is_list = field == offsetof(arguments, options) || field == offsetof(arguments, mods) ||
                   field == offsetof(arguments, bots) || field == offsetof(arguments, steps);
    *help = (flag_help){flags[index].name, flags[index].value, flags[index].help, is_list};
    return true;
}

static const flag *find_flag(const char *word) {
    size_t length = strcspn(word, "=");
    const char *names[FLAG_COUNT];
    for (int i = 0; i < FLAG_COUNT; i++) {
        names[i] = flags[i].name;
        if (strlen(names[i]) == length && strncmp(names[i], word, length) == 0) {
            return &flags[i];
        }
    }
    const char *nearest = faro_nearest_name(word, names, FLAG_COUNT);
    if (nearest != NULL) {
        console_say("unknown flag \"%s\"; did you mean \"%s\"?", word, nearest);
    } else {
        console_say("unknown flag \"%s\"", word);
    }
    return NULL;
}

/* Cuts the word in two where it stands. */
static bool store_option(arguments *given, char *assignment) {
    char *equals = strchr(assignment, '=');
    if (equals == NULL) {
        console_say("--option needs NAME=VALUE, and \"%s\" has no \"=\"", assignment);
        return false;
    }
    if (given->option_count == MAX_OPTIONS) {
        console_say("at most %d options can be given", MAX_OPTIONS);
        return false;
    }
    *equals = '\0';
    given->options[given->option_count++] = (faro_option){assignment, equals + 1};
    return true;
}

static bool append(const char **list, int *count, int limit, const flag *found, const char *value) {
    if (*count == limit) {
        console_say("%s can be given at most %d times", found->name, limit);
        return false;
    }
    list[(*count)++] = value;
    return true;
}

static bool store(arguments *given, const flag *found, char *value) {
    if (value == NULL || value[0] == '\0') {
        console_say("%s needs a value: %s %s", found->name, found->name, found->value);
        return false;
    }
    if (strcmp(found->value, "FILE") == 0 || strcmp(found->value, "DIR") == 0) {
        faro_path_from_user(value);
        if (strncmp(value, "~/", 2) == 0) {
            console_say("the shell did not replace the \"~\" of %s; write that folder in full",
                        value);
            return false;
        }
    }
    if (found->field == offsetof(arguments, options)) {
        return store_option(given, value);
    }
    if (found->field == offsetof(arguments, mods)) {
        return append(given->mods, &given->mod_count, MAX_MODS, found, value);
    }
    if (found->field == offsetof(arguments, bots)) {
        return append(given->bots, &given->bot_count, FARO_MAX_SEATS, found, value);
    }
    if (found->field == offsetof(arguments, steps)) {
        if (given->step_count == MAX_STEPS) {
            console_say("at most %d of --open, --point, --click and --key can be given", MAX_STEPS);
            return false;
        }
        given->steps[given->step_count++] = (command_step){found->step, value};
        return true;
    }
    const char **field = (const char **)(void *)((char *)given + found->field);
    if (*field != NULL) {
        console_say("%s is given twice", found->name);
        return false;
    }
    *field = value;
    given->moves_come_last |= field == &given->moves && given->until != NULL;
    return true;
}

/* Returns how many words it used, or 0 if they are wrong. `next` may be NULL. */
static int read_word(arguments *given, char *word, char *next) {
    if (word[0] != '-') {
        if (given->game != NULL) {
            console_say("only one game can be played, but \"%s\" follows \"%s\"", word,
                        given->game);
            return 0;
        }
        faro_path_from_user(word);
        given->game = word;
        return 1;
    }
    const flag *found = find_flag(strcmp(word, "-h") == 0 ? "--help" : word);
    if (found == NULL) {
        return 0;
    }
    if (found->value == NULL) {
        if (strchr(word, '=') != NULL) {
            console_say("%s takes no value", found->name);
            return 0;
        }
        *(bool *)((char *)given + found->field) = true;
        return 1;
    }
    char *equals = strchr(word, '=');
    if (equals != NULL) {
        return store(given, found, equals + 1) ? 1 : 0;
    }
    bool next_is_flag = next != NULL && strncmp(next, "--", 2) == 0;
    return store(given, found, next_is_flag ? NULL : next) ? 2 : 0;
}

/* Returns 0 for a side that is out of range. */
static int read_side(const char *text, char **end) {
    long side = strtol(text, end, 10);
    return side >= FARO_UI_MIN_SIZE && side <= FARO_UI_MAX_SIZE ? (int)side : 0;
}

static bool read_size(arguments *given) {
    char *end = NULL;
    given->width = read_side(given->size, &end);
    if (*end == 'x' || *end == 'X') {
        given->height = read_side(end + 1, &end);
    }
    if (given->width == 0 || given->height == 0 || *end != '\0') {
        console_say("--size takes WxH, such as 1280x720, each from %d to %d, not \"%s\"",
                    FARO_UI_MIN_SIZE, FARO_UI_MAX_SIZE, given->size);
        return false;
    }
    return true;
}

static bool read_text_size(arguments *given) {
    char *end = NULL;
    long percent = strtol(given->text_size, &end, 10);
    if (*end != '\0' || percent < 100 || percent > 130) {
        console_say("--text-size takes a number from 100 to 130, not \"%s\"", given->text_size);
        return false;
    }
    given->text_percent = (int)percent;
    return true;
}

static bool read_replay_flags(arguments *given, bool starts) {
    if (given->replay != NULL &&
        (starts || given->resume || given->load != NULL || given->headless ||
         given->moves != NULL || given->until != NULL)) {
        console_say("--replay shows a recorded game, so it cannot go with --scenario, --seed, "
                    "--option, --continue, --load, --moves, --until or --headless");
        return false;
    }
    char *end = NULL;
    long step = given->step != NULL ? strtol(given->step, &end, 10) : 0;
    if (given->step != NULL && (given->replay == NULL || *end != '\0' || step < 0)) {
        console_say("--step goes with --replay, and takes a whole number from 0");
        return false;
    }
    given->first_step = step < INT32_MAX ? (int)step : INT32_MAX;
    return true;
}

bool arguments_parse(arguments *given, int count, char **words, const char *usual_game) {
    *given = (arguments){0};
    for (int i = 1; i < count && !given->help;) {
        int used = read_word(given, words[i], i + 1 < count ? words[i + 1] : NULL);
        if (used == 0) {
            return false;
        }
        i += used;
    }
    if (given->help || given->icons != NULL) {
        return true;
    }
    given->game = given->game != NULL ? given->game : usual_game;
    if (given->game == NULL) {
        console_say("name a game: a folder, or the id of a game in external/games");
        return false;
    }
    bool starts = given->scenario != NULL || given->seed != NULL || given->option_count > 0;
    if ((given->resume || given->load != NULL) &&
        (starts || given->no_save || given->headless || (given->resume && given->load != NULL))) {
        console_say(
            "--continue and --load go on with a saved game, so they cannot go with each other, "
            "--scenario, --seed, --option, --no-save or --headless");
        return false;
    }
    return read_replay_flags(given, starts) && (given->size == NULL || read_size(given)) &&
           (given->text_size == NULL || read_text_size(given));
}

const char *arguments_split(const char *text, char *name, size_t size) {
    size_t length = strcspn(text, ":");
    (void)snprintf(name, size, "%.*s", (int)length, text);
    return text[length] == '\0' ? "" : text + length + 1;
}
