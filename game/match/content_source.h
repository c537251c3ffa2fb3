/* Where the content comes from: the game and mods that the command line names, and the mod list. */
#ifndef PLAY_MATCH_CONTENT_SOURCE_H
#define PLAY_MATCH_CONTENT_SOURCE_H

#include "faro/language.h"
#include "faro/watch.h"

/* The outcome of one load. */
typedef struct edition {
    faro_mods *mods;
    faro_content *content; /* NULL if the game did not load */
} edition;

typedef struct content_source {
    faro_mods_options options;
    char language[FARO_LANGUAGE_SIZE]; /* for `options`, once it is chosen in the settings */
    edition current;
    faro_watch *watch; /* NULL without --watch */
} content_source;

edition edition_load(const content_source *source, faro_report *report);
void edition_destroy(edition *loaded);

#endif
