# shellcheck shell=bash
# Installs packages and builds, for the scripts that source this file. It talks on stderr only.

root=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/..")

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }

# listed_packages SECTION...: those sections' lines of packages.txt, with "a | b" as "a b".
listed_packages() {
    awk -v wanted=" $* " '
        /^\[/ { on = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
        on && /^[a-z0-9]/ { gsub(/ *\| */, " "); print }' "$root/tools/packages.txt"
}

# missing_packages SECTION...: the lines of which no package is installed.
missing_packages() {
    awk 'FILENAME == ARGV[1] { if ($1 == "installed") have[$2]; next }
         { for (i = 1; i <= NF; i++) if ($i in have) next; print }' \
        <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n') \
        <(listed_packages "$@")
}

# first_available PACKAGE...: the first that apt can install, or else the last, for apt to refuse.
first_available() {
    while (($# > 1)) && [[ $(LC_ALL=C apt-cache policy "$1") != *'Candidate: '[0-9]* ]]; do
        shift
    done
    echo "$1"
}

as_root() {
    local command=("$@")
    ((EUID == 0)) || command=(sudo "$@")
    say "+ ${command[*]}"
    "${command[@]}" </dev/null >&2
}

# install_packages SECTION...
install_packages() {
    local lines line choices packages=()
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu. If the build fails, install what tools/packages.txt lists."
        return
    fi
    mapfile -t lines < <(missing_packages "$@")
    ((${#lines[@]} > 0)) || return 0

    say "These packages are missing, and will be installed: ${lines[*]%% *}"
    ((EUID == 0)) || command -v sudo >/dev/null ||
        die "That needs sudo, which is not here. Install them as root, then run this again."
    # One broken source makes this fail, though the others may have all that is needed.
    as_root apt-get update -qq || say "Not every package list could be updated; going on."
    for line in "${lines[@]}"; do
        read -ra choices <<<"$line"
        packages+=("$(first_available "${choices[@]}")")
    done
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${packages[@]}" || die "The packages could not be installed."
}

install_browsers() {
    grep -qs '^ID=debian$' /etc/os-release || return 0
    install_packages browsers
}

# install_axe: axe-core, with which the tests check the guests' page, in build-axe/.
install_axe() {
    local version=4.10.3 sum=0f2b4d7dcdf7d1219df8d1959ad68e565f51d14c3f0d88bb71cd59abeb956292
    local folder=$root/build-axe archive=axe-core-$version.tgz
    [[ -e $folder/$archive && -e $folder/axe.min.js ]] && return
    command -v npm >/dev/null || install_packages npm
    mkdir -p "$folder"
    logged "$folder/build.log" env -C "$folder" npm pack "axe-core@$version"
    sha256sum --status --check <<<"$sum  $folder/$archive" || die "$archive has the wrong checksum."
    tar -C "$folder" -xzf "$folder/$archive" --strip-components=1 package/axe.min.js
}

# logged LOG COMMAND...: runs it with its output in LOG, the end of which is shown if it fails.
logged() {
    "${@:2}" </dev/null >>"$1" 2>&1 && return
    tail -n 40 "$1" >&2
    die "That failed: ${*:2}. The whole log is $1"
}

# configure FOLDER OPTION...: makes a build folder under the root, unless it is there already.
configure() {
    local folder=$root/$1
    mkdir -p "$folder" || die "Parlour is built in its own folder, which must be writable."
    : >"$folder/build.log"
    if [[ ! -e $root/configure || ! -e $root/Makefile.in || ! -d $root/build-aux ]]; then
        say "Preparing the build system..."
        logged "$folder/build.log" env -C "$root" autoreconf --install
    fi
    if [[ ! -e $folder/Makefile ]]; then
        say "Configuring $1/..."
        # By a relative path, since Automake refuses one with a space in it.
        logged "$folder/build.log" env -C "$folder" ../configure "${@:2}"
    fi
}

# build FOLDER TARGET...: brings a configured folder up to date.
build() {
    [[ -e $root/$1/libparlour.a ]] || say "Building in $1/; the first time takes a minute or two..."
    logged "$root/$1/build.log" make -C "$root/$1" -j"$(nproc)" "${@:2}"
}

# as_packaged COMMAND...: runs it so that whatever it builds shares its compiles with build-plain/.
as_packaged() (
    export CONFIG_SITE=$root/tools/packaged.site CCACHE_DIR=$root/build-plain/ccache
    export CCACHE_DEPEND=1 CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=500M
    # Line numbers are all that a backtrace needs, and the rest is slow to make, link and strip.
    export DEB_CFLAGS_APPEND=-g1
    export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime,locale
    "$@"
)

# build_for_tests plain|sanitized: the programs and the C tests, in build-plain/ or build-sanitized/.
build_for_tests() {
    local options=(--enable-werror)
    # Line numbers are all that the sanitizers' reports use, and the rest is slow to make.
    [[ $1 == plain ]] || options+=(--enable-sanitizers 'CFLAGS=-g1 -O1')
    configure "build-$1" "${options[@]}"
    build "build-$1" all
    build "build-$1" test-programs
}
