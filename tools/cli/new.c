/* faro new */
#include <stdlib.h>
#include <string.h>

#include "ascii.h"
#include "faro/sources.h"
#include "host.h"
#include "schema.h"

enum { MOST_ID_BYTES = 60 };

typedef enum mod_file {
    MANIFEST,
    CARDS,
    TESTS,
    TEST_CONTENT,
    EDITOR_SETTINGS,
    LUA_SETTINGS,
    MOD_FILE_COUNT
} mod_file;

static const char *const PATHS[MOD_FILE_COUNT] = {"pack.json",
                                                  "cards.json",
                                                  "tests/cards.json",
                                                  "tests/content/practice.json",
                                                  ".vscode/settings.json",
                                                  ".luarc.json"};

typedef struct new_mod {
    invocation *call;
    const char *folder;
    text id;
    text files[MOD_FILE_COUNT]; /* an empty one is not written */
} new_mod;

#define CARDS_HEAD "{\n  \"$schema\": \"schemas/content.schema.json\",\n  \"cards\": [\n"
#define TESTS_HEAD "{\n  \"$schema\": \"../schemas/tests.schema.json\",\n"

static const char EDITOR_TEXT[] =
    "{\n"
    "  \"files.associations\": {\"*.json\": \"jsonc\"},\n"
    "  \"json.schemas\": [\n"
    "    {\"url\": \"./schemas/pack.schema.json\", \"fileMatch\": [\"/pack.json\"]},\n"
    "    {\"url\": \"./schemas/tests.schema.json\",\n"
    "     \"fileMatch\": [\"/tests/**/*.json\", \"!/tests/content/**\"]},\n"
    "    {\"url\": \"./schemas/content.schema.json\",\n"
    "     \"fileMatch\": [\"*.json\", \"!/pack.json\", \"!/schemas/**\", \"!/.vscode/**\", "
    "\"!/.luarc.json\",\n"
    "                   \"!/tests/**\", \"/tests/content/**/*.json\"]}\n"
    "  ]\n"
    "}\n";

static const char PRACTICE_TEXT[] =
    "// Only the tests load this: a fight against something that stands still.\n"
    "{\n"
    "  \"$schema\": \"../../schemas/content.schema.json\",\n"
    "  \"enemies\": [{\"id\": \"sandbag\", \"max_hp\": 50, \"moves\": [{\"id\": \"sag\"}]}],\n"
    "  \"scenarios\": [\n"
    "    {\"id\": \"practice\", \"scene\": \"battler:combat\", \"setup\": [\n"
    "      {\"set\": \"max_hp\", \"to\": 50},\n"
    "      {\"set\": \"hp\", \"to\": 50},\n"
    "      {\"summon\": \"sandbag\"}\n"
    "    ]}\n"
    "  ]\n"
    "}\n";

static bool has_pack(const faro_content *content, const char *id) {
    for (int i = 0; i < faro_pack_count(content); i++) {
        if (strcmp(faro_pack_get(content, i)->id, id) == 0) {
            return true;
        }
    }
    return false;
}

/* "My First Mod!" becomes my_first_mod. */
static void choose_id(new_mod *mod, const char *name) {
    bool after_gap = false;
    for (; *name && mod->id.length + 2 <= MOST_ID_BYTES; name++) {
        int letter = (unsigned char)*name;
        if (!ascii_is_letter_or_digit(letter)) {
            after_gap = mod->id.length > 0;
            continue;
        }
        const char *before = after_gap                                   ? "_"
                             : !mod->id.length && ascii_is_digit(letter) ? "mod_"
                                                                         : "";
        text_add(&mod->id, "%s%c", before, ascii_lower(letter));
        after_gap = false;
    }
    if (!mod->id.length) {
        text_add(&mod->id, "my_mod");
    }
    if (has_pack(mod->call->content, text_string(&mod->id))) {
        text_add(&mod->id, "_mod");
    }
}

static void add_manifest(new_mod *mod, const char *name) {
    const faro_pack_info *game = faro_pack_of_game(mod->call->content);
    text title = {0};
    json_add_string(&title, "title", name);
    text_add(&mod->files[MANIFEST],
             "{\n  \"$schema\": \"schemas/pack.schema.json\",\n  \"id\": \"%s\",\n"
             "  \"version\": \"0.1.0\",\n  %s,\n  \"requires\": {\"%s\": \">=%s\"}\n}\n",
             text_string(&mod->id), text_string(&title), game->id, game->version);
    text_free(&title);
}

