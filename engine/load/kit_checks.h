/* Warnings for content that compiles, but that the kit's rules keep from doing what it says. */
#ifndef FARO_LOAD_KIT_CHECKS_H
#define FARO_LOAD_KIT_CHECKS_H

#include "content/compiler.h"

/* Once every definition and scene is compiled. It does nothing in a game without the kit. */
void run_kit_checks(compiler *build);

#endif
