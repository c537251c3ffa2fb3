/* The compiler's side of translation: it gives each text of the content its translation as it is
 * compiled. A mistake in a translation is only a warning, so that the language never decides
 * whether a pack loads. */
#ifndef FARO_CONTENT_TRANSLATIONS_H
#define FARO_CONTENT_TRANSLATIONS_H

#include "content/context.h"
#include "content/po_entry.h"

/* A text of the content, for a template. */
typedef struct listed_text {
    message_key key;
    const char *note;
    location where;
    int pack; /* that declares what it belongs to */
} listed_text;

typedef struct found_translation {
    const po_entry *entry;
    const plural_rule *rule; /* NULL if its file has none */
    int order;
} found_translation;

typedef struct translator {
    vector found; /* of found_translation: those of content, sorted */
    bool is_listing;
    vector listed; /* of listed_text */
} translator;

/* The msgctxt of what a record says: "card beacon:glare". */
const char *context_of_entry(compiler *build, const entry *record);
/* The same for text in code, or in a part of the current pack: "speech beacon:maw.bite". */
const char *context_of_part(compiler *build, const char *noun, const char *label);

/* Lists the text if a template is being made. Returns NULL if it has no translation. Call it only
 * if `build->translator` is set. */
const found_translation *find_translation(compiler *build, listed_text text);
void report_misfit(compiler *build, const po_entry *message, const char *problem);

/* The translation of a plain text, or else the text, kept. NULL gives NULL. */
const char *translate_text(compiler *build, const char *noun, const char *label, const node *text);
/* Lists a name that programs show by way of the context "name". */
void list_name(compiler *build, const char *name, location where);
/* The same for each key of an object, which may be NULL. */
void list_names(compiler *build, const node *object);

/* Titles, and descriptions that are not templates. The first comes before code is compiled, and the
 * second after, for what that declares. */
void translate_declarations(compiler *build);
void translate_moves_and_words(compiler *build);

#endif
