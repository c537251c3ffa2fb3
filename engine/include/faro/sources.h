/* Where each part of a declaration was written, once every patch has been applied. */
#ifndef FARO_SOURCES_H
#define FARO_SOURCES_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Valid only during the call that it is passed to. */
typedef struct faro_source {
    const char *sort; /* "card", "stat" */
    const char *name; /* in full */
    /* Empty for the declaration as a whole, which comes first. Its fields follow, as paths such as
     * "values.damage", as far down as one file wrote all of a value. */
    const char *path;
    const char *json; /* on one line */
    const char *file;
    int line;
} faro_source;

typedef void faro_source_visitor(const faro_source *source, void *user);

/* Loads the content, and visits everything that has this name, bare or in full. Returns how many
 * declarations have it, which is 0 after reporting an error. */
int faro_sources_visit(const faro_load_options *options, const char *name,
                       faro_source_visitor *visit, void *user, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
