/* Tells a player who has no terminal why the program must end. */
#include "base/text_encoding.h"
#include "faro/packed.h"
#include "faro/system.h"
#include "faro/ui.h"

#include <SDL.h>
#include <string.h>

#define WIDTH 720
#define HEIGHT 400
/* A system's box is as wide as its longest line. */
#define BOX_COLUMNS 90

static bool write_note(const char *folder, const char *path, const char *text) {
    FILE *file = folder[0] != '\0' && faro_folder_make(folder) ? faro_file_open(path, "wb") : NULL;
    if (file == NULL) {
        return false;
    }
    bool written = fputs(text, file) >= 0;
    return fclose(file) == 0 && written;
}

static void paint(faro_ui *ui, const char *text) {
    faro_ui_rect button = {WIDTH - 144, HEIGHT - 60, 120, 40};
    faro_ui_begin_frame(ui);
    faro_ui_fill(ui, faro_ui_window_rect(ui), 0x20242fff);
    faro_ui_draw_text(
        ui, &(faro_ui_text){.text = text, .size = 17, .minimum_size = 9, .align = FARO_UI_LEFT},
        (faro_ui_rect){24, 20, WIDTH - 48, HEIGHT - 96}, NULL);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 6, .fill = 0x46567fff}, button, NULL);
    faro_ui_draw_text(ui, &(faro_ui_text){.text = "OK", .face = FARO_UI_BOLD}, button, NULL);
    (void)faro_ui_end_frame(ui);
}

/* SDL's own box needs fonts of the X server, or zenity, and neither can be counted on. */
static bool show_in_window(const char *title, const char *text) {
    char error[256];
    faro_ui *ui = faro_ui_create(
        &(faro_ui_options){.title = title, .logical_width = WIDTH, .logical_height = HEIGHT}, error,
        sizeof error);
    for (bool is_open = ui != NULL; is_open;) {
        paint(ui, text);
        faro_ui_event event;
        is_open = !faro_ui_next_event(ui, 1, &event) ||
                  !(event.type == FARO_UI_QUIT || event.type == FARO_UI_KEY_PRESSED ||
                    (event.type == FARO_UI_POINTER_RELEASED && event.point.y > HEIGHT - 70));
    }
    faro_ui_destroy(ui);
    return ui != NULL;
}

static void break_lines(char *text) {
    char *space = NULL;
    for (char *line = text, *at = text; *at != '\0'; at++) {
        space = *at == ' ' ? at : space;
        if (*at == '\n' || (at - line > BOX_COLUMNS && space != NULL)) {
            line = *at == '\n' ? at : space;
            *line = '\n';
            space = NULL;
        }
    }
}

void faro_ui_tell_failure(const faro_packed *packed, const char *text) {
    if (packed == NULL) {
        faro_alert("Faro", text);
        return;
    }
    const char *title = packed->title[0] != '\0' ? packed->title : "The game";
    const char *folder = packed->data_folder;
    char *path = NULL;
    char *whole = NULL;
    bool is_noted =
        SDL_asprintf(&path, "%s/error.txt", folder) >= 0 && write_note(folder, path, text);
    if (SDL_asprintf(&whole, "%s stopped with an error.\n\n%s%s%s", title, text,
                     is_noted ? "\nThis is also written in " : "", is_noted ? path : "") >= 0 &&
        !show_in_window(title, whole)) {
        break_lines(whole);
        (void)SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, whole, NULL);
    }
    SDL_free(whole);
    SDL_free(path);
}

void faro_ui_failure_add(faro_ui_failure *failure, const char *line) {
    size_t added = SDL_min(strlen(line), sizeof failure->text / 2);
    while (utf8_is_continuation(line[added]) && added > 0) {
        added--;
    }
    const char *kept = failure->text;
    while (strlen(kept) + added + sizeof "\n" > sizeof failure->text) {
        kept = strchr(kept, '\n') + 1;
    }
    size_t length = strlen(kept);
    memmove(failure->text, kept, length);
    memcpy(failure->text + length, line, added);
    memcpy(failure->text + length + added, "\n", sizeof "\n");
}
