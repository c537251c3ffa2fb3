#!/usr/bin/env bash
# The JSON examples of the manual make up one pack, which must load cleanly and do what the pages say.
set -euo pipefail

faro=$1/faro
checkout=$2
pack=$(mktemp -d)
trap 'rm -rf "$pack"' EXIT

# extract PAGE FOLDER: writes each JSON block of a page to a file of its own.
extract() {
    awk -v stem="$2/$1" '
        /^```/ { file = $0 == "```json" ? stem "-" NR ".json" : ""; next }
        file { print > file }' "$checkout/docs/$1.md"
}

mkdir "$pack/tests"
echo '{"id": "manual", "version": "1.0.0", "requires": {"battler": "*"}}' >"$pack/pack.json"
for page in content abilities scenes expressions battler stats; do
    extract "$page" "$pack"
done
extract rule-tests "$pack/tests"
cp "$checkout/tests/cli/manual_claims.json" "$pack/tests"

diagnostics=$("$faro" check "$pack" 2>&1 >/dev/null) || true
if [[ -n $diagnostics ]]; then
    echo "$diagnostics" >&2
    exit 1
fi
"$faro" test "$pack"
