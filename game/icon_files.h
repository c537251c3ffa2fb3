/* Moved. */
#include "program/icon_files.h"
