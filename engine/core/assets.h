/* The pictures, sounds and fonts of the loaded packs, found by the end of their paths. */
#ifndef FARO_CORE_ASSETS_H
#define FARO_CORE_ASSETS_H

#include "faro/content.h"

typedef enum asset_type {
    ASSET_IMAGE = 1,
    ASSET_SOUND = 2,
    ASSET_FONT = 4,
    ASSET_ANY = 7
} asset_type;

typedef struct asset {
    const char *full_path;
    const char *path; /* within its pack */
    const char *name; /* the last part of that */
    int pack;
    int format; /* from asset_format */
} asset;

/* Which of the usual extensions a path has, counted from 1 in order of preference; else 0. */
int asset_format(const char *path);
asset_type asset_format_type(int format);
/* Puts assets in the order that asset_find needs. */
void assets_sort(asset *assets, int count);
/* The best match of these types, or NULL. */
const asset *asset_find(const faro_content *content, const char *path, asset_type types);

#endif
