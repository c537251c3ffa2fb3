/* Moved. */
#include "json/json_mistakes.h"
