#include "core/text_page.h"

#include <string.h>

#include "base/number.h"
#include "base/text_encoding.h"
#include "core/catalog.h"
#include "faro/tr.h"

#define ELLIPSIS "\xe2\x80\xa6"

void page_add_bytes(page *sheet, const char *text, size_t length) {
    if (sheet->is_full) {
        return;
    }
    if (sheet->skips_space && length && (*text == ' ' || *text == '\n')) {
        text++;
        length--;
    }
    sheet->skips_space = false;
    size_t room = sizeof sheet->out->text - sizeof ELLIPSIS - sheet->length;
    if (length > room) {
        sheet->is_full = true;
        length = room;
        while (length && utf8_is_continuation(text[length])) {
            length--;
        }
    }
    memcpy(sheet->out->text + sheet->length, text, length);
    sheet->length += length;
    if (sheet->is_full) {
        memcpy(sheet->out->text + sheet->length, ELLIPSIS, strlen(ELLIPSIS));
        sheet->length += strlen(ELLIPSIS);
    }
    sheet->out->text[sheet->length] = '\0';
}

void page_add(page *sheet, const char *text) {
    page_add_bytes(sheet, text, strlen(text));
}

void page_cut_to(page *sheet, size_t length) {
    sheet->length = length;
    sheet->out->text[length] = '\0';
}

void page_close_gap(page *sheet) {
    char last = (char)(sheet->length ? sheet->out->text[sheet->length - 1] : '\n');
    if (last == ' ') {
        page_cut_to(sheet, sheet->length - 1);
    } else {
        sheet->skips_space = last == '\n';
    }
}

void page_close_span(page *sheet, size_t start, faro_span span) {
    faro_text *out = sheet->out;
    if (out->span_count < COUNT_OF(out->spans) && sheet->length > start) {
        span.start = (int)start;
        span.length = (int)(sheet->length - start);
        span.cause = sheet->source.self ? sheet->source.self->handle : 0;
        out->spans[out->span_count++] = span;
    }
}

void page_add_keyword(page *sheet, faro_id named, const char *wording) {
    size_t start = sheet->length;
    page_add(sheet, wording ? wording : faro_title(sheet->source.content, FARO_DEFINITION, named));
    page_close_span(sheet, start, (faro_span){.type = FARO_SPAN_KEYWORD, .definition = named});
}

static void add_seat(page *sheet, int seat) {
    static const char *const NAMES[FARO_MAX_SEATS] = {
        TR_NOOP("Player 1"), TR_NOOP("Player 2"), TR_NOOP("Player 3"), TR_NOOP("Player 4"),
        TR_NOOP("Player 5"), TR_NOOP("Player 6"), TR_NOOP("Player 7"), TR_NOOP("Player 8")};
    size_t start = sheet->length;
    page_add(sheet, faro_translate(sheet->source.content, NULL, NAMES[seat]));
    page_close_span(sheet, start, (faro_span){.type = FARO_SPAN_SEAT, .seat = seat});
}

void page_add_item(page *sheet, faro_type type, faro_value item) {
    static const faro_category CATEGORIES[] = {
        [FARO_TYPE_ENTITY] = FARO_DEFINITION, [FARO_TYPE_WORD] = FARO_WORD,
        [FARO_TYPE_ZONE] = FARO_ZONE,         [FARO_TYPE_STAT] = FARO_STAT,
        [FARO_TYPE_SCENE] = FARO_SCENE,
    };
    char digits[FARO_NUMBER_TEXT_SIZE];
    if (type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN) {
        page_add(sheet,
                 faro_number_format(type == FARO_TYPE_NUMBER ? item : item * FARO_ONE, digits));
    } else if (type == FARO_TYPE_ENTITY && item < 0) {
        add_seat(sheet, (int)(-1 - item));
    } else if (type == FARO_TYPE_DEFINITION) {
        page_add_keyword(sheet, (faro_id)item, NULL);
    } else if (type != FARO_TYPE_NONE) {
        page_add(sheet, entry_or_blank(sheet->source.content, CATEGORIES[type], item)->title);
    }
}

void page_begin(page *sheet, faro_text *out, text_source source) {
    sheet->out = out;
    sheet->start = 0;
    sheet->is_full = false;
    sheet->skips_space = false;
    sheet->quote_count = 0;
    sheet->source = source;
    sheet->number_count = 0;
    out->span_count = 0;
    page_cut_to(sheet, 0);
}
