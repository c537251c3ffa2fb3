#ifndef FARO_TEMPLATE_TEMPLATE_ENTRIES_H
#define FARO_TEMPLATE_TEMPLATE_ENTRIES_H

#include "language/po_file.h"

/* Every text of the content that has been compiled, and of the program, once each, as a vector of
 * po_entry without forms. It reports a pack that is not loaded. */
vector template_entries(compiler *build, const faro_template_options *options);

#endif
