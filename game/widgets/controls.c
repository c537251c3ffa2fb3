#include "widgets/controls.h"

#include "faro/tr.h"
#include "screen/theme.h"

struct button_colours {
    faro_ui_colour top;
    faro_ui_colour bottom;
    faro_ui_colour border;
    faro_ui_colour text;
};

static struct button_colours colours_of(const region *part, button_style style) {
    if (part->disabled) {
        return (struct button_colours){COLOUR_PANEL, COLOUR_PANEL_BOTTOM, COLOUR_EDGE,
                                       COLOUR_DIMMED};
    }
    if (style == BUTTON_PRIMARY) {
        return (struct button_colours){COLOUR_MAIN_BUTTON, COLOUR_MAIN_BUTTON_BOTTOM, COLOUR_TEXT,
                                       COLOUR_MAIN_BUTTON_TEXT};
    }
    return (struct button_colours){COLOUR_BUTTON, COLOUR_BUTTON_BOTTOM, COLOUR_BRASS, COLOUR_TEXT};
}

bool button_draw(stage *host, region part, button_style style) {
    return button_draw_with_icon(host, part, style, "");
}

bool button_draw_with_icon(stage *host, region part, button_style style, const char *picture) {
    part.clicks = true;
    bool hovered = stage_add_region(host, part);
    struct button_colours colours = colours_of(&part, style);
    bool lit = hovered && !part.disabled;
    faro_ui_shape halo = {.radius = 14, .fill = lit ? COLOUR_ACCENT : COLOUR_SHADOW, .blur = 9};
    faro_ui_draw_shape(host->ui, &halo, faro_ui_rect_inset(part.rect, -2),
                       &(faro_ui_look){.fade = lit ? 0.3F : 0});
    faro_ui_rect rect = part.rect;
    if (lit && region_equals(&part, &host->pressed)) {
        rect.y += 2;
    }
    faro_ui_shape body = {.radius = 12,
                          .fill = colours.top,
                          .fill_bottom = colours.bottom,
                          .border = colours.border,
                          .border_width = 2};
    faro_ui_draw_shape(host->ui, &body, rect, NULL);
    if (picture[0] != '\0') {
        float side = rect.height * 0.7F;
        faro_ui_point centre = {rect.x + 10 + side / 2, rect.y + rect.height / 2};
        faro_ui_draw_image(host->ui, &(faro_ui_image){.path = picture},
                           faro_ui_rect_around(centre, side, side),
                           &(faro_ui_look){.fade = part.disabled ? 0.55F : 0});
        rect.x += side + 4;
        rect.width -= side + 4;
    }
    faro_ui_text text = {.text = part.label,
                         .face = FARO_UI_TITLE,
                         .size = 20,
                         .minimum_size = 14,
                         .colour = colours.text};
    faro_ui_draw_text(host->ui, &text, faro_ui_rect_inset(rect, 8), NULL);
    return hovered;
}

static void draw_tag(faro_ui *ui, const char *label, faro_ui_rect above) {
    faro_ui_text text = {.text = label, .face = FARO_UI_BOLD, .size = 15, .colour = COLOUR_TEXT};
    faro_ui_rect area = faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, 320, 60});
    faro_ui_point centre = {above.x + above.width / 2,
                            above.y + above.height + 14 + area.height / 2};
    faro_ui_rect plate =
        faro_ui_rect_keep_within(faro_ui_rect_around(centre, area.width + 20, area.height + 10),
                                 faro_ui_rect_inset(SCREEN_RECT, 4));
    faro_ui_shape shape = {
        .radius = 7, .fill = COLOUR_INK, .border = COLOUR_EDGE, .border_width = 1};
    faro_ui_draw_shape(ui, &shape, plate, NULL);
    faro_ui_draw_text(ui, &text, faro_ui_rect_around(faro_ui_rect_centre(plate), 320, 60), NULL);
}

