#include "core/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "core/rules.h"

uint64_t plural_evaluate(const plural_term *term, uint64_t count) {
    uint64_t left = term->operands[0] ? plural_evaluate(term->operands[0], count) : 0;
    if (term->operation == PLURAL_CHOOSE) {
        return plural_evaluate(term->operands[left ? 1 : 2], count);
    }
    uint64_t right = term->operands[1] ? plural_evaluate(term->operands[1], count) : 0;
    const uint64_t results[] = {
        [PLURAL_COUNT] = count,
        [PLURAL_CONSTANT] = term->constant,
        [PLURAL_NOT] = !left,
        [PLURAL_OR] = left || right,
        [PLURAL_AND] = left && right,
        [PLURAL_EQUAL] = left == right,
        [PLURAL_UNEQUAL] = left != right,
        [PLURAL_AT_MOST] = left <= right,
        [PLURAL_AT_LEAST] = left >= right,
        [PLURAL_LESS] = (left < right),
        [PLURAL_MORE] = (left > right),
        [PLURAL_ADD] = left + right,
        [PLURAL_SUBTRACT] = left - right,
        [PLURAL_MULTIPLY] = left * right,
        [PLURAL_DIVIDE] = right ? left / right : 0,
        [PLURAL_REMAINDER] = right ? left % right : 0,
    };
    return results[term->operation];
}

int plural_form(const plural_rule *rule, int64_t count) {
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    uint64_t form = plural_evaluate(rule->choice, size);
    return form < (uint64_t)rule->form_count ? (int)form : rule->form_count - 1;
}

int compare_message_keys(const void *left, const void *right) {
    const message_key *first = left;
    const message_key *second = right;
    int order = strcmp(first->source, second->source);
    return order ? order : strcmp(first->context, second->context);
}

static const translation *find(const faro_content *content, message_key key) {
    const catalog *loaded = content ? content->catalog : NULL;
    if (!loaded || !loaded->translation_count || !key.source) {
        return NULL;
    }
    return bsearch(&key, loaded->translations, (size_t)loaded->translation_count,
                   sizeof(translation), compare_message_keys);
}

const char *faro_translate(const faro_content *content, const char *context, const char *source) {
    const translation *found = find(content, (message_key){context ? context : "", source});
    return found && !found->plural ? found->forms[0] : source;
}

const char *faro_translate_plural(const faro_content *content, const char *one, const char *many,
                                  int64_t count) {
    const translation *found = find(content, (message_key){"", one});
    /* The forms were checked against the file's plural, which may be out of date. */
    if (found && found->plural && !strcmp(found->plural, many)) {
        return found->forms[plural_form(found->rule, count)];
    }
    return count == 1 ? one : many;
}

const char *faro_language(const faro_content *content) {
    return content->catalog ? content->catalog->language : "";
}

const char *faro_language_get(const faro_content *content, int index) {
    const catalog *loaded = content->catalog;
    return loaded && index >= 0 && index < loaded->language_count ? loaded->languages[index] : NULL;
}
