#!/usr/bin/env bash
# What depends on the operating system stays in engine/system/posix and engine/system/windows, and a
# compiler extension stays under a test for the compiler. The launcher is for Linux alone.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

last_run="(none: this reads the sources)"
touch out err

# C's own, but for those of signals and threads, and those of the libraries and the sanitizer.
headers='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|std[a-z]+|string|time|uchar'
headers+='|SDL[a-z_]*|jansson|lua|lualib|lauxlib|utf8proc|zip|sanitizer/asan_interface|faro/[a-z_]+'
# Windows lacks these, or they do not take UTF-8 there.
calls='fopen|freopen|remove|rename|tmpfile|tmpnam|getenv|setenv|system|popen|strerror|getchar|realpath'
calls+='|strn?dup|strtok_r|getline|fileno|isatty|(local|gm)time(_r)?|timespec_get|clock_gettime|nanosleep'
calls+='|(new|use)locale|SDL_RWFromFile|IMG_Load|TTF_OpenFont|json_(load|dump)_file'
names='_WIN32|_WIN64|__linux__|__unix__|__APPLE__|__MINGW32__|M_PI|PATH_MAX|ssize_t'
extensions='__attribute__|__builtin_[a-z_]+|__int128|__extension__|__typeof__|typeof|__asm__|__thread'

sources() {
    find "$@" -name '*.[ch]' ! -path '*/system/posix/*' ! -path '*/system/windows/*' \
        ! -path '*/tools/launcher/*' ! -path '*/tools/benchmark/*' -print0
}

system_uses() {
    sources "$@" | xargs -0 grep -HnE "^# *include <|(^|[^[:alnum:]_.>])($calls)\(|\b($names)\b" |
        grep -vE "include <($headers)\.h>" || true
}

# shellcheck disable=SC2016 # the program is awk's
bare_extensions() {
    sources "$@" | xargs -0 awk -v used="(^|[^[:alnum:]_])($extensions)([^[:alnum:]_]|\$)" '
        FNR == 1 { depth = guard = 0 }
        /^# *if/ { depth++ }
        /^# *(if|elif)/ && !guard && /__GNUC__|__clang__|__has_builtin|HAS_BUILTINS|HAS_PIXEL_VECTORS/ { guard = depth }
        /^# *else/ && guard == depth { guard = 0 }
        /^# *endif/ { if (guard == depth) guard = 0; depth-- }
        !guard && $0 ~ used { print FILENAME ":" FNR ": " $0 }'
}

# A translation may number its placeholders, which only faro_format fills on Windows.
translated_printfs() {
    local argument='(?<argument>(?:[^(),]|(?<group>\((?:[^()]|(?&group))*\)))*,)'
    sources "$@" | xargs -0 grep -lPz "(?(DEFINE)$argument)\b(v?snprintf\((?&argument){2}|v?fprintf\((?&argument)|v?printf\()[^,;]*\b(TR|TR_IN|TR_PLURAL|faro_translate\w*)\(" || true
}

# An empty array may be NULL, to which nothing may be added: FOR_EACH adds nothing to it.
bare_array_loops() {
    sources "$@" | xargs -0 grep -lPz 'for \([\w ]+\*(\w+) = ([^;]+);\s+\1 < \2 \+ (?!COUNT_OF|MAX_)' || true
}

same "$(bare_array_loops "$checkout"/{engine,game,tools})" ""
same "$(translated_printfs "$checkout"/{engine,game,tools})" ""
same "$(system_uses "$checkout"/{engine,game,tools})" ""
same "$(bare_extensions "$checkout"/{engine,game,tools})" ""
same "$(cd "$checkout/engine/system/posix" && find . -name '*.c' | sort)" \
    "$(cd "$checkout/engine/system/windows" && find . -name '*.c' ! -name win32.c | sort)"

mkdir sample
printf '%s\n' '#include <unistd.h>' '#include <stdio.h>' 'FILE *file = fopen(path, "rb");' \
    'faro_file_remove(path);' '#ifdef _WIN32' '#endif' '#ifdef __GNUC__' '__builtin_trap();' '#else' \
    '__int128 wide;' '#endif' '__attribute__((cold))' >sample/sample.c
same "$(system_uses sample | cut -d : -f 2 | xargs)" "1 3 5"
same "$(bare_extensions sample | cut -d : -f 2 | xargs)" "10 12"
echo 'snprintf(text, size, "%s", TR("Won"));' >sample/word.c
printf '%s\n' 'snprintf(text, least(a, b),' 'won ? TR("%s won") : "%s", name);' >sample/format.c
same "$(translated_printfs sample)" sample/format.c
echo 'for (const node *each = list->items; each < list->items + list->count; each++) {' >sample/loop.c
same "$(bare_array_loops sample)" sample/loop.c
