#ifndef FARO_LANGUAGE_PO_DECODING_H
#define FARO_LANGUAGE_PO_DECODING_H

#include "content/compiler.h"

/* The text of a PO file as text_decode gives it, from whatever character set its header names.
 * Returns NULL after compile_error. */
const char *po_decode_file(compiler *build, const char *path, const char *name);

bool is_utf8(const char *bytes, size_t size);

#endif
