/* Moved. */
#include "program/stage_loop.h"
