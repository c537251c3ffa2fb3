/* Listing the packs' assets, and finding those that content names. */
#ifndef FARO_CONTENT_ASSET_LIST_H
#define FARO_CONTENT_ASSET_LIST_H

#include "content/compiler.h"
#include "core/assets.h"

void list_assets(compiler *build);
/* The full path of the asset that a JSON string names, or NULL after reporting. `path` may be NULL,
 * which is quietly none. */
const char *resolve_asset(compiler *build, const node *path, asset_type type);

/* These give a full path, or NULL. A later pack's replace/PACK/PATH, in any format, comes first. */

/* The picture of a pack whose path, without the extension, is `stem`. */
const char *find_picture(compiler *build, int pack_index, const char *stem);
/* The picture that a path names, within the pack that wrote the path. `path` may be NULL. */
const char *resolve_picture(compiler *build, const node *path);

#endif
