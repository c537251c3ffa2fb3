#include "paint.h"

#include "reading.h"

#include <math.h>

faro_ui_colour theme_colour(const painter *art, const char *name) {
    return faro_theme_colour(art->content, id_of(art->content, FARO_COLOUR, name));
}

faro_ui_colour mix_colours(faro_ui_colour from, faro_ui_colour to, float share) {
    share = fminf(1, fmaxf(0, share));
    faro_ui_colour mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        float low = (float)((from >> shift) & 0xffU);
        float high = (float)((to >> shift) & 0xffU);
        mixed |= (faro_ui_colour)lroundf(low + (high - low) * share) << shift;
    }
    return mixed;
}

void paint_art(const painter *art, const char *name, faro_ui_rect rect, const faro_ui_look *look) {
    faro_ui_image image = {.path = faro_find_asset(art->content, name)};
    faro_ui_draw_image(art->ui, &image, rect, look);
}

void paint_definition(const painter *art, faro_id definition, faro_ui_rect rect,
                      const faro_ui_look *look) {
    faro_ui_image image = {.path = faro_definition_art(art->content, definition), .radius = 10};
    if (image.path[0] == '\0') {
        image.path = faro_find_asset(art->content, "art/lure");
    }
    faro_ui_draw_image(art->ui, &image, rect, look);
}

void paint_text(const painter *art, const char *text, faro_ui_face face, float size,
                const char *colour, faro_ui_rect rect) {
    faro_ui_text label = {.text = text,
                          .face = face,
                          .size = size,
                          .minimum_size = size * 0.6F,
                          .colour = theme_colour(art, colour),
                          .outline = theme_colour(art, "ink")};
    faro_ui_draw_text(art->ui, &label, rect, NULL);
}

void paint_panel(const painter *art, faro_ui_rect rect, bool is_lit) {
    faro_ui_shape halo = {
        .radius = 16, .blur = 12, .fill = theme_colour(art, is_lit ? "glow" : "shadow")};
    faro_ui_shape body = {.radius = 16,
                          .fill = theme_colour(art, is_lit ? "button" : "panel"),
                          .fill_bottom = theme_colour(art, "panel_bottom"),
                          .border = theme_colour(art, is_lit ? "accent" : "edge"),
                          .border_width = is_lit ? 3 : 1.5F};
    faro_ui_draw_shape(art->ui, &halo, rect, NULL);
    faro_ui_draw_shape(art->ui, &body, rect, NULL);
}

void paint_ring(const painter *art, faro_ui_point centre, float radius, faro_ui_colour colour,
                const faro_ui_look *look) {
    faro_ui_shape ring = {
        .radius = radius, .fill = (colour & ~0xffU) | 0x14U, .border = colour, .border_width = 2};
    faro_ui_draw_shape(art->ui, &ring, faro_ui_rect_around(centre, 2 * radius, 2 * radius), look);
}

void play_sound(const painter *art, faro_id sound) {
    faro_sound take = faro_theme_sound(art->content, sound, 0);
    if (take.path[0] != '\0') {
        float volume = (float)faro_number_to_double(take.volume);
        faro_ui_play_sound(art->ui, &(faro_ui_sound){.path = take.path, .volume = volume});
    }
}
