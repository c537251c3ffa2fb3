/* Saves and replays of Caravan, opened after the game or its mods have changed. */
#include <stdio.h>
#include <string.h>

#include "base/portable.h"
#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { MOST_LOADED = 16 };

typedef struct bench {
    scratch_folder *folder;
    faro_content *contents[MOST_LOADED];
    faro_game *games[MOST_LOADED];
    int count;
    faro_report *report; /* of the last carry */
} bench;

static int set_up(void **state) {
    bench *at = calloc(1, sizeof *at);
    assert_non_null(at);
    at->folder = scratch_folder_create();
    *state = at;
    return 0;
}

static int tear_down(void **state) {
    bench *at = *state;
    for (int i = 0; i < at->count; i++) {
        faro_game_destroy(at->games[i]);
        faro_content_destroy(at->contents[i]);
    }
    faro_report_destroy(at->report);
    scratch_folder_remove(at->folder);
    free(at);
    return 0;
}

typedef struct patch {
    const char *version;        /* 1.0.0 if NULL */
    const char *const *changes; /* pairs of texts, up to NULL: every first becomes the second */
    const char *added;          /* another file */
    const char *mod_version;    /* 1.0.0 if NULL */
    const char *mod;            /* the content of a mod, if there is one */
} patch;

/* Frees `text`. A backquote stands for a quote in both of the others. */
static char *replace_every(char *text, const char *old, const char *replacement) {
    for (char *quote = text; (quote = strchr(quote, '"'));) {
        *quote = '`';
    }
    assert_non_null(strstr(text, old));
    for (size_t done = 0; strstr(text + done, old);) {
        size_t start = (size_t)(strstr(text + done, old) - text);
        char *rest = replace_first(text + start, old, replacement);
        text = realloc(text, start + strlen(rest) + 1);
        assert_non_null(text);
        memcpy(text + start, rest, strlen(rest) + 1);
        free(rest);
        done = start + strlen(replacement);
    }
    return text;
}

static faro_content *load_patched(bench *at, patch given, faro_report *report) {
    char manifest[128];
    char *rules = read_all_text(CARAVAN_FOLDER "/rules.json");
    for (const char *const *pair = given.changes; pair && *pair; pair += 2) {
        rules = replace_every(rules, pair[0], pair[1]);
    }
    write_json(at->folder, "caravan/rules.json", rules);
    free(rules);
    write_json(at->folder, "caravan/added.json", given.added ? given.added : "{}");
    snprintf(manifest, sizeof manifest, "{`id`: `caravan`, `version`: `%s`}",
             given.version ? given.version : "1.0.0");
    write_json(at->folder, "caravan/pack.json", manifest);
    snprintf(manifest, sizeof manifest,
             "{`id`: `mod`, `version`: `%s`, `requires`: {`caravan`: `*`}}",
             given.mod_version ? given.mod_version : "1.0.0");
    write_json(at->folder, "mod/pack.json", manifest);
    write_json(at->folder, "mod/rules.json", given.mod ? given.mod : "{}");
    const char *mod = scratch_folder_path(at->folder, "mod");
    faro_load_options options = {.game = scratch_folder_path(at->folder, "caravan"),
                                 .mods = &mod,
                                 .mod_count = given.mod != NULL};
    return report ? faro_content_load(&options, report) : load_valid(&options);
}

/* A game that has not been started. The bench owns it. */
static faro_game *patched(bench *at, patch given) {
    assert_true(at->count < MOST_LOADED);
    at->contents[at->count] = load_patched(at, given, NULL);
    at->games[at->count] = faro_game_create(at->contents[at->count], NULL);
    return at->games[at->count++];
}

static faro_game *started(faro_game *game, const char *scenario) {
    faro_id id = find_known(faro_game_content(game), FARO_SCENARIO, scenario);
    assert_int_equal(faro_game_start(game, id, 5), FARO_OK);
    return game;
}

static faro_game *in_a_choice(bench *at) {
    faro_game *game = started(patched(at, (patch){0}), "journey");
    apply_texts(game, caravan_opening);
    return game;
}

