#include "load/namesake_checks.h"

#include "base/letter_case.h"
#include "content/additions.h"

/* Of the same kind, in a pack that this one builds on; or NULL. */
static const entry *find_required_namesake(compiler *build, const entry *own) {
    pack_list visible = visible_packs(build);
    for (int i = 0; i < visible.count; i++) {
        const pack *other = &build->packs.packs[visible.packs[i]];
        if (visible.packs[i] == own->pack || other->info.is_built_in) {
            continue;
        }
        const entry *found = look_up(build, FARO_DEFINITION, kind_bit(own->kind),
                                     scratch_format(build, "%s:%s", other->info.id, own->name));
        if (found && !version_hiding_entry(build, found)) {
            return found;
        }
    }
    return NULL;
}

/* A title of its own shows that a second one is meant, and lets players tell the two apart. */
static void check_namesake(compiler *build, void *record, const node *spec) {
    const entry *own = record;
    const kind *sort = kind_at(build->content, own->kind);
    const entry *other = sort->codex ? find_required_namesake(build, own) : NULL;
    if (other && (!node_get(spec, "title") || !compare_ignoring_case(own->title, other->title))) {
        report_warning(build->report, spec->where,
                       "there is already the %s \"%s\", and this is a second one beside it; give "
                       "it another id or title, or change the first with {\"patches\": "
                       "[{\"%s\": \"%s\", \"set\": {...}}]}",
                       sort->entry.name, other->full_name, sort->entry.name, other->name);
    }
}

void warn_of_namesakes(compiler *build) {
    for_each_declaration(build, FARO_DEFINITION, check_namesake);
}
