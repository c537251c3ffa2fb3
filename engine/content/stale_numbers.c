/* Prose cannot be checked against code, so this asks for evidence from both sides: the text has a
 * number that the definition lacks, and the definition has an amount that the text lacks. Each
 * typed number first claims a figure that it fits; what is left over on both sides is then paired.
 */
#include "content/stale_numbers.h"

#include <string.h>

#include "base/number.h"
#include "content/characters.h"
#include "content/spec_figures.h"
#include "content/typed_numbers.h"
#include "content/types.h"
#include "content/value_uses.h"
#include "loops/for_each.h"

/* A card applies a status, which calls an action. */
enum { MOST_HOPS = 2, MOST_VISITS = 4000 };
/* For all definitions together, so that no pack can make these warnings slow. A step is about as
 * much as one comparison of two figures, and looking up a word takes several. */
enum { MOST_STEPS = 20000000, STEPS_FOR_A_WORD = 16 };

typedef struct comparison {
    compiler *build;
    const declaration *of;
    const node *text;
    typed_numbers typed;
    figures written;
    const figure *claimed[MOST_TYPED_NUMBERS];
    int visits_left;
    int64_t steps_left;
    int64_t steps_for_a_number; /* at most, to hold one against all the figures */
} comparison;

/* What cannot be afforded is left undone, and gives no warning. */
static bool can_afford(comparison *both, int64_t steps) {
    bool can = steps <= both->steps_left;
    both->steps_left -= can ? steps : 0;
    return can;
}

/* ---- What fits what ---- */

static faro_number size_of(faro_number number) {
    return number < 0 ? number_subtract(0, number) : number;
}

/* 30 % may be written as 30, 0.3, 1.3 or 0.7, and 25 % as a division by 4. */
static bool fits(const typed_number *typed, faro_number number) {
    faro_number share = typed->token.number / 100;
    return number == typed->token.number ||
           (typed->is_percentage &&
            (number == share || size_of(number_subtract(number, FARO_ONE)) == share ||
             number_multiply(number, share) == FARO_ONE));
}

/* "3 or more" may be written as "> 2". */
static bool fits_bound(const typed_number *typed, faro_number number) {
    return fits(typed, number) || size_of(number_subtract(number, typed->token.number)) == FARO_ONE;
}

static bool fits_figure(const typed_number *typed, const figure *each) {
    int count = 0;
    const node *upgrades = as_list(each->upgrades, &count);
    for (int i = 0; i < count; i++) {
        const node *changed = figure_upgraded(each, &upgrades[i]);
        if (changed && fits(typed, size_of(changed->value))) {
            return true;
        }
    }
    bool is_bound = each->sort == FIGURE_ASIDE && each->written->type == NODE_STRING &&
                    typed_number_says(typed, "or than least most");
    return is_bound ? fits_bound(typed, each->number) : fits(typed, each->number);
}

static bool is_named(const typed_number *typed, const figure *each) {
    /* The kit's names, and what players call those. */
    static const char *const SYNONYMS[][2] = {{"attack", "damage"}, {"price", "pay"}};
    FOR_EACH (const text_token, name, each->names, each->name_count) {
        for (int i = 0; i < LABEL_WORDS; i++) {
            if (tokens_are_akin(*name, typed->label[i])) {
                return true;
            }
        }
        for (size_t i = 0; i < sizeof SYNONYMS / sizeof *SYNONYMS; i++) {
            if (token_is_among(*name, SYNONYMS[i][0]) && typed_number_says(typed, SYNONYMS[i][1])) {
                return true;
            }
        }
    }
    return false;
}

/* It is the total of several hits, or how much more one amount is than another. */
static bool is_worked_out(const comparison *both, const typed_number *typed, const figure *from) {
    bool compares = typed_number_says(typed, "more less fewer extra additional");
    FOR_EACH (const figure, other, both->written.items, both->written.count) {
        bool is_term = other->sort == FIGURE_TERM && from->is_factor;
        if (other != from &&
            ((other->is_factor && fits(typed, number_multiply(from->number, other->number))) ||
             (is_term && fits(typed, number_add(from->number, other->number))) ||
             (compares && other->sort != FIGURE_STAT && !strcmp(other->key, from->key) &&
              fits(typed, size_of(from->number - other->number))))) {
            return true;
        }
    }
    return false;
}

/* ---- Claims ---- */

static int claim_count(const comparison *both, const figure *each) {
    int count = 0;
    for (int i = 0; i < both->typed.count; i++) {
        count += both->claimed[i] == each;
    }
    return count;
}

static bool is_patched(const comparison *both, const figure *each) {
    return is_written_later(both->build, each->written, both->text);
}

/* One that the text has no number for, and should have if it speaks of it. Most stats and
 * conditions are no business of a text, so those count only where a patch has changed them. */
