/* Moved. */
#include "json/json_writer.h"
