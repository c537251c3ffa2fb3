# shellcheck shell=bash
# Sourced after tools/setup.sh: gets Debian's source packages from the mirrors that apt already uses.
# apt keeps its state in the given folder, so that this needs no root and changes nothing of the system's.

private_apt_options=()

# One deb-src line for each of the distribution's own suites that the system takes packages from.
# The release comes before its updates, as apt takes a version from the first suite that lists it.
# shellcheck disable=SC2016
list_source_mirrors() {
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | sed -nE 's/^(Debian|Ubuntu) (deb-src .*)/\2/p' |
        sort -u | sort -s -k 3,3
}

# update_source_lists STATE: call it before the others.
update_source_lists() {
    local state=$1
    private_apt_options=(-o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache"
        -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$state/lists/partial" "$state/cache"
    list_source_mirrors >"$state/sources.list"
    [[ -s $state/sources.list ]] || stop "apt knows no mirror of Debian's; run apt-get update first"
    quietly apt-get -qq "${private_apt_options[@]}" update --error-on=any ||
        stop "apt could not get the lists of source packages"
}

# download_source PACKAGE: into this folder. A mirror can list a version that it has no files for.
download_source() {
    local package=$1 version versions
    versions=$(apt-cache "${private_apt_options[@]}" showsrc --only-source "$package" |
        sed -n 's/^Version: //p' | sort -ruV)
    for version in $versions; do
        quietly apt-get -qq "${private_apt_options[@]}" source --only-source --download-only \
            "$package=$version" && return
        say "warning: the mirror did not give $package $version; trying an older version"
        rm -f ./*
    done
    return 1
}

# unpack_source PACKAGE FOLDER: with Debian's patches applied.
unpack_source() {
    local package=$1 folder=$2
    rm -rf "$folder" "$folder.download"
    mkdir -p "$folder.download"
    (cd "$folder.download" && download_source "$package") ||
        stop "apt could not get the source of $package"
    quietly dpkg-source --no-copy --extract "$folder.download"/*.dsc "$folder" ||
        stop "the source of $package could not be unpacked"
    rm -rf "$folder.download"
}
