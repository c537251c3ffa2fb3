/* faro new mod */
#include <stdlib.h>
#include <string.h>

#include "faro/sources.h"
#include "new.h"
#include "schema.h"

/* A run drafts it. A game of single fights deals it into the hand. */
static void add_attack(scaffold *mod, bool is_drafted) {
    scaffold_add(mod, is_drafted ? "mod_drafted" : "mod_dealt", "");
    scaffold_add(mod, "mod_attack", "");
    text_add(scaffold_blank(mod, "SOURCE", true), "%s", is_drafted ? "card_pool" : "hand");
}

static void copy_field(const faro_source *source, void *user) {
    bool is_own = !*source->path || strcmp(source->path, "id") == 0 ||
                  strcmp(source->path, "title") == 0 || strcmp(source->path, "art") == 0;
    if (!is_own && strcmp(source->sort, "card") == 0) {
        text_add(user, ",\n     \"%s\": %s", source->path, source->json);
    }
}

/* That the copy has the first number that its model gives. */
static void add_test_of_copy(scaffold *mod, faro_id model) {
    const faro_content *content = mod->call->content;
    faro_id scenario = faro_default_scenario(content) ? faro_default_scenario(content) : 1;
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(content, model, i)); i++) {
        if (faro_stat_get(content, stat).type == FARO_TYPE_NUMBER &&
            faro_definition_stat(content, model, stat)) {
            break;
        }
    }
    if (!stat || !faro_count(content, FARO_SCENARIO)) {
        warn(mod->call, "the mod has no rule test, for want of a scenario or a number to check");
        return;
    }
    char digits[FARO_NUMBER_TEXT_SIZE];
    text_add(scaffold_blank(mod, "SCENARIO", false), "%s",
             faro_name(content, FARO_SCENARIO, scenario));
    text_add(scaffold_blank(mod, "STAT", false), "%s", faro_name(content, FARO_STAT, stat));
    text_add(scaffold_blank(mod, "NUMBER", true), "%s",
             faro_number_format(faro_definition_stat(content, model, stat), digits));
    scaffold_add(mod, "mod_copy_test", "");
}

/* Only the game knows what its cards do, so one of them is the model. */
static void add_copy(scaffold *mod) {
    invocation *call = mod->call;
    faro_id card = faro_find(call->content, FARO_KIND, "faro:card");
    faro_id model = faro_count(call->content, FARO_DEFINITION);
    while (model && faro_definition_kind(call->content, model) != card) {
        model--;
    }
    text *fields = scaffold_blank(mod, "FIELDS", true);
    if (model) {
        faro_load_options options = {0};
        const char **mods = fill_load_options(call, &options);
        faro_sources_visit(&options, faro_full_name(call->content, FARO_DEFINITION, model),
                           copy_field, fields, call->report);
        free((void *)mods);
        discard_report(call);
    }
    scaffold_add(mod, "mod_copy", "");
    add_test_of_copy(mod, model);
}

static bool finish_mod(scaffold *mod, const void *user) {
    (void)user;
    text path = {0};
    text_add(&path, "%s/schemas", mod->folder);
    bool written = write_schemas(mod->call, text_string(&path));
    text_free(&path);
    return written;
}

static void print_next_steps(const scaffold *mod, const char *id) {
    text words = {0};
    add_shell_path(&words, mod->call->game);
    text_add(&words, " --mod ");
    add_shell_path(&words, mod->folder);
    const char *rest = text_string(&words);
    print(
        "Made the mod %s. Its card is in %s/cards.json. Next:\n\n  faro play %s\n  faro check %s\n"
        "  faro test %s\n",
        id, mod->folder, rest, rest, rest);
    text_free(&words);
}

exit_status make_mod(scaffold *made) {
    invocation *call = made->call;
    call->game = find_argument(call, OPTION_GAME) ? argument_value(call, OPTION_GAME) : "beacon";
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    discard_report(call);
    text *id = name_after_folder(made, "mod");
    if (has_pack(call->content, text_string(id))) {
        text_add(id, "_mod");
    }
    const faro_pack_info *game = faro_pack_of_game(call->content);
    text_add(scaffold_blank(made, "GAME", false), "%s", game->id);
    text_add(scaffold_blank(made, "VERSION", false), "%s", game->version);
    scaffold_add(made, "mod", "");
    if (has_pack(call->content, "battler")) {
        add_attack(made, has_pack(call->content, "runs"));
    } else {
        add_copy(made);
    }
    scaffold_add_editors(made, "");
    if (!scaffold_write(made, finish_mod, NULL)) {
        return STATUS_FAILURE;
    }
    print_next_steps(made, text_string(id));
    return STATUS_SUCCESS;
}
