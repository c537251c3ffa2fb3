/* Moved. */
#include "json/json_reader.h"
