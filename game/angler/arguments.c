#include "arguments.h"

#include "complaints.h"
#include "faro/system.h"
#include "faro/ui.h"

#include <stdlib.h>
#include <string.h>

const char usage[] =
    "usage: faro-play-angler [GAME] [--seed S | --continue | --load NAME | --replay FILE]\n"
    "           [--scenario ID] [--bot NAME] [--step N] [--open pause]\n"
    "           [--record FILE] [--no-save] [--help]\n"
    "           [--mod DIR]... [--no-mods] [--external DIR] [--language CODE]\n"
    "           [--size WxH] [--screenshot FILE] [--gamepad FILE]";

static bool read_size(arguments *given, const char *text) {
    char *end = NULL;
    given->width = strtol(text, &end, 10);
    given->height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    return (*end == '\0' && given->width >= FARO_UI_MIN_SIZE && given->width <= FARO_UI_MAX_SIZE &&
            given->height >= FARO_UI_MIN_SIZE && given->height <= FARO_UI_MAX_SIZE) ||
           complain("--size takes a size such as 1280x720, not ", text);
}

static bool read_step(arguments *given, const char *text) {
    char *end = NULL;
    given->step = strtol(text, &end, 10);
    return (end != text && *end == '\0' && given->step >= 0) ||
           complain("--step takes a number of moves, not ", text);
}

static bool take_value(arguments *given, const char *name, char *value) {
    if (strcmp(name, "--seed") != 0 && strcmp(name, "--load") != 0) {
        faro_path_from_user(value);
    }
    const struct {
        const char *name;
        const char **place;
    } texts[] = {{"--external", &given->external}, {"--language", &given->language},
                 {"--seed", &given->seed},         {"--bot", &given->bot},
                 {"--load", &given->load},         {"--record", &given->record},
                 {"--replay", &given->replay},     {"--screenshot", &given->screenshot},
                 {"--gamepad", &given->gamepad},   {"--scenario", &given->scenario}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (strcmp(name, texts[i].name) == 0) {
            *texts[i].place = value;
            return true;
        }
    }
    if (strcmp(name, "--mod") == 0) {
        if (given->mod_count == MAX_MODS) {
            return complain("too many mods, from ", value);
        }
        given->mods[given->mod_count++] = value;
        return true;
    }
    if (strcmp(name, "--open") == 0) {
        given->pauses = strcmp(value, "pause") == 0;
        return given->pauses || complain("--open takes only pause, not ", value);
    }
    if (strcmp(name, "--size") == 0) {
        return read_size(given, value);
    }
    return strcmp(name, "--step") == 0 ? read_step(given, value)
                                       : complain("Angler does not take ", name);
}

static bool take_flag(arguments *given, const char *name) {
    const struct {
        const char *name;
        bool *place;
    } flags[] = {{"--continue", &given->resumes},
                 {"--no-save", &given->no_save},
                 {"--no-mods", &given->no_mods},
                 {"--help", &given->help}};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (strcmp(name, flags[i].name) == 0) {
            *flags[i].place = true;
            return true;
        }
    }
    return false;
}

static bool is_consistent(arguments *given) {
    if (given->bot != NULL && strcmp(given->bot, "human") == 0) {
        given->bot = NULL;
    }
    bool loads = given->resumes || given->load != NULL;
    if ((given->seed != NULL) + given->resumes + (given->load != NULL) + (given->replay != NULL) >
        1) {
        return complain("give only one of --seed, --continue, --load and --replay", "");
    }
    if (given->replay != NULL && (given->bot != NULL || given->record != NULL)) {
        return complain("--replay cannot go with --bot or --record", "");
    }
    if (given->step > 0 && given->bot == NULL && given->replay == NULL) {
        return complain("--step needs --bot or --replay", "");
    }
    return !(loads && given->no_save) || complain("--no-save reads no saved game", "");
}

bool arguments_parse(arguments *given, int count, char **words) {
    *given = (arguments){.game = "angler"};
    for (int i = 1; i < count; i++) {
        if (i == 1 && words[i][0] != '-') {
            faro_path_from_user(words[i]);
            given->game = words[i];
        } else if (!take_flag(given, words[i])) {
            if (i + 1 == count) {
                return complain("this is no option, or lacks its value: ", words[i]);
            }
            if (!take_value(given, words[i], words[i + 1])) {
                return false;
            }
            i++;
        }
    }
    return is_consistent(given);
}
