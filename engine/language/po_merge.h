/* Moved. */
#include "template/po_merge.h"
