/* Moved. */
#include "program/fast_forward.h"
