#include "content/translated_text.h"

#include <string.h>

#include "base/spelling.h"
#include "content/characters.h"

typedef struct text_mark {
    mark_type type;
    const char *text;
} text_mark;

static bool is_same_but_for_spaces(const char *left, const char *right) {
    for (;; left++, right++) {
        left += strspn(left, " ");
        right += strspn(right, " ");
        if (!*left || *left != *right) {
            return *left == *right;
        }
    }
}

/* A number that the source shows may choose a plural form, and the other way round. */
static bool are_alike(mark_type left, mark_type right) {
    return left == right || (left <= MARK_PLURAL && right <= MARK_PLURAL);
}

static bool has_mark(const text_marks *of, text_mark wanted, bool exactly) {
    for (int i = 0; i < of->marks.count; i++) {
        const text_mark *each = &ITEMS(of->marks, text_mark)[i];
        if ((exactly ? each->type == wanted.type : are_alike(each->type, wanted.type)) &&
            is_same_but_for_spaces(each->text, wanted.text)) {
            return true;
        }
    }
    return false;
}

static const char *spell(compiler *build, text_mark mark) {
    static const char *const FORMS[][2] = {
        {"{", "}"}, {"{", "|...}"}, {"{if ", ": ...}"}, {"[", "]"}};
    return scratch_format(build, "%s%.60s%s", FORMS[mark.type][0], mark.text, FORMS[mark.type][1]);
}

void refuse_marks(text_marks *of, const char *problem) {
    of->problem = of->problem ? of->problem : problem;
}

bool admit_mark(compiler *build, text_marks *of, mark_type type, const char *text, size_t length) {
    if (!build->translator) {
        return true;
    }
    text_mark added = {type, characters_trim(build, text, length)};
    *PUSH(build, &of->marks, text_mark) = added;
    if (!of->source || has_mark(of->source, added, false)) {
        return true;
    }
    spelling search = spelling_begin(added.text);
    for (int i = 0; i < of->source->marks.count; i++) {
        spelling_consider(&search, ITEMS(of->source->marks, text_mark)[i].text);
    }
    refuse_marks(of, scratch_format(build, "the source has no %s%s", spell(build, added),
                                    suggestion(build, search.nearest)));
    return false;
}

const char *marks_misfit(compiler *build, const text_marks *of) {
    for (int i = 0; !of->problem && i < of->source->marks.count; i++) {
        text_mark each = ITEMS(of->source->marks, text_mark)[i];
        if (each.type != MARK_PLURAL && !has_mark(of, each, true)) {
            return scratch_format(build, "it lacks %s", spell(build, each));
        }
    }
    return of->problem;
}