static bool is_missing(const comparison *both, const figure *each) {
    if (each->is_shown || claim_count(both, each) || !strcmp(each->key, "cost")) {
        return false;
    }
    switch (each->sort) {
    case FIGURE_STAT:
        return is_patched(both, each) || !strcmp(each->key, "price");
    case FIGURE_ASIDE:
        return is_patched(both, each) && each->number && each->written->type == NODE_STRING;
    case FIGURE_TERM:
        return each->number != 0;
    default:
        return true;
    }
}

static bool is_default(const figure *each) {
    return each->written->type == NODE_OBJECT;
}

static bool is_free(const comparison *both, const figure *each) {
    return claim_count(both, each) < (each->uses ? each->uses : 1);
}

static const figure *missing_by_name(const comparison *both, const typed_number *typed) {
    const figure *found = NULL;
    FOR_EACH (const figure, each, both->written.items, both->written.count) {
        if ((!found || each->sort < found->sort) && is_named(typed, each) &&
            is_missing(both, each)) {
            found = each;
        }
    }
    return found;
}

/* Two numbers that have changed places do not explain each other. */
static bool is_crossed(const comparison *both, const typed_number *typed, const figure *each) {
    for (int i = 0; each->sort <= FIGURE_VALUE && i < both->typed.count; i++) {
        const typed_number *other = &both->typed.items[i];
        if (other != typed && !both->claimed[i] && is_named(other, each)) {
            return missing_by_name(both, typed) != NULL;
        }
    }
    return false;
}

typedef bool claim_test(const comparison *both, const typed_number *typed, const figure *each);

/* Not so a value that the code no longer reads, or an amount that a placeholder shows. */
static bool has_first_call(const figure *each) {
    return !each->is_shown && (each->sort != FIGURE_VALUE || each->is_factor);
}

static bool claims_by_name(const comparison *both, const typed_number *typed, const figure *each) {
    return has_first_call(each) && is_free(both, each) && fits_figure(typed, each) &&
           is_named(typed, each);
}

static bool claims_by_size(const comparison *both, const typed_number *typed, const figure *each) {
    return has_first_call(each) && is_free(both, each) && fits_figure(typed, each) &&
           each->sort != FIGURE_STAT && !is_default(each) && !is_crossed(both, typed, each);
}

/* A text may say one number twice, give it for each level, or give a total. */
static bool claims_again(const comparison *both, const typed_number *typed, const figure *each) {
    if (!is_named(typed, each)) {
        return false;
    }
    if (is_worked_out(both, typed, each)) {
        return true;
    }
    const figure *rival = has_first_call(each) ? NULL : missing_by_name(both, typed);
    return fits_figure(typed, each) && (!rival || rival->sort != FIGURE_AMOUNT);
}

static void make_claims(comparison *both, claim_test *claims) {
    for (int i = 0; i < both->typed.count; i++) {
        for (int at = 0; at < both->written.count && !both->claimed[i]; at++) {
            const figure *each = &both->written.items[at];
            both->claimed[i] = claims(both, &both->typed.items[i], each) ? each : NULL;
        }
    }
}

/* ---- Numbers that stand elsewhere ---- */

static bool spec_has(comparison *both, const typed_number *typed, const node *value, int hops);

static bool entry_has(comparison *both, const typed_number *typed, const entry *named, int hops) {
    const node *spec = named && named != both->of->entry ? spec_of_entry(both->build, named) : NULL;
    return spec && spec_has(both, typed, spec, hops);
}

static bool named_has(comparison *both, const typed_number *typed, text_token word, int hops) {
    static const faro_category CATEGORIES[] = {FARO_ACTION, FARO_FUNCTION, FARO_STAT, FARO_FIELD,
                                               FARO_ZONE};
    compiler *build = both->build;
    char name[2 * MAX_NAME_LENGTH + 2] = "";
    if (!can_afford(both, STEPS_FOR_A_WORD)) {
        return true;
    }
    if (word.length >= sizeof name) {
        return false;
    }
    memcpy(name, word.start, word.length);
    for (size_t i = 0; i < sizeof CATEGORIES / sizeof *CATEGORIES; i++) {
        const entry *named = look_up(build, CATEGORIES[i], ANY_KIND, name);
        if (named && entry_has(both, typed, named, hops)) {
            return true;
        }
    }
    /* A card often has the name of the status that it applies. */
    const entry *named = look_up(build, FARO_DEFINITION, ~kind_bit(both->of->entry->kind), name);
    return entry_has(both, typed, named ? named : look_up(build, FARO_DEFINITION, ANY_KIND, name),
                     hops);
}