static faro_game *at_the_bazaar(bench *at, patch given) {
    faro_game *game = started(patched(at, given), "journey");
    apply_texts(game, (const char *[]){"ride oasis", "polish saffron", "listen", NULL});
    return game;
}

static faro_game *carry_expecting(bench *at, faro_game *from, patch given, faro_status expected) {
    faro_game *to = patched(at, given);
    char *text = save_text(from);
    faro_report_destroy(at->report);
    at->report = load_text(to, text, expected);
    faro_free(text);
    return to;
}

/* Saves a game, and loads it under other content. */
static faro_game *carry(bench *at, faro_game *from, patch given) {
    return carry_expecting(at, from, given, FARO_OK);
}

static void assert_reported_first(const bench *at, const char *words) {
    assert_reported(at->report, words);
    assert_non_null(strstr(faro_report_get(at->report, 0)->message, words));
}

static faro_entity first_in(const faro_game *game, const char *zone) {
    faro_id id = find_known(faro_game_content(game), FARO_ZONE, zone);
    return faro_zone_first(game, faro_zone_of(game, id, 0));
}

static faro_number total_worth(const faro_game *game) {
    faro_id worth = find_known(faro_game_content(game), FARO_STAT, "worth");
    faro_number total = 0;
    for (faro_entity card = first_in(game, "pouch"); card; card = faro_entity_next(game, card)) {
        total += faro_entity_stat(game, card, worth);
    }
    return total;
}

/* ---- Differences from definitions ---- */

static void a_patch_reaches_what_play_has_not_changed(void **state) {
    faro_game *old = at_the_bazaar(*state, (patch){0});
    assert_int_equal(total_worth(old), 11 * FARO_ONE + FARO_ONE / 2);
    const char *changes[] = {"`worth`: 3", "`worth`: 30", "`worth`: 5", "`worth`: 50", NULL};
    faro_game *game = carry(*state, old, (patch){.changes = changes});
    assert_only_reported(((bench *)*state)->report, "the pack \"caravan\" has changed");
    assert_int_equal(total_worth(game), 38 * FARO_ONE + FARO_ONE / 2);
}

static void picks_survive_a_patch_to_something_else(void **state) {
    faro_game *old = in_a_choice(*state);
    faro_game *game = carry(*state, old, (patch){.added = "{`cards`: {`amber`: {}}}"});
    assert_int_equal(faro_game_hash(game), faro_game_hash(old));
    assert_int_equal(faro_game_decision(game).picked_count, 1);
}

static void picks_that_no_longer_fit_open_at_the_last_decision_that_does(void **state) {
    bench *at = *state;
    faro_game *old = in_a_choice(at);
    const char *changes[] = {"`count`: 2", "`count`: 3", NULL};
    faro_game *game = carry(at, old, (patch){.changes = changes});
    assert_reported_first(at, "has changed");
    assert_reported(at->report, "opens before \"pick caravan:salt\", which no longer fits");
    assert_int_equal(faro_game_move_count(game), faro_game_move_count(old) - 2);
    assert_int_equal(faro_game_decision(game).type, FARO_TYPE_DEFINITION);
}

/* ---- Renames ---- */

static const char *const EVERY_NAME[] = {
    "saffron", "spice",   "salt",    "sea_salt", "trader", "vendor",  "oasis",   "spring",
    "mirage",  "vision",  "waking",  "morning",  "silver", "cash",    "lanes",   "roads",
    "worth",   "price",   "purse",   "stake",    "pouch",  "bag",     "awning",  "stall",
    "bazaar",  "fair",    "barter",  "swap",     "polish", "buff",    "journey", "trek",
    "wistful", "pensive", "gilding", "gilt",     "town",   "village", NULL};

