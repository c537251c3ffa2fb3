#include "record/save_name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/text_encoding.h"

#define AUTOSAVE "autosave"

static const char HEXADECIMAL[] = "0123456789abcdef";

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character <= 0x9F) || character == 0x2028 ||
           character == 0x2029;
}

static bool check_characters(const char *text, faro_report *report) {
    while (*text != '\0') {
        uint32_t character = 0;
        size_t size = utf8_read(text, UTF8_SIZE_LIMIT, &character);
        if (size == 0 || is_control(character)) {
            report_error(report, (location){0}, "the name of a save %s",
                         size ? "cannot hold a line break, a tab or another control character"
                              : "must be UTF-8");
            return false;
        }
        text += size;
    }
    return true;
}

/* Windows takes these for devices, whatever extension follows. */
static bool names_a_device(const char *text) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com1", "lpt1"};
    char general[sizeof "com1"] = "";
    if (strlen(text) >= sizeof general) {
        return false;
    }
    memcpy(general, text, strlen(text));
    if (general[3] >= '0' && general[3] <= '9') {
        general[3] = '1';
    }
    for (int i = 0; i < COUNT_OF(devices); i++) {
        if (compare_ignoring_case(general, devices[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void write_stem(save_name *name) {
    char *out = name->stem;
    for (const char *next = name->text; *next != '\0'; next++) {
        char letter = letter_lower(*next);
        bool plain = (letter >= 'a' && letter <= 'z') || strchr("0123456789 -_", letter);
        if (plain && !(next == name->text && names_a_device(next))) {
            *out++ = letter;
            continue;
        }
        *out++ = '%';
        *out++ = HEXADECIMAL[(unsigned char)letter >> 4];
        *out++ = HEXADECIMAL[(unsigned char)letter & 15];
    }
    *out = '\0';
}

bool save_name_read(const char *text, save_name *name, faro_report *report) {
    *name = (save_name){0};
    text = text ? text + strspn(text, " ") : "";
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    if (length == 0) {
        report_error(report, (location){0}, "the name of a save cannot be empty");
        return false;
    }
    if (length >= sizeof name->text) {
        report_error(report, (location){0},
                     "the name of a save is at most %d bytes long, and this one has %zu",
                     FARO_SAVE_NAME_SIZE - 1, length);
        return false;
    }
    memcpy(name->text, text, length);
    write_stem(name);
    return check_characters(name->text, report);
}

bool save_name_from_stem(const char *stem, size_t length, save_name *name) {
    char text[SAVE_STEM_SIZE] = "";
    if (length >= sizeof text) {
        return false;
    }
    for (size_t at = 0, count = 0; at < length; count++) {
        bool escaped =
            stem[at] == '%' && at + 2 < length && strspn(stem + at + 1, HEXADECIMAL) >= 2;
        text[count] = stem[at];
        if (escaped) {
            text[count] = (char)strtol((char[]){stem[at + 1], stem[at + 2], '\0'}, NULL, 16);
        }
        at += escaped ? 3 : 1;
    }
    return save_name_read(text, name, NULL);
}

save_name save_name_of_autosave(int number) {
    save_name name = {.text = AUTOSAVE};
    if (number > 1) {
        snprintf(name.text, sizeof name.text, AUTOSAVE "-%d", number);
    }
    write_stem(&name);
    return name;
}

bool save_name_is_autosave(const save_name *name) {
    const char *dash = strchr(name->stem, '-');
    long number = dash ? strtol(dash + 1, NULL, 10) : 1;
    if (number < 1 || number > AUTOSAVE_LIMIT) {
        return false;
    }
    save_name autosave = save_name_of_autosave((int)number);
    return strcmp(name->stem, autosave.stem) == 0;
}