/* With `hops` at MOST_HOPS it is the definition's own, whose numbers have had their turn. */
static bool text_has(comparison *both, const typed_number *typed, const char *text, int hops) {
    if (!can_afford(both, (int64_t)strlen(text))) {
        return true;
    }
    for (text_token token; (token = token_take(&text, false)).sort != TOKEN_END;) {
        if (token.sort == TOKEN_NUMBER
                ? hops < MOST_HOPS && fits(typed, token.number)
                : token.sort == TOKEN_WORD && hops > 0 && named_has(both, typed, token, hops - 1)) {
            return true;
        }
    }
    return false;
}

static bool keywords_have(comparison *both, const typed_number *typed) {
    for (const char *at = both->text->text; (at = strchr(at, '[')) != NULL;) {
        text_token word = token_take(&at, false);
        if (word.sort == TOKEN_WORD && named_has(both, typed, word, MOST_HOPS - 1)) {
            return true;
        }
    }
    return false;
}

/* A Lua function, or what is too large to look through, may have any number. */
static bool spec_has(comparison *both, const typed_number *typed, const node *value, int hops) {
    if (value->key && key_set_has((key_set){"id title description art cost", NULL}, value->key)) {
        return false;
    }
    if (both->visits_left-- <= 0 || !can_afford(both, 1) ||
        (value->type == NODE_STRING && value->value) ||
        (value->key && text_has(both, typed, value->key, hops)) ||
        (value->type == NODE_STRING && text_has(both, typed, value->text, hops)) ||
        (value->type == NODE_NUMBER && hops < MOST_HOPS && fits(typed, size_of(value->value)))) {
        return true;
    }
    FOR_EACH (const node, item, value->items, value->count) {
        if (spec_has(both, typed, item, hops)) {
            return true;
        }
    }
    return false;
}

/* In a figure that no other number has by name, or in what the definition refers to. */
static bool stands_elsewhere(comparison *both, int index, const figure *apart_from) {
    if (!can_afford(both, both->steps_for_a_number)) {
        return true;
    }
    const typed_number *typed = &both->typed.items[index];
    FOR_EACH (const figure, each, both->written.items, both->written.count) {
        bool is_taken = !strcmp(each->key, "cost") || is_default(each);
        for (int i = 0; i < both->typed.count; i++) {
            is_taken |= both->claimed[i] == each && is_named(&both->typed.items[i], each) &&
                        each->sort <= FIGURE_VALUE;
        }
        if (each != apart_from && !is_taken &&
            (fits_figure(typed, each) || is_worked_out(both, typed, each))) {
            return true;
        }
    }
    const definition *of = (const definition *)both->of->entry;
    const definition *outer = of->parent ? of->parent : of->whole;
    both->visits_left = MOST_VISITS;
    return spec_has(both, typed, both->of->spec, MOST_HOPS) || keywords_have(both, typed) ||
           (outer && entry_has(both, typed, &outer->entry, 0));
}

/* ---- Warnings ---- */

static void warn(const comparison *both, int index, const node *blamed, const char *contrast) {
    text_token token = both->typed.items[index].token;
    warn_of_description(both->build, (const definition *)both->of->entry, both->text, blamed,
                        scratch_format(both->build, "the number %.*s, but its %s",
                                       (int)token.length, token.start, contrast));
}

static const char *figure_in_words(const comparison *both, const figure *each, const node *value) {
    if (is_default(each)) {
        char digits[FARO_NUMBER_TEXT_SIZE];
        return scratch_format(both->build, "\"%s\" is left at %s", each->key,
                              faro_number_format(each->number, digits));
    }
    return scratch_format(both->build, "\"%s\" is %s%s%s", each->key,
                          value->type == NODE_STRING ? "\"" : "", value->text,
                          value->type == NODE_STRING ? "\"" : "");
}

/* Texts say fractions as percentages. A number of another magnitude is flavour. */
static bool is_alike(const typed_number *typed, faro_number number) {
    faro_number said = typed->token.number;
    if (typed->is_percentage || said % FARO_ONE != 0) {
        return number % FARO_ONE != 0;
    }
    return number % FARO_ONE == 0 && said / 5 <= number && number / 5 <= said;
}

/* With no word to go by: what a patch has changed, or else an amount that is not 1, which texts
 * say in words. */
static const figure *missing_amount(const comparison *both, const typed_number *typed) {
    const figure *found = NULL;
    FOR_EACH (const figure, each, both->written.items, both->written.count) {
        if (is_missing(both, each) && is_alike(typed, each->number) &&
            (is_patched(both, each)
                 ? each->sort != FIGURE_STAT
                 : !found && each->sort == FIGURE_AMOUNT && each->number != FARO_ONE)) {
            found = each;
        }
    }
    return found;
}

/* "1 for each card" and "choose 1 of these" need no 1 in the code. */
static bool may_be_implied(const typed_number *typed, const figure *missing) {
    return typed->token.number == FARO_ONE &&
           (missing->sort != FIGURE_AMOUNT || typed_number_says(typed, "for per each of time"));
}

