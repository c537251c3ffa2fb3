#!/usr/bin/env bash
# The engine takes memory only through base/memory.h, so that a host's allocator gets all of it.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

calls='malloc|calloc|realloc|reallocarray|free|strn?dup|aligned_alloc|posix_memalign|v?asprintf|getline|getdelim|scandir'
calls+='|open_memstream|luaL_newstate|json_dumps|utf8proc_(map|NF[A-Z]+)'
# These would take the C heap for want of a host.
unhosted='(arena|json_writer|text_store|tree_editor) [a-z_]+ = \{0\}|= faro_report_create\(|realpath\([^)]*NULL'

offenders() {
    grep -rnE --include='*.[ch]' --exclude-dir=ui --exclude-dir=include --exclude=c_heap.c \
        "(^|[^[:alnum:]_.>])($calls)\(|$unhosted" "$1" || true
}

same "$(offenders "$checkout/engine")" ""

mkdir "$scratch/sample"
printf '%s\n' 'char *copy = strdup(text);' '    free(copy);' 'arena memory = {0};' 'faro_free(copy);' >"$scratch/sample/sample.c"
same "$(offenders "$scratch/sample" | wc -l)" 3
