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
static _Atomic pid_t awaited_child;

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

static int wait_for(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return -1;
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void pass_on(int number) {
    pid_t child = atomic_load(&awaited_child);
    if (child > 0) {
        kill(child, number);
    }
}

/* A terminal sends its signals to the child too, but `kill` does not. Of several threads that wait,
 * the first passes the request on. */
static int wait_passing_on_request_to_end(pid_t child) {
    struct sigaction before;
    pid_t none = 0;
    if (sigaction(SIGTERM, NULL, &before) != 0 || before.sa_handler != SIG_DFL ||
        !atomic_compare_exchange_strong(&awaited_child, &none, child)) {
        return wait_for(child);
    }
    struct sigaction action = {.sa_handler = pass_on};
    sigemptyset(&action.sa_mask);
    sigaction(SIGTERM, &action, NULL);
    /* The child keeps its id until it is collected, so no stranger can get the signal. */
    siginfo_t ending;
    while (waitid(P_PID, (id_t)child, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    sigaction(SIGTERM, &before, NULL);
    atomic_store(&awaited_child, 0);
    return wait_for(child);
}

int faro_program_run(const char *const *words) {
    pid_t child = 0;
    errno = posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ);
    return errno == 0 ? wait_passing_on_request_to_end(child) : -1;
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
