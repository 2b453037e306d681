#!/usr/bin/env bash
# Usage: lint.sh BUILD_FOLDER. Checks the format, the scripts, and every batch of sources that the build there compiles.
set -euo pipefail
readonly build=$1
cd "$(dirname "$0")/.."

find src tests \( -name '*.cpp' -o -name '*.hpp' \) -print0 | xargs -0 clang-format --dry-run --Werror
find run .ci/run assets external tests -type f \( -name run -o -name '*.sh' -o -name '*.bash' \) -not -path 'external/imgui/*' -print0 |
    xargs -0 shellcheck --external-sources

sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | grep -v -e /imgui -e /embedded.cpp |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy --quiet --config-file=.clang-tidy -p "$build" --extra-arg=-Wno-everything 2> >(grep -v 'warnings\? generated' >&2)
echo "The format, the scripts and clang-tidy are clean."
