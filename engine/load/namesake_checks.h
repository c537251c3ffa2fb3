/* A warning for a definition that looks like an attempt to replace another pack's. */
#ifndef FARO_LOAD_NAMESAKE_CHECKS_H
#define FARO_LOAD_NAMESAKE_CHECKS_H

#include "content/compiler.h"

/* Once every definition has its title. */
void warn_of_namesakes(compiler *build);

#endif