static const patch RENAMED = {
    .version = "1.1.0",
    .changes = EVERY_NAME,
    .added = "{`migrations`: {`1.1.0`: {`rename`: {"
             " `cards`: {`saffron`: `spice`, `salt`: `sea_salt`}, `players`: {`trader`: `vendor`},"
             " `kinds`: {`town`: `village`}, `villages`: {`oasis`: `spring`},"
             " `tales`: {`mirage`: `vision`, `mirage.waking`: `vision.morning`},"
             " `enchantments`: {`gilding`: `gilt`},"
             " `effects`: {`bazaar.listen.effect1`: `fair.listen.effect1`},"
             " `stats`: {`silver`: `cash`, `lanes`: `roads`, `worth`: `price`, `purse`: `stake`},"
             " `zones`: {`pouch`: `bag`, `awning`: `stall`}, `scenes`: {`bazaar`: `fair`},"
             " `moves`: {`barter`: `swap`, `polish`: `buff`}, `scenarios`: {`journey`: `trek`},"
             " `words`: {`wistful`: `pensive`}}}}}"};

static void a_save_in_a_choice_survives_the_renaming_of_all_that_it_names(void **state) {
    bench *at = *state;
    faro_game *game = carry(at, in_a_choice(at), RENAMED);
    assert_only_reported(at->report, "from version 1.0.0 to 1.1.0");
    faro_game *native = started(patched(at, RENAMED), "trek");
    apply_texts(native, (const char *[]){"ride spring", "buff spice", "listen", "swap",
                                         "pick sea_salt", "pick sea_salt", NULL});
    assert_int_equal(faro_game_hash(game), faro_game_hash(native));
    assert_int_equal(faro_game_hash(carry(at, game, RENAMED)), faro_game_hash(native));
    assert_nothing_reported(at->report);
}

static void old_replays_verify_after_renames(void **state) {
    bench *at = *state;
    const char *path = scratch_folder_path(at->folder, "replay.jsonl");
    faro_game *old = patched(at, (patch){0});
    faro_start_options start = {.options = &(faro_option){"purse", "7"}, .option_count = 1};
    assert_int_equal(faro_game_start_with(old, &start), FARO_OK);
    const faro_content *renamed = faro_game_content(patched(at, RENAMED));
    const faro_content *undeclared = faro_game_content(patched(at, (patch){.changes = EVERY_NAME}));
    for (int from_a_save = 0; from_a_save < 2; from_a_save++) {
        record_texts(old, from_a_save ? caravan_ending : caravan_opening, path);
        assert_int_equal(faro_replay_verify(renamed, path, NULL, NULL), FARO_OK);
        assert_int_equal(faro_replay_verify(undeclared, path, NULL, NULL), FARO_BAD_INPUT);
    }
}

static void a_damaged_save_under_renames_is_refused_or_can_be_saved_again(void **state) {
    bench *at = *state;
    faro_game *game = patched(at, RENAMED);
    faro_rng dice = faro_rng_stream(1, "damage");
    char *sound = save_text(in_a_choice(at));
    int loaded = 0;
    for (int i = 0; i < 200; i++) {
        char *text = replace_first(sound, "\"checksum\"", "\"none\"");
        damage_text(text, strlen(text), &dice);
        damage_text(text, strlen(text), &dice);
        if (faro_game_load(game, text, strlen(text), NULL) == FARO_OK) {
            char *again = save_text(game);
            faro_report_destroy(load_text(game, again, FARO_OK));
            faro_free(again);
            loaded++;
        }
        free(text);
    }
    assert_in_range(loaded, 20, 180);
    faro_free(sound);
}

static void a_renamed_stream_keeps_its_count(void **state) {
    bench *at = *state;
    patch given = {.version = "1.0.1",
                   .changes = (const char *[]){"fortune", "luck", NULL},
                   .added =
                       "{`migrations`: {`1.0.1`: {`rename`: {`streams`: {`fortune`: `luck`}}}}}"};
    char *text = save_text(carry(at, at_the_bazaar(at, (patch){0}), given));
    assert_non_null(strstr(text, "\"caravan:luck\": \"1\""));
    assert_null(strstr(text, "fortune"));
    faro_free(text);
}