/* A run drafts it. A game of single fights deals it into the hand. */
static void add_attack(new_mod *mod, bool is_drafted) {
    text_add(&mod->files[CARDS],
             CARDS_HEAD "    {\"id\": \"opening_blow\", %s\"type\": \"attack\", \"cost\": 1, "
                        "\"aim\": \"enemies\",\n"
                        "     \"values\": {\"damage\": 7}, \"upgrade\": {\"damage\": 10},\n"
                        "     \"description\": \"Deal {damage} damage. Draw a card.\",\n"
                        "     \"play\": [{\"attack\": \"damage\"}, {\"draw\": 1}]}\n  ]%s\n}\n",
             is_drafted ? "\"rarity\": \"common\", " : "",
             is_drafted ? ""
                        : ",\n  \"game\": {\"id\": \"deal_opening_blow\",\n           \"on\": "
                          "{\"fight_started\": {\"create\": \"opening_blow\", \"to\": \"hand\"}}}");
    text_add(&mod->files[TEST_CONTENT], "%s", PRACTICE_TEXT);
    text_add(&mod->files[TESTS],
             TESTS_HEAD "  \"scenario\": \"practice\",\n  \"tests\": [\n"
                        "    {\"name\": \"an opening blow deals 7 damage and draws a card\",\n"
                        "     \"position\": {\"hand\": [\"opening_blow\"], "
                        "\"draw\": [\"opening_blow\"], \"energy\": 1},\n"
                        "     \"steps\": [\"play opening_blow sandbag\"],\n"
                        "     \"expect\": {\"sandbag.hp\": 43, \"count(hand)\": 1}},\n\n"
                        "    {\"name\": \"the hero can come by an opening blow\",\n"
                        "     \"expect\": {\"%s\": true}}\n  ]\n}\n",
             is_drafted ? "any(card_pool, it == opening_blow)"
                        : "any(hand, definition == opening_blow)");
}

static void copy_field(const faro_source *source, void *user) {
    bool is_own = !*source->path || strcmp(source->path, "id") == 0 ||
                  strcmp(source->path, "title") == 0 || strcmp(source->path, "art") == 0;
    if (!is_own && strcmp(source->sort, "card") == 0) {
        text_add(user, ",\n     \"%s\": %s", source->path, source->json);
    }
}

/* That the copy has the first number that its model gives. */
static void add_test_of_copy(new_mod *mod, faro_id model) {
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
    const char *name = faro_name(content, FARO_STAT, stat);
    faro_number_format(faro_definition_stat(content, model, stat), digits);
    text_add(&mod->files[TESTS],
             TESTS_HEAD "  \"scenario\": \"%s\",\n  \"tests\": [\n"
                        "    {\"name\": \"the new card's %s is %s\",\n"
                        "     \"expect\": {\"first(definitions(card) where it == new_card).%s\": "
                        "%s}}\n  ]\n}\n",
             faro_name(content, FARO_SCENARIO, scenario), name, digits, name, digits);
}

/* Only the game knows what its cards do, so one of them is the model. */
static void add_copy(new_mod *mod) {
    invocation *call = mod->call;
    faro_id card = faro_find(call->content, FARO_KIND, "faro:card");
    faro_id model = faro_count(call->content, FARO_DEFINITION);
    while (model && faro_definition_kind(call->content, model) != card) {
        model--;
    }
    text_add(&mod->files[CARDS], CARDS_HEAD "    {\"id\": \"new_card\"");
    if (model) {
        faro_load_options options = {0};
        const char **mods = fill_load_options(call, &options);
        faro_sources_visit(&options, faro_full_name(call->content, FARO_DEFINITION, model),
                           copy_field, &mod->files[CARDS], call->report);
        free((void *)mods);
        discard_report(call);
    }
    text_add(&mod->files[CARDS], "}\n  ]\n}\n");
    add_test_of_copy(mod, model);
}

static bool is_vacant(const new_mod *mod, const char *inner, const char *name) {
    text path = {0};
    text_add(&path, "%s/%s%s", mod->folder, inner, name);
    bool exists = host_exists(text_string(&path));
    if (exists) {
        fail(mod->call, "%s exists already, and faro new overwrites nothing; name a new folder",
             text_string(&path));
    }
    text_free(&path);
    return !exists;
}

