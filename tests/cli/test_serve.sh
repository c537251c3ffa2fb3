#!/usr/bin/env bash
# faro serve as a process. tests/unit/test_protocol.c covers what the requests do.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

page=$checkout/docs/protocol.md
sed -n 's/^> //p' "$page" >requests
sed -n 's/^< //p' "$page" >expected
run 0 serve market <requests
/usr/bin/python3 "$checkout/tests/cli/protocol_examples.py" expected out ||
    complain "a reply is not the one on the page"
mv out plain

# The bot waits for each reply, so it would hang on one that is not flushed.
extract protocol . python
mkdir bin
printf '#!/bin/sh\nexec "%s" "$@" --seed 1 --replays replays\n' "$build/faro" >bin/faro
chmod +x bin/faro
same "$(PATH=$PWD/bin:$PATH /usr/bin/python3 protocol-*.python)" "winners: [0]"
run 0 verify market replays/market-1.jsonl

# As Windows tools write it: a mark, CRLF, blank lines, no last newline, and then in UTF-16.
{ printf '\xef\xbb\xbf\r\n' && sed 's/$/\r\n \r/' requests | head -c -5; } >windows
iconv -f UTF-8 -t UTF-16LE windows >wide
for file in windows wide; do
    run 0 serve market <$file
    cmp -s out plain || complain "$file gives other replies"
done

# A whole run that is piped with no pause gets one reply for each request, in order.
{
    echo '{"id": 0, "op": "start"}'
    seq 2000 | sed 's/.*/{"id": &, "op": "apply", "game": 1, "index": 0}/'
} >run.jsonl
run 0 serve market --seat 1 --seed 1 <run.jsonl
same "$(sed 's/^{"id": \([0-9]*\),.*/\1/' out)" "$(seq 0 2000)"
has out '"winners"' "The game is over."

# One bot takes the seats that the client has not.
head -n 20 run.jsonl >opening.jsonl
run 0 serve market --seat 1 --seed 1 --bot hexes --bot client <opening.jsonl
mv out both_named
run 0 serve market --seat 1 --seed 1 --bot hexes <opening.jsonl
cmp -s out both_named || complain "one --bot gives other replies"

{
    head -c 17000000 /dev/zero | tr '\0' x
    printf '\n{"op": "he\0llo"}\n{"op": "\xff"}\n{"id": "last", "op": "hello"}\n'
} >bad
run 0 serve market <bad
same "$(grep -oE '"code": "[a-z_]*"|"id": "last"' out | cut -d'"' -f4 | xargs)" \
    "too_long bad_json bad_json last"

# slip MESSAGE ARGUMENT...
slip() {
    run 2 serve market "${@:2}" </dev/null
    has err "$1"
}
slip "there is no seat 2" --seat 2
slip "--seat needs a whole number" --seat first
slip "cannot have console moves" --seat 0 --console
slip "every other seat needs a bot" --seat 0 --bot client --bot client
slip "the game has 2 seats" --bot eager --bot eager --bot eager
slip "every other seat needs a bot" --seat 0 --bot client
slip 'did you mean "eager"' --bot client --bot eagre
slip "luck" --option luck=1
