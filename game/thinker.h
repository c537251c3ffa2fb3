/* Moved. */
#include "match/thinker.h"