static bool has_room(const new_mod *mod) {
    bool vacant = true;
    for (int i = 0; i < MOD_FILE_COUNT && vacant; i++) {
        vacant = is_vacant(mod, "", PATHS[i]);
    }
    for (int i = 0; i < SCHEMA_FILE_COUNT && vacant; i++) {
        vacant = is_vacant(mod, "schemas/", schema_files[i]);
    }
    return vacant;
}

static void compose(new_mod *mod) {
    const faro_content *content = mod->call->content;
    text name = {0};
    host_folder_name(mod->folder, &name);
    choose_id(mod, text_string(&name));
    add_manifest(mod, text_string(&name));
    text_free(&name);
    if (has_pack(content, "battler")) {
        add_attack(mod, has_pack(content, "runs"));
    } else {
        add_copy(mod);
    }
    text_add(&mod->files[EDITOR_SETTINGS], "%s", EDITOR_TEXT);
    text_add(&mod->files[LUA_SETTINGS],
             "{\"runtime.version\": \"Lua 5.4\", \"workspace.library\": [\"schemas\"]}\n");
}

static bool write_mod(new_mod *mod) {
    text path = {0};
    bool written = true;
    for (int i = 0; i < MOD_FILE_COUNT && written; i++) {
        text_clear(&path);
        text_add(&path, "%s/%s", mod->folder, PATHS[i]);
        written = !mod->files[i].length || write_text_file(mod->call, text_string(&path),
                                                           text_string(&mod->files[i]), false);
    }
    text_clear(&path);
    text_add(&path, "%s/schemas", mod->folder);
    written = written && write_schemas(mod->call, text_string(&path));
    text_free(&path);
    return written;
}

/* As a shell takes it. */
static void add_word(text *line, const char *word) {
    const char *quote = strpbrk(word, " \t'\"\\$`!&|;<>()[]{}*?#~") ? "'" : "";
    text_add(line, "%s", quote);
    for (; *word; word++) {
        text_add(line, "%s%c", *word == '\'' ? "'\\'" : "", *word);
    }
    text_add(line, "%s", quote);
}

static void print_next_steps(const new_mod *mod) {
    text words = {0};
    add_word(&words, mod->call->game);
    text_add(&words, " --mod ");
    add_word(&words, mod->folder);
    const char *rest = text_string(&words);
    print("Made the mod %s. Its card is in %s/%s. Next:\n\n  faro play %s\n  faro check %s\n"
          "  faro test %s\n",
          text_string(&mod->id), mod->folder, PATHS[CARDS], rest, rest, rest);
    text_free(&words);
}

static exit_status make_mod(invocation *call, const char *folder) {
    new_mod mod = {.call = call, .folder = folder};
    call->game = find_argument(call, OPTION_GAME) ? argument_value(call, OPTION_GAME) : "beacon";
    if (!has_room(&mod) || !load_content(call, false)) {
        return STATUS_FAILURE;
    }
    discard_report(call);
    compose(&mod);
    bool written = write_mod(&mod);
    if (written) {
        print_next_steps(&mod);
    }
    text_free(&mod.id);
    for (int i = 0; i < MOD_FILE_COUNT; i++) {
        text_free(&mod.files[i]);
    }
    return written ? STATUS_SUCCESS : STATUS_FAILURE;
}

static exit_status run_new(invocation *call) {
    if (call->game && strcmp(call->game, "game") == 0) {
        return fail_usage(call, "faro new cannot make a game yet, only a mod: faro new mod DIR");
    }
    if (!call->game || strcmp(call->game, "mod") != 0 || call->file_count != 1 ||
        !*call->files[0]) {
        return fail_usage(call,
                          "faro new needs the word mod and one folder, in quotes if it has "
                          "spaces. For example: %s",
                          call->command->example);
    }
    text folder = {0};
    size_t length = strlen(call->files[0]);
    while (length > 1 && call->files[0][length - 1] == '/') {
        length--;
    }
    text_add(&folder, "%.*s", (int)length, call->files[0]);
    exit_status status = make_mod(call, text_string(&folder));
    text_free(&folder);
    return status;
}

const command_info new_command = {
    .name = "new",
    .summary = "Start a mod, with a card, a test and help for editors",
    .description = "Makes a mod that works at once, and takes its id from the folder's name. It "
                   "overwrites nothing.",
    .example = "faro new mod my_mod",
    .operand = "DIR",
    .usage = "mod DIR",
    .optional = OPTIONS(OPTION_GAME),
    .run = run_new,
};
