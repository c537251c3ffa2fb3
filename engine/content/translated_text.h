/* Holding the translation of a description against its source. A translation may use only the
 * expressions that its source has, so compiling it declares nothing that the rules could notice. */
#ifndef FARO_CONTENT_TRANSLATED_TEXT_H
#define FARO_CONTENT_TRANSLATED_TEXT_H

#include "content/compiler.h"

typedef enum mark_type { MARK_VALUE, MARK_PLURAL, MARK_CONDITION, MARK_KEYWORD } mark_type;

/* The placeholders of one text. Zeroed, it is that of a source with none. */
typedef struct text_marks {
    vector marks;
    const struct text_marks *source; /* if this is a translation */
    const char *problem;             /* the first reason why it does not fit that */
} text_marks;

/* Notes a placeholder. Returns false if the text is a translation whose source lacks it. */
bool admit_mark(compiler *build, text_marks *of, mark_type type, const char *text, size_t length);
void refuse_marks(text_marks *of, const char *problem);
/* Once a translation has been read: why it cannot be used, or NULL. */
const char *marks_misfit(compiler *build, const text_marks *of);

#endif
