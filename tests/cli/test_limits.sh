#!/usr/bin/env bash
# docs/limits.md agrees with the code, and input just past a limit gets its message.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

export PYTHONDONTWRITEBYTECODE=1
last_run="(the page)"
python3 "$checkout/tests/cli/limits_page.py" "$checkout" >out 2>err || complain "it disagrees with the code"

# Each process may take this much, which is a guard against a runaway and no measure of speed. The
# address sanitizer sets terabytes aside, so it has to keep the cap on memory itself.
ulimit -t 20
if grep -q __asan_init "$build/faro"; then
    export ASAN_OPTIONS=${ASAN_OPTIONS:-}:hard_rss_limit_mb=1024
else
    ulimit -v $((512 * 1024))
fi
last_run="(past the limits)"
python3 "$checkout/tests/cli/past_limits.py" "$build/faro" "$checkout" >out 2>err || complain "a limit does not hold"
