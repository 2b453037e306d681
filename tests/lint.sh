#!/usr/bin/env bash
# Usage: lint.sh BUILD_FOLDER. Checks the format, the scripts, the strings, and the sources of the builds alone and lint there.
set -euo pipefail
readonly build=$1
cd "$(dirname "$0")/.."

find src tests -name node_modules -prune -o \( -name '*.cpp' -o -name '*.hpp' \) -print0 | xargs -0 clang-format --dry-run --Werror
find run .ci/run assets external tests -type f \( -name run -o -name '*.sh' -o -name '*.bash' \) -not -path 'external/imgui/*' \
    -not -path '*/node_modules/*' -print0 |
    xargs -0 shellcheck --external-sources
tests/lint_strings.sh

# check_each CHECK BUILD_FOLDER [TARGET...]: on every source of ours that is compiled there.
check_each() {
    ninja -C "$2" -t commands all "${@:3}" | grep -e ' -c .*\(\.cpp\|\.cxx\)' | grep -v -e ' -c .*/imgui' -e ' -c .*/embedded\.cpp' -e ' -c .*precompiled[a-z_]*\.cpp' |
        xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$PWD/tests/lint_file.sh" "$1" "$2"
}

check_each alone "$build/alone" # A batch hides a missing include. Warnings are errors there.
check_each tidy "$build/lint" wine_tests packages_tests
echo "The format, the scripts, the strings, the compiler's warnings and clang-tidy are clean."
