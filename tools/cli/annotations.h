/* Annotations for the Lua language server, written from the registry. */
#ifndef FARO_CLI_ANNOTATIONS_H
#define FARO_CLI_ANNOTATIONS_H

#include <stdio.h>

#include "faro/content.h"

void annotations_write(const faro_content *content, FILE *stream);

#endif
