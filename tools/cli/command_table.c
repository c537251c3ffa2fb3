#include "command_table.h"

#include "faro/sim.h"

#define WITH(name) OPTION_BIT(OPTION_##name)

const option_info option_table[OPTION_COUNT] = {
    [OPTION_SCENARIO] = {.name = "--scenario",
                         .value = "ID",
                         .description = "The starting position, if not the game's default."},
    [OPTION_BOT] = {.name = "--bot",
                    .value = "NAME",
                    .description = "Who takes a seat: random, eager or a bot of the game. Give "
                                   "it once for each seat, in order.",
                    .repeatable = true},
    [OPTION_GAMES] = {.name = "--games",
                      .value = "N",
                      .description = "How many games to play.",
                      .maximum = INT64_C(1000000000000000)},
    [OPTION_SEED] = {.name = "--seed",
                     .value = "S",
                     .description =
                         "A whole number, a code or any text. The same seed and moves give "
                         "the same game."},
    [OPTION_OPTION] =
        {.name = "--option",
         .value = "NAME=VALUE",
         .description =
             "Set one of the game's options. Put commas between the items of a list. Repeatable.",
         .repeatable = true},
    [OPTION_THREADS] = {.name = "--threads",
                        .value = "T",
                        .description = "How many threads play; 1 by default.",
                        .maximum = FARO_MAX_THREADS},
    [OPTION_OUT] = {.name = "--out", .value = "FILE", .description = "Where to write the replay."},
    [OPTION_TEXT] = {.name = "--text", .description = "Play in the terminal."},
    [OPTION_CONTINUE] = {.name = "--continue",
                         .description = "Go on with the newest unfinished game."},
    [OPTION_LOAD] = {.name = "--load", .value = "NAME", .description = "Go on from that save."},
    [OPTION_NO_SAVE] = {.name = "--no-save",
                        .description = "Neither read nor write saves and the profile."},
    [OPTION_RECORD] = {.name = "--record",
                       .value = "FILE",
                       .description = "Write a replay while you play."},
    [OPTION_SCREENSHOT] = {.name = "--screenshot",
                           .value = "FILE",
                           .description = "Save a picture of the window and exit. It needs no "
                                          "display."},
    [OPTION_SIZE] = {.name = "--size",
                     .value = "WxH",
                     .description = "The size of the window or the screenshot."},
    [OPTION_TEXT_SIZE] = {.name = "--text-size",
                          .value = "PERCENT",
                          .description = "The size of the window's text, from 100 to 130."},
    [OPTION_MOVES] = {.name = "--moves",
                      .value = "FILE",
                      .description = "In the window, first make these moves, one on each line."},
    [OPTION_UNTIL] = {.name = "--until",
                      .value = "SCENE[:N]",
                      .description =
                          "Then let the bots play to the Nth such scene, choice or end."},
    [OPTION_OPEN] = {.name = "--open",
                     .value = "VIEW[:VALUE]",
                     .description = "Then open a view. Repeatable.",
                     .repeatable = true},
    [OPTION_POINT] = {.name = "--point",
                      .value = "X,Y",
                      .description = "Then point there, or at a REGION[:N]. Repeatable.",
                      .repeatable = true},
    [OPTION_CLICK] = {.name = "--click",
                      .value = "REGION[:N]",
                      .description = "Then click that, or at X,Y. Repeatable.",
                      .repeatable = true},
    [OPTION_KEY] = {.name = "--key",
                    .value = "KEY",
                    .description = "Then press a key. Repeatable.",
                    .repeatable = true},
    [OPTION_DECK] = {.name = "--deck",
                     .value = "FILE",
                     .description = "First take a stored deck: a JSON object from card id to "
                                    "level."},
    [OPTION_TAKE] = {.name = "--take",
                     .value = "CARD",
                     .description = "Take a level of a card. Repeatable.",
                     .repeatable = true},
    [OPTION_ENCHANT] = {.name = "--enchant",
                        .value = "ID",
                        .description = "Apply an enchantment. Repeatable.",
                        .repeatable = true},
    [OPTION_EXPLAIN] = {.name = "--explain",
                        .description = "Show each source, with the value before and after it."},
    [OPTION_FILTER] = {.name = "--filter",
                       .value = "TEXT",
                       .description = "Run only the tests whose name or file contains TEXT."},
    [OPTION_KIND] = {.name = "--kind",
                     .value = "KIND",
                     .description = "Report only on this kind of definition. Repeatable.",
                     .repeatable = true},
    [OPTION_STRICT] = {.name = "--strict",
                       .description = "Fail if a definition was never reached."},
    [OPTION_NO_GAMES] = {.name = "--no-games", .description = "Run only the rule tests."},
    [OPTION_NO_TESTS] = {.name = "--no-tests", .description = "Leave the rule tests out."},
    [OPTION_DELETE] = {.name = "--delete",
                       .value = "NAME",
                       .description = "Delete this save, and its previous one. Repeatable.",
                       .repeatable = true},
    [OPTION_LAST] = {.name = "--last",
                     .value = "N",
                     .description = "Show the last N games; 10 by default, and all with --json.",
                     .maximum = INT32_MAX},
    [OPTION_ENABLE] = {.name = "--enable",
                       .value = "ID",
                       .description = "Turn a mod on, with those that it requires. Repeatable.",
                       .repeatable = true},
    [OPTION_DISABLE] = {.name = "--disable",
                        .value = "ID",
                        .description = "Turn a mod off, with those that require it. Repeatable.",
                        .repeatable = true},
    [OPTION_MY_MODS] = {.name = "--my-mods",
                        .description = "Also load the mods that are on in your mod list."},
    [OPTION_NO_MODS] = {.name = "--no-mods",
                        .description = "Load no mod of your mod list, only what --mod gives."},
    [OPTION_MOD] = {.name = "--mod",
                    .value = "DIR",
                    .description =
                        "Load a mod with the game: a folder, a zip or an id. Repeatable.",
                    .repeatable = true},
    [OPTION_EXTERNAL] = {.name = "--external",
                         .value = "DIR",
                         .description = "The folder that holds games/ and mods/. It overrides "
                                        "FARO_EXTERNAL."},
    [OPTION_JSON] = {.name = "--json", .description = "Print one JSON object, also on failure."},
    [OPTION_HELP] = {.name = "--help", .description = "Show this help."},
};

