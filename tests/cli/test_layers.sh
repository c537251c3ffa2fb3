#!/usr/bin/env bash
# The folders use each other only as docs/architecture.md says, and tools/check_layers can tell.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

faro=$checkout/tools/check_layers

run 0 "$checkout"

# A small tree that keeps to its table. Arguments replace what the upper two rows use.
write_sample() {
    rm -rf sample
    mkdir -p sample/{docs,engine/{low,high},game/shop}
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    printf '| `%s` | a job | %s |\n' engine/low "${1:-nothing}" engine/high "${2:-\`low\`}" \
        game/shop 'the library' >sample/docs/architecture.md
    echo 'int low(void);' >sample/engine/low/low.h
    printf '%s\n' 'int low(void) {' '    return 1; /* not faro_high() */' '}' >sample/engine/low/low.c
    touch sample/engine/high/high.h
    printf '%s\n' '#include "low/low.h"' 'int faro_high(void) {' '    return low();' '}' \
        >sample/engine/high/high.c
    printf '%s\n' 'int main(void) {' '    return faro_high();' '}' >sample/game/shop/main.c
}

finds() {
    run 1 sample
    same "$(cat out)" "$1"
    write_sample
}

write_sample
run 0 sample

echo '#include "high/high.h"' >>sample/engine/low/low.h
finds 'engine/low/low.h:2: includes high/high.h, but engine/low may not use engine/high'

sed -i 's/return 1/return faro_high()/' sample/engine/low/low.c
finds 'engine/low/low.c:2: calls faro_high, but engine/low may not use engine/high'

echo '#include "../../engine/low/low.h"' >sample/game/shop/shop.h
finds 'game/shop/shop.h:1: includes ../../engine/low/low.h, but game/shop may not use engine/low'

mkdir sample/engine/new
touch sample/engine/new/new.c
finds 'engine/new: this folder has no row in docs/architecture.md'

write_sample "\`high\`"
finds 'docs/architecture.md: engine/low uses high, which is not above it'

# Either would let two folders use each other.
sed -i "s#^| \`engine/high\`#&, \`engine/low\`#" sample/docs/architecture.md
finds 'docs/architecture.md: engine/low needs a row of its own'

echo "| \`engine/low\` | a job | \`high\` |" >>sample/docs/architecture.md
finds 'docs/architecture.md: engine/low has two rows'

rm sample/engine/high/high.c
finds 'docs/architecture.md: engine/high does not use engine/low'

rm -r sample/game/shop
finds 'docs/architecture.md: there is no game/shop'
