#!/usr/bin/env bash
# faro export and faro import: what they write, and which bytes they leave alone.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

mkdir game
echo '{"id": "g", "version": "1.0.0", "requires": {"battler": "*"}}' >game/pack.json

# edits JSON TABLE JSON_AFTER [FLAG]...: each text takes printf's escapes.
edits() {
    printf '%b' "$1" >game/cards.json
    printf '%b' "$2" >t.csv
    run 0 import game t.csv "${@:4}"
    printf '%b' "$3" | cmp -s - game/cards.json || complain "the file is: $(cat game/cards.json)"
}

# card MEMBERS TABLE MEMBERS_AFTER [FLAG]...
card() {
    edits "{\"cards\": [{\"id\": \"a\"$1}]}" "$2" "{\"cards\": [{\"id\": \"a\"$3}]}" "${@:4}"
}

# refuses TABLE MESSAGE...
refuses() {
    local json='{"cards": [{"id": "a", "title": "Żar", "cost": 1, "values": {"n": 2}, "play": {"draw": "n"}}]}'
    echo "$json" >game/cards.json
    printf '%b' "$1" >t.csv
    run 1 import game t.csv
    has err "${@:2}"
    same "$(cat game/cards.json)" "$json"
}

# Fields are changed, added and removed.
card ', "cost": /* dear */ 1.0, "title": "\\u0041"' 'id,cost,title\na,2,A' ', "cost": /* dear */ 2, "title": "\\u0041"'
has out 'cards.json: a: cost 1 -> 2' 'made 1 change in 1 file'
card ', "cost": 1' 'id,cost\na,2' ', "cost": 1' --dry-run --json
is_one_json_object
has out '"column": "cost", "before": 1, "after": 2' '"written": false'
card ', "title": "A", "cost": 1' 'id,title,cost\na,,' ''
card ', "title": "A", "cost": 1,' 'id,title,cost\na,,1' ', "cost": 1,'
card ', "cost": 1' 'id,exhausts,cost,title\na,TRUE,,A' ', "title": "A", "exhausts": true'
card ', "values": {"n": 1}' 'id,values.n,Values M\na,,2' ', "values": {"m": 2}'
card ', "values": {"n": 1}, "upgrade": {"n": 2}' 'id,values.n,upgrade.n\na,,' ''
card ', "values": {"n": {"type": "number", "default": 1}}' 'id,values.n\na,2' ', "values": {"n": {"type": "number", "default": 2}}'
card ', "upgrade": { "cost": 2 }' 'id,upgrade.cost,upgrade2.cost\na,1,0' ', "upgrade": [{ "cost": 1 }, {"cost": 0}]'
card ', "upgrade": [{"cost": 2}, {"cost": 1}]' 'id,upgrade.cost,upgrade2.cost\na,,1' ', "upgrade": [{}, {"cost": 1}]'
card ', "upgrade": [{"cost": 2}, {"cost": 1}]' 'id,upgrade.cost,upgrade2.cost\na,,' ''
card '' 'id,tags\na,"hot, wet"' ', "tags": ["hot", "wet"]'
edits '{"cards": {\r\n\t"a": {\r\n\t\t"title": "A", // name\r\n\t\t"type": "skill"\n\t}\r\n}}' 'id,cost,type\na,1,' \
    '{"cards": {\r\n\t"a": {\r\n\t\t"title": "A", // name\r\n\t\t"cost": 1\n\t}\r\n}}'
edits '{"cards": [{"id": "a", // why\n "cost": 1}]}' 'id,cost\na,' '{"cards": [{"id": "a" // why\n}]}'
edits '{"cards": [{"id": "a", // why\n "title": "A",\n "cost": 1}]}' 'id,title,cost\na,,' '{"cards": [{"id": "a" // why\n}]}'

# A new row is a new definition, and a missing one deletes nothing.
edits '{"cards": [\n  {"id": "a"} // old\n]}' 'id,cost\nb,1\nc,2\nTotal,3' \
    '{"cards": [\n  {"id": "a"}, // old\n  {"id": "b", "cost": 1},\n  {"id": "c", "cost": 2}\n]}'
