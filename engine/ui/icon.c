#include "ui/icon.h"

#include "ui/files.h"
#include "ui/image_fit.h"
#include "ui/pixels.h"
#include "ui/window.h"

#include <stdio.h>

/* A desktop scales it for its title bars and docks. */
#define WINDOW_ICON_SIDE 128

/* Two cards. */
static const char default_icon[] =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>"
    "<linearGradient id='a' x1='0' y1='0' x2='0' y2='64' gradientUnits='userSpaceOnUse'>"
    "<stop offset='0' stop-color='#3b4d7a'/><stop offset='1' stop-color='#1a2140'/>"
    "</linearGradient>"
    "<rect x='1' y='1' width='62' height='62' rx='13' fill='url(#a)'/>"
    "<rect x='11' y='13' width='26' height='37' rx='4' fill='#e2ae4c' "
    "transform='rotate(-15 24 32)'/>"
    "<g transform='rotate(10 38 33)'>"
    "<rect x='23' y='12' width='30' height='41' rx='5' fill='#f7f0de' stroke='#1f2748' "
    "stroke-width='2'/>"
    "<path d='M38 20 47 32.5 38 45 29 32.5Z' fill='#c23b3b'/></g></svg>";

/* The desktop and PNG want the colours without their alpha multiplied in. */
static void straighten(SDL_Surface *surface) {
    for (int row = 0; row < surface->h; row++) {
        uint32_t *pixels = pixels_row(surface, row);
        for (int column = 0; column < surface->w; column++) {
            blend colour = blend_from_pixel(pixels[column]);
            if (colour.alpha > 0 && colour.alpha < 1) {
                pixels[column] = blend_to_pixel((blend){
                    fminf(1, colour.red / colour.alpha), fminf(1, colour.green / colour.alpha),
                    fminf(1, colour.blue / colour.alpha), colour.alpha});
            }
        }
    }
}

static bool is_blank(const SDL_Surface *surface) {
    for (int row = 0; row < surface->h; row++) {
        for (int column = 0; column < surface->w; column++) {
            if (blend_from_pixel(pixels_row(surface, row)[column]).alpha > 0) {
                return false;
            }
        }
    }
    return true;
}

static bool names_file(const char *path) {
    return path != NULL && path[0] != '\0';
}

static SDL_Surface *draw_icon(const faro_host *host, const char *path, int side) {
    image_request request = {.image = {.path = names_file(path) ? path : NULL,
                                       .svg = names_file(path) ? NULL : default_icon,
                                       .fit = FARO_UI_CONTAIN,
                                       .columns = 1,
                                       .rows = 1},
                             .width = side,
                             .height = side,
                             .host = host};
    SDL_Surface *icon = faro_ui_image_fit(&request, NULL);
    if (icon != NULL && is_blank(icon)) {
        SDL_FreeSurface(icon);
        SDL_SetError("nothing in it can be seen; in an SVG, turn text and clones into paths");
        return NULL;
    }
    if (icon != NULL) {
        straighten(icon);
    }
    return icon;
}

void faro_ui_icon_set(faro_ui *ui) {
    SDL_Surface *icon = draw_icon(ui->options.host, ui->options.icon, WINDOW_ICON_SIDE);
    if (icon == NULL && names_file(ui->options.icon)) {
        faro_ui_file_give_up(ui, "use the icon", ui->options.icon);
        icon = draw_icon(NULL, NULL, WINDOW_ICON_SIDE);
    }
    if (icon != NULL) {
        SDL_SetWindowIcon(ui->window, icon);
        SDL_FreeSurface(icon);
    }
}

bool faro_ui_write_icon(const char *image, int side, const char *path, char *error,
                        size_t error_size) {
    SDL_Surface *icon = draw_icon(NULL, image, SDL_clamp(side, 1, FARO_UI_MAX_SIZE));
    bool written = icon != NULL && faro_ui_image_file_write(icon, path);
    if (!written) {
        (void)snprintf(error, error_size, "%s", SDL_GetError());
    }
    SDL_FreeSurface(icon);
    return written;
}
