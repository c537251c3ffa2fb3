#include "widgets/page.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"

void page_draw_background(stage *host, const char *asset) {
    faro_ui_image picture = artwork_background(host->match);
    const char *own = faro_find_asset(host->match->content, asset);
    picture.path = own[0] != '\0' ? own : picture.path;
    faro_ui_draw_image(host->ui, &picture, faro_ui_window_rect(host->ui), NULL);
}

void page_draw(stage *host, const char *title) {
    faro_ui_rect window = faro_ui_window_rect(host->ui);
    faro_ui_image backdrop = {.path = faro_find_asset(host->match->content, "scenes/title"),
                              .fit = FARO_UI_COVER};
    faro_ui_fill(host->ui, window, COLOUR_INK);
    if (backdrop.path[0] != '\0') {
        faro_ui_draw_image(host->ui, &backdrop, window, &(faro_ui_look){.fade = 0.8F});
    }
    faro_ui_text heading = {.text = title,
                            .face = FARO_UI_TITLE,
                            .size = 34,
                            .colour = COLOUR_ACCENT,
                            .align = FARO_UI_LEFT};
    faro_ui_draw_text(host->ui, &heading, (faro_ui_rect){44, 20, 400, 52}, NULL);
    button_draw(host, (region){.name = "close", .label = TR("Back"), .rect = {1110, 24, 130, 44}},
                BUTTON_PLAIN);
}

bool page_handle(stage *host, const input *given) {
    bool closes = region_is(&given->activated, "close");
    if (closes) {
        stage_close(host);
    }
    return closes;
}
