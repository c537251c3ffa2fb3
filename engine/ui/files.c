#include "ui/files.h"

#include "faro/system.h"
#include "system/file_source.h"
#include "ui/window.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_FILE_MEGABYTES 256
#define COPIED_MEGABYTES 32

static int SDLCALL close_copy(SDL_RWops *file) {
    faro_free(file->hidden.mem.base);
    SDL_FreeRW(file);
    return 0;
}

static SDL_RWops *open_copy(const faro_host *host, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(host, path, MAX_FILE_MEGABYTES << 20, &bytes, &size);
    if (error || size == 0) {
        SDL_SetError("%s", error ? file_error_text(error) : "the file is empty");
    }
    SDL_RWops *file = size > 0 ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    if (file == NULL) {
        faro_free(bytes);
        return NULL;
    }
    file->close = close_copy;
    return file;
}

SDL_RWops *faro_ui_file_on_disk(const char *path, const char *mode) {
    FILE *file = faro_file_open(path, mode);
    if (file == NULL) {
        SDL_SetError("%s", faro_errno_text(errno));
        return NULL;
    }
    SDL_RWops *wrapped = SDL_RWFromFP(file, SDL_TRUE);
    if (wrapped == NULL) {
        (void)fclose(file);
    }
    return wrapped;
}

SDL_RWops *faro_ui_file_open(const faro_host *host, const char *path) {
    if (source_of(host, path) != NULL) {
        return open_copy(host, path);
    }
    file_facts facts = file_inspect(path);
    if (facts.error == FILE_IS_FOLDER || facts.error == FILE_IS_SPECIAL) {
        SDL_SetError("it is not a file");
    } else if (facts.error) {
        SDL_SetError("%s", faro_errno_text(errno));
    } else if (facts.size == 0) {
        SDL_SetError("the file is empty");
    } else if (facts.size > MAX_FILE_MEGABYTES << 20) {
        SDL_SetError("the file is larger than %d MB", MAX_FILE_MEGABYTES);
    } else {
        return faro_ui_file_on_disk(path, "rb");
    }
    return NULL;
}

SDL_RWops *faro_ui_file_open_for_long(const faro_host *host, const char *path) {
    SDL_RWops *file = faro_ui_file_open(host, path);
    if (file == NULL || source_of(host, path) != NULL ||
        SDL_RWsize(file) > COPIED_MEGABYTES << 20) {
        return file;
    }
    SDL_RWclose(file);
    return open_copy(host, path);
}

file_note *faro_ui_file_note(faro_ui *ui, const char *path) {
    uint64_t key = faro_ui_key_add_text(0, path);
    for (file_note *note = ui->file_notes; note != NULL; note = note->next) {
        if (note->key == key) {
            return note;
        }
    }
    file_note *note = malloc(sizeof *note);
    if (note != NULL) {
        *note = (file_note){.next = ui->file_notes, .key = key};
        ui->file_notes = note;
    }
    return note;
}

bool faro_ui_file_is_broken(faro_ui *ui, const char *path) {
    const file_note *note = faro_ui_file_note(ui, path);
    return note == NULL || note->broken;
}

void faro_ui_file_give_up(faro_ui *ui, const char *attempt, const char *path) {
    file_note *note = faro_ui_file_note(ui, path);
    if (note == NULL || note->broken) {
        return;
    }
    note->broken = true;
    if (ui->options.warn != NULL) {
        char message[1024];
        (void)snprintf(message, sizeof message, "cannot %s %s: %s", attempt, path, SDL_GetError());
        ui->options.warn(message, ui->options.user);
    }
}

void faro_ui_file_notes_free(faro_ui *ui) {
    while (ui->file_notes != NULL) {
        file_note *note = ui->file_notes;
        ui->file_notes = note->next;
        free(note);
    }
}
