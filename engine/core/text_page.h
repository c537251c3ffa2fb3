/* A text while it is written: its words, titles and spans. */
#ifndef FARO_CORE_TEXT_PAGE_H
#define FARO_CORE_TEXT_PAGE_H

#include "core/plain_value.h"
#include "core/text_numbers.h"

typedef struct page {
    faro_text *out;
    size_t start; /* of the text that is being written: not 0 in a quote */
    size_t length;
    bool is_full;
    bool skips_space; /* a wording that was left out has left a gap */
    int quote_count;
    text_source source;
    text_number numbers[MAX_TEXT_NUMBERS];
    int number_count;
} page;

void page_begin(page *sheet, faro_text *out, text_source source);
/* Text that does not fit is cut between characters, and marked. */
void page_add(page *sheet, const char *text);
void page_add_bytes(page *sheet, const char *text, size_t length);
/* `wording` is NULL for the definition's title. */
void page_add_keyword(page *sheet, faro_id named, const char *wording);
/* An item as a plain_value holds it. */
void page_add_item(page *sheet, faro_type type, faro_value item);
/* Marks what has been added since `start`. */
void page_close_span(page *sheet, size_t start, faro_span span);
void page_cut_to(page *sheet, size_t length);
/* "Deal 6. {if retain: Retain.} Exhaust." must not keep both spaces, nor a line stay empty. */
void page_close_gap(page *sheet);

#endif
