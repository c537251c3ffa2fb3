/* What targets share: a host that watches memory, files in memory and in a scratch folder, and
 * small games. All of it lasts until the program ends. */
#ifndef FARO_TESTS_FUZZ_WORKBENCH_H
#define FARO_TESTS_FUZZ_WORKBENCH_H

#include "faro/content.h"
#include "fuzz/texts.h"

#define TEST_GAMES FARO_SOURCE_DIR "/tests/games"
#define OLD_FORMATS FARO_SOURCE_DIR "/tests/formats"
#define FERRY_FOLDER FARO_SOURCE_DIR "/tests/fuzz/ferry"

/* The files that the host has in memory lie below this. */
#define MEMORY_ROOT "memory:"

/* Its memory starts dirty, and asking for more than is allowed is a finding. It is for one
 * thread. */
const faro_host *workbench_host(void);
/* Between these two, so many bytes may be asked for at once, and all must come back. */
void workbench_begin_input(size_t memory_allowed);
void workbench_end_input(void);
/* The list ends with a NULL path, and must last until the next call. It may be NULL. */
void workbench_offer_files(const faro_memory_file *files);
faro_report *workbench_report(void);

/* The same pointer for the same name. The folder also takes what would go to the user's. */
const char *workbench_path(const char *name);
/* Makes the folders on the way, and returns the path. */
const char *workbench_write(const char *name, text bytes);
/* Makes it an empty folder, and returns the path. */
const char *workbench_empty_folder(const char *name);

/* Loads with the host, judges the report, and lowers the limits so that games are quick to make and
 * an endless loop is quick to end. Returns NULL if the content is refused. */
faro_content *workbench_load(faro_load_options options);

typedef enum small_game {
    CARAVAN_WITH_FERRY, /* migrations */
    CARAVAN,            /* every sort of value, and the files of old formats */
    LANGUAGE,           /* seats, slots, commands, and every sort of ability */
    TAKEBACK,           /* secrets and undo */
    CAREER,             /* options and a profile */
    UPGRADES,           /* levelled cards */
    KIT,                /* fights */
    TREK,               /* runs, with Lua, and old files of every scene */
    BOUT,               /* old files of fights */
    SMALL_GAME_COUNT
} small_game;

const faro_content *workbench_content(small_game which);
/* The first whose last pack the text names in quotes, or else the plain Caravan. */
const faro_content *workbench_content_named_in(text input);

#endif
