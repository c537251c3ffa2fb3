#include "template/pseudo_language.h"

#include <string.h>

#include "content/characters.h"
#include "language/placeholders.h"

static void add_accented(compiler *build, vector *out, char byte) {
    /* Two bytes for each letter. */
    static const char SMALL[] = "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúʋŵχýž";
    static const char CAPITAL[] = "ÁƁÇĎÉƑĜĤÍĴĶĹМÑÓÞǪŔŠŢÚƲŴΧÝŽ";
    const char *accented = byte >= 'a' && byte <= 'z'   ? &SMALL[(size_t)(byte - 'a') * 2]
                           : byte >= 'A' && byte <= 'Z' ? &CAPITAL[(size_t)(byte - 'A') * 2]
                                                        : NULL;
    characters_add(build, out,
                   accented ? (const char[]){accented[0], accented[1], '\0'}
                            : (const char[]){byte, '\0'});
}

/* Of what starts here and must stay: a conversion, a keyword, or a brace up to its first wording.
 */
static size_t placeholder_length(const char *text, bool is_template) {
    if (!is_template) {
        return *text == '{' ? strcspn(text, "}") : conversion_length(text);
    }
    if (*text != '{' && *text != '[') {
        return 0;
    }
    if (text[1] == *text) {
        return 2;
    }
    size_t length = strcspn(text, "|}]");
    const char *colon = strncmp(text, "{if ", 4) ? NULL : strstr(text, ": ");
    return colon && colon < text + length ? (size_t)(colon - text) : length;
}

static const char *accent(compiler *build, const char *text, bool is_template) {
    vector out = {0};
    while (*text) {
        size_t kept = placeholder_length(text, is_template);
        if (!kept) {
            add_accented(build, &out, *text++);
        }
        for (; kept; kept--) {
            *PUSH(build, &out, char) = *text++;
        }
    }
    return characters_end(build, &out);
}

void fill_with_pseudo_language(compiler *build, po_entry *message) {
    for (int i = 0; i < message->form_count; i++) {
        if (!*message->forms[i]) {
            message->forms[i] = accent(build, i ? message->plural : message->key.source,
                                       strchr(message->key.context, ':') != NULL);
        }
    }
}
