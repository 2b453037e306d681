#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER. Runs the Windows unit tests under wine, then plays the Windows programs from outside.
set -euo pipefail
readonly build=$1
export WINEPREFIX=$build/windows-test/prefix WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
export WINDOWS_PROGRAMS=$build/windows-test/bin
unset DISPLAY

mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init 2>/dev/null
printf '%s\0' "$build"/windows-test/tests/*_tests.exe |
    xargs -0 -t -P "$(getconf _NPROCESSORS_ONLN)" -I PROGRAM timeout --verbose 600 wine PROGRAM --gtest_brief=1
timeout --verbose 600 "$build/test/tests/wine_tests"
