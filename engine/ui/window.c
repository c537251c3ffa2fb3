#include "ui/window.h"

#include "ui/files.h"
#include "ui/icon.h"
#include "ui/image_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The cache keeps as many pixels as this many windows have, within a limit. */
#define CACHED_WINDOWS 12
#define MAX_CACHED_BYTES ((size_t)384 << 20U)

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
    SDL_Rect usable;
    if (has_screen && SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        scale = fminf(scale, (float)usable.w / (float)options->logical_width);
        scale = fminf(scale, (float)usable.h / (float)options->logical_height);
    }
    options->width = (int)((float)options->logical_width * scale);
    options->height = (int)((float)options->logical_height * scale);
}

static bool open_window(faro_ui *ui) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "linear", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    /* Otherwise Windows stretches the pixels on a screen of high density. */
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    ui->video_started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!ui->video_started) {
        return false;
    }
    if (driver_is_unseen()) {
        SDL_SetError("there is no display");
        return false;
    }
    choose_size(&ui->options, true);
    ui->window =
        SDL_CreateWindow(ui->options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         ui->options.width, ui->options.height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (ui->options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U));
    if (ui->window == NULL) {
        return false;
    }
    faro_ui_icon_set(ui);
    SDL_SetWindowMinimumSize(ui->window, FARO_UI_MIN_SIZE, FARO_UI_MIN_SIZE);
    /* Otherwise an input method may take the keys for itself. */
    SDL_StopTextInput();
    return faro_ui_gamepads_open(&ui->gamepads, &ui->options);
}

static void fit_canvas(faro_ui *ui) {
    int width = SDL_max(ui->screen.width, 1);
    int height = SDL_max(ui->screen.height, 1);
    int desktop_width = width;
    if (ui->window != NULL) {
        SDL_GetWindowSize(ui->window, &desktop_width, NULL);
    }
    ui->density = (float)width / (float)SDL_max(desktop_width, 1);
    float scale = fminf((float)width / (float)ui->options.logical_width,
                        (float)height / (float)ui->options.logical_height);
    ui->canvas = (canvas){.scale = scale, .clips = {{0, 0, width, height}}};
    int left = (width - canvas_pixels(ui, (float)ui->options.logical_width)) / 2;
    int top = (height - canvas_pixels(ui, (float)ui->options.logical_height)) / 2;
    ui->canvas.origin = (faro_ui_point){(float)left, (float)top};
    ui->window_rect = (faro_ui_rect){(float)-left / scale, (float)-top / scale,
                                     (float)width / scale, (float)height / scale};
    if (ui->footer > 0) {
        float share =
            (float)ui->options.logical_height / ((float)ui->options.logical_height + ui->footer);
        ui->canvas.scale *= share;
        ui->canvas.origin =
            (faro_ui_point){floorf((float)left * share + (float)width * (1 - share) / 2),
                            floorf((float)top * share)};
    }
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
    if (!faro_ui_fonts_open(&ui->fonts) || (!ui->options.offscreen && !open_window(ui))) {
        return false;
    }
    choose_size(&ui->options, false);
    return faro_ui_screen_open(&ui->screen, ui->window, ui->options.width, ui->options.height);
}

faro_ui *faro_ui_create(const faro_ui_options *options, char *error, size_t error_size) {
    faro_ui *ui = calloc(1, sizeof *ui);
    if (ui == NULL) {
        (void)snprintf(error, error_size, "out of memory");
        return NULL;
    }
    if (options != NULL) {
        ui->options = *options;
        ui->fonts.host = options->host;
    }
    if (!open_parts(ui)) {
        (void)snprintf(error, error_size, "%s", SDL_GetError());
        faro_ui_destroy(ui);
        return NULL;
    }
    ui->options.title = NULL; /* the caller need not keep these */
    ui->options.icon = NULL;
    fit_canvas(ui);
    ui->pointer = NOWHERE;
    ui->text_scale = 1;
    for (int i = 0; i < VOLUME_COUNT; i++) {
        ui->mixer.levels[i] = 1;
    }
    ui->start_count = SDL_GetPerformanceCounter();
    return ui;
}

