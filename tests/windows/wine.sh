# shellcheck shell=bash
# Sourced by each check that tests/windows/run starts, after the helpers of its kind.

# Wine's services would end after each program, and take seconds to start again.
keep_wine_running() {
    wineserver --persistent
    wine cmd /c exit >/dev/null 2>&1 </dev/null
}

windows_faro() {
    timeout 600 wine "$FARO_WINDOWS_PREFIX/bin/faro.exe" "$@"
}

# As a user of Windows would type it.
windows_path() {
    local path=$1 drive=$WINEPREFIX/drive_c
    [[ $path == "$drive"/* ]] && path=C:${path#"$drive"} || path=Z:$path
    printf '%s' "${path//\//\\}"
}

# As `run` of tests/cli/checks.sh, with faro.exe.
on_windows() {
    faro=windows_faro run "$@"
}
