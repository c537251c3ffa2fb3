/* Listing the packs' assets, and finding those that content names. */
#ifndef FARO_CONTENT_ASSET_LIST_H
#define FARO_CONTENT_ASSET_LIST_H

#include "content/compiler.h"
#include "core/assets.h"

void list_assets(compiler *build);
/* The full path of the asset that a JSON string names, or NULL after reporting. `path` may be NULL,
 * which is quietly none. */
const char *resolve_asset(compiler *build, const node *path, asset_type type);

#endif
