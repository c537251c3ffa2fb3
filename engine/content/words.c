/* Words, which need no declaration, and the warnings that catch their misspellings. */
#include <string.h>

#include "base/letter_case.h"
#include "base/spelling.h"
#include "content/compiler.h"

static word_use *use_of_word(compiler *build, const char *text, faro_id *id) {
    const entry *word = registry_next(&build->content->names, FARO_WORD, text, NULL);
    if (!word) {
        word = declare_word(build, text);
        (void)PUSH(build, &build->word_uses, word_use);
    }
    *id = word->id;
    ITEMS(build->word_uses, word_use)[word->id].mentions++;
    return &ITEMS(build->word_uses, word_use)[word->id];
}

faro_id give_word(compiler *build, const char *text) {
    faro_id id = 0;
    use_of_word(build, text, &id)->given = true;
    return id;
}

faro_id seek_word(compiler *build, const char *text, location where) {
    faro_id id = 0;
    word_use *use = use_of_word(build, text, &id);
    if (!use->compared.file && !build->packs.packs[build->pack].native) {
        use->compared = where;
    }
    return id;
}

void warn_of_unused_words(compiler *build) {
    const word_use *uses = build->word_uses.items;
    for (faro_id id = 1; id < build->word_uses.count && faro_report_count(build->report) <= 100;
         id++) {
        if (uses[id].given || !uses[id].compared.file) {
            continue;
        }
        spelling search = spelling_begin(faro_name(build->content, FARO_WORD, id));
        for (faro_id other = 1; other < build->word_uses.count; other++) {
            if (uses[other].given) {
                spelling_consider(&search, faro_name(build->content, FARO_WORD, other));
            }
        }
        report_warning(build->report, uses[id].compared,
                       "nothing is ever given the word \"%s\", so this cannot match%s",
                       search.written, suggestion(build, search.nearest));
    }
}

void store_word(compiler *build, faro_id word, location where) {
    word_use *use = &ITEMS(build->word_uses, word_use)[word];
    use->stores++;
    if (!use->stored.file && !build->packs.packs[build->pack].native) {
        use->stored = where;
    }
}

void warn_of_misspelt_words(compiler *build) {
    enum { SHORTEST = 4 }; /* shorter words are too often one letter apart on purpose */
    const word_use *uses = build->word_uses.items;
    vector sought = {0};
    for (faro_id id = 1; id < build->word_uses.count; id++) {
        if (uses[id].mentions > uses[id].stores) {
            *PUSH(build, &sought, const char *) = faro_name(build->content, FARO_WORD, id);
        }
    }
    for (faro_id id = 1; id < build->word_uses.count && faro_report_count(build->report) <= 100;
         id++) {
        spelling search = spelling_begin(faro_name(build->content, FARO_WORD, id));
        if (!uses[id].stored.file || uses[id].mentions > uses[id].stores ||
            strlen(search.written) < SHORTEST) {
            continue;
        }
        size_t length = strlen(search.written);
        for (int i = 0; i < sought.count; i++) {
            const char *other = ITEMS(sought, const char *)[i];
            /* One slip spares one of the two ends. */
            if (letter_lower(*other) == letter_lower(*search.written) ||
                (*other && letter_lower(other[strlen(other) - 1]) ==
                               letter_lower(search.written[length - 1]))) {
                spelling_consider(&search, other);
            }
        }
        if (search.nearest && search.distance <= 1) {
            report_warning(build->report, uses[id].stored, "no rule looks for the word \"%s\"%s",
                           search.written, suggestion(build, search.nearest));
        }
    }
}
