#include "packing/paths.h"

#include <stdlib.h>
#include <string.h>

#include "ascii.h"
#include "faro/system.h"

char *list_add(text_list *list, const char *format, ...) {
    text item = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_arguments(&item, format, arguments);
    va_end(arguments);
    if (!item.bytes) {
        item.bytes = resize_or_exit(NULL, 1, 1);
        item.bytes[0] = '\0';
    }
    if ((list->count & (list->count - 1)) == 0) {
        list->items = (char **)resize_or_exit((void *)list->items, 2 * (size_t)list->count + 1,
                                              sizeof *list->items);
    }
    list->items[list->count++] = item.bytes;
    return item.bytes;
}

char *list_adopt(text_list *list, char *result) {
    char *item = result ? list_add(list, "%s", result) : NULL;
    faro_free(result);
    return item;
}

bool list_has(const text_list *list, const char *item) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], item) == 0) {
            return true;
        }
    }
    return false;
}

static int compare_items(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void list_sort(text_list *list) {
    if (list->count > 1) {
        qsort((void *)list->items, (size_t)list->count, sizeof *list->items, compare_items);
    }
}

void list_free(text_list *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free((void *)list->items);
    *list = (text_list){0};
}

void list_add_lines(text_list *list, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        if (length > 0) {
            list_add(list, "%.*s", (int)length, lines);
        }
        lines += length + (lines[length] == '\n');
    }
}

static bool receive_name(void *list, const char *name) {
    list_add(list, "%s", name);
    return true;
}

bool list_add_names(text_list *list, const char *folder) {
    return faro_folder_list(folder, receive_name, list);
}

bool is_file(const char *path) {
    return faro_path_inspect(path).kind == FARO_PATH_FILE;
}

bool is_folder(const char *path) {
    return faro_path_inspect(path).kind == FARO_PATH_FOLDER;
}

const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    length -= length > 0 && folder[length - 1] == '/';
    if (strncmp(folder, path, length) != 0) {
        return NULL;
    }
    return path[length] == '/' ? path + length + 1 : path[length] == '\0' ? "" : NULL;
}

bool starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

static bool pattern_fits(const char *name, const char *pattern, size_t length) {
    bool any_start = pattern[0] == '*';
    bool any_end = pattern[length - 1] == '*';
    pattern += any_start;
    length -= (size_t)any_start + any_end;
    if (strlen(name) < length || (!any_start && !any_end && strlen(name) != length)) {
        return false;
    }
    name += any_start ? strlen(name) - length : 0;
    for (size_t i = 0; i < length; i++) {
        if (ascii_lower(name[i]) != ascii_lower(pattern[i])) {
            return false;
        }
    }
    return true;
}

bool name_fits(const char *name, const char *patterns) {
    while (*patterns) {
        size_t length = strcspn(patterns, " ");
        if (pattern_fits(name, patterns, length)) {
            return true;
        }
        patterns += length + (patterns[length] == ' ');
    }
    return false;
}
