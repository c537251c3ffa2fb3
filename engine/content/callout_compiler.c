#include "content/callout_compiler.h"

#include <string.h>

#include "content/theme_compiler.h"
#include "content/translations.h"
#include "content/widget_compiler.h"

enum { USUAL_TEXT_SIZE = 26, MOST_SECONDS = 5 };

static void check_fields(compiler *build, const signal_rule *of, const char *text, location where) {
    for (const char *next = text; (next = strchr(next, '{')) != NULL; next++) {
        if (callout_field(of, next) < 0) {
            compile_error(build, where,
                          "the signal \"%s\" has no number \"%.*s\"; these words can name only "
                          "its numbers, words and definitions",
                          of->entry.name, (int)strcspn(next + 1, "}"), next + 1);
        }
    }
}

static faro_number read_seconds(compiler *build, const node *value) {
    if (!expect_type(build, value, NODE_NUMBER)) {
        return FARO_ONE * 3 / 10;
    }
    if (value->value < 0 || value->value > MOST_SECONDS * FARO_ONE) {
        compile_error(build, value->where, "expected from 0 to %d seconds", MOST_SECONDS);
    }
    return value->value;
}

faro_callout compile_callout(compiler *build, const node *member) {
    const signal_rule *of = resolve(build, FARO_SIGNAL, ANY_KIND, member->key, member->key_where);
    if (!of || !expect_type(build, member, NODE_OBJECT)) {
        return (faro_callout){.text = ""};
    }
    check_keys(build, member, (key_set){"text colour size sound seconds at", NULL},
               "a table's signal");
    const node *words = node_get(member, "text");
    const char *text = translate_text(build, "table", "", words);
    if (text) {
        check_fields(build, of, text, words->where);
    }
    const node *at = node_get(member, "at");
    const node *sound = node_get(member, "sound");
    return (faro_callout){.signal = of->entry.id,
                          .text = text ? text : "",
                          .colour = read_colour(build, node_get(member, "colour")),
                          .size = (int)read_whole(build, member, "size", LEAST_TEXT_SIZE,
                                                  MOST_TEXT_SIZE, USUAL_TEXT_SIZE),
                          .sound = sound ? use_style(build, FARO_SOUND, sound) : 0,
                          .seconds = read_seconds(build, node_get(member, "seconds")),
                          .area = at ? read_area(build, at) : (faro_area){0}};
}
