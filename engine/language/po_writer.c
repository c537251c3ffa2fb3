/* Writing a PO file. A text is broken only after its own line breaks, so that diffs stay small. */
#include <string.h>

#include "content/characters.h"
#include "language/po_file.h"

typedef struct writer {
    compiler *build;
    vector out;
    const char *lead; /* of each line that is not a comment */
} writer;

static void add(writer *page, const char *text) {
    characters_add(page->build, &page->out, text ? text : "");
}

static void add_escaped(writer *page, char byte) {
    static const char MEANINGS[] = "\n\t\r\a\b\f\v\\\"";
    const char *found = strchr(MEANINGS, byte);
    if (found) {
        add(page, (const char[]){'\\', "ntrabfv\\\""[found - MEANINGS], '\0'});
    } else if (byte > 0 && byte < ' ') {
        add(page, scratch_format(page->build, "\\%03o", (unsigned)byte));
    } else {
        *PUSH(page->build, &page->out, char) = byte;
    }
}

static void add_text(writer *page, const char *keyword, const char *text) {
    const char *line_break = strchr(text, '\n');
    bool breaks = line_break && line_break[1];
    add(page, page->lead);
    add(page, keyword);
    add(page, " \"");
    for (; *text; text++) {
        if (breaks) {
            add(page, "\"\n");
            add(page, page->lead);
            add(page, "\"");
        }
        add_escaped(page, *text);
        breaks = *text == '\n';
    }
    add(page, "\"\n");
}

const char *po_format_previous(compiler *build, const po_entry *message) {
    writer page = {.build = build, .lead = "#| "};
    if (*message->key.context) {
        add_text(&page, "msgctxt", message->key.context);
    }
    add_text(&page, "msgid", message->key.source);
    if (message->plural) {
        add_text(&page, "msgid_plural", message->plural);
    }
    return characters_end(build, &page.out);
}

static void add_previous(writer *page, const po_entry *message) {
    for (const char *at = message->previous; at && *at; at++) {
        *PUSH(page->build, &page->out, char) = *at;
        add(page, message->is_obsolete && (at == message->previous || at[-1] == '\n') ? "~" : "");
    }
}

static void add_entry(writer *page, const po_entry *message) {
    page->lead = message->is_obsolete ? "#~ " : "";
    add(page, page->out.count ? "\n" : "");
    add(page, message->comments);
    add(page, message->is_obsolete ? NULL : message->origin);
    if (message->is_fuzzy || message->flags) {
        add(page, message->is_fuzzy ? "#, fuzzy" : "#");
        add(page, message->flags);
        add(page, "\n");
    }
    add_previous(page, message);
    if (*message->key.context) {
        add_text(page, "msgctxt", message->key.context);
    }
    add_text(page, "msgid", message->key.source);
    if (!message->plural) {
        add_text(page, "msgstr", message->forms[0]);
        return;
    }
    add_text(page, "msgid_plural", message->plural);
    for (int i = 0; i < message->form_count; i++) {
        add_text(page, scratch_format(page->build, "msgstr[%d]", i), message->forms[i]);
    }
}

const char *po_format(compiler *build, const po_file *file) {
    writer page = {.build = build};
    add_entry(&page, &file->header);
    for (int i = 0; i < file->entries.count; i++) {
        add_entry(&page, &ITEMS(file->entries, po_entry)[i]);
    }
    add(&page, file->last_comments ? "\n" : "");
    add(&page, file->last_comments);
    return characters_end(build, &page.out);
}
