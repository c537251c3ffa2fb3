/* Moved. */
#include "program/stage_input.h"
