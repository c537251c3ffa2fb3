/* A pack in a zip. It is unpacked into a cache, so that all else, the window included, sees a
 * folder. */
#ifndef FARO_PACKS_PACK_ZIP_H
#define FARO_PACKS_PACK_ZIP_H

#include "packs/pack_search.h"
#include "json/json_reader.h"

/* Its pack.json, without unpacking the rest. Returns NULL after reporting. */
const node *pack_zip_read_manifest(pack_workspace *work, const pack_folder *zip);
/* Leaves `path` as it is, for messages, and points the rest at the unpacked copy. Returns false
 * after reporting. */
bool pack_zip_unpack(pack_workspace *work, pack_folder *zip);

#endif
