# shellcheck shell=bash disable=SC2034,SC2154 # ./run reads the lists and sets root.
# The Debian packages that each job needs, and how they are installed.

declare -ra base_packages=(g++ cmake ninja-build libsqlite3-dev libcli11-dev libfmt-dev nlohmann-json3-dev
    libutf8proc-dev libutfcpp-dev)
declare -ra window_packages=(libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libfontconfig-dev fontconfig pkgconf dpkg-dev
    libxcb1-dev fonts-inter fonts-dejavu-core fonts-wqy-microhei fonts-motoya-l-cedar)
declare -ra test_packages=(libgtest-dev libgmock-dev tmux locales)
declare -ra desktop_packages=(xvfb openbox xdotool xclip xsel x11-xkb-utils x11-xserver-utils)
declare -ra windows_packages=(g++-mingw-w64-x86-64-posix dpkg-dev make tcl googletest)
declare -ra icon_packages=(librsvg2-bin icoutils)
declare -ra web_packages=(cmake ninja-build g++ make tcl dpkg-dev libcli11-dev libfmt-dev nlohmann-json3-dev python3-fonttools
    libutfcpp-dev librsvg2-bin fontconfig fonts-inter fonts-dejavu-core fonts-wqy-microhei fonts-motoya-l-cedar)
declare -ra browser_packages=(chromium)
declare -ra other_browser_packages=(firefox-esr webkit2gtk-driver xvfb xauth)
declare -ra wine_packages=(wine wine64)
declare -ra packaging_packages=(dpkg-dev file)
declare -ra package_check_packages=(lintian appstream desktop-file-utils shared-mime-info man-db unzip git zsh fish)
declare -ra bench_packages=(libbenchmark-dev sgt-puzzles libx11-dev)
declare -ra lint_packages=(ccache clang-format clang-tidy shellcheck gettext git)

# Installs those of the named packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        # Without apt, the source of Dear ImGui is fetched with git, and not with dpkg-dev.
        [[ -e $root/build/bin ]] || say "There is no apt here. Install your system's versions of: ${*/dpkg-dev/git}"
        return
    fi
    local installed package
    local -a missing=() as_root=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* || " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing with apt: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2 || say "Some package lists could not be updated; going on with the others."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
