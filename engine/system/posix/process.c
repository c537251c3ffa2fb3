/* The running program, its environment and signals, and starting another. */
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/portable.h"
#include "faro/system.h"
#include "system/conventions.h"

extern char **environ;

/* A signal handler can reach nothing but a global. */
static atomic_bool interrupted;

/* NOLINTNEXTLINE(readability-non-const-parameter): on Windows it writes. */
void faro_program_begin(int *count, char ***words) {
    (void)count;
    (void)words;
}

const char *faro_program_suffix(void) {
    return "";
}

const folder_place *system_folder_places(user_folder kind) {
    static const folder_place places[][3] = {
        [USER_DATA] = {{"XDG_DATA_HOME", ""}, {"HOME", "/.local/share"}},
        [USER_CACHE] = {{"XDG_CACHE_HOME", ""}, {"HOME", "/.cache"}},
    };
    return places[kind];
}

const char *system_path_separator(void) {
    return ":";
}

int faro_program_run(const char *const *words) {
    pid_t child = 0;
    errno = posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ);
    if (errno != 0) {
        return -1;
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return -1;
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *faro_environment_get(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static void note_interrupt(int number) {
    (void)number;
    atomic_store(&interrupted, true);
}

void faro_interrupts_catch(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        /* A program that nohup started must outlive its terminal. */
        struct sigaction before;
        if (numbers[i] != SIGHUP ||
            (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)) {
            sigaction(numbers[i], &action, NULL);
        }
    }
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
}

bool faro_was_interrupted(void) {
    return atomic_load(&interrupted);
}
