#!/usr/bin/env bash
# The settings change the language of a running game, and the choice is kept.
# shellcheck source=tests/window/driver.sh
source "$2/tests/window/driver.sh"

unset LANGUAGE LC_ALL LC_MESSAGES
export LANG=C.UTF-8 FARO_DATA=$scratch/data
mod=$scratch/mod
mkdir -p "$mod/languages"
echo '{"id": "words", "version": "1.0.0"}' >"$mod/pack.json"
printf 'msgid "%s"\nmsgstr "%s"\n' Language Язык Resume Дальше >"$mod/languages/ru.po"

start_display 320x180
open_window market --seed 1 --size 320x180 --mod "$mod" --bot human --bot eager
press_key Escape
click settings
need_region language on Language
click language
click language
click close
need_region resume on Дальше
close_window
expect "the choice is stored" '"language": "ru"' "$(cat "$FARO_DATA/market/settings.json")"

look market --mod "$mod" --open settings
need_region language on Язык
look market --mod "$mod" --open settings --language en
need_region language on Language
