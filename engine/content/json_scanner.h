/* Moved. */
#include "json/json_scanner.h"
