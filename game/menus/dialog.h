/* A message or a question, in front of everything. */
#ifndef PLAY_MENUS_DIALOG_H
#define PLAY_MENUS_DIALOG_H

#include "stage/stage.h"

#define MAX_ANSWERS 2

typedef struct dialog_answer {
    const char *name; /* of its region; NULL for none */
    const char *label;
    /* Called once the dialog has closed. */
    void (*act)(stage *host, const char *subject);
} dialog_answer;

/* Besides its answers it has one button that only closes it, where the focus starts. The text and
 * the subject are copied, and all else must outlive it. */
typedef struct dialog_question {
    const char *title;
    const char *text;
    const char *subject; /* the name of a save, or NULL */
    dialog_answer answers[MAX_ANSWERS];
} dialog_question;

void dialog_open(stage *host, const dialog_question *question);

#endif
