/* Every command and option, declared once. Parsing and help both read these tables. */
#ifndef FARO_CLI_COMMAND_TABLE_H
#define FARO_CLI_COMMAND_TABLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum exit_status { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } exit_status;

/* In the order that help lists them. */
typedef enum option {
    OPTION_SCENARIO,
    OPTION_BOT,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_OPTION,
    OPTION_THREADS,
    OPTION_OUT,
    OPTION_TEXT,
    OPTION_CONTINUE,
    OPTION_LOAD,
    OPTION_NO_SAVE,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_SCREENSHOT,
    OPTION_SIZE,
    OPTION_TEXT_SIZE,
    OPTION_MOVES,
    OPTION_UNTIL,
    OPTION_OPEN,
    OPTION_POINT,
    OPTION_CLICK,
    OPTION_KEY,
    OPTION_DECK,
    OPTION_TAKE,
    OPTION_ENCHANT,
    OPTION_EXPLAIN,
    OPTION_FILTER,
    OPTION_KIND,
    OPTION_PACK,
    OPTION_DECIMAL,
    OPTION_DRY_RUN,
    OPTION_STRICT,
    OPTION_NO_GAMES,
    OPTION_NO_TESTS,
    OPTION_DELETE,
    OPTION_LAST,
    OPTION_ENABLE,
    OPTION_DISABLE,
    OPTION_GAME,
    OPTION_INTO,
    OPTION_MOD,
    OPTION_MY_MODS,
    OPTION_NO_MODS,
    OPTION_EXTERNAL,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT
} option;

#define OPTION_BIT(id) (UINT64_C(1) << (id))

typedef struct option_info {
    const char *name;  /* with its dashes */
    const char *value; /* what help calls its value; NULL if it takes none */
    const char *description;
    bool repeatable;
    int64_t maximum; /* if set, the value is a whole number from 1 to this */
} option_info;

struct invocation;

typedef struct command_info {
    const char *name;
    const char *summary;
    const char *description;
    const char *example;
    const char *operand; /* what help calls the words after GAME, of which it takes one or more */
    const char *usage;   /* in place of those and GAME, if the command checks its words itself */
    uint64_t required;
    uint64_t optional;
    uint64_t repeatable; /* besides those that always are */
    exit_status (*run)(struct invocation *call);
} command_info;

extern const option_info option_table[OPTION_COUNT];
/* Ended by a NULL name. */
extern const command_info command_table[];

bool command_takes(const command_info *command, option id);

exit_status run_check(struct invocation *call);
exit_status run_show(struct invocation *call);
exit_status run_export(struct invocation *call);
exit_status run_import(struct invocation *call);
exit_status run_play(struct invocation *call);
exit_status run_stats(struct invocation *call);
exit_status run_sim(struct invocation *call);
exit_status run_coverage(struct invocation *call);
exit_status run_record(struct invocation *call);
exit_status run_verify(struct invocation *call);
exit_status run_saves(struct invocation *call);
exit_status run_test(struct invocation *call);
exit_status run_profile(struct invocation *call);
exit_status run_mods(struct invocation *call);
exit_status run_new(struct invocation *call);
exit_status run_schema(struct invocation *call);
exit_status run_annotations(struct invocation *call);
exit_status run_names(struct invocation *call);
exit_status run_reference(struct invocation *call);

#endif
