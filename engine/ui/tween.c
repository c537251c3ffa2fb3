#include "faro/ui.h"

#include <math.h>

#define HALF_TURN 3.14159265F
#define SHAKE_SWINGS 6
#define USUAL_TICK_RATE 60
#define LONGEST_FRAME 0.25F

bool faro_ui_tween_is_running(const faro_ui_tween *tween) {
    return tween->elapsed < tween->duration;
}

bool faro_ui_tween_advance(faro_ui_tween *tween, float seconds) {
    if (!faro_ui_tween_is_running(tween)) {
        return false;
    }
    tween->elapsed = fminf(tween->elapsed + seconds, tween->duration);
    return true;
}

float faro_ui_tween_value(const faro_ui_tween *tween, faro_ui_curve curve) {
    float done = faro_ui_tween_is_running(tween) ? fmaxf(0, tween->elapsed / tween->duration) : 1;
    float left = 1 - done;
    switch (curve) {
    case FARO_UI_EASE_IN:
        return done * done * done;
    case FARO_UI_EASE_OUT:
        return 1 - left * left * left;
    case FARO_UI_THERE_AND_BACK:
        return 16 * done * done * left * left;
    case FARO_UI_SHAKE:
        return sinf(done * SHAKE_SWINGS * HALF_TURN) * left;
    case FARO_UI_LINEAR:
        break;
    }
    return done;
}

bool faro_ui_approach(float *value, float goal, float half_life, float tolerance, float seconds) {
    if (*value == goal) {
        return false;
    }
    float distance = half_life > 0 ? (*value - goal) * exp2f(-seconds / half_life) : 0;
    *value = fabsf(distance) <= tolerance ? goal : goal + distance;
    return true;
}

int faro_ui_ticker_advance(faro_ui_ticker *ticker, float seconds) {
    float rate = ticker->rate > 0 ? ticker->rate : USUAL_TICK_RATE;
    float due = ticker->share + rate * fminf(fmaxf(seconds, 0), LONGEST_FRAME);
    ticker->share = due - floorf(due);
    return (int)due;
}
