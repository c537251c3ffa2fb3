#include "host.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

/* A signal handler can reach nothing but a global. */
static volatile sig_atomic_t interrupted;

void host_take_locale(void) {
    (void)setlocale(LC_ALL, "");
    (void)setlocale(LC_MESSAGES, "C");
}

void host_describe_locale(text *line) {
    text_add(line, "%s, ", setlocale(LC_CTYPE, NULL));
    text_add(line, "which writes 1%s5", localeconv()->decimal_point);
}

int host_format(char *buffer, size_t size, const char *format, va_list arguments) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        exit_out_of_memory();
    }
    locale_t outer = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    (void)uselocale(outer);
    freelocale(plain);
    return length;
}

double host_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t host_entropy(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t noise = (uint64_t)getpid() << 40;
    FILE *source = fopen("/dev/urandom", "rb");
    if (source) {
        (void)!fread(&noise, sizeof noise, 1, source);
        (void)fclose(source);
    }
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ noise;
}

const char *host_format_date(int64_t seconds, bool for_people, char date[HOST_DATE_SIZE]) {
    time_t moment = (time_t)seconds;
    struct tm parts;
    tzset();
    bool known = for_people ? localtime_r(&moment, &parts) : gmtime_r(&moment, &parts);
    size_t length = !known       ? 0
                    : for_people ? strftime(date, HOST_DATE_SIZE, "%Y-%m-%d %H:%M", &parts)
                                 : strftime(date, HOST_DATE_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts);
    date[length] = '\0';
    return date;
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0] != '\0';
}

bool host_has_display(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

bool host_is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

int host_columns(void) {
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void host_clear_screen(void) {
    (void)fputs("\033[H\033[2J", stdout);
}

static void note_interrupt(int number) {
    (void)number;
    interrupted = 1;
}

void host_catch_interrupts(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < LENGTH_OF(numbers); i++) {
        sigaction(numbers[i], &action, NULL);
    }
    /* A closed pipe then shows as a failed write, and a replay is still closed properly. */
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
}

bool host_was_interrupted(void) {
    return interrupted != 0;
}

bool host_find_sibling(const char *program, const char *name, text *path) {
    char *own = realpath("/proc/self/exe", NULL);
    if (!own && strchr(program, '/')) {
        own = realpath(program, NULL);
    }
    if (!own) {
        return false;
    }
    text_add(path, "%.*s/%s", (int)(strrchr(own, '/') - own), own, name);
    free(own);
    return access(text_string(path), X_OK) == 0;
}

bool host_find_on_path(const char *name, text *path) {
    for (const char *rest = getenv("PATH"); rest && *rest != '\0';) {
        size_t length = strcspn(rest, ":");
        text_clear(path);
        text_add(path, "%.*s/%s", (int)length, rest, name);
        if (rest[0] == '/' && access(text_string(path), X_OK) == 0) {
            return true;
        }
        rest += length + (rest[length] == ':');
    }
    return false;
}

int host_run(const char *const *words) {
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

bool host_exists(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

bool host_make_folders_above(const char *path) {
    text above = {0};
    bool made = true;
    for (const char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        text_clear(&above);
        text_add(&above, "%.*s", (int)(slash - path), path);
        made = host_exists(text_string(&above)) || mkdir(text_string(&above), 0777) == 0;
    }
    text_free(&above);
    return made;
}

void host_folder_name(const char *path, text *name) {
    char *real = realpath(path, NULL);
    const char *full = real ? real : path;
    size_t end = strlen(full);
    while (end && full[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start && full[start - 1] != '/') {
        start--;
    }
    text_add(name, "%.*s", (int)(end - start), full + start);
    free(real);
}
