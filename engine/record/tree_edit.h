/* Moved. */
#include "json/tree_edit.h"
