/* Versions such as "1.4.0", and ranges such as ">=1.2.0 <2.0.0". */
#ifndef FARO_PACKS_PACK_VERSION_H
#define FARO_PACKS_PACK_VERSION_H

#include <stdbool.h>

typedef enum version_fit {
    VERSION_FITS,
    VERSION_TOO_OLD,
    VERSION_TOO_NEW,
    VERSION_BAD_RANGE
} version_fit;

bool version_is_valid(const char *version);
bool version_range_is_valid(const char *range);
/* Negative, zero or positive, as `left` is older, the same or newer. Both must be valid. */
int version_order(const char *left, const char *right);
/* The version must be valid. */
version_fit version_compare_to_range(const char *version, const char *range);
/* Whether every version below this one is too old for the range. Both must be valid. */
bool version_range_needs(const char *range, const char *version);

#endif