has err '"Total" looks like a row of sums'
edits '{"cards": {"a": {}}}' 'id,cost\nb,1' '{"cards": {"a": {}, "b": {"cost": 1}}}'
edits '{}' 'id,cost\nb,1' '{"cards": [{"id": "b", "cost": 1}]}'
card '' 'id,cost,in_file\nb,1,more.json' ''
same "$(cat game/more.json)" $'{\n  "cards": [\n    {"id": "b", "cost": 1}\n  ]\n}'
rm game/more.json

# Lua is left alone.
echo 'return {cards = {{id = "b", cost = 1}}}' >game/more.lua
card '' 'id,cost\nb,2' ''
has err '"b" is written in Lua'
rm game/more.lua

# A JSON file keeps its encoding.
for encoding in UTF-8 UTF-16LE UTF-16BE UTF-32LE; do
    marked() { printf '\xEF\xBB\xBF// é\r\n{"cards": [{"id": "a", "title": "%s"}]}' "$1" | iconv -f UTF-8 -t $encoding; }
    marked '🔥' >game/cards.json
    echo $'id,title\na,Ж🌊' >t.csv
    run 0 import game t.csv
    marked 'Ж🌊' | cmp -s - game/cards.json || complain "$encoding was not kept"
done

# Every dialect gives the same file.
after=', "title": "Café €", "exhausts": true, "values": {"n": 1234.5}, "description": "a,\\n\\"b\\""'
for table in \
    'id,title,exhausts,values.n,description\na,Café €,true,1234.5,"a,\n""b"""\n' \
    '\xEF\xBB\xBFsep=;\r\nid;title;exhausts;values.n;description\r\na;Café €;WAHR;1.234,5;"a,\r\n""b"""\r\n' \
    'Cards, "new\n\n\t ID \tDESCRIPTION\t\tValues N\tTitle\tExhausts\n\t\t\n\ta\t"a,\n""b"""\t\t1\xC2\xA0234,50\t Café € \tYes' \
    'id,title,exhausts,values.n,description,# notes\ra,Caf\xE9 \x80,1,123450%,"a,\r""b""",later\r'; do
    card '' "$table" "$after"
done
printf 'id\ttitle\r\na\tЖар\r\n' | iconv -f UTF-8 -t UTF-16 >t.csv
run 0 import game t.csv
has game/cards.json '"title": "Жар"'
while read -r cell value flag; do
    card '' "id;values.n\na;$cell" ", \"values\": {\"n\": $value}" ${flag:+--decimal "$flag"}
done <<'END'
0,125 0.125
1,234,567 1234567
1'234 1234
12,34,567.5 1234567.5
−2,5 -2.5
+3 3
０．２５ 0.25
12.5% 0.125
1,234E+03 1234
0.30000000000000004 0.3
1.234 1.234 point
1.234 1234 comma
END
card ', "values": {"n": 1234}' 'id;values.n\na;1.234' ', "values": {"n": 1234}'

card ', "title": "é a-b"' 'id,title\na,e\xCC\x81\xC2\xA0a–b' ', "title": "é\xC2\xA0a–b"'
has err 'changes only in the form of its quotes'
card ', "title": "é"' 'id,title\na,e\xCC\x81' ', "title": "é"'
card ', "title": "e\xCC\x81"' 'id,title\na,é' ', "title": "e\xCC\x81"'

# What is unclear or wrong is reported at its cell, and nothing is written.
refuses 'id,cost\n\na,1.234' 't.csv:3:3: error: column B (cost): "1.234" could be 1.2340 or 1234'
for date in 01.05.2024 1-May '"1. Mai"' 1/2 2024-05-01; do
    refuses "id,cost\na,$date" 't.csv:2:3:' 'looks like a date'
done
for amount in NaN n/a 3- '5 €'; do
    refuses "id,cost\na,$amount" 'column B (cost)' 'is not a number'