static bool warn_of_unclaimed(comparison *both, int index) {
    const typed_number *typed = &both->typed.items[index];
    const figure *named = missing_by_name(both, typed);
    const figure *missing = named ? named : missing_amount(both, typed);
    bool is_sure = named && named->sort <= FIGURE_VALUE;
    if (!missing ||
        (may_be_implied(typed, missing) && !is_sure && !(named && is_patched(both, named))) ||
        (!is_sure && stands_elsewhere(both, index, NULL))) {
        return false;
    }
    warn(both, index, missing->written, figure_in_words(both, missing, missing->written));
    return true;
}

static bool has_number_for(const comparison *both, const figure *each, const node *value) {
    for (int i = 0; i < both->typed.count; i++) {
        if ((!both->claimed[i] || both->claimed[i] == each) &&
            fits(&both->typed.items[i], size_of(value->value))) {
            return true;
        }
    }
    return false;
}

/* A wording that is not always shown may be meant for some levels only, unless it has a rival. */
static bool speaks_for_all_levels(comparison *both, int index) {
    const typed_number *typed = &both->typed.items[index];
    bool has_rival = !typed->is_conditional;
    for (int i = 0; i < both->typed.count; i++) {
        const typed_number *other = &both->typed.items[i];
        has_rival |= other->is_conditional && other->is_digits && !both->claimed[i];
    }
    return has_rival && (is_named(typed, both->claimed[index]) ||
                         !stands_elsewhere(both, index, both->claimed[index]));
}

static bool warn_of_levels(comparison *both, int index) {
    const figure *each = both->claimed[index];
    if (each->is_shown || each->sort > FIGURE_TERM) {
        return false;
    }
    if (each->reads_level && ((const definition *)both->of->entry)->max_level > 1 &&
        !placeholders_mention(both->text->text, token_of_name("level")) &&
        claim_count(both, each) == both->typed.count && speaks_for_all_levels(both, index)) {
        warn(both, index, each->written,
             scratch_format(both->build, "\"%s\" changes with the level", each->key));
        return true;
    }
    int count = 0;
    const node *upgrades = as_list(each->upgrades, &count);
    for (int level = 1; count && level <= count + 1; level++) {
        const node *value =
            level == 1 ? each->written : figure_upgraded(each, &upgrades[level - 2]);
        if (value && !has_number_for(both, each, value) && speaks_for_all_levels(both, index)) {
            warn(both, index, value,
                 scratch_format(both->build, "%s at level %d", figure_in_words(both, each, value),
                                level));
            return true;
        }
    }
    return false;
}

static int64_t count_steps_for_a_number(const comparison *both) {
    int64_t steps = (int64_t)both->written.count * (both->written.count + both->typed.count);
    const node *counted = NULL;
    int64_t members = 0;
    FOR_EACH (const figure, each, both->written.items, both->written.count) {
        if (each->upgrades != counted) {
            int count = 0;
            const node *upgrades = as_list(each->upgrades, &count);
            counted = each->upgrades;
            members = count;
            for (int i = 0; i < count; i++) {
                members += upgrades[i].count;
            }
        }
        steps += members;
    }
    return steps;
}

/* One warning sends the author to the text. */
static void compare(comparison *both) {
    both->steps_for_a_number = count_steps_for_a_number(both);
    if (!can_afford(both, both->typed.count * both->steps_for_a_number)) {
        return;
    }
    memset((void *)both->claimed, 0, sizeof both->claimed);
    make_claims(both, claims_by_name);
    make_claims(both, claims_by_size);
    make_claims(both, claims_again);
    for (int i = 0; i < both->typed.count; i++) {
        if (both->typed.items[i].is_digits &&
            (both->claimed[i] ? warn_of_levels(both, i) : warn_of_unclaimed(both, i))) {
            return;
        }
    }
}

void warn_of_stale_numbers(compiler *build) {
    if (faro_report_error_count(build->report)) {
        return;
    }
    comparison *both = NULL;
    const vector *all = &build->declarations[FARO_DEFINITION];
    FOR_EACH (const declaration, each, ITEMS(*all, declaration), all->count) {
        const node *text = node_get(each->spec, "description");
        if (!text || text->type != NODE_STRING || !strpbrk(text->text, DIGITS)) {
            continue;
        }
        if (!both) {
            both = scratch(build, sizeof *both);
            both->build = build;
            both->steps_left = MOST_STEPS;
        }
        both->of = each;
        both->text = text;
        build->pack = each->entry->pack;
        if (read_typed_numbers(text->text, &both->typed) &&
            read_figures(build, each, text->text, &both->written, &both->steps_left)) {
            compare(both);
        }
    }
}
