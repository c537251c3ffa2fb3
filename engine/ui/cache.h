/* Rendered pictures, found by a hash of all that went into them. */
#ifndef FARO_UI_CACHE_H
#define FARO_UI_CACHE_H

#include <SDL.h>
#include <stdbool.h>

typedef struct picture {
    struct picture *next;
    uint64_t key;
    uint64_t frame; /* when it was last used */
    SDL_Surface *pixels;
    SDL_Texture *texture; /* made when it first goes to the screen */
    bool opaque;
} picture;

typedef struct picture_cache {
    picture *newest; /* in the order of last use */
    uint64_t frame;
} picture_cache;

uint64_t faro_ui_key_add_bytes(uint64_t key, const void *bytes, size_t size);
uint64_t faro_ui_key_add_text(uint64_t key, const char *text);

/* A picture stays valid until the frame ends. Returns NULL if there is none. */
picture *faro_ui_cache_find(picture_cache *cache, uint64_t key);
/* Takes over `pixels`. Returns NULL if that is NULL or memory runs out. */
picture *faro_ui_cache_add(picture_cache *cache, uint64_t key, SDL_Surface *pixels);
/* Drops what is past the budget, least recently used first, but nothing that this frame used.
 * Returns the bytes that are kept. */
size_t faro_ui_cache_end_frame(picture_cache *cache, size_t byte_budget);
void faro_ui_cache_clear(picture_cache *cache);

#endif
