#!/usr/bin/env bash
# faro translate, --language and the example mod, held against gettext's own tools.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"
unset LANGUAGE LC_ALL LC_MESSAGES
export LANG=C.UTF-8

russian=$checkout/external/mods/russian

# The context, source and plural of each entry, one to a line.
keys() {
    msgcat --no-wrap --no-location "$1" |
        awk '/^#/ { next } /^msgstr/ { skip = 1 } /^$/ { print key; key = ""; skip = 0; next }
             !skip { key = key $0 } END { print key }' | sort
}

is_valid() {
    msgfmt --check -o /dev/null "$1" 2>err || complain "msgfmt refuses $1"
}

# play ARGUMENT...: into the first fight, where a word is refused.
play() {
    run 0 play beacon --text --seed 3 --option character=keeper "$@" <<<$'1\n1\n1\n1\n1\nbad\nquit'
}

# ---- The list of the interface's text is whole ----

run 0 translate "$skirmish" --pack faro --out interface.pot
mapfile -t sources < <(cd "$checkout" && find engine game tools/cli -name '*.c')
xgettext -D "$checkout" --from-code=UTF-8 -k -kTR -kTR_NOOP -kTR_IN:1c,2 -kTR_PLURAL:1,2 \
    -o marked.pot "${sources[@]}"
same "$(comm -23 <(keys marked.pot | grep -v 'msgid ""$') <(keys interface.pot))" ""
same "$(($(keys marked.pot | wc -l) > 500))" 1

# Prose is a capitalised word, or two words in a row. What goes to standard error stays English.
mapfile -t shown < <(printf '%s\n' "${sources[@]}" | grep -E '^(game|tools/cli/terminal)/' |
    grep -vE '^game/(developer/|example/|[a-z]+/(arguments|fast_forward|(frame|region)_log|registry|steps)\.c)')
prose() {
    xgettext -D "$checkout" --from-code=UTF-8 --no-wrap --no-location --omit-header -o - "$@" 2>/dev/null |
        sed 's/^msgid_plural/msgid/' | grep -E '^msgid "([A-Z][a-z]+\b|.*[A-Za-z]{2} [a-z]{2})' |
        grep -v "<[a-z/]\|='" | sort -u
}
same "$(comm -23 <(prose -a "${shown[@]}") <(prose -k -kTR -kTR_NOOP -kTR_IN:1 -kTR_IN:2 -kTR_PLURAL:1,2 \
    -kconsole_say -kcomplain -kfail:2 -kfaro_text_has_format:3 "${shown[@]}") |
    grep -vE '"(the autosave|your profile|did you mean|look NAME, look 2)"')" ""

# ---- A pseudo-language leaves no English, and changes no stored file ----

awk '/^```/ { take = $0 == "```sh"; next } take && !/^faro play/' "$checkout/docs/translation.md" >guide.sh
PATH=$build:$PATH bash -e guide.sh >out 2>err || complain "the manual's commands fail"
is_valid polish/languages/pl.po
is_valid pseudo/languages/qps.po
has polish/languages/pl.po 'nplurals=3' 'msgctxt "card beacon:gaff"' 'msgid "Choose a card to upgrade."'

bot_plays() {
    run 0 play beacon --text --seed 7 --bot eager --no-save "$@"
}
bot_plays --record plain.jsonl
bot_plays --record pseudo.jsonl --mod pseudo --language qps
same "$(cat err)" ""
cmp -s plain.jsonl pseudo.jsonl || complain "the replay depends on the language"
same "$(grep -oE '[A-Za-z]{3,}' out | grep -vxE 'eager|pseudo|jsonl|[A-Z]+' | sort -u | xargs)" ""

for language in en qps; do
    FARO_DATA=$scratch/$language play --mod pseudo --language $language
    grep -vE '"(identity|written|checksum)"' $language/beacon/saves/autosave.json >$language.saved
done
has en.saved '"entities"'
cmp -s en.saved qps.saved || complain "the save depends on the language"

# ---- The example, and what chooses it ----

