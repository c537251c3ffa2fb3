/* Moved. */
#include "match/match.h"