void faro_ui_destroy(faro_ui *ui) {
    if (ui == NULL) {
        return;
    }
    faro_ui_image_worker_close(&ui->worker);
    faro_ui_mixer_close(&ui->mixer);
    faro_ui_gamepads_close(&ui->gamepads);
    faro_ui_file_notes_free(ui);
    faro_ui_cache_clear(&ui->cache);
    faro_ui_fonts_close(&ui->fonts);
    faro_ui_screen_close(&ui->screen);
    if (ui->window != NULL) {
        SDL_DestroyWindow(ui->window);
    }
    if (ui->video_started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    /* The program may be using other parts of SDL itself. */
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
    free(ui);
}

void faro_ui_forget_files(faro_ui *ui) {
    faro_ui_image_worker_close(&ui->worker);
    ui->worker = (image_worker){0};
    faro_ui_file_notes_free(ui);
    faro_ui_cache_clear(&ui->cache);
    faro_ui_mixer_refresh(ui);
    faro_ui_fonts_refresh(ui);
}

void faro_ui_begin_frame(faro_ui *ui) {
    ui->incomplete = !faro_ui_screen_begin(&ui->screen);
    fit_canvas(ui);
    faro_ui_mixer_update(ui);
    faro_ui_image_worker_collect(&ui->worker, &ui->cache);
}

faro_status faro_ui_end_frame(faro_ui *ui) {
    faro_ui_screen_present(&ui->screen);
    size_t window_bytes = (size_t)ui->screen.width * (size_t)ui->screen.height * sizeof(uint32_t);
    size_t budget = CACHED_WINDOWS * SDL_min(window_bytes, MAX_CACHED_BYTES / CACHED_WINDOWS);
    ui->counters.picture_bytes = (int64_t)faro_ui_cache_end_frame(&ui->cache, budget);
    return ui->incomplete ? FARO_NO_MEMORY : FARO_OK;
}

bool faro_ui_save_frame(faro_ui *ui, const char *path, char *error, size_t error_size) {
    SDL_Surface *frame = faro_ui_screen_read(&ui->screen);
    bool saved = frame != NULL && faro_ui_image_file_write(frame, path);
    if (!saved) {
        (void)snprintf(error, error_size, "%s", SDL_GetError());
    }
    SDL_FreeSurface(frame);
    return saved;
}

faro_ui_rect faro_ui_window_rect(const faro_ui *ui) {
    return ui->window_rect;
}

void faro_ui_set_footer(faro_ui *ui, float height) {
    ui->footer = height;
}

void faro_ui_set_full_screen(faro_ui *ui, bool full_screen) {
    if (ui->window != NULL) {
        SDL_SetWindowFullscreen(ui->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool faro_ui_is_full_screen(const faro_ui *ui) {
    return ui->window != NULL && (SDL_GetWindowFlags(ui->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void faro_ui_set_window_size(faro_ui *ui, int width, int height) {
    if (ui->window != NULL) {
        SDL_SetWindowSize(ui->window, SDL_clamp(width, FARO_UI_MIN_SIZE, FARO_UI_MAX_SIZE),
                          SDL_clamp(height, FARO_UI_MIN_SIZE, FARO_UI_MAX_SIZE));
    }
}

const faro_ui_counters *faro_ui_get_counters(const faro_ui *ui) {
    return &ui->counters;
}

faro_ui_point faro_ui_to_window(const faro_ui *ui, faro_ui_point point) {
    return (faro_ui_point){(ui->canvas.origin.x + point.x * ui->canvas.scale) / ui->density,
                           (ui->canvas.origin.y + point.y * ui->canvas.scale) / ui->density};
}

double faro_ui_time(const faro_ui *ui) {
    return (double)(SDL_GetPerformanceCounter() - ui->start_count) /
           (double)SDL_GetPerformanceFrequency();
}
