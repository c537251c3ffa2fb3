/* Turns the marks that play leaves into a verdict on each definition. */
#include <string.h>

#include "base/memory.h"
#include "base/report.h"
#include "core/coverage.h"
#include "core/signal_bus.h"
#include "sim/suite.h"

/* What is known of a definition besides its own marks. */
enum { HAS_CODE = 8, PART_REACHED = 16 };

struct faro_coverage {
    const faro_content *content;
    uint8_t *marks;
    uint8_t *facts; /* by definition */
    faro_coverage_item *items;
    int item_count;
};

faro_coverage *faro_coverage_create(const faro_content *content, faro_report *report) {
    if (!content->coverage) {
        report_error(report, (location){0}, "the content was not loaded with \"coverage\"");
        return NULL;
    }
    faro_coverage *made = memory_allocate(faro_content_host(content), 1, sizeof *made);
    size_t count = coverage_mark_count(content);
    if (made) {
        *made = (faro_coverage){.content = content,
                                .marks = memory_allocate(faro_content_host(content), count, 1),
                                .facts = memory_allocate(faro_content_host(content), count, 1),
                                .items = memory_allocate(faro_content_host(content), count,
                                                         sizeof(faro_coverage_item))};
    }
    if (!made || !made->marks || !made->facts || !made->items) {
        faro_coverage_destroy(made);
        report_out_of_memory(report);
        return NULL;
    }
    return made;
}

void faro_coverage_destroy(faro_coverage *coverage) {
    if (coverage) {
        faro_free(coverage->marks);
        faro_free(coverage->facts);
        faro_free(coverage->items);
        faro_free(coverage);
    }
}

faro_status faro_coverage_watch(faro_coverage *coverage, faro_game *game) {
    if (!game->observer || (coverage && coverage->content != game->content)) {
        return FARO_REFUSED;
    }
    game->observer->marks = coverage ? coverage->marks : NULL;
    return FARO_OK;
}

faro_status faro_coverage_merge(faro_coverage *coverage, const faro_coverage *other) {
    if (coverage->content != other->content) {
        return FARO_REFUSED;
    }
    for (size_t i = 0; i < coverage_mark_count(coverage->content); i++) {
        coverage->marks[i] |= other->marks[i];
    }
    return FARO_OK;
}

static const definition *twin_of(const faro_content *content, const faro_content *home,
                                 const definition *of) {
    faro_id kind_id =
        faro_find(content, FARO_KIND, faro_full_name(home, FARO_KIND, of->entry.kind));
    faro_id id =
        faro_find_definition(content, kind_id, faro_full_name(home, FARO_DEFINITION, of->entry.id));
    return kind_id && id ? definition_at(content, id) : NULL;
}

static bool is_same_code(const probe *left, const probe *right) {
    return left->line == right->line && left->column == right->column &&
           !strcmp(left->name, right->name);
}

void coverage_merge_by_name(faro_coverage *coverage, const faro_coverage *other) {
    const coverage_rules *mine = coverage->content->coverage;
    const coverage_rules *theirs = other->content->coverage;
    for (faro_id id = 1; id <= faro_count(other->content, FARO_DEFINITION); id++) {
        const definition *twin =
            twin_of(coverage->content, other->content, definition_at(other->content, id));
        if (twin) {
            coverage->marks[mine->probe_count + twin->entry.id] |=
                other->marks[theirs->probe_count + id];
        }
    }
    for (int from = 0; from < theirs->probe_count; from++) {
        const probe *ran = &theirs->probes[from];
        const definition *twin =
            other->marks[from] ? twin_of(coverage->content, other->content, ran->of) : NULL;
        for (int to = 0; twin && to < mine->probe_count; to++) {
            if (mine->probes[to].of == twin && is_same_code(&mine->probes[to], ran)) {
                coverage->marks[to] |= other->marks[from];
            }
        }
    }
}

static bool is_reached(const faro_coverage *coverage, const definition *of) {
    const faro_content *content = coverage->content;
    const stat_rule *excuse = content->coverage->passive[of->entry.kind];
    bool passive = excuse && faro_definition_stat(content, of->entry.id, excuse->entry.id);
    int facts = coverage->facts[of->entry.id];
    int enough = MARK_SIGNALLED;
    if (passive || of->hosts || !(content->coverage->signalled & kind_bit(of->entry.kind))) {
        enough |= MARK_RAN | PART_REACHED | (passive || !(facts & HAS_CODE) ? MARK_APPEARED : 0);
    }
    return facts & enough;
}

static bool is_left_out(const faro_content *content, const definition *of) {
    return content->coverage->left_out & kind_bit(of->entry.kind);
}

/* A part is declared after what it is in, so going backwards judges it first. */
static void gather_facts(faro_coverage *coverage) {
    const faro_content *content = coverage->content;
    const coverage_rules *rules = content->coverage;
    int count = faro_count(content, FARO_DEFINITION);
    for (faro_id id = 1; id <= count; id++) {
        coverage->facts[id] = coverage->marks[rules->probe_count + id];
    }
    for (int i = 0; i < rules->probe_count; i++) {
        coverage->facts[rules->probes[i].of->entry.id] |= HAS_CODE | coverage->marks[i];
    }
    for (faro_id id = count; id > 0; id--) {
        const definition *part = definition_at(content, id);
        const definition *whole = part->parent ? part->parent : part->whole;
        if (whole && !is_left_out(content, part)) {
            coverage->facts[whole->entry.id] |=
                is_reached(coverage, part) ? HAS_CODE | PART_REACHED : HAS_CODE;
        }
    }
}

static bool is_listed(const faro_coverage *coverage, const definition *of) {
    const faro_content *content = coverage->content;
    bool is_bare_game = of->entry.kind == content->core.game->entry.id &&
                        !(coverage->facts[of->entry.id] & HAS_CODE);
    return content->coverage->shipped[of->entry.id] && !is_left_out(content, of) && !is_bare_game;
}

static void list_definition(faro_coverage *coverage, const definition *of) {
    const coverage_rules *rules = coverage->content->coverage;
    coverage->items[coverage->item_count++] =
        (faro_coverage_item){.definition = of->entry.id,
                             .file = of->entry.file,
                             .line = of->entry.line,
                             .column = of->entry.column,
                             .reached = is_reached(coverage, of)};
    for (int i = 0; i < rules->probe_count; i++) {
        const probe *each = &rules->probes[i];
        if (each->of == of) {
            coverage->items[coverage->item_count++] =
                (faro_coverage_item){.definition = of->entry.id,
                                     .code = each->name,
                                     .file = each->file,
                                     .line = each->line,
                                     .column = each->column,
                                     .reached = coverage->marks[i] != 0};
        }
    }
}

int faro_coverage_list(faro_coverage *coverage) {
    gather_facts(coverage);
    coverage->item_count = 0;
    for (faro_id id = 1; id <= faro_count(coverage->content, FARO_DEFINITION); id++) {
        if (is_listed(coverage, definition_at(coverage->content, id))) {
            list_definition(coverage, definition_at(coverage->content, id));
        }
    }
    return coverage->item_count;
}

const faro_coverage_item *faro_coverage_get(const faro_coverage *coverage, int index) {
    return index >= 0 && index < coverage->item_count ? &coverage->items[index] : NULL;
}
