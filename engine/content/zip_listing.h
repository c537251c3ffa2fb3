/* Moved. */
#include "packs/zip_listing.h"
