#!/usr/bin/env bash
# Over many seeds, maps keep their layout's rules and drafts follow their weights.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

survey() {
    run 0 sim "$(test_game runs)" --scenario "$1" --bot random --games "$2" --seed 1 --json
    same "$(value_of faults)" 0
}

# mean_is METRIC LOWEST [HIGHEST]
mean_is() {
    local mean
    mean=$(grep -oE "\"$1\": \{\"mean\": [^,]*" out | sed 's/.* //')
    awk -v mean="$mean" -v low="$2" -v high="${3:-$2}" \
        'BEGIN { exit !(mean != "" && mean >= low && mean <= high) }' ||
        complain "the mean of $1 is $mean, not from $2 to ${3:-$2}"
}

survey standard_map 1000
mean_is flaws 0
mean_is wrong_rows 0
mean_is meagre 0
mean_is summit 1

survey crowded_map 100
mean_is flaws 0
mean_is shops 3
mean_is height 20

survey corridor_map 10
mean_is flaws 0
mean_is fights 3

# The weights are 62, 36 and 2. The bounds are four standard errors away.
survey one_card 10000
mean_is rare 1.44 2.56
mean_is common 60 64