is_valid "$russian/languages/ru.po"
run 0 check beacon --mod "$russian"
has out "0 warnings"
LANG=ru_RU.UTF-8 play --no-save --mod "$russian"
has out "Наносит 6 единиц урона." "Энергия 3/3" "Здесь нет «bad»"
run 0 play beacon --text --seed 3 --option character=keeper --no-save --mod "$russian" \
    --language ru <<<"choose zzz"
has out "«zzz» здесь не вариант."
cp "$russian/languages/ru.po" ru.po
run 0 translate "$skirmish" --pack faro --out ru.po
same "$(msgattrib --untranslated ru.po | grep -E '^#: engine/core/(move|undo)')" ""
LANG=ru_RU.UTF-8 play --no-save --mod "$russian" --language en
has out "Deal 6 damage."
mkdir -p data/beacon
echo '{"format": "faro-settings", "version": 1, "settings": {"language": "ru"}}' >data/beacon/settings.json
play --mod "$russian"
has out "Багор"
play --no-save --language ru
has err 'no loaded pack has the language "ru"'

# ---- Prompts and words in Lua ----

mkdir -p dice/languages
echo '{"id": "dice", "version": "1.0.0"}' >dice/pack.json
echo 'return {actions = {ask = {do_ = function()
        act.choose{{"roll", "stop"}, prompt = "Roll again?"} end}}}' >dice/ask.lua
echo '{"scenes": {"main": {"moves": [{"id": "go", "do": {"ask": {}}}]}},
       "scenarios": {"only": {"scene": "main"}}}' >dice/rules.json
run 0 translate dice --pack dice --pseudo --out dice/languages/qps.po
run 0 play dice --text --no-save --language qps <<<$'1\nquit'
has out "Ŕóĺĺ áĝáíñ?" "šţóþ"

# A title is typed in any case, and a wide letter takes two columns.
printf 'msgctxt "%s"\nmsgid "%s"\nmsgstr "%s"\n' "scene dice:main" Main 手鉤 "move dice:go" Go Вперёд \
    >dice/languages/ja.po
run 0 play dice --text --no-save --language ja <<<$'вПЕРЁД\nquit'
has out "Roll again?"
matches out '^-- Player 1: 手鉤 -{61}$'

# ---- An update loses no work ----

mkdir -p game/languages
echo '{"id": "game", "version": "1.0.0"}' >game/pack.json
cards() {
    echo "{\"cards\": {\"jab\": {\"description\": \"$1\"}$2}}" >game/cards.json
    run "${3:-0}" translate game --pack game --out game/languages/ru.po
}
cards 'Hit \"them\" hard.\nTwice.' ', "kick": {}'
sed -i -e '/^msgid "Kick"/{n;s/""/"Пинок"/}' -e '/^"Twice."/{n;s/""/"Бей."/}' \
    -e 's/^#\. description/# Keep it short\n&/' game/languages/ru.po
cards 'Hit \"them\" harder.\nTwice.' ''
has out "0 translated, 1 fuzzy, 2 untranslated, 2 obsolete"
has game/languages/ru.po '# Keep it short' '#| "Hit \"them\" hard.\n"' '#~ msgstr "Пинок"'
is_valid game/languages/ru.po

run 0 translate game --pack game --out game.pot
msgmerge -q --previous --width=20 game/languages/ru.po game.pot | msgconv -t KOI8-R >merged.po
mv merged.po game/languages/ru.po
cards 'Hit \"them\" hard.\nTwice.' ', "kick": {}'
has out "2 translated"
has game/languages/ru.po 'charset=UTF-8' 'msgstr "Бей."'
is_valid game/languages/ru.po

echo 'msgid "Oops' >>game/languages/ru.po
cp game/languages/ru.po before.po
cards 'Hit.' '' 1
has err "no closing quote" "the file is left as it is"
cmp -s before.po game/languages/ru.po || complain "a faulty file was changed"
run 0 check game
matches err 'ru.po:[0-9]+:7: warning: this text has no closing quote'
run 2 translate game --out russian.po
has err "name a translation for its language"
