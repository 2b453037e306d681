# shellcheck shell=bash
# Finds or installs Emscripten for ./run, which provides `fail` and `say`.

# What takes long to fetch or compile is kept for the user, so that another checkout finds it.
export MINESWEEPER_CACHE=${MINESWEEPER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper}
readonly own_emscripten=$MINESWEEPER_CACHE/emscripten-4.0.9 own_binaryen=$MINESWEEPER_CACHE/binaryen-121

has_emscripten_on_path() { [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]; }
has_own_emscripten() { [[ -f $own_emscripten/installed && -f $own_binaryen/installed ]]; }

# conda_package FOLDER PACKAGE
conda_package() {
    [[ ! -f $1/installed ]] || return 0
    say "Installing $2 with micromamba into $1"
    rm -rf "$1"
    timeout --verbose 1200 micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2
    touch "$1/installed"
}

use_emscripten() {
    if command -v ccache >/dev/null; then export EM_COMPILER_WRAPPER=ccache; fi
    if has_emscripten_on_path; then return; fi
    if ! has_own_emscripten; then
        command -v micromamba >/dev/null ||
            fail "The browser build needs Emscripten 4 on the PATH (from emsdk), or micromamba to install it with."
        conda_package "$own_emscripten" emscripten=4.0.9
        conda_package "$own_binaryen" binaryen=121 # The one that comes with Emscripten is too old to optimise it.
    fi
    # Only Emscripten's scripts go on the PATH, because its compiler, node and python would hide the system's.
    export PATH=$own_emscripten/lib/emscripten-4.0.9:$PATH
    export EMSDK_PYTHON=$own_emscripten/bin/python3 EM_BINARYEN_ROOT=$own_binaryen
}