static const char *first_in_wagon(const faro_game *game) {
    faro_id id = faro_entity_definition(game, first_in(game, "wagon"));
    return faro_name(faro_game_content(game), FARO_DEFINITION, id);
}

static void renames_chain_in_the_order_of_versions_and_can_swap(void **state) {
    bench *at = *state;
    faro_game *old = started(patched(at, (patch){0}), "journey");
    assert_string_equal(first_in_wagon(old), "mule");
    patch chain = {.version = "1.10.0",
                   .added = "{`cards`: {`horse`: {}}, `migrations`: ["
                            " {`id`: `1.10.0`, `rename`: {`cards`: {`pony`: `horse`}}},"
                            " {`id`: `1.9.0`, `rename`: {`cards`: {`mule`: `pony`}}}]}"};
    assert_string_equal(first_in_wagon(carry(at, old, chain)), "horse");
    patch swap = {.version = "2.0.0",
                  .added = "{`migrations`: {`2.0.0`: {`rename`: "
                           "{`cards`: {`mule`: `camel`, `camel`: `mule`}}}}}"};
    faro_game *swapped = carry(at, old, swap);
    assert_string_equal(first_in_wagon(swapped), "camel");
    assert_string_equal(first_in_wagon(carry(at, swapped, swap)), "camel");
}

static void a_rename_spares_a_namesake_of_another_kind(void **state) {
    bench *at = *state;
    patch given = {.version = "1.1.0",
                   .added = "{`migrations`: {`1.1.0`: {`rename`: {`tales`: {`mule`: `mirage`}}}}}"};
    faro_game *old = in_a_choice(at);
    assert_int_equal(faro_game_hash(carry(at, old, given)), faro_game_hash(old));
}

static void two_stats_that_become_one_leave_a_save_that_loads(void **state) {
    bench *at = *state;
    patch given = {.version = "1.1.0",
                   .added = "{`migrations`: {`1.1.0`: {`rename`: {`stats`: {`stash`: `haunt`}}}}}"};
    carry(at, carry(at, at_the_bazaar(at, (patch){0}), given), given);
    assert_only_reported(at->report, "the stat \"caravan:haunt\" of \"caravan:trader\" is skipped");
}

/* ---- Migrations ---- */

static const patch RICHER = {.version = "1.10.0",
                             .added = "{`migrations`: {"
                                      " `1.10.0`: {`do`: {`add`: `silver`, `amount`: 3}},"
                                      " `1.2.0`: {`description`: `Prices are tenfold.`,"
                                      "           `do`: {`set`: `silver`, `to`: `silver * 10`}},"
                                      " `1.0.0`: {`do`: {`set`: `silver`, `to`: 0}}}}"};

static void migrations_run_once_in_the_order_of_versions(void **state) {
    bench *at = *state;
    faro_game *game = carry(at, started(patched(at, (patch){0}), "journey"), RICHER);
    assert_reported_first(at, "from version 1.0.0 to 1.10.0");
    assert_reported(at->report, "Caravan 1.2.0: Prices are tenfold.");
    assert_int_equal(player_stat(game, 0, "silver"), 203);
    assert_int_equal(player_stat(carry(at, game, RICHER), 0, "silver"), 203);
    assert_nothing_reported(at->report);
    assert_int_equal(player_stat(started(game, "journey"), 0, "silver"), 20);
    faro_game *later = started(patched(at, (patch){.version = "1.2.0"}), "journey");
    assert_int_equal(player_stat(carry(at, later, RICHER), 0, "silver"), 23);
}

static void a_migration_does_not_run_again_after_a_spell_under_an_older_version(void **state) {
    bench *at = *state;
    faro_game *game = carry(at, started(patched(at, (patch){0}), "journey"), RICHER);
    game = carry(at, carry(at, game, (patch){0}), (patch){0});
    assert_int_equal(player_stat(carry(at, game, RICHER), 0, "silver"), 203);
}

