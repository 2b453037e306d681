#!/usr/bin/env bash
# Usage: lint_file.sh alone|tidy BUILD_FOLDER COMMAND. Checks the source that this command of that build compiles.
# A source that has passed is not checked again until it, a header that it includes, or the check changes.
set -euo pipefail
readonly check=$1 build=$2 file=${3##* -c } flags=${3%% -MD *}
root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root compiler=${flags#ccache }
readonly passed=${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper/lint
cd "$build"

# Without the checkout's own path, so that a clone in another folder finds what this one has checked.
fingerprint() {
    {
        echo "$check $compiler"
        cat "$root/tests/lint_file.sh" "$root/.clang-tidy"
        clang-tidy --version | grep version
        sh -c "${compiler%% *} --version && $compiler -E -P -C $file"
    } | sed "s|$root||g" | sha256sum | cut -d ' ' -f 1
}

stamp=$passed/$(fingerprint)
[[ ! -e $stamp ]] || exit 0
if [[ $check == alone ]]; then
    sh -c "$compiler -fsyntax-only $file"
else
    # The compiler gives these two warnings only when it makes code.
    clang-tidy --quiet --config-file="$root/.clang-tidy" -p . --extra-arg=-Wno-everything \
        --extra-arg=-Wreturn-type --extra-arg=-Wunused-function "$(xargs <<<"$file")" 2> >(grep -v 'warnings\? generated' >&2)
fi
mkdir -p "$passed"
touch "$stamp"
