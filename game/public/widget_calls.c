#include "run/move_picker.h"
#include "run/run_bar.h"
#include "shelves/shelves.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

void faro_draw_background(faro_stage *host, const char *asset) {
    page_draw_background(host, asset);
}

void faro_draw_veil(faro_stage *host) {
    veil_draw(host->ui);
}

void faro_draw_panel(faro_stage *host, faro_ui_rect rect) {
    panel_draw(host->ui, rect);
}

void faro_draw_heading(faro_stage *host, const char *text, faro_ui_rect rect) {
    heading_draw(host->ui, text, rect);
}

void faro_draw_caption(faro_stage *host, const char *text, faro_ui_rect rect) {
    caption_draw(host->ui, text, rect);
}

bool faro_draw_button(faro_stage *host, faro_region part, bool primary) {
    return button_draw(host, part, primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

bool faro_draw_icon_button(faro_stage *host, faro_region part, const faro_ui_image *picture) {
    return icon_button_draw(host, part, picture);
}

bool faro_draw_row(faro_stage *host, faro_region part, bool selected) {
    return row_draw(host, part, selected);
}

bool faro_draw_toggle(faro_stage *host, faro_region part, bool on) {
    return toggle_draw(host, part, on);
}

bool faro_draw_text_field(faro_stage *host, faro_region part, const char *text, bool typing) {
    return text_field_draw(host, part, text, typing);
}

void faro_draw_badge(faro_stage *host, faro_id definition, faro_ui_rect rect) {
    artwork_draw_badge(host->ui, host->match, definition, rect, NULL);
}

void faro_draw_widgets(faro_stage *host, const char *place, faro_entity target, faro_ui_rect rect) {
    shelves_draw(host, &(shelf){.place = place, .target = target, .rect = rect});
}

void faro_draw_widget_tooltip(faro_stage *host) {
    shelves_draw_tooltip(host);
}

bool faro_handle_widgets(faro_stage *host, const faro_input *given) {
    return shelves_handle(host, given, move_picker_begin);
}

void faro_draw_run_bar(faro_stage *host) {
    run_bar_draw(host, NULL);
    run_bar_draw_tooltip(host);
}

bool faro_handle_run_bar(faro_stage *host, const faro_input *given) {
    return run_bar_handle(host, given);
}

bool faro_draw_slider(faro_stage *host, faro_region part, faro_slider_range range, float value,
                      const char *reading) {
    return slider_draw(host, part, range, value, reading);
}

bool faro_handle_slider(faro_stage *host, const faro_input *given, const char *name,
                        faro_slider_range range, float *value) {
    return slider_handle(host, given, name, range, value);
}

void faro_draw_tabs(faro_stage *host, const char *name, const char *const *labels, int count,
                    int selected, faro_ui_rect rect) {
    tabs_draw(host, name, labels, count, selected, rect);
}

bool faro_handle_tabs(const faro_input *given, const char *name, int count, int *selected) {
    return tabs_handle(given, name, count, selected);
}

float faro_scroll_begin(faro_scroll_area *area, faro_stage *host, faro_ui_rect rect,
                        float content_height) {
    return scroll_begin(area, host, rect, content_height);
}

void faro_scroll_end(faro_scroll_area *area, faro_stage *host) {
    scroll_end(area, host);
}

bool faro_scroll_handle(faro_scroll_area *area, faro_stage *host, const faro_input *given) {
    return scroll_handle(area, host, given);
}

bool faro_scroll_update(faro_scroll_area *area, const faro_stage *host, float seconds) {
    return scroll_update(area, host, seconds);
}