bool icon_button_draw(stage *host, region part, const faro_ui_image *picture) {
    part.clicks = true;
    bool hovered = stage_add_region(host, part);
    faro_ui_shape body = {.radius = part.rect.height,
                          .fill = COLOUR_PANEL,
                          .fill_bottom = COLOUR_PANEL_BOTTOM,
                          .border = hovered && !part.disabled ? COLOUR_ACCENT : COLOUR_EDGE,
                          .border_width = 2};
    faro_ui_draw_shape(host->ui, &body, part.rect, NULL);
    faro_ui_look look = {.fade = part.disabled ? 0.6F : 0};
    faro_ui_draw_image(host->ui, picture, faro_ui_rect_inset(part.rect, part.rect.height * 0.17F),
                       &look);
    if (hovered && part.label != NULL) {
        draw_tag(host->ui, part.label, part.rect);
    }
    return hovered;
}

bool row_draw(stage *host, region part, bool selected) {
    part.clicks = true;
    bool hovered = stage_add_region(host, part);
    faro_ui_shape plate = {.radius = 9, .fill = COLOUR_EDGE};
    float fade = selected ? 0.55F : 0.86F;
    fade -= hovered && !part.disabled ? 0.2F : 0;
    faro_ui_draw_shape(host->ui, &plate, part.rect, &(faro_ui_look){.fade = fade});
    if (selected) {
        plate = (faro_ui_shape){.radius = 9, .border = COLOUR_BRASS, .border_width = 1.5F};
        faro_ui_draw_shape(host->ui, &plate, part.rect, NULL);
    }
    return hovered;
}

void veil_draw(faro_ui *ui) {
    faro_ui_fill(ui, faro_ui_window_rect(ui), COLOUR_VEIL);
}

void panel_draw(faro_ui *ui, faro_ui_rect rect) {
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_SHADOW, .blur = 8}, rect,
                       NULL);
    faro_ui_shape body = {.radius = 10,
                          .fill = COLOUR_PANEL,
                          .fill_bottom = COLOUR_PANEL_BOTTOM,
                          .border = COLOUR_BRASS,
                          .border_width = 1.5F};
    faro_ui_draw_shape(ui, &body, rect, NULL);
}

void heading_draw(faro_ui *ui, const char *text, faro_ui_rect rect) {
    faro_ui_text heading = {.text = text,
                            .face = FARO_UI_TITLE,
                            .size = 30,
                            .minimum_size = 16,
                            .colour = COLOUR_ACCENT};
    faro_ui_draw_text(ui, &heading, rect, NULL);
}

void caption_draw(faro_ui *ui, const char *text, faro_ui_rect rect) {
    faro_ui_text caption = {.text = text, .size = 17, .minimum_size = 14, .colour = COLOUR_QUIET};
    faro_ui_draw_text(ui, &caption, rect, NULL);
}

void label_draw(faro_ui *ui, const char *text, faro_ui_point centre, float width, float size,
                faro_ui_colour colour, const faro_ui_look *look) {
    faro_ui_text label = {.text = text,
                          .face = FARO_UI_BOLD,
                          .size = size,
                          .minimum_size = size * 0.65F,
                          .colour = colour,
                          .outline = COLOUR_INK};
    faro_ui_draw_text(ui, &label, faro_ui_rect_around(centre, width, size * 1.3F), look);
}

void panel_draw_opaque(faro_ui *ui, faro_ui_rect rect) {
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 12, .fill = COLOUR_PANEL | 0xffU}, rect,
                       NULL);
    panel_draw(ui, rect);
}

void more_draw(stage *host, region part, int count) {
    faro_ui_rect rect = part.rect;
    char text[64];
    faro_format(text, sizeof text, rect.width < 80 ? "+%d" : TR("+%d more"), count);
    bool is_hovered = stage_add_region(host, part);
    label_draw(host->ui, text, faro_ui_rect_centre(rect), rect.width + 16,
               rect.height < 36 ? 14 : 18, is_hovered ? COLOUR_TEXT : COLOUR_ACCENT, NULL);
}
