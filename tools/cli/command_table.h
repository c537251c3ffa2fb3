/* The list of commands. Each is defined in its own file, as NAME_command. */
#ifndef FARO_CLI_COMMAND_TABLE_H
#define FARO_CLI_COMMAND_TABLE_H

#include "options.h"

/* In the order that help lists them. */
#define EACH_COMMAND(COMMAND)                                                                      \
    COMMAND(play)                                                                                  \
    COMMAND(check)                                                                                 \
    COMMAND(list)                                                                                  \
    COMMAND(show)                                                                                  \
    COMMAND(export)                                                                                \
    COMMAND(import)                                                                                \
    COMMAND(translate)                                                                             \
    COMMAND(test)                                                                                  \
    COMMAND(fuzz)                                                                                  \
    COMMAND(stats)                                                                                 \
    COMMAND(sim)                                                                                   \
    COMMAND(merge)                                                                                 \
    COMMAND(balance)                                                                               \
    COMMAND(coverage)                                                                              \
    COMMAND(record)                                                                                \
    COMMAND(verify)                                                                                \
    COMMAND(trace)                                                                                 \
    COMMAND(diff)                                                                                  \
    COMMAND(serve)                                                                                 \
    COMMAND(saves)                                                                                 \
    COMMAND(replays)                                                                               \
    COMMAND(profile)                                                                               \
    COMMAND(mods)                                                                                  \
    COMMAND(names)                                                                                 \
    COMMAND(new)                                                                                   \
    COMMAND(pack)                                                                                  \
    COMMAND(schema)                                                                                \
    COMMAND(annotations)                                                                           \
    COMMAND(reference)

typedef enum exit_status { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } exit_status;

struct invocation;

typedef struct command_info {
    const char *name;
    const char *summary;
    const char *description;
    const char *example;
    const char *operand; /* what help calls the words after GAME, of which it takes one or more */
    const char *usage;   /* in place of those and GAME, if the command checks its words itself */
    const option *required; /* each of these three is OPTIONS(...), or NULL */
    const option *optional;
    const option *repeatable; /* besides those that always are */
    bool takes_no_game;       /* nor the options that load one; it needs a `usage` */
    exit_status (*run)(struct invocation *call);
} command_info;

#define DECLARE_COMMAND(name) extern const command_info name##_command;
EACH_COMMAND(DECLARE_COMMAND)
#undef DECLARE_COMMAND

#define NUMBER_COMMAND(name) name##_command_number,
enum { EACH_COMMAND(NUMBER_COMMAND) COMMAND_COUNT };
#undef NUMBER_COMMAND

extern const command_info *const command_table[COMMAND_COUNT];

bool command_takes(const command_info *command, option id);

#endif
