#include "core/migration.h"

#include <string.h>

const char *rename_match(const rename_rule *rule, faro_category category, kind_set kinds,
                         const char *name) {
    size_t length = strlen(rule->from);
    if (rule->category != category || strncmp(name, rule->from, length) != 0) {
        return NULL;
    }
    const char *rest = name + length;
    if (category != FARO_DEFINITION) {
        return *rest ? NULL : rest;
    }
    bool covers = kinds & (strchr(name, '.') ? rule->nested_kinds : rule->kind);
    return covers && (!*rest || *rest == '.') ? rest : NULL;
}
