/* Moved. */
#include "match/wording.h"
