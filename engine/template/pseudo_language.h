#ifndef FARO_TEMPLATE_PSEUDO_LANGUAGE_H
#define FARO_TEMPLATE_PSEUDO_LANGUAGE_H

#include "language/po_file.h"

/* Fills each empty form with the source, with every Latin letter outside its placeholders accented.
 * What then shows in plain letters cannot be translated. */
void fill_with_pseudo_language(compiler *build, po_entry *message);

#endif
