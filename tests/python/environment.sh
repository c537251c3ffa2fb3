# shellcheck shell=bash
# Sourced after tools/setup.sh. Debian 12 has neither ruff nor Gymnasium, so they come from
# conda-forge, without the packages that they need: those are Debian's.

conda_folder=${checkout:?}/build/conda-forge

fetch_from_conda_forge() {
    [[ ! -x $conda_folder/bin/ruff ]] || return 0
    has_program micromamba || stop "install micromamba, to fetch ruff and Gymnasium"
    quietly micromamba create -y -p "$conda_folder" -c conda-forge --no-deps \
        ruff 'gymnasium>=1.0' farama-notifications
}

fetch_what_debian_lacks() {
    { has_program ruff && /usr/bin/python3 -c 'import gymnasium' 2>/dev/null; } ||
        fetch_from_conda_forge
}

# make_environment FOLDER: a fresh venv of Debian's Python that has Debian's packages and Gymnasium.
make_environment() {
    local folder=$1
    install_groups python
    require_groups python
    /usr/bin/python3 -m venv --clear --system-site-packages --without-pip "$folder"
    if ! /usr/bin/python3 -c 'import gymnasium' 2>/dev/null; then
        fetch_from_conda_forge
        find "$conda_folder" -maxdepth 4 \( -name gymnasium -o -name farama_notifications \) -print0 |
            xargs -0 ln -s -t "$folder"/lib/python3*/site-packages
    fi
}
