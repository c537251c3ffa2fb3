/* Every option of every command, declared once. Parsing and help both read this table. */
#ifndef FARO_CLI_OPTIONS_H
#define FARO_CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* In the order that help lists them. */
typedef enum option {
    OPTION_SCENARIO,
    OPTION_BOT,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_OPTION,
    OPTION_THREADS,
    OPTION_PART,
    OPTION_PARTIAL,
    OPTION_BY,
    OPTION_PAIRS,
    OPTION_ONLY,
    OPTION_NO_WORTH,
    OPTION_SCORE,
    OPTION_SWEEP,
    OPTION_MAX_MOVES,
    OPTION_CHECK,
    OPTION_SKIP,
    OPTION_THOROUGH,
    OPTION_NO_RESCUE,
    OPTION_NO_SHRINK,
    OPTION_FROM_SEED,
    OPTION_OUT,
    OPTION_TEXT,
    OPTION_CONTINUE,
    OPTION_LOAD,
    OPTION_NO_SAVE,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_SCREENSHOT,
    OPTION_REPLAY,
    OPTION_STEP,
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
    OPTION_UPDATE,
    OPTION_ALL,
    OPTION_JUNIT,
    OPTION_COVERAGE,
    OPTION_REQUIRE_BOTH,
    OPTION_QUIET,
    OPTION_KIND,
    OPTION_PACK,
    OPTION_DECIMAL,
    OPTION_DRY_RUN,
    OPTION_STRICT,
    OPTION_NO_GAMES,
    OPTION_NO_TESTS,
    OPTION_DELETE,
    OPTION_LAST,
    OPTION_STEPS,
    OPTION_DEPTH,
    OPTION_HIDE,
    OPTION_AGAINST,
    OPTION_AGAINST_MOD,
    OPTION_ENABLE,
    OPTION_DISABLE,
    OPTION_SEAT,
    OPTION_CONSOLE,
    OPTION_REPLAYS,
    OPTION_TEMPLATE,
    OPTION_GAME,
    OPTION_INTO,
    OPTION_FOR,
    OPTION_PROGRAMS,
    OPTION_NAME,
    OPTION_MOD,
    OPTION_MY_MODS,
    OPTION_NO_MODS,
    OPTION_LANGUAGE,
    OPTION_PSEUDO,
    OPTION_EXTERNAL,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT
} option;

typedef struct option_info {
    const char *name;  /* with its dashes */
    const char *value; /* what help calls its value; NULL if it takes none */
    const char *description;
    bool repeatable;
    int64_t maximum; /* if set, the value is a whole number from 1 to this */
} option_info;

extern const option_info option_table[OPTION_COUNT];

/* A list of options, of any length. */
#define OPTIONS(...) ((const option[]){__VA_ARGS__, OPTION_COUNT})

/* `list` was made by OPTIONS, or is NULL for an empty one. */
bool option_listed(const option *list, option id);

#endif
