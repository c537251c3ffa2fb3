#!/usr/bin/env bash
# The tutorial and the pages on embedding and on the library are followed as written.
# shellcheck source=tests/package/prefix.sh
source "$2/tests/package/prefix.sh"

follow embedding
has ../out "Seat 0 loses."
(($(wc -l <play.c) <= 32)) || complain "the embedding has outgrown about 30 lines"
try 1 build/play beacn
has ../err beacon

if has_window; then
    follow tutorial
    has ../out "no errors" "4 passed" "5 passed" "100% tests passed"
    has summit.png IEND
    for bot in guide miser; do
        run 0 sim summit --bot "$bot" --games 1000 --seed 1 --json
        wins=$(sed -E 's/.*"wins": \[([0-9]+)\].*/\1/' ../out)
        matches "$checkout/docs/tutorial.md" "$bot (wins )?${wins}[ ,]"
    done
    cd ..
    try 0 tutorial/shipped/bin/summit --bot guide --seed 1 --headless
    try 0 tutorial/summit-1.0.0-linux/Summit --bot guide --seed 1 --headless
fi
