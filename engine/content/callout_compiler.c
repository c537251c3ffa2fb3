#include "content/callout_compiler.h"

#include <string.h>

#include "base/spelling.h"
#include "content/theme_compiler.h"
#include "content/translations.h"
#include "content/widget_compiler.h"

enum { USUAL_TEXT_SIZE = 26, MOST_SECONDS = 5 };

/* Why the first placeholder that cannot be filled in cannot, or NULL. */
static const char *find_misfit(compiler *build, const signal_rule *of, const char *text) {
    for (const char *next = text; (next = strchr(next, '{')) != NULL; next++) {
        int index = callout_field(of, next);
        const char *name = scratch_format(build, "%.*s", (int)strcspn(next + 1, "}"), next + 1);
        if (index >= 0 && of->fields.items[index].type.list) {
            return scratch_format(build, "the field \"%s\" is a list, which an event does not keep",
                                  name);
        }
        if (index < 0) {
            spelling search = spelling_begin(name);
            for (int i = 0; i < of->fields.count; i++) {
                spelling_consider(&search, of->fields.items[i].info.name);
            }
            return scratch_format(build, "the signal \"%s\" has no field \"%s\"%s", of->entry.name,
                                  name, suggestion(build, search.nearest));
        }
    }
    return NULL;
}

static const char *read_words(compiler *build, const signal_rule *of, const node *words) {
    if (!expect_type(build, words, NODE_STRING)) {
        return "";
    }
    const char *problem = find_misfit(build, of, words->text);
    if (problem) {
        compile_error(build, words->where, "%s", problem);
    }
    listed_text listed = {
        {context_of_part(build, "table", ""), words->text}, NULL, words->where, build->pack};
    const found_translation *found = build->translator ? find_translation(build, listed) : NULL;
    problem = found ? find_misfit(build, of, found->entry->forms[0]) : NULL;
    if (problem) {
        report_misfit(build, found->entry, problem);
    }
    return keep_text(build, found && !problem ? found->entry->forms[0] : words->text);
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
    const char *text = read_words(build, of, node_get(member, "text"));
    const node *at = node_get(member, "at");
    const node *sound = node_get(member, "sound");
    return (faro_callout){.signal = of->entry.id,
                          .text = text,
                          .colour = read_colour(build, node_get(member, "colour")),
                          .size = (int)read_whole(build, member, "size", LEAST_TEXT_SIZE,
                                                  MOST_TEXT_SIZE, USUAL_TEXT_SIZE),
                          .sound = sound ? use_style(build, FARO_SOUND, sound) : 0,
                          .seconds = read_seconds(build, node_get(member, "seconds")),
                          .area = at ? read_area(build, at) : (faro_area){0}};
}
