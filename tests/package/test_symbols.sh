#!/usr/bin/env bash
# Each header stands alone in C and C++, and the libraries export what the headers declare and no more.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

include=$prefix/include
for header in "$include"/faro/*.h; do
    echo "#include <faro/${header##*/}>" | tee -a all.h >"${header##*/}.c"
    echo "int main(void);" >>"${header##*/}.c"
done
strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Werror "-I$include")
try 0 cc -std=c11 "${strict[@]}" ./*.h.c
try 0 c++ -x c++ -std=c++11 "${strict[@]}" ./*.h.c
has names.h.c faro/names.h

# The compiler's own list, with a line for each function.
try 0 gcc -x c -fsyntax-only -aux-info declarations "-I$include" all.h
sed -En "s|^/\* $include/.* extern [^(]*\b(\w+) \(.*|\1|p" declarations | sort -u >declared
has declared faro_game_apply
# Without the window, it is the program that defines this one.
has_window || sed -i /^faro_tr_content$/d declared

# exports NM_OPTION LIBRARY...
exports() {
    nm --defined-only --portability "$@" | awk 'NF > 1 { print $1 }' |
        grep -vE '^(faro_internal_|__x86\.get_pc_thunk\.)' | sort >exported
    try 0 diff declared exported
}

exports --extern-only "$libraries"/libfaro*.a
exports --dynamic "$libraries"/libfaro*.so

# C++ looks for each of them by its plain name.
{
    cat all.h
    echo 'typedef void (*any)(); extern any all[]; any all[] = {'
    sed 's/.*/(any)&,/' declared
    echo '};'
} >all.cpp
try 0 c++ -c "-I$include" all.cpp
nm --undefined-only --portability all.o | awk '/faro/ { print $1 }' | sort >sought
try 0 diff declared sought

# The reference has an entry for each, so its generator has overlooked none.
sed -n 's/^### //p' "$checkout"/docs/api/*.md | sort -u >described
same "$(comm -23 declared described)" ""
