#include "ui/cache.h"

#include "base/hash.h"
#include "ui/pixels.h"

#include <stdlib.h>
#include <string.h>

/* Keeps the search for a picture that is not there short. */
#define MAX_PICTURES 2048

uint64_t faro_ui_key_add_bytes(uint64_t key, const void *bytes, size_t size) {
    return hash_combine(key, hash_text(bytes, size));
}

uint64_t faro_ui_key_add_text(uint64_t key, const char *text) {
    return faro_ui_key_add_bytes(key, text, text == NULL ? 0 : strlen(text));
}

static picture *put_first(picture_cache *cache, picture *entry) {
    entry->next = cache->newest;
    entry->frame = cache->frame;
    cache->newest = entry;
    return entry;
}

picture *faro_ui_cache_find(picture_cache *cache, uint64_t key) {
    for (picture **link = &cache->newest; *link != NULL; link = &(*link)->next) {
        picture *entry = *link;
        if (entry->key == key) {
            *link = entry->next;
            return put_first(cache, entry);
        }
    }
    return NULL;
}

picture *faro_ui_cache_add(picture_cache *cache, uint64_t key, SDL_Surface *pixels) {
    picture *entry = pixels == NULL ? NULL : malloc(sizeof *entry);
    if (entry == NULL) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    *entry = (picture){.key = key, .pixels = pixels, .opaque = faro_ui_pixels_are_opaque(pixels)};
    return put_first(cache, entry);
}

static void drop_from(picture **link) {
    while (*link != NULL) {
        picture *entry = *link;
        *link = entry->next;
        if (entry->texture != NULL) {
            SDL_DestroyTexture(entry->texture);
        }
        SDL_FreeSurface(entry->pixels);
        free(entry);
    }
}

size_t faro_ui_cache_end_frame(picture_cache *cache, size_t byte_budget) {
    size_t kept = 0;
    picture **link = &cache->newest;
    for (int count = 1; *link != NULL; count++) {
        size_t bytes = kept + (size_t)(*link)->pixels->pitch * (size_t)(*link)->pixels->h;
        if ((*link)->frame != cache->frame && (bytes > byte_budget || count > MAX_PICTURES)) {
            break;
        }
        kept = bytes;
        link = &(*link)->next;
    }
    drop_from(link);
    cache->frame++;
    return kept;
}

void faro_ui_cache_clear(picture_cache *cache) {
    drop_from(&cache->newest);
}
