#include "screen/theme.h"

#include "faro/tr.h"

/* A process has one window, and a card that is painted into a layer has no stage to ask. */
static const faro_content *themed;

static void set_fonts(faro_ui *ui, faro_face face, faro_ui_face used_for) {
    const char *fonts[FARO_UI_MAX_FONTS];
    int count = 0;
    while (count < FARO_UI_MAX_FONTS && faro_theme_font(themed, face, count) != NULL) {
        fonts[count] = faro_theme_font(themed, face, count);
        count++;
    }
    faro_ui_set_fonts(ui, used_for, fonts, count);
}

void theme_adopt(const faro_content *content, faro_ui *ui) {
    themed = content;
    set_fonts(ui, FARO_FACE_BODY, FARO_UI_BODY);
    set_fonts(ui, FARO_FACE_BOLD, FARO_UI_BOLD);
    set_fonts(ui, FARO_FACE_TITLE, FARO_UI_TITLE);
}

const faro_content *faro_tr_content(void) {
    return themed;
}

faro_ui_colour theme_colour(const char *name) {
    return faro_theme_colour(themed, faro_find(themed, FARO_COLOUR, name));
}

const char *theme_icon(const char *name) {
    return faro_theme_icon(themed, faro_find(themed, FARO_ICON, name));
}

faro_frame theme_card_back(void) {
    return faro_theme_card_back(themed);
}
