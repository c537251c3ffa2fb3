/* faro list */
#include "list.h"

#include <stdlib.h>
#include <string.h>

#include "faro/fuzz.h"
#include "faro/names.h"
#include "faro/record.h"
#include "faro/sim.h"
#include "invocation.h"
#include "new.h"

typedef enum need { NEEDS_NOTHING, NEEDS_GAME, NEEDS_CONTENT } need;

typedef struct listing {
    const char *name;
    bool (*print_all)(invocation *call, const struct listing *wanted);
    need needs;
    faro_category category;
    const char *kind; /* of definitions, if not all */
} listing;

static void print_game(const char *id, const char *path, void *user) {
    (void)path;
    (void)user;
    print("%s\n", id);
}

static bool print_games(invocation *call, const listing *wanted) {
    (void)wanted;
    faro_load_options options = {.external = argument_value(call, OPTION_EXTERNAL)};
    return faro_games_list(&options, print_game, NULL, call->report);
}

static bool print_templates(invocation *call, const listing *wanted) {
    (void)call;
    (void)wanted;
    for (int i = 0; template_name(i); i++) {
        print("%s\n", template_name(i));
    }
    return true;
}

static bool print_checks(invocation *call, const listing *wanted) {
    (void)call;
    (void)wanted;
    for (int check = 0; check < FARO_CHECK_COUNT; check++) {
        print("%s\n", faro_check_name((faro_check)check));
    }
    return true;
}

static bool print_mods(invocation *call, const listing *wanted) {
    (void)wanted;
    faro_mods *mods = open_mods(call, (faro_load_options){0});
    bool opened = mods != NULL;
    for (int i = 0; opened && i < faro_mods_count(mods); i++) {
        print("%s\n", faro_mods_get(mods, i)->id);
    }
    faro_mods_destroy(mods);
    return opened;
}

static bool print_packs(invocation *call, const listing *wanted) {
    (void)wanted;
    for (int i = 0; i < faro_pack_count(call->content); i++) {
        print("%s\n", faro_pack_get(call->content, i)->id);
    }
    return true;
}

static bool print_saves(invocation *call, const listing *wanted) {
    (void)wanted;
    faro_saves *saves = faro_saves_create(call->content, NULL, call->report);
    bool listed = saves && faro_saves_list(saves, call->report) == FARO_OK;
    for (int i = 0; listed && i < faro_saves_count(saves); i++) {
        print("%s\n", faro_saves_get(saves, i)->name);
    }
    faro_saves_destroy(saves);
    return listed;
}

/* The bare name, unless that would be ambiguous. `kind` narrows definitions, and is otherwise 0. */
static const char *shortest_name(const faro_content *content, faro_category category, faro_id kind,
                                 faro_id id) {
    const char *bare = faro_name(content, category, id);
    faro_id found =
        kind ? faro_find_definition(content, kind, bare) : faro_find(content, category, bare);
    return found == id ? bare : faro_full_name(content, category, id);
}

static bool print_names(invocation *call, const listing *wanted) {
    const faro_content *content = call->content;
    faro_id kind = wanted->kind ? faro_find(content, FARO_KIND, wanted->kind) : 0;
    for (faro_id id = 1; id <= faro_count(content, wanted->category); id++) {
        if (!kind || faro_definition_kind(content, id) == kind) {
            print("%s\n", shortest_name(content, wanted->category, kind, id));
        }
    }
    return true;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* What takes a definition of any kind takes all that share the name, so each is printed once. */
static bool print_definitions(invocation *call, const listing *wanted) {
    (void)wanted;
    int count = faro_count(call->content, FARO_DEFINITION);
    const char **names = (const char **)resize_or_exit(NULL, (size_t)count, sizeof *names);
    for (int i = 0; i < count; i++) {
        names[i] = faro_name(call->content, FARO_DEFINITION, i + 1);
    }
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);
    for (int i = 0; i < count; i++) {
        if (i == 0 || strcmp(names[i], names[i - 1]) != 0) {
            print("%s\n", names[i]);
        }
    }
    free((void *)names);
    return true;
}

static bool print_bots(invocation *call, const listing *wanted) {
    print("random\neager\ngreedy\nsearch\n");
    return print_names(call, wanted);
}

