#!/usr/bin/env bash
# Checks the gettext files against each other, and the template against the source.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
readonly template=assets/strings/minesweeper.pot

fail() { echo "$*" >&2 && exit 1; }

used=$(grep -rhoE '"[^" ]+"_text' src | cut -d '"' -f 2 | sort -u)
written=$(msgcat --no-wrap "$template" | sed -nE 's|^msgctxt "([^"/]*).*|\1|p' | sort -u)
unused=$(comm -13 <(echo "$used") <(echo "$written"))
missing=$(comm -23 <(echo "$used") <(echo "$written"))
[[ -z $unused ]] || fail "$template has strings that nothing uses: $unused"
[[ -z $missing ]] || fail "$template lacks strings that the source uses: $missing"

for file in assets/strings/*.po; do
    msgfmt --check --output-file /dev/null "$file"
    msgcmp --use-untranslated --use-fuzzy --no-fuzzy-matching "$template" "$file" 2> >(grep -v 'warning: ' >&2) ||
        fail "$file has a string that the template has not, or with other English. Run: msgmerge --update $file $template"
    # Blanks are compared only under this flag, which a string with none in English does not have.
    sed 's/^msgctxt /#, python-brace-format\n&/' "$file" | msgfmt --check-format --output-file /dev/null - ||
        fail "$file has a blank that differs from the English."
done
