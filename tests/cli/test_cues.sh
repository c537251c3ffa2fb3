#!/usr/bin/env bash
# Speech and hints in the terminal, and the examples of the manual's pages on the show.
# shellcheck source=tests/cli/checks.sh
source "$2/tests/cli/checks.sh"

cues=$(test_game cues)
run 0 play "$cues" --text --seed 1 <<<$'play sting ogre\nend\nquit'
has out 'Ogre 2: "Who goes there?"' "Venom 4"
same "$(grep -c 'Hint: Your hand' out)" 1
same "$(grep -c Tally out || true)" 0
run 0 play "$cues" --text --seed 1 <<<$'end\nquit'
same "$(grep -c Hint: out || true)" 0

mkdir -p manual/{art/animations,fonts,music,sounds}
echo '{"id": "manual", "version": "1.0.0", "requires": {"runs": "*"}}' >manual/pack.json
touch manual/art/{gilt,back,sword,animations/flame}.svg manual/fonts/heading.ttf \
    manual/music/drums.ogg manual/sounds/{gong,thump,thud}.ogg
extract theme manual
extract cues manual
run 0 check manual
warns_only_of_reach
