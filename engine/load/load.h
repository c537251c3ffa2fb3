/* Loading, for the parts of the engine that need the JSON as well as the result. */
#ifndef FARO_LOAD_LOAD_H
#define FARO_LOAD_LOAD_H

#include "content/compiler.h"

typedef void compiler_visitor(compiler *build, void *user);

/* As faro_content_load. If there is no error, `visit` sees the compiler before that is freed. */
faro_content *content_load_and(const faro_load_options *options, compiler_visitor *visit,
                               void *user, faro_report *report);

/* As faro_content_load, but `alter` may first change the packs' files as they were read. */
faro_content *content_load_altered(const faro_load_options *options, compiler_visitor *alter,
                                   void *user, faro_report *report);

/* Either may be NULL. */
typedef struct load_visitors {
    compiler_visitor *alter;
    compiler_visitor *visit;
    void *user;
} load_visitors;

/* Both of those at once. */
faro_content *content_load_visited(const faro_load_options *options, const load_visitors *with,
                                   faro_report *report);

#endif
