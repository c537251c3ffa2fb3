#ifndef FARO_TEMPLATE_PO_MERGE_H
#define FARO_TEMPLATE_PO_MERGE_H

#include "language/po_file.h"

/* Gives `file` the entries of a template, which have no forms, in place of its own. Each keeps its
 * translation and comments, or takes as fuzzy those of one that it seems to replace. Whatever else
 * has work in it stays as obsolete. A new plural gets `form_count` empty forms. */
void po_merge(compiler *build, po_file *file, vector template, int form_count);

#endif
