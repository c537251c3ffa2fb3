/* Typing into a field, and the clipboard. */
#include "ui/window.h"

#include "base/text_encoding.h"

#include <string.h>

void faro_ui_start_typing(faro_ui *ui, faro_ui_rect field) {
    if (ui->window != NULL) {
        faro_ui_point from = faro_ui_to_window(ui, (faro_ui_point){field.x, field.y});
        faro_ui_point to =
            faro_ui_to_window(ui, (faro_ui_point){field.x + field.width, field.y + field.height});
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)from.x, (int)from.y, (int)(to.x - from.x), (int)(to.y - from.y)});
    }
    if (ui->window != NULL && !ui->typing) {
        SDL_StartTextInput();
    }
    ui->typing = true;
}

void faro_ui_stop_typing(faro_ui *ui) {
    if (ui->window != NULL && ui->typing) {
        SDL_StopTextInput();
    }
    ui->typing = false;
}

void faro_ui_copy_text(faro_ui *ui, const char *text) {
    if (ui->window != NULL) {
        SDL_SetClipboardText(text);
    }
}

/* Takes whole characters of the first line, and leaves out control codes and malformed bytes. */
static void append(char *text, size_t size, const char *added) {
    size_t length = strlen(text);
    while (*added != '\0' && *added != '\n') {
        uint32_t character = 0;
        size_t bytes = utf8_read(added, UTF8_SIZE_LIMIT, &character);
        if (length + bytes >= size) {
            break;
        }
        if (bytes > 0 && character >= ' ' && (character < 0x7f || character >= 0xa0)) {
            memcpy(text + length, added, bytes);
            length += bytes;
        }
        added += SDL_max(bytes, 1);
    }
    text[length] = '\0';
}

static void erase_character(char *text, size_t length) {
    while (length > 0 && utf8_is_continuation(text[--length])) {
    }
    text[length] = '\0';
}

static void erase_word(char *text, size_t length) {
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    while (length > 0 && text[length - 1] != ' ') {
        length--;
    }
    text[length] = '\0';
}

static void obey_shortcut(int key, char *text, size_t size) {
    if (key == FARO_UI_KEY_BACKSPACE) {
        erase_word(text, strlen(text));
    } else if (key == 'u') {
        text[0] = '\0';
    } else if (key == 'c') {
        SDL_SetClipboardText(text);
    } else if (key == 'v') {
        char *pasted = SDL_GetClipboardText();
        append(text, size, pasted == NULL ? "" : pasted);
        SDL_free(pasted);
    }
}

bool faro_ui_edit_text(const faro_ui_event *event, char *text, size_t size) {
    size_t length = strlen(text);
    if (event->type == FARO_UI_TYPED) {
        append(text, size, event->text);
    } else if (event->type == FARO_UI_KEY_PRESSED && event->key == FARO_UI_KEY_BACKSPACE) {
        erase_character(text, length);
    } else if (event->type == FARO_UI_SHORTCUT && event->modifiers == FARO_UI_CONTROL) {
        obey_shortcut(event->key, text, size);
    }
    return strlen(text) != length;
}