static void print_option(const faro_content *content, faro_id stat, faro_type type) {
    const char *name = shortest_name(content, FARO_STAT, 0, stat);
    if (type == FARO_TYPE_BOOLEAN) {
        print("%s=false\n%s=true\n", name, name);
    } else if (!faro_option_choice(content, stat, 0)) {
        print("%s=\n", name);
    }
    faro_category category =
        (type & ~(unsigned)FARO_TYPE_LIST) == FARO_TYPE_DEFINITION ? FARO_DEFINITION : FARO_WORD;
    faro_id choice = 0;
    for (int i = 0; (choice = faro_option_choice(content, stat, i)) != 0; i++) {
        faro_id kind = category == FARO_DEFINITION ? faro_definition_kind(content, choice) : 0;
        print("%s=%s\n", name, shortest_name(content, category, kind, choice));
    }
}

static bool print_options(invocation *call, const listing *wanted) {
    (void)wanted;
    for (faro_id stat = 1; stat <= faro_count(call->content, FARO_STAT); stat++) {
        faro_stat_info info = faro_stat_get(call->content, stat);
        if (info.option && info.profile == FARO_PROFILE_NONE) {
            print_option(call->content, stat, info.type);
        }
    }
    return true;
}

static const listing listings[] = {
    {"games", print_games, NEEDS_NOTHING},
    {"templates", print_templates, NEEDS_NOTHING},
    {"checks", print_checks, NEEDS_NOTHING},
    {"mods", print_mods, NEEDS_GAME},
    {"packs", print_packs, NEEDS_CONTENT},
    {"scenarios", print_names, NEEDS_CONTENT, FARO_SCENARIO},
    {"bots", print_bots, NEEDS_CONTENT, FARO_BOT},
    {"options", print_options, NEEDS_CONTENT},
    {"scenes", print_names, NEEDS_CONTENT, FARO_SCENE},
    {"kinds", print_names, NEEDS_CONTENT, FARO_KIND},
    {"definitions", print_definitions, NEEDS_CONTENT},
    {"cards", print_names, NEEDS_CONTENT, FARO_DEFINITION, FARO_KIND_CARD},
    {"enchantments", print_names, NEEDS_CONTENT, FARO_DEFINITION, FARO_KIND_ENCHANTMENT},
    {"saves", print_saves, NEEDS_CONTENT},
};

const char *listing_name(int index) {
    return index < COUNT_OF(listings) ? listings[index].name : NULL;
}

/* Returns NULL after a usage error. `word` may be NULL. */
static const listing *find_listing(invocation *call, const char *word) {
    for (int i = 0; word && i < COUNT_OF(listings); i++) {
        if (strcmp(word, listings[i].name) == 0) {
            return &listings[i];
        }
    }
    text names = {0};
    for (int i = 0; i < COUNT_OF(listings); i++) {
        text_separate(&names, ", ");
        text_add(&names, "%s", listings[i].name);
    }
    fail_usage(call, "faro list needs one of these words first: %s. For example: %s",
               text_string(&names), call->command->example);
    text_free(&names);
    return NULL;
}

static exit_status run_list(invocation *call) {
    const listing *wanted = find_listing(call, call->game);
    if (!wanted) {
        return STATUS_USAGE;
    }
    if (call->file_count > 1 || (call->file_count == 0 && wanted->needs != NEEDS_NOTHING)) {
        return fail_usage(call, "faro list %s needs one game, as a folder or an id", wanted->name);
    }
    call->game = call->file_count ? call->files[0] : NULL;
    if (wanted->needs == NEEDS_CONTENT && !load_content(call, false)) {
        return STATUS_FAILURE;
    }
    return wanted->print_all(call, wanted) ? STATUS_SUCCESS : STATUS_FAILURE;
}

const command_info list_command = {
    .name = "list",
    .summary = "Print the names of games, or of a game's bots, scenarios and more",
    .description = "Prints one name on each line, as the other commands take it. WHAT is games, "
                   "templates or checks, or with a game: mods, packs, scenarios, bots, options, "
                   "scenes, kinds, definitions, cards, enchantments or saves.",
    .example = "faro list bots market",
    .operand = "GAME",
    .usage = "WHAT [GAME]",
    .run = run_list,
};
