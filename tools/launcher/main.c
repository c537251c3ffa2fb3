#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "launcher.h"

char *formatted(const char *format, ...) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    va_list arguments;
    va_start(arguments, format);
    bool written = stream && vfprintf(stream, format, arguments) >= 0;
    va_end(arguments);
    if (!written || fclose(stream) != 0) {
        (void)fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return text;
}

/* Without the game's libraries no window can be opened, so one of the desktop's tools must do. */
void give_up(const launcher *self, const char *reason) {
    (void)fprintf(stderr, "%s: %s\n", self->title, reason);
    if (self->was_clicked) {
        const char *text = formatted("The game %s cannot start.\n\n%s", self->title, reason);
        execlp("zenity", "zenity", "--error", "--no-markup", "--text", text, (char *)NULL);
        execlp("kdialog", "kdialog", "--error", text, (char *)NULL);
        execlp("xmessage", "xmessage", "-center", text, (char *)NULL);
        execlp("notify-send", "notify-send", text, (char *)NULL);
    }
    exit(EXIT_FAILURE);
}

static void need(const launcher *self, const char *path) {
    if (access(path, R_OK) != 0) {
        give_up(self, formatted("%s: %s.\nUnpack all of the zip, and keep its files together.",
                                path, strerror(errno)));
    }
}

static const char *read_line(FILE *file) {
    char *line = NULL;
    size_t capacity = 0;
    if (!file || getline(&line, &capacity, file) < 0) {
        free(line);
        return "";
    }
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static void find_game(launcher *self) {
    char *path = realpath("/proc/self/exe", NULL);
    if (!path) {
        give_up(self, formatted("/proc/self/exe: %s", strerror(errno)));
    }
    self->path = path;
    self->title = strrchr(path, '/') + 1;
    self->folder = formatted("%.*s", (int)(self->title - path - 1), path);
    const char *facts = formatted("%s/lib/launcher.txt", self->folder);
    need(self, facts);
    need(self, formatted("%s/external/packed.json", self->folder));
    FILE *file = fopen(facts, "r");
    self->id = read_line(file);
    self->title = read_line(file);
    self->description = read_line(file);
    if (file) {
        (void)fclose(file);
    }
    self->program = formatted("%s/lib/%s", self->folder, self->id);
    need(self, self->program);
}

int main(int count, char **words) {
    static launcher self;
    self.title = "game";
    self.was_clicked = count < 2;
    find_game(&self);
    if (count == 2 && strcmp(words[1], "--add-to-menu") == 0) {
        add_to_menu(&self);
        return EXIT_SUCCESS;
    }
    if (count == 2 && strcmp(words[1], "--remove-from-menu") == 0) {
        remove_from_menu(&self);
        return EXIT_SUCCESS;
    }
    /* Some tools drop the modes in a zip, and a player then mends only this file's. */
    if (access(self.program, X_OK) != 0 && chmod(self.program, 0755) != 0) {
        give_up(&self, formatted("%s is not allowed to run as a program.", self.program));
    }
    choose_libraries(&self);
    execv(self.program, words);
    give_up(&self, formatted("%s: %s", self.program, strerror(errno)));
}
