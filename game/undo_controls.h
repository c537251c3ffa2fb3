/* Moved. */
#include "stage/undo_controls.h"