done
refuses 'id,cost,of_kind\na,1,cart' 't.csv:2:5:' 'did you mean "card"'
refuses 'id,cost\na,(5)' 'may or may not be negative'
refuses 'id,cost\na,1.23457E+11' 'may have lost digits'
refuses 'id,title\na,=B1' 'is a formula'
refuses 'id,title\na,#REF!' "is a spreadsheet's error"
refuses 'id,title\na,?ar' 'has lost letters'
refuses 'id,cost\na,chep' 't.csv:2:' 'chep' 'no file was changed'
refuses 'id,values.n\na,' 'cards.json:1:' 'no file was changed'
refuses 'id,cots\na,1' '"cost" is'
refuses 'id,cost,Cost\na,1,1' 'is there twice'
refuses 'id,cost\na,1\na,2' 'is also on line 2'
refuses 'id,cost\nA,1' 'differs only in case from "a"'
refuses 'id,cost\n,1' 'has no id'
refuses 'id,cost\na,1,5' 'more cells than the header'
refuses 'id,title,cost\na,B' 'ends before the column "cost"'
refuses 'id,title\na,"B\nb,C' 't.csv:2:3: error: this quote is never closed'
refuses 'id,cost,of_kind\na,1,card\nb,1,relic' 'is another kind'
refuses 'id,cost,in_file\nb,1,../out.json' 'is neither a JSON file of the pack'
refuses 'name,cost\na,1' 'found no header'
refuses 'PK\x03\x04' 'save the sheet as CSV'
refuses "id,title\na,$(printf '%070000d' 0)" 'more than 64 KiB'
refuses "id,title\na$(printf '%05000d' 0 | tr 0 ,)x" 'more than 4096 columns'
awk 'BEGIN { print "id,cost"; while (n++ <= 100000) print "#" }' >t.csv
run 1 import game t.csv
has err 'more than 100000 rows'
truncate -s 33M t.csv
run 1 import game t.csv
has err 'larger than 32 MiB'

# No text is a formula, and the guard is undone exactly.
cat >guarded.json <<'END'
{"cards": [{"id": "a", "title": "=1+1", "values": {"n": -1.234}, "description": "x;@y\n-z"}, {"id": "b", "title": "'+1", "description": "'tis"}, {"id": "c", "title": "1-2"}]}
END
cp guarded.json game/cards.json
run 0 export game --out t.csv --decimal comma
same "$(cat t.csv)" "$(printf '%b\r\n' '\xEF\xBB\xBFid;title;description;values.n;of_kind;in_file' \
    "a;'=1+1;\"x;'@y\n'-z\";\"-1,2340\";card;cards.json" "b;''+1;'tis;;card;cards.json" "c;'1-2;;;card;cards.json")"
echo '{"cards": []}' >game/cards.json
run 0 import game t.csv
cmp -s guarded.json game/cards.json || complain "the file is: $(cat game/cards.json)"
run 1 export game --out game/cards.json

# A mod's table is its own, and a game's table does not take in a mod's patches.
mkdir mod
echo '{"id": "m", "version": "1.0.0", "requires": {"g": "*"}}' >mod/pack.json
echo '{"patches": [{"card": "a", "set": {"title": "Patched"}}], "cards": [{"id": "z"}]}' >mod/cards.json
run 0 export game --mod mod --out t.csv
has out 'wrote 1 row '
(cd mod && cmake -E tar cf ../mod.zip --format=zip pack.json cards.json)
run 1 import game t.csv --mod mod.zip
has err 'cannot change a zip'
run 0 export game --mod mod --pack g --out t.csv
has t.csv "'=1+1"

# Beacon's tables change no file, and bring back what was changed.
original=$checkout/external/games/beacon
cp -r "$original" beacon
for kind in card relic status enemy consumable enchantment; do
    run 0 export ./beacon --kind $kind --out $kind.csv
    run 0 import ./beacon $kind.csv
    has out 'made 0 changes in 0 files'
done
sed 's/,common,/,rare,/; s/Gain /Get /' card.csv >t.csv
run 0 import ./beacon t.csv
has out 'rarity "common" -> "rare"'
run 0 import ./beacon card.csv
diff -r "$original" beacon || complain "Beacon did not come back"

# If one file cannot be written, none is.
echo '{"cards": [{"id": "a"}]}' >game/cards.json
printf '{"cards": [{"id": "b"}]}%9000s' '' >game/large.json
cp -r game before
printf 'id,cost\na,1\nb,1' >t.csv
(trap '' XFSZ && ulimit -f 4 && ! "$build/faro" import game t.csv >out 2>err) || complain "it succeeded"
has err 'large.json: error: cannot write this file' 'no file was changed'
diff -r before game || complain "the pack changed"
