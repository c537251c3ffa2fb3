#include "fuzz/texts.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz/oracles.h"

static void *resize(void *block, size_t size) {
    block = realloc(block, size);
    require(block, "out of memory");
    return block;
}

text text_copy(const void *bytes, size_t size) {
    text copy = {0};
    text_append(&copy, bytes, size);
    return copy;
}

text text_of(const char *terminated) {
    return text_copy(terminated, strlen(terminated));
}

text text_adopt(char *from_faro) {
    require(from_faro, "Faro gave no text");
    text copy = text_of(from_faro);
    faro_free(from_faro);
    return copy;
}

text text_of_file(const char *path) {
    size_t size = 0;
    void *bytes = faro_file_read(NULL, path, INT32_MAX, &size, NULL);
    require(bytes, "cannot read %s", path);
    text copy = text_copy(bytes, size);
    faro_free(bytes);
    return copy;
}

void text_append(text *to, const void *bytes, size_t size) {
    to->bytes = resize(to->bytes, to->size + size + 1);
    if (size) {
        memcpy(to->bytes + to->size, bytes, size);
    }
    to->size += size;
    to->bytes[to->size] = '\0';
}

void text_print(text *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)faro_format_plainly(NULL, 0, format, arguments);
    va_end(arguments);
    to->bytes = resize(to->bytes, to->size + size + 1);
    va_start(arguments, format);
    (void)faro_format_plainly(to->bytes + to->size, size + 1, format, arguments);
    va_end(arguments);
    to->size += size;
}

void text_quote(text *to, const char *bytes, size_t size) {
    size_t plain = 0;
    text_append(to, "\"", 1);
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            text_append(to, bytes + plain, i - plain);
            text_print(to, byte < ' ' ? "\\u%04x" : "\\%c", byte);
            plain = i + 1;
        }
    }
    text_append(to, bytes + plain, size - plain);
    text_append(to, "\"", 1);
}

void text_replace(text *in, const char *old, const char *replacement) {
    text changed = {0};
    const char *rest = in->bytes;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old)) {
        text_print(&changed, "%.*s%s", (int)(found - rest), rest, replacement);
    }
    text_append(&changed, rest, in->size - (size_t)(rest - in->bytes));
    free(in->bytes);
    *in = changed;
}

bool text_equal(text left, text right) {
    return left.size == right.size && !memcmp(left.bytes, right.bytes, left.size);
}

text text_in_utf16(text plain) {
    text wide = text_of("\xFF\xFE");
    for (size_t i = 0; i < plain.size; i++) {
        text_append(&wide, "\r", plain.bytes[i] == '\n' ? 2 : 0);
        text_append(&wide, (char[]){plain.bytes[i], 0}, 2);
    }
    return wide;
}

char *text_take_line(text *rest) {
    if (!rest->size) {
        return NULL;
    }
    char *line = rest->bytes;
    char *end = memchr(line, '\n', rest->size);
    size_t taken = end ? (size_t)(end - line) + 1 : rest->size;
    if (end) {
        *end = '\0';
    }
    *rest = (text){line + taken, rest->size - taken};
    return line;
}

void text_list_add(text_list *list, text item) {
    if ((list->count & (list->count - 1)) == 0) {
        list->items = resize(list->items, (2 * list->count + 1) * sizeof item);
    }
    list->items[list->count++] = item;
}

void text_list_add_words(text_list *list, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        text_list_add(list, text_copy(words, length));
        words += length + strspn(words + length, " ");
    }
}

static bool add_name(void *names, const char *name) {
    text_list_add(names, text_of(name));
    return true;
}

static void add_files(text_list *files, const char *folder, size_t root_length) {
    text_list names = {0};
    require(faro_folder_list(folder, add_name, &names), "cannot list %s", folder);
    for (size_t i = 0; i < names.count; i++) {
        text path = {0};
        text_print(&path, "%s/%s", folder, names.items[i].bytes);
        if (faro_path_inspect(path.bytes).kind == FARO_PATH_FOLDER) {
            add_files(files, path.bytes, root_length);
        } else {
            text_list_add(files, text_of(path.bytes + root_length + 1));
        }
        free(path.bytes);
    }
    text_list_free(&names);
}

text_list text_list_of_files(const char *folder) {
    text_list files = {0};
    add_files(&files, folder, strlen(folder));
    return files;
}

void text_list_free(text_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].bytes);
    }
    free(list->items);
    *list = (text_list){0};
}