const command_info command_table[] = {
    {.name = "play",
     .summary = "Play a game, in a window or in the terminal",
     .description = "Opens the game in a window, or in the terminal if there is no display. The "
                    "seed is random unless one is given. Seat 0 is a person and "
                    "the others are bots, unless --bot is given for each seat; the name "
                    "human seats a person.",
     .example = "faro play market --text --bot human --bot hexes",
     .optional = WITH(SCENARIO) | WITH(BOT) | WITH(SEED) | WITH(OPTION) | WITH(TEXT) |
                 WITH(CONTINUE) | WITH(LOAD) | WITH(NO_SAVE) | WITH(NO_MODS) | WITH(RECORD) |
                 WITH(SCREENSHOT) | WITH(SIZE) | WITH(TEXT_SIZE) | WITH(MOVES) | WITH(UNTIL) |
                 WITH(OPEN) | WITH(POINT) | WITH(CLICK) | WITH(KEY),
     .run = run_play},
    {.name = "check",
     .summary = "Report every mistake in a game's content",
     .description = "Loads and compiles the game, its mods and their rule tests, and reports each "
                    "error and warning with its file, line and column.",
     .example = "faro check beacon",
     .optional = WITH(JSON),
     .run = run_check},
    {.name = "show",
     .summary = "Print a definition as it ends up, and which file set each field",
     .description = "Prints whatever has this name, bare or in full, once the patches of every mod "
                    "have been applied.",
     .example = "faro show beacon gaff --mod external/mods/fair_weather",
     .operand = "ID",
     .optional = WITH(JSON),
     .run = run_show},
    {.name = "test",
     .summary = "Run a game's rule tests",
     .description = "Runs the rule tests in the tests/ folder of the game and of each mod. It "
                    "fails if one fails, or if there is none to run.",
     .example = "faro test beacon --filter block",
     .optional = WITH(FILTER) | WITH(JSON),
     .run = run_test},
    {.name = "stats",
     .summary = "Show the player's stats after taking cards and enchantments",
     .description = "Takes levelled cards and applies enchantments in the order given, then "
                    "prints the player's stats.",
     .example = "faro stats tests/games/upgrades --take hot_soup --enchant cosmic_flux --explain",
     .optional = WITH(DECK) | WITH(TAKE) | WITH(ENCHANT) | WITH(EXPLAIN) | WITH(JSON),
     .run = run_stats},
    {.name = "sim",
     .summary = "Let bots play many games, and sum them up",
     .description = "Plays N games, with the seeds S, S + 1 and so on, and prints the wins, the "
                    "scenario's metrics and a digest of every result. Only the speed depends on "
                    "the number of threads.",
     .example = "faro sim market --bot coins --bot scribes --games 10000 --seed 1",
     .required = WITH(BOT) | WITH(GAMES) | WITH(SEED),
     .optional = WITH(SCENARIO) | WITH(OPTION) | WITH(THREADS) | WITH(JSON),
     .run = run_sim},
    {.name = "coverage",
     .summary = "Report which definitions games and rule tests reach",
     .description = "Plays games as faro sim does, runs the rule tests, and lists what was never "
                    "played, taken or run. --scenario can be repeated, and one --bot takes every "
                    "seat. By default the bot eager plays 1000 games from the seed 1.",
     .example = "faro coverage beacon --games 200 --kind card --kind relic --strict",
     .optional = WITH(SCENARIO) | WITH(BOT) | WITH(GAMES) | WITH(SEED) | WITH(OPTION) |
                 WITH(THREADS) | WITH(KIND) | WITH(STRICT) | WITH(NO_GAMES) | WITH(NO_TESTS) |
                 WITH(JSON),
     .repeatable = WITH(SCENARIO),
     .run = run_coverage},
    {.name = "record",
     .summary = "Let bots play one game, and write its replay",
     .description = "Plays the game that faro sim would play first with this seed, and writes "
                    "its moves and state hashes to a replay.",
     .example = "faro record beacon --bot eager --seed 7 --out fight.jsonl",
     .required = WITH(BOT) | WITH(SEED) | WITH(OUT),
     .optional = WITH(SCENARIO) | WITH(OPTION) | WITH(JSON),
     .run = run_record},
    {.name = "verify",
     .summary = "Check that replays still play out as recorded",
     .description = "Plays each replay again, and fails at the step where the game first differs "
                    "from the recorded one.",
     .example = "faro verify beacon fight.jsonl",
     .operand = "FILE",
     .optional = WITH(JSON),
     .run = run_verify},
    {.name = "saves",
     .summary = "List or delete a game's saves",
     .description = "Lists the saves in the user's data folder, newest first, with where each "
                    "stands, or why it cannot be opened.",
     .example = "faro saves beacon --delete autosave-2",
     .optional = WITH(DELETE) | WITH(NO_MODS) | WITH(JSON),
     .run = run_saves},
    {.name = "profile",
     .summary = "Show your statistics, achievements and past games",
     .description =
         "Prints the profile that playing a game has left in your data folder. It changes nothing.",
     .example = "faro profile beacon --last 3",
     .optional = WITH(LAST) | WITH(NO_MODS) | WITH(JSON),
     .run = run_profile},
    {.name = "mods",
     .summary = "List a game's mods, and turn them on and off",
     .description = "Lists the mods in external/mods and in your mods folder, with whether each is "
                    "on, and why one that is on is left out. faro play loads those that are on.",
     .example = "faro mods beacon --enable fair_weather",
     .optional = WITH(ENABLE) | WITH(DISABLE) | WITH(JSON),
     .run = run_mods},
    {.name = "names",
     .summary = "Print a C header of constants for a game's names",
     .description = "Prints a constant for each name that the loaded packs declare, so that a "
                    "misspelt name in C code does not compile.",
     .example = "faro names beacon > beacon_names.h",
     .run = run_names},
    {.name = "annotations",
     .summary = "Print annotations for an editor of Lua files",
     .description = "Prints every name that a Lua file can use, with its types and description.",
     .example = "faro annotations beacon > my_mod/schemas/faro.lua",
     .run = run_annotations},
    {.name = "reference",
     .summary = "Print a Markdown reference of what content can use",
     .description = "Prints every action, interception point, function, signal, stat, field, "
                    "zone, kind and move that the loaded packs declare.",
     .example = "faro reference market > market.md",
     .run = run_reference},
    {0},
};

bool command_takes(const command_info *command, option id) {
    if (id == OPTION_MY_MODS) {
        return command_takes(command, OPTION_MOD) &&
               !(command->optional & (WITH(NO_MODS) | WITH(ENABLE)));
    }
    uint64_t everywhere = WITH(MOD) | WITH(EXTERNAL) | WITH(HELP);
    return ((command->required | command->optional | everywhere) & OPTION_BIT(id)) != 0;
}
