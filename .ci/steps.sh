# shellcheck shell=bash
# Sourced after tools/setup.sh: runs the functions called step_NAME. Those that the caller lists in
# idle_steps go on in the background, and what each prints is shown in one piece when it has ended.

log_folder=${checkout:?}/build/ci
passed_steps=()
declare -A background=()

# Whether this run has already been through that step.
follows() {
    [[ " ${passed_steps[*]} " == *" $1 "* ]]
}

run_step() (
    say "==== $1 ===="
    TIMEFORMAT="==== $1 took %0R s; processor time: %0U s user, %0S s system ===="
    time "step_$1"
)

# The step gets a process group, so that all of it can be stopped.
start_in_background() {
    mkdir -p "$log_folder"
    set -m
    (
        renice -n 19 -p "$BASHPID" >/dev/null
        run_step "$1"
    ) >"$log_folder/$1.log" 2>&1 </dev/null &
    background[$1]=$!
    set +m
}

collect() {
    local status=0
    wait "${background[$1]}" || status=$?
    unset "background[$1]"
    cat "$log_folder/$1.log" >&2
    ((status == 0)) || stop "the step $1 failed"
}

collect_those_ended() {
    local step
    for step in "${!background[@]}"; do
        kill -0 "${background[$step]}" 2>/dev/null || collect "$step"
    done
}

stop_background() {
    local group
    for group in "${background[@]}"; do
        kill -- "-$group" 2>/dev/null || true
    done
}

# run_steps NAME...: the first failure that is seen ends the script.
run_steps() {
    local step
    trap stop_background EXIT
    for step in "$@"; do
        if [[ " ${idle_steps[*]-} " == *" $step "* ]]; then
            start_in_background "$step"
        else
            run_step "$step"
            passed_steps+=("$step")
            collect_those_ended
        fi
    done
    for step in "${!background[@]}"; do
        collect "$step"
    done
    say "==== all passed in $SECONDS s ===="
}
