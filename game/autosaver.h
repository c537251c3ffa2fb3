/* Moved. */
#include "match/autosaver.h"
