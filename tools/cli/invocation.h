/* One run of the command: what was asked, the content it loaded, and what went wrong. */
#ifndef FARO_CLI_INVOCATION_H
#define FARO_CLI_INVOCATION_H

#include "command_table.h"
#include "faro/cli.h"
#include "faro/mods.h"
#include "faro/profile.h"
#include "json_output.h"

typedef struct argument {
    option id;
    const char *value;
    int64_t number; /* for an option that takes one */
} argument;

typedef struct invocation {
    const char *program;
    faro_cli_options additions; /* of that program */
    const command_info *command;
    const char *game;
    const char **files;
    int file_count;
    argument *arguments; /* in the order given */
    int argument_count;
    faro_option *options; /* of the game, from --option; it owns their names */
    int option_count;

    faro_mods *my_mods; /* NULL without --my-mods */
    faro_content *content;
    faro_report *report; /* what the library said since the last flush_report */
    int warning_count;
    int error_count;

    bool wants_json;
    text json;        /* members of the object that --json prints */
    text diagnostics; /* items of its list "diagnostics" */
    text first_error;
} invocation;

void invocation_begin(invocation *call, int argc, char **argv);
/* Prints the JSON object if one was asked for, and frees everything. */
void invocation_end(invocation *call, exit_status status);

/* NULL if the option was not given. */
const argument *find_argument(const invocation *call, option id);
const char *argument_value(const invocation *call, option id);
int64_t argument_number(const invocation *call, option id, int64_t usual);
/* Fills at most `capacity`, and returns how many times the option was given. */
int argument_values(const invocation *call, option id, const char **values, int capacity);

/* That of --seed, or else 1: the commands that let bots play give the same result each time. */
uint64_t first_seed(const invocation *call);

/* These go to standard error, and into the JSON object. The first two return their status. */
exit_status fail_usage(invocation *call, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
exit_status fail(invocation *call, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
void warn(invocation *call, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
void flush_report(invocation *call);
void discard_report(invocation *call);

/* The player's mods for GAME, with those of --mod, or NULL. The caller destroys them. */
faro_mods *open_mods(invocation *call, faro_load_options options);
/* Carries out --my-mods, if it was given. Returns false if the list or one of its mods is broken.
 */
bool take_my_mods(invocation *call);

/* Loads GAME with its mods. A command that takes --no-mods is for players: it uses the mod list,
 * and goes on without a broken mod. What the library has to say stays in the report. */
bool load_content(invocation *call, bool with_tests);
/* The same, for `options` that say all but the game, the mods and the external folder. */
bool load_content_with(invocation *call, faro_load_options options);
/* Sets the game, the mods, the native packs and the external folder. The caller frees the result,
 * after loading. */
const char **fill_load_options(const invocation *call, faro_load_options *options);
/* Whether it lies in a folder of that name: "games" or "mods". */
bool pack_is_among(const faro_pack_info *pack, const char *shelf);
/* The game of external/games that the pack which was loaded as the game builds on, or NULL. */
const faro_pack_info *game_beneath(const faro_content *content);
bool has_pack(const faro_content *content, const char *id);
/* Returns 0 after a usage error, if the content has no such name. */
faro_id require_name(invocation *call, faro_category category, const char *name);
/* Returns false after a usage error, if the loaded game does not take what --option gives. */
bool check_game_options(invocation *call);
/* Never NULL. */
faro_report *create_report(void);
faro_game *create_game(const invocation *call, faro_game_options options);
/* A game with the given options at its first decision, or NULL after an error. The profile may be
 * NULL. */
faro_game *start_game(invocation *call, const faro_profile *profile, faro_id scenario,
                      uint64_t seed, bool with_events);

#endif
