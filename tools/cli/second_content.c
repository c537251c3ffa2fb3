#include "second_content.h"

#include <stdlib.h>

bool has_second_content(const invocation *call) {
    return find_argument(call, OPTION_AGAINST) || find_argument(call, OPTION_AGAINST_MOD);
}

static faro_mods *open_named(faro_load_options options, const char *const *paths, int count) {
    options.mods = paths;
    options.mod_count = count;
    return faro_mods_open(&(faro_mods_options){.load = options, .named_only = true}, NULL);
}

static bool is_named_in(const faro_mods *mods, const char *id) {
    const faro_mod_info *found = mods ? faro_mods_find(mods, id) : NULL;
    return found && found->source == FARO_MOD_NAMED;
}

/* Whether one of `others` has the id of the mod at `path`. */
static bool is_replaced(const faro_load_options *options, const char *path, const char **others,
                        int count) {
    faro_mods *own = open_named(*options, &path, 1);
    faro_mods *rivals = open_named(*options, others, count);
    bool replaced = false;
    for (int i = 0; own && i < faro_mods_count(own); i++) {
        const char *id = faro_mods_get(own, i)->id;
        replaced |= is_named_in(own, id) && is_named_in(rivals, id);
    }
    faro_mods_destroy(own);
    faro_mods_destroy(rivals);
    return replaced;
}

faro_content *load_second_content(invocation *call) {
    faro_load_options options = {0};
    const char **mods = fill_load_options(call, &options);
    int more = argument_values(call, OPTION_AGAINST_MOD, NULL, 0);
    const char **all =
        resize_or_exit(NULL, (size_t)options.mod_count + (size_t)more + 1, sizeof *all);
    int count = argument_values(call, OPTION_AGAINST_MOD, all, more);
    for (int i = 0; i < options.mod_count; i++) {
        if (!is_replaced(&options, options.mods[i], all, more)) {
            all[count++] = options.mods[i];
        }
    }
    options.mod_count = count;
    options.mods = all;
    const char *game = argument_value(call, OPTION_AGAINST);
    options.game = game ? game : options.game;
    faro_content *content = faro_content_load(&options, call->report);
    free((void *)all);
    free((void *)mods);
    return content;
}
