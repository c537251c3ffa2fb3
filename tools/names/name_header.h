/* A C header with a constant for each name in the registry, so that a misspelt name does not
 * compile. */
#ifndef FARO_TOOLS_NAME_HEADER_H
#define FARO_TOOLS_NAME_HEADER_H

#include <stdio.h>

#include "faro/content.h"

/* Writes nothing, and returns false with the reason in `problem`, if memory runs out or two names
 * would share a constant. The caller checks the stream for errors. */
bool name_header_write(const faro_content *content, FILE *stream, char *problem, size_t size);

#endif
