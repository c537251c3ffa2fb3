#ifndef FARO_LANGUAGE_PLURAL_FORMS_H
#define FARO_LANGUAGE_PLURAL_FORMS_H

#include "language/po_file.h"

/* The rule of a file's header, or else the known one of its language. It lasts as long as the
 * content. Returns NULL if there is neither, or after compile_error if the header's is faulty. */
const plural_rule *plural_rule_of(compiler *build, const po_file *file, const char *language);

#endif
