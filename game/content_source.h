/* Moved. */
#include "match/content_source.h"