static void a_migration_can_ask_and_play_goes_on(void **state) {
    bench *at = *state;
    patch given = {.version = "1.2.0",
                   .added = "{`migrations`: {"
                            " `1.1.0`: {`do`: [{`choose`: `wagon`, `as`: `x`}, {`destroy`: `x`}]},"
                            " `1.2.0`: {`do`: {`set`: `silver`, `to`: `count(wagon)`}}}}"};
    faro_game *game = carry(at, in_a_choice(at), given);
    apply_text(game, "pick mule");
    assert_int_equal(player_stat(game, 0, "silver"), 1);
    assert_string_equal(first_in_wagon(carry(at, game, given)), "camel");
}

static void a_migration_that_faults_is_an_error_and_changes_nothing(void **state) {
    bench *at = *state;
    patch given = {.version = "1.1.0",
                   .added = "{`migrations`: {`1.1.0`: {`do`: "
                            "{`create`: {`salt`: 60001}, `to`: `pouch`}}}}"};
    faro_game *game = carry_expecting(at, in_a_choice(at), given, FARO_BAD_INPUT);
    assert_reported(at->report, "the save cannot go on");
    assert_int_equal(faro_game_scenario(game), 0);
}

static void mistakes_in_migrations_are_reported(void **state) {
    static const char *const cases[][2] = {
        {"{`soon`: {}}", "is named for the version that it leads to"},
        {"{`1.2.0`: {}}", "but pack.json has the version 1.1.0; raise it"},
        {"[{`id`: `1.1.0`}, {`id`: `1.1.0`}]", "is defined twice"},
        {"{`1.1.0`: 3}", "must be an object"},
        {"{`1.1.0`: {`renames`: {}}}", "did you mean \"rename\"?"},
        {"{`1.1.0`: {`rename`: {`card`: {}}}}", "did you mean \"cards\"?"},
        {"{`1.1.0`: {`rename`: {`signals`: {}}}}", "\"signals\" cannot be renamed"},
        {"{`1.1.0`: {`rename`: {`cards`: []}}}", "must be an object"},
        {"{`1.1.0`: {`rename`: {`cards`: {`a`: 1}}}}", "must be a text"},
        {"{`1.1.0`: {`rename`: {`cards`: {`a`: `slat`}}}}", "did you mean \"caravan:salt\"?"},
        {"{`1.1.0`: {`rename`: {`cards`: {`a`: `oasis`}}}}", "\"caravan:oasis\" is a town"},
        {"{`1.1.0`: {`rename`: {`words`: {`a`: `b`}}}}", "nothing uses the word \"b\""},
        {"{`1.1.0`: {`rename`: {`zones`: {`faro:deck`: `pouch`}}}}", "\"faro\" still has it"},
        {"{`1.1.0`: {`do`: {`add`: `sliver`}}}", "did you mean \"silver\"?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char added[256];
        snprintf(added, sizeof added, "{`migrations`: %s}", cases[i][0]);
        faro_report *report = faro_report_create();
        assert_null(load_patched(*state, (patch){.version = "1.1.0", .added = added}, report));
        assert_only_reported(report, cases[i][1]);
        faro_report_destroy(report);
    }
}

/* ---- Mods ---- */

#define MOD_WITH(card, more)                                                                       \
    "{`cards`: {`" card "`: {}}, `players`: {`djinn`: {`silver`: 1000}}, `zones`: {`urn`: {}},"    \
    " `enchantments`: {`hex`: {}}, `streams`: {`whim`: {}}, `stats`: {`karma`: 0},"                \
    " `game`: {`on`: {`arrived`: {`of`: `any`, `do`: ["                                            \
    "  {`transform`: `player`, `into`: `djinn`}, {`create`: `" card "`, `to`: `pouch`},"           \
    "  {`create`: `salt`, `to`: `urn`}, {`enchant`: `hex`, `target`: `first(wagon)`},"             \
    "  {`set`: `player.wishes`, `to`: `[salt, " card "]`},"                                        \
    "  {`set`: `player.karma`, `to`: `random(4, 5, whim)`}]}}}" more "}"

static const patch MODDED = {.mod = MOD_WITH("lamp", "")};

static void what_a_removed_mod_left_comes_back_with_it(void **state) {
    bench *at = *state;
    faro_game *modded = at_the_bazaar(at, MODDED);
    faro_game *plain = carry(at, modded, (patch){0});
    assert_reported_first(at, "the pack \"mod\" 1.0.0, which is not loaded");
    assert_reported(at->report, "the player \"mod:djinn\" stays stored");
    assert_int_not_equal(faro_game_hash(plain), faro_game_hash(modded));
    apply_text(plain, "depart");
    apply_text(modded, "depart");
    faro_game *again = carry(at, carry(at, plain, (patch){0}), MODDED);
    assert_only_reported(at->report, "the pack \"mod\" was not loaded");
    assert_int_equal(faro_game_hash(again), faro_game_hash(modded));
}

static void a_mod_that_returns_newer_has_its_migrations(void **state) {
    bench *at = *state;
    faro_game *plain = carry(at, carry(at, at_the_bazaar(at, MODDED), (patch){0}), (patch){0});
    patch newer = {.mod_version = "2.0.0",
                   .mod = MOD_WITH("ring", ", `migrations`: {`2.0.0`: {"
                                           "`rename`: {`cards`: {`lamp`: `ring`}}, `do`: {`set`: "
                                           "`karma`, `to`: `count(pouch, definition == ring)`}}}")};
    assert_int_equal(player_stat(carry(at, plain, newer), 0, "karma"), 1);
    assert_only_reported(at->report, "the pack \"mod\" was not loaded");
}

static void the_rules_of_a_mod_join_when_it_is_added_or_gains_them(void **state) {
    bench *at = *state;
    for (int was_there = 0; was_there < 2; was_there++) {
        faro_game *old = at_the_bazaar(at, (patch){.mod = was_there ? "{}" : NULL});
        faro_game *game = carry(at, old, MODDED);
        assert_only_reported(at->report, was_there ? "has changed" : "was not loaded");
        apply_texts(game, (const char *[]){"depart", "ride oasis", NULL});
        assert_in_range(player_stat(game, 0, "karma"), 4, 5);
    }
}

static void game_rules_that_a_patch_adds_join_once(void **state) {
    bench *at = *state;
    patch given = {.added = "{`stats`: {`stops`: 0}, `game`: {`id`: `tally`, `on`: "
                            "{`arrived`: {`of`: `any`, `do`: {`add`: `player.stops`}}}}}"};
    faro_game *game = carry(at, at_the_bazaar(at, (patch){0}), given);
    given.changes = (const char *[]){"wistful", "glum", NULL};
    game = carry(at, game, given);
    apply_texts(game, (const char *[]){"depart", "ride oasis", NULL});
    assert_int_equal(player_stat(game, 0, "stops"), 1);
}

static const char *scene_of(const faro_game *game) {
    return faro_name(faro_game_content(game), FARO_SCENE, faro_game_decision(game).scene);
}

static const patch DREAMING = {
    .mod =
        "{`scenes`: {`dream`: {`moves`: ["
        "  {`id`: `stir`, `do`: {`push_scene`: `trail`}}, {`id`: `rest`, `do`: []}]}},"
        " `scenarios`: {`night`: {`players`: [`novice`], `scene`: `dream`}},"
        " `game`: {`on`: {`arrived`: {`of`: `any`, `do`: {`defer`: {`push_scene`: `dream`}}}}}}"};

static void a_game_goes_on_below_a_scene_that_is_gone(void **state) {
    bench *at = *state;
    faro_game *old = started(patched(at, DREAMING), "journey");
    apply_text(old, "ride oasis");
    assert_string_equal(scene_of(old), "dream");
    faro_game *game = carry(at, old, (patch){0});
    assert_reported(at->report, "goes on without the scene \"mod:dream\"");
    assert_string_equal(scene_of(game), "trail");
    assert_int_equal(player_stat(game, 0, "silver"), player_stat(old, 0, "silver") + 100);
    patch led_on = {.mod_version = "1.1.0",
                    .mod = "{`migrations`: {`1.1.0`: {`do`: {`goto`: `bazaar`}}}}"};
    game = carry(at, old, led_on);
    assert_string_equal(scene_of(game), "bazaar");
    apply_text(game, "depart");
    assert_string_equal(scene_of(game), "trail");
}

static void another_scenario_stands_in_until_its_own_is_back(void **state) {
    bench *at = *state;
    faro_game *game = carry(at, started(patched(at, DREAMING), "night"), (patch){0});
    assert_reported(at->report, "\"mod:night\" stays stored, and \"caravan:journey\" stands in");
    assert_string_equal(scene_of(game), "trail");
    game = carry(at, carry(at, game, (patch){0}), DREAMING);
    assert_int_equal(faro_game_scenario(game),
                     find_known(faro_game_content(game), FARO_SCENARIO, "night"));
}

static void an_autosave_in_a_scene_that_is_gone_is_left_alone(void **state) {
    bench *at = *state;
    const char *folder = scratch_folder_path(at->folder, "saves");
    faro_game *old = started(patched(at, DREAMING), "night");
    faro_game *game = patched(at, (patch){0});
    faro_saves *modded = faro_saves_create(faro_game_content(old), folder, NULL);
    faro_saves *plain = faro_saves_create(faro_game_content(game), folder, NULL);
    assert_int_equal(faro_saves_autosave(modded, old, NULL), FARO_OK);
    uint64_t hash = faro_game_hash(old);
    assert_int_equal(faro_saves_list(plain, NULL), FARO_OK);
    assert_true(faro_saves_unfinished(plain)->patched);
    assert_int_equal(faro_saves_load(plain, "autosave", game, NULL), FARO_OK);
    apply_text(game, "retire");
    assert_int_equal(faro_saves_autosave(plain, game, NULL), FARO_OK);
    assert_string_equal(faro_saves_autosave_name(plain), "autosave-2");
    assert_int_equal(faro_saves_load(modded, "autosave", old, NULL), FARO_OK);
    assert_int_equal(faro_game_hash(old), hash);
    faro_saves_destroy(plain);
    faro_saves_destroy(modded);
}

#define BENCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(a_patch_reaches_what_play_has_not_changed),
        BENCH_TEST(picks_survive_a_patch_to_something_else),
        BENCH_TEST(picks_that_no_longer_fit_open_at_the_last_decision_that_does),
        BENCH_TEST(a_save_in_a_choice_survives_the_renaming_of_all_that_it_names),
        BENCH_TEST(old_replays_verify_after_renames),
        BENCH_TEST(a_damaged_save_under_renames_is_refused_or_can_be_saved_again),
        BENCH_TEST(a_renamed_stream_keeps_its_count),
        BENCH_TEST(renames_chain_in_the_order_of_versions_and_can_swap),
        BENCH_TEST(a_rename_spares_a_namesake_of_another_kind),
        BENCH_TEST(two_stats_that_become_one_leave_a_save_that_loads),
        BENCH_TEST(migrations_run_once_in_the_order_of_versions),
        BENCH_TEST(a_migration_does_not_run_again_after_a_spell_under_an_older_version),
        BENCH_TEST(a_migration_can_ask_and_play_goes_on),
        BENCH_TEST(a_migration_that_faults_is_an_error_and_changes_nothing),
        BENCH_TEST(mistakes_in_migrations_are_reported),
        BENCH_TEST(what_a_removed_mod_left_comes_back_with_it),
        BENCH_TEST(a_mod_that_returns_newer_has_its_migrations),
        BENCH_TEST(the_rules_of_a_mod_join_when_it_is_added_or_gains_them),
        BENCH_TEST(game_rules_that_a_patch_adds_join_once),
        BENCH_TEST(a_game_goes_on_below_a_scene_that_is_gone),
        BENCH_TEST(another_scenario_stands_in_until_its_own_is_back),
        BENCH_TEST(an_autosave_in_a_scene_that_is_gone_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
