#include "core/assets.h"

#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "core/rules.h"

static const struct {
    const char *extension;
    asset_type type;
} FORMATS[] = {
    {".svg", ASSET_IMAGE},  {".png", ASSET_IMAGE}, {".jpg", ASSET_IMAGE},
    {".jpeg", ASSET_IMAGE}, {".ogg", ASSET_SOUND}, {".wav", ASSET_SOUND},
    {".ttf", ASSET_FONT},   {".otf", ASSET_FONT},  {".ttc", ASSET_FONT},
};

int asset_format(const char *path) {
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(FORMATS); i++) {
        if (!compare_ignoring_case(extension, FORMATS[i].extension)) {
            return i + 1;
        }
    }
    return 0;
}

asset_type asset_format_type(int format) {
    return FORMATS[format - 1].type;
}

static size_t stem_length(const char *name) {
    return asset_format(name) ? (size_t)(strrchr(name, '.') - name) : strlen(name);
}

static int compare_stems(const char *left, const char *right) {
    size_t left_length = stem_length(left);
    size_t right_length = stem_length(right);
    if (left_length != right_length) {
        return left_length < right_length ? -1 : 1;
    }
    return memcmp(left, right, left_length);
}

/* Among files of one name: the later pack, the shorter folder, the preferred format. */
static int compare_assets(const void *first, const void *second) {
    const asset *left = first;
    const asset *right = second;
    int order = compare_stems(left->name, right->name);
    order = order ? order : right->pack - left->pack;
    order = order ? order : (int)((left->name - left->path) - (right->name - right->path));
    order = order ? order : left->format - right->format;
    return order ? order : strcmp(left->path, right->path);
}

void assets_sort(asset *assets, int count) {
    if (count) {
        qsort(assets, (size_t)count, sizeof *assets, compare_assets);
    }
}

static bool is_in_folder(const asset *file, const char *folder, size_t length) {
    if (length > (size_t)(file->name - file->path)) {
        return false;
    }
    const char *start = file->name - length;
    return !memcmp(start, folder, length) && (start == file->path || start[-1] == '/');
}

static int first_named(const faro_content *content, const char *name) {
    int low = 0;
    for (int high = content->asset_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (compare_stems(content->assets[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const asset *asset_find(const faro_content *content, const char *path, asset_type types) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    for (int i = first_named(content, name);
         i < content->asset_count && !compare_stems(content->assets[i].name, name); i++) {
        const asset *file = &content->assets[i];
        if (asset_format_type(file->format) & types &&
            is_in_folder(file, path, (size_t)(name - path)) &&
            (!asset_format(name) || !strcmp(file->name, name))) {
            return file;
        }
    }
    return NULL;
}

const char *faro_find_asset(const faro_content *content, const char *path) {
    const asset *found = path ? asset_find(content, path, ASSET_ANY) : NULL;
    return found ? found->full_path : "";
}
