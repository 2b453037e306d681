#!/usr/bin/env bash
# Usage: debian_source.sh PACKAGE SUITE FOLDER
# Unpacks a Debian source package into FOLDER. It keeps its own apt lists, so it needs no root and changes no setting.
set -euo pipefail
readonly package=$1 suite=$2 folder=$3
readonly keyring=/usr/share/keyrings/debian-archive-keyring.gpg
command -v apt-get >/dev/null && [[ -f $keyring ]] || exit 1

# shellcheck disable=SC2016 # apt expands this, not the shell
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || exit 1
state=$(dirname "$folder")/apt-$suite
mkdir -p "$state/lists/partial" "$state/none"
echo "deb-src [signed-by=$keyring] $mirror $suite main" >"$state/sources.list"
options=(-qq -o "Dir::Etc::sourcelist=$state/sources.list" -o "Dir::Etc::sourceparts=$state/none"
    -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")

download=$(mktemp -d "$state/download.XXXXXX")
trap 'rm -rf "$download"' EXIT
cd "$download"
apt-get "${options[@]}" update
apt-get "${options[@]}" source "$package" >/dev/null 2>log || { cat log >&2 && exit 1; }
mv ./*/ "$folder"
