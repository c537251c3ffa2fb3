#include "match/omissions.h"

#include "faro/tr.h"

void omission_note(const match *played, omission what) {
    if (played->omitted != NULL) {
        played->omitted->is_noted[what] = true;
    }
}

int omission_cut(const match *played, omission what, int count, int most) {
    if (count > most) {
        omission_note(played, what);
    }
    return count > most ? most : count;
}

omission omissions_take(omissions *all) {
    for (int each = 0; each < OMISSION_COUNT; each++) {
        if (all->is_noted[each] && !all->is_reported[each]) {
            all->is_reported[each] = true;
            return (omission)each;
        }
    }
    return OMISSION_COUNT;
}

const char *omission_words(omission what) {
    static const char *const words[OMISSION_COUNT] = {
        [OMITTED_STATUSES] = TR_NOOP("A fighter has more statuses than are shown."),
        [OMITTED_BAR_LAYERS] = TR_NOOP("A bar has more layers than are shown."),
        [OMITTED_PHASES] = TR_NOOP("A creature has more figures for its phases than are shown."),
        [OMITTED_TARGETS] = TR_NOOP("There is more to choose from than is offered."),
        [OMITTED_WIDGETS] = TR_NOOP("The screen has more widgets or zones than are shown."),
        [OMITTED_SECTIONS] = TR_NOOP("The codex has more sections than are shown."),
        [OMITTED_MENU_ENTRIES] = TR_NOOP("A menu has more entries than are shown."),
        [OMITTED_MODIFIERS] = TR_NOOP("Not all of the modifiers were kept with the new seed."),
        [OMITTED_REGIONS] =
            TR_NOOP("There is so much on the screen that some of it cannot be pointed at."),
        [OMITTED_VIEWS] = TR_NOOP("No more screens can be opened over these."),
        [OMITTED_MESSAGES] = TR_NOOP("There were more messages at once than are shown."),
        [OMITTED_CUES] = TR_NOOP("A move had more sounds, animations or speech than were played."),
    };
    return words[what];
}
