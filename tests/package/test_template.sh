#!/usr/bin/env bash
# The C project of `faro new game` builds against the installed Faro, by the commands of its README.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

run 0 new game "Mön Café" --template c
awk '/^```/ { inside = $0 == "```sh"; next } inside && !/ play /' "Mön Café/README.md" >readme.sh
cd "Mön Café"
CFLAGS="-Wall -Wextra -Werror" try 0 bash -e ../readme.sh
has ../out "100% tests passed" "mon_cafe 0.1.0" "no errors, 0 warnings"

try 0 build/game play content --text --seed 1 --no-save <<<$'1\n6'
matches ../out '^ +5 \. +6 [A-Z][a-z]+ +7 \. +8 \.$'
if has_window; then
    try 0 build/game play content --seed 1 --screenshot screen.png
    has screen.png IEND
fi

# Its tests notice a change to its C.
sed -i 's/count = 3/count = 2/' src/grid.c
try 0 cmake --build build
try 8 ctest --test-dir build --output-on-failure
has ../out "FAIL  two are not enough"
has ../out 'the cause may be the C code of "grid"' 'this step runs its "gather"'

# A crash names its test, and leaves no results that look sound.
sed -i 's/^static faro_step gather.*/& abort();/; 1i #include <stdlib.h>' src/grid.c
try 0 cmake --build build --target game
echo '<testsuites tests="6" failures="0" errors="0"/>' >results.xml
try 134 build/game test content --junit results.xml
same "$(cat ../out)" "run   a group is gathered round a corner, and scores its size squared"
has results.xml 'errors="1"' "crashed or was killed while running &#34;a group is gathered"
