/* Moved. */
#include "match/known_ids.h"
