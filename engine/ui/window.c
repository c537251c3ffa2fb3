#include "ui/window.h"

#include "ui/pixels.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The cache keeps as many pixels as this many windows have. */
#define CACHED_WINDOWS 12

/* SDL falls back on these when there is no display, and then nobody could see the window. */
static bool driver_is_unseen(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

static void choose_size(faro_ui_options *options, bool has_screen) {
    if (options->width > 0 && options->height > 0) {
        return;
    }
    float scale = 1;
    SDL_Rect screen;
    if (has_screen && SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        scale = fminf(scale, (float)screen.w / (float)options->logical_width);
        scale = fminf(scale, (float)screen.h / (float)options->logical_height);
    }
    options->width = (int)((float)options->logical_width * scale);
    options->height = (int)((float)options->logical_height * scale);
}

static bool open_window(faro_ui *ui) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "linear", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    ui->video_started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!ui->video_started) {
        return false;
    }
    if (driver_is_unseen()) {
        SDL_SetError("there is no display");
        return false;
    }
    choose_size(&ui->options, true);
    ui->window = SDL_CreateWindow(ui->options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  ui->options.width, ui->options.height,
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (ui->window == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(ui->window, FARO_UI_MIN_SIZE, FARO_UI_MIN_SIZE);
    /* Otherwise an input method may take the keys for itself. */
    SDL_StopTextInput();
    ui->renderer = SDL_CreateRenderer(ui->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (ui->renderer == NULL) {
        ui->renderer = SDL_CreateRenderer(ui->window, -1, SDL_RENDERER_SOFTWARE);
    }
    return ui->renderer != NULL;
}

static bool open_memory(faro_ui *ui) {
    choose_size(&ui->options, false);
    ui->memory = SDL_CreateRGBSurfaceWithFormat(0, ui->options.width, ui->options.height, 32,
                                                SDL_PIXELFORMAT_RGB888);
    ui->renderer = ui->memory == NULL ? NULL : SDL_CreateSoftwareRenderer(ui->memory);
    return ui->renderer != NULL;
}

/* Returns the pixels that the logical area takes up. */
static SDL_Rect fit_canvas(faro_ui *ui) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(ui->renderer, &width, &height);
    int desktop_width = width;
    if (ui->window != NULL) {
        SDL_GetWindowSize(ui->window, &desktop_width, NULL);
    }
    ui->density = (float)SDL_max(width, 1) / (float)SDL_max(desktop_width, 1);
    ui->canvas.scale = fminf((float)SDL_max(width, 1) / (float)ui->options.logical_width,
                             (float)SDL_max(height, 1) / (float)ui->options.logical_height);
    SDL_Rect area = {.w = canvas_pixels(ui, (float)ui->options.logical_width),
                     .h = canvas_pixels(ui, (float)ui->options.logical_height)};
    area.x = (width - area.w) / 2;
    area.y = (height - area.h) / 2;
    ui->canvas.origin = (faro_ui_point){(float)area.x, (float)area.y};
    return area;
}

static bool open_parts(faro_ui *ui) {
    if (ui->options.logical_width <= 0 || ui->options.logical_height <= 0) {
        ui->options.logical_width = 1280;
        ui->options.logical_height = 720;
    }
    if (ui->options.width > FARO_UI_MAX_SIZE || ui->options.height > FARO_UI_MAX_SIZE) {
        SDL_SetError("a side may be at most %d pixels", FARO_UI_MAX_SIZE);
        return false;
    }
    return faro_ui_fonts_open(&ui->fonts) &&
           (ui->options.offscreen ? open_memory(ui) : open_window(ui));
}

faro_ui *faro_ui_create(const faro_ui_options *options, char *error, size_t error_size) {
    faro_ui *ui = calloc(1, sizeof *ui);
    if (ui == NULL) {
        (void)snprintf(error, error_size, "out of memory");
        return NULL;
    }
    if (options != NULL) {
        ui->options = *options;
    }
    if (!open_parts(ui)) {
        (void)snprintf(error, error_size, "%s", SDL_GetError());
        faro_ui_destroy(ui);
        return NULL;
    }
    fit_canvas(ui);
    ui->pointer = (faro_ui_point){-1, -1};
    ui->start_count = SDL_GetPerformanceCounter();
    return ui;
}

void faro_ui_destroy(faro_ui *ui) {
    if (ui == NULL) {
        return;
    }
    while (ui->broken_files != NULL) {
        broken_file *file = ui->broken_files;
        ui->broken_files = file->next;
        free(file);
    }
    faro_ui_cache_clear(&ui->cache);
    faro_ui_fonts_close(&ui->fonts);
    if (ui->renderer != NULL) {
        SDL_DestroyRenderer(ui->renderer);
    }
    if (ui->window != NULL) {
        SDL_DestroyWindow(ui->window);
    }
    SDL_FreeSurface(ui->memory);
    if (ui->video_started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    /* The program may be using other parts of SDL itself. */
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
    free(ui);
}

void faro_ui_begin_frame(faro_ui *ui) {
    SDL_Rect area = fit_canvas(ui);
    SDL_RenderSetClipRect(ui->renderer, NULL);
    SDL_SetRenderDrawColor(ui->renderer, 0, 0, 0, 0xff);
    SDL_RenderClear(ui->renderer);
    SDL_RenderSetClipRect(ui->renderer, &area);
    ui->incomplete = false;
}

faro_status faro_ui_end_frame(faro_ui *ui) {
    SDL_RenderPresent(ui->renderer);
    size_t width = (size_t)canvas_pixels(ui, (float)ui->options.logical_width);
    size_t height = (size_t)canvas_pixels(ui, (float)ui->options.logical_height);
    faro_ui_cache_end_frame(&ui->cache, CACHED_WINDOWS * width * height);
    return ui->incomplete ? FARO_NO_MEMORY : FARO_OK;
}

/* SDL_image does not notice every failed write, but closing the file does. */
static bool write_png(SDL_Surface *frame, const char *path) {
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool written = file != NULL && IMG_SavePNG_RW(frame, file, 0) == 0 && errno != ENOSPC;
    if (file != NULL && SDL_RWclose(file) != 0) {
        written = false;
    }
    if (!written && errno != 0) {
        SDL_SetError("%s", strerror(errno));
    }
    return written;
}

bool faro_ui_save_frame(faro_ui *ui, const char *path, char *error, size_t error_size) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(ui->renderer, &width, &height);
    SDL_Surface *frame = faro_ui_pixels_create(width, height);
    bool saved = frame != NULL &&
                 SDL_RenderReadPixels(ui->renderer, NULL, frame->format->format, frame->pixels,
                                      frame->pitch) == 0 &&
                 write_png(frame, path);
    if (!saved) {
        (void)snprintf(error, error_size, "%s", SDL_GetError());
    }
    SDL_FreeSurface(frame);
    return saved;
}

faro_ui_point faro_ui_to_window(const faro_ui *ui, faro_ui_point point) {
    return (faro_ui_point){(ui->canvas.origin.x + point.x * ui->canvas.scale) / ui->density,
                           (ui->canvas.origin.y + point.y * ui->canvas.scale) / ui->density};
}

double faro_ui_time(const faro_ui *ui) {
    return (double)(SDL_GetPerformanceCounter() - ui->start_count) /
           (double)SDL_GetPerformanceFrequency();
}
