#include "faro/sources.h"

#include <string.h>

#include "base/spelling.h"
#include "content/node_text.h"
#include "load/load.h"

typedef struct listing {
    const char *name;
    faro_source_visitor *visit;
    void *user;
    faro_source about;
    int count;
} listing;

static bool is_all_from(const node *value, const char *file) {
    bool is = !strcmp(value->where.file, file);
    for (int i = 0; is && i < value->count; i++) {
        is = is_all_from(&value->items[i], file);
    }
    return is;
}

static void tell(compiler *build, listing *all, const char *path, const node *value) {
    all->about.path = path;
    all->about.json = node_text(build, value);
    all->about.file = value->where.file;
    all->about.line = value->where.line;
    all->visit(&all->about, all->user);
}

static void tell_parts(compiler *build, listing *all, const char *path, const node *value) {
    const node **items = items_as_written(build, value);
    for (int i = 0; i < value->count; i++) {
        const node *item = items[i];
        const node *id = node_get(item, "id");
        const char *step = value->type == NODE_OBJECT      ? item->key
                           : id && id->type == NODE_STRING ? id->text
                                                           : scratch_format(build, "%d", i);
        const char *inner = scratch_format(build, "%s%s%s", path, *path ? "." : "", step);
        (is_all_from(item, item->where.file) ? tell : tell_parts)(build, all, inner, item);
    }
}

static void list_sources(compiler *build, void *user) {
    listing *all = user;
    spelling search = spelling_begin(registry_bare_name(all->name));
    for (int category = 0; category < FARO_CATEGORY_COUNT; category++) {
        const declaration *first = build->declarations[category].items;
        for (int i = 0; i < build->declarations[category].count; i++) {
            const entry *named = first[i].entry;
            spelling_consider(&search, named->name);
            if (!first[i].spec ||
                (strcmp(named->name, all->name) != 0 && strcmp(named->full_name, all->name) != 0)) {
                continue;
            }
            all->about.name = named->full_name;
            all->about.sort = category == FARO_DEFINITION
                                  ? faro_name(build->content, FARO_KIND, named->kind)
                                  : faro_category_name(named->category);
            tell(build, all, "", first[i].spec);
            tell_parts(build, all, "", first[i].spec);
            all->count++;
        }
    }
    if (!all->count) {
        compile_error(build, (location){0}, "no pack declares \"%.200s\"%s", all->name,
                      suggestion(build, search.nearest));
    }
}

int faro_sources_visit(const faro_load_options *options, const char *name,
                       faro_source_visitor *visit, void *user, faro_report *report) {
    listing all = {name, visit, user};
    faro_content *content = content_load_and(options, list_sources, &all, report);
    faro_content_destroy(content);
    return content ? all.count : 0;
}
