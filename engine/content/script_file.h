/* Moved. */
#include "packs/script_file.h"
