#include "content/value_uses.h"

#include "content/patches.h"
#include "content/types.h"
#include "core/text.h"

enum { MOST_VALUES = 64 }; /* later ones count as used */

/* How the values of one name are read. */
typedef struct stat_use {
    kind_set by_holders; /* the kinds of which some definition reads its own */
    kind_set by_others;  /* the kinds of which other code may read it, as in card.damage */
    int last_reader;     /* the last pack that has such code */
    kind_set relied_on;  /* the kinds of which some description has only such code behind it */
} stat_use;

static uint64_t *read_values(compiler *build, const definition *of) {
    vector *all = &build->value_uses.own;
    while (all->count <= of->entry.id) {
        (void)PUSH(build, all, uint64_t);
    }
    return &ITEMS(*all, uint64_t)[of->entry.id];
}

static stat_use *use_of(compiler *build, faro_id stat) {
    vector *all = &build->value_uses.stats;
    while (all->count <= stat) {
        (void)PUSH(build, all, stat_use);
    }
    return &ITEMS(*all, stat_use)[stat];
}

/* The one whose values its code reads. */
static const definition *outermost(const definition *of) {
    while (of->parent) {
        of = of->parent;
    }
    return of;
}

/* 0 for any other stat. */
static uint64_t value_bit(const definition *of, const stat_rule *stat) {
    for (int i = 0; i < of->value_count && i < MOST_VALUES; i++) {
        if (of->values[i] == stat) {
            return UINT64_C(1) << i;
        }
    }
    return 0;
}

static bool is_own(const expression *code) {
    return code->op == OP_ORIGIN || code->op == OP_SELF;
}

static void note_other_reader(compiler *build, faro_id stat, kind_set kinds) {
    stat_use *use = use_of(build, stat);
    int author = author_of_names(build);
    use->by_others |= kinds ? kinds : ANY_KIND;
    use->last_reader = author > use->last_reader ? author : use->last_reader;
}

void note_stat_reading(compiler *build, const expression *of, const stat_rule *stat) {
    const value_uses *uses = &build->value_uses;
    if (uses->is_describing) {
        return;
    }
    if (uses->reader && is_own(of)) {
        const definition *holder = outermost(uses->reader);
        *read_values(build, holder) |= value_bit(holder, stat);
        use_of(build, stat->entry.id)->by_holders |= kind_bit(holder->entry.kind);
    } else {
        note_other_reader(build, stat->entry.id, of->type.kinds);
    }
}

void note_stat_naming(compiler *build, faro_id stat) {
    note_other_reader(build, stat, ANY_KIND);
}

/* ---- Who is to blame ---- */

static int author_of(compiler *build, const node *value) {
    authorship outer = begin_authorship(build, value->where);
    int author = author_of_names(build);
    end_authorship(build, outer);
    return author;
}

bool is_written_later(compiler *build, const node *value, const node *other) {
    return author_of(build, value) > author_of(build, other);
}

/* The part of a spec that the last patch wrote, if that came after `latest`; or else that. A new
 * value changes no effect. */
static const node *find_latest(compiler *build, const node *value, const node *latest) {
    if (value->key && key_set_has((key_set){"values upgrade", NULL}, value->key)) {
        return latest;
    }
    latest = is_written_later(build, value, latest) ? value : latest;
    for (int i = 0; value->items && i < value->count; i++) {
        latest = find_latest(build, &value->items[i], latest);
    }
    return latest;
}

void warn_of_description(compiler *build, const definition *of, const node *text, const node *cause,
                         const char *shown) {
    const node *blamed = is_written_later(build, cause, text) ? cause : text;
    report_warning(build->report, blamed->where, "%sthe description of \"%s\" shows %s; %s",
                   blamed == text ? "" : "after this patch, ", of->entry.name, shown,
                   blamed == text ? "change the text or the effect"
                                  : "set its \"description\" too");
}

void warn_of_stale_description(compiler *build, const definition *of, const node *spec,
                               const char *shown) {
    const node *text = node_get(spec, "description");
    warn_of_description(build, of, text, find_latest(build, spec, text), shown);
}

/* ---- Values that are shown, and not read ---- */

/* One that a description shows, and that its definition's code does not read. */
typedef struct suspect {
    const declaration *shower;
    const stat_rule *value;
    kind_set kind;
} suspect;

static uint64_t values_in(const definition *of, const expression *code) {
    uint64_t found =
        code->op == OP_STAT && is_own(code->operands[0]) ? value_bit(of, code->stat) : 0;
    for (int i = 0; i < code->count; i++) {
        found |= values_in(of, code->operands[i]);
    }
    return found;
}

/* A pack may have written its other readers for this very definition. */
static void find_suspects(compiler *build, const declaration *each, vector *suspects) {
    const definition *of = (const definition *)each->entry;
    const definition *holder = outermost(of);
    uint64_t unread = 0;
    for (const text_piece *piece = of->text; piece && piece < of->text + of->text_count; piece++) {
        unread |= piece->type == PIECE_NUMBER && piece->value ? values_in(holder, piece->value) : 0;
    }
    unread &= ~*read_values(build, holder);
    if (!unread) {
        return;
    }
    build->pack = of->entry.pack;
    int author =
        author_of(build, find_latest(build, each->spec, node_get(each->spec, "description")));
    kind_set its_kind = kind_bit(holder->entry.kind);
    for (int i = 0; unread; i++, unread >>= 1) {
        if (!(unread & 1)) {
            continue;
        }
        stat_use *use = use_of(build, holder->values[i]->entry.id);
        if (use->by_others & its_kind && use->last_reader >= author) {
            use->relied_on |= its_kind;
        } else {
            *PUSH(build, suspects, suspect) = (suspect){each, holder->values[i], its_kind};
        }
    }
}

/* An earlier pack's other readers, such as a bot's or a filter's, only look at a value if all of
 * that pack's own definitions act on it themselves. */
static bool is_stale(compiler *build, const suspect *shown) {
    const stat_use *use = use_of(build, shown->value->entry.id);
    return !(use->by_others & shown->kind) || use->by_holders & ~use->relied_on & shown->kind;
}

void warn_of_stale_descriptions(compiler *build) {
    /* Without a scenario, it is a program that reads the values. */
    if (faro_report_error_count(build->report) || !faro_count(build->content, FARO_SCENARIO)) {
        return;
    }
    vector suspects = {0};
    const vector *all = &build->declarations[FARO_DEFINITION];
    for (int i = 0; i < all->count; i++) {
        find_suspects(build, &ITEMS(*all, declaration)[i], &suspects);
    }
    for (int i = 0; i < suspects.count && faro_report_count(build->report) <= 100; i++) {
        const suspect *each = &ITEMS(suspects, suspect)[i];
        if (is_stale(build, each)) {
            build->pack = each->shower->entry->pack;
            warn_of_stale_description(
                build, (const definition *)each->shower->entry, each->shower->spec,
                scratch_format(build, "the value \"%s\", which its effect does not use",
                               each->value->entry.name));
        }
    }
}
