#include "widgets/description.h"

#include "faro/tr.h"
#include "screen/theme.h"

#include <stdio.h>
#include <string.h>

faro_ui_text description_style(const faro_text *text, faro_ui_span spans[DESCRIPTION_SPANS]) {
    const faro_ui_colour span_colours[] = {
        [FARO_SPAN_NUMBER] = 0xffffffff,  [FARO_SPAN_RAISED] = COLOUR_GOOD,
        [FARO_SPAN_LOWERED] = COLOUR_BAD, [FARO_SPAN_KEYWORD] = COLOUR_ACCENT,
        [FARO_SPAN_SEAT] = COLOUR_TEXT,
    };
    for (int i = 0; i < text->span_count; i++) {
        const faro_span *span = &text->spans[i];
        spans[i] = (faro_ui_span){span->start, span->length, span_colours[span->type]};
    }
    return (faro_ui_text){
        .text = text->text, .colour = COLOUR_TEXT, .spans = spans, .span_count = text->span_count};
}

void description_append(faro_text *text, const char *words) {
    size_t used = strlen(text->text);
    (void)snprintf(text->text + used, sizeof text->text - used, "%s", words);
}

void description_append_keyword(faro_text *text, const char *words, faro_id definition) {
    int start = (int)strlen(text->text);
    description_append(text, words);
    if ((size_t)text->span_count < DESCRIPTION_SPANS) {
        int length = (int)strlen(text->text) - start;
        text->spans[text->span_count++] = (faro_span){
            .type = FARO_SPAN_KEYWORD, .start = start, .length = length, .definition = definition};
    }
}

void description_append_more(faro_text *text, int count) {
    if (count > 0) {
        char words[64];
        faro_format(words, sizeof words, TR("+%d more"), count);
        description_append(text, text->text[0] == '\0' ? "" : "\n");
        description_append(text, words);
    }
}

void description_append_number(faro_text *text, faro_number number) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    description_append(text, faro_number_format(number, digits));
}

void description_mark_changes(faro_text *text) {
    const size_t size = sizeof DESCRIPTION_RAISED - 1;
    int added = 0;
    for (int i = 0; i < text->span_count; i++) {
        faro_span *span = &text->spans[i];
        span->start += added;
        bool changed = span->type == FARO_SPAN_RAISED || span->type == FARO_SPAN_LOWERED;
        if (changed && strlen(text->text) + size < sizeof text->text) {
            char *end = text->text + span->start + span->length;
            memmove(end + size, end, strlen(end) + 1);
            memcpy(end, span->type == FARO_SPAN_RAISED ? DESCRIPTION_RAISED : DESCRIPTION_LOWERED,
                   size);
            span->length += (int)size;
            added += (int)size;
        }
    }
}

/* The index of the first number from `index` on, or the count of spans. */
static int number_from(const faro_text *text, int index) {
    while (index < text->span_count && text->spans[index].type == FARO_SPAN_KEYWORD) {
        index++;
    }
    return index;
}

void description_compare(faro_text *text, const faro_text *before) {
    for (int i = number_from(text, 0), like = number_from(before, 0);
         i < text->span_count && like < before->span_count;
         i = number_from(text, i + 1), like = number_from(before, like + 1)) {
        faro_number now = text->spans[i].number.low;
        faro_number was = before->spans[like].number.low;
        if (now != was) {
            text->spans[i].type = now > was ? FARO_SPAN_RAISED : FARO_SPAN_LOWERED;
        }
    }
}

void description_drop_code_marks(faro_text *text) {
    char *kept = text->text;
    for (const char *each = text->text; *each != '\0'; each++) {
        if (*each != '`') {
            *kept++ = *each;
        }
    }
    *kept = '\0';
}
