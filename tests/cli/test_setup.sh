#!/usr/bin/env bash
# The installing done by tools/setup.sh, with stand-ins for apt-get and sudo.
set -euo pipefail

# shellcheck source=tools/setup.sh
source "$2/tools/setup.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$scratch:$PATH

cat >"$scratch/apt-get" <<'SCRIPT'
#!/usr/bin/env bash
echo "apt-get $DEBIAN_FRONTEND $*"
if [[ $* == *' install '* ]]; then
    install /dev/null "$(dirname "$0")/${*: -1}"
fi
SCRIPT
printf '#!/usr/bin/env bash\nexec "$@"\n' >"$scratch/sudo"
chmod +x "$scratch/apt-get" "$scratch/sudo"

needs='
engine  bash        has_program bash
engine  faro-first  has_program faro-first
window  faro-other  has_program faro-other
'

# expect BEHAVIOUR PATTERN TEXT
expect() {
    [[ $3 =~ $2 ]] || stop "$1: expected /$2/, but got: $3"
}

expect "a missing package stops the script, by name" '^error: .*: faro-first$' \
    "$( (require_groups engine && echo carried on) 2>&1)"

expect "a missing window is explained" '^No window, because .*: faro-other$' \
    "$(check_window "No window" window 2>&1 && echo carried on)"

if [[ -f /etc/debian_version ]]; then
    expect "it says what it installs, updates, and installs only what the group lacks" \
        '^Installing with apt-get: faro-first.apt-get noninteractive .* update.apt-get .* -y [a-z-]+ faro-first$' \
        "$(install_groups engine 2>&1)"
    expect "with nothing missing it does nothing" '^carried on$' \
        "$( (install_groups engine && require_groups engine && echo carried on) 2>&1)"
else
    expect "elsewhere it installs nothing" '^This is not Debian' "$(install_groups engine 2>&1)"
fi
