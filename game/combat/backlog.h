/* Moved. */
#include "match/backlog.h"
