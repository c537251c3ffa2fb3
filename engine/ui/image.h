/* Images in the cache. */
#ifndef FARO_UI_IMAGE_H
#define FARO_UI_IMAGE_H

#include "faro/ui.h"
#include "ui/cache.h"

/* The image fitted to a size in pixels. Returns NULL if memory runs out. */
picture *faro_ui_image_picture(faro_ui *ui, const faro_ui_image *image, int width, int height);
uint64_t faro_ui_key_add_image(uint64_t key, const faro_ui_image *image);

#endif
