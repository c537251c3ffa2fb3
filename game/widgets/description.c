#include "widgets/description.h"

#include "theme.h"

#include <stdio.h>
#include <string.h>

static const faro_ui_colour span_colours[] = {
    [FARO_SPAN_NUMBER] = 0xffffffff,
    [FARO_SPAN_RAISED] = COLOUR_GOOD,
    [FARO_SPAN_LOWERED] = COLOUR_BAD,
    [FARO_SPAN_KEYWORD] = COLOUR_ACCENT,
};

faro_ui_text description_style(const faro_text *text, faro_ui_span spans[DESCRIPTION_SPANS]) {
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
