#compdef minesweeper minesweeper-console minesweeper-cli

local context state state_descr line
local -A opt_args
local -a always=('(-h --help)'{-h,--help}'[show the help]' '--lang=[language]:language:(en de es ja ru zh zh_TW)')
local -a board=(
    '--difficulty=[size and mines, or WxH/M]:difficulty:(easy medium hard beginner intermediate expert)'
    '--rules=[how mines are dealt]:rules:(random no-guess fair strict)'
)
local -a deal=(
    $board
    '--first-click=[what the first reveal shows]:first click:(opening safe)'
    '--seed=[deal the same board every time]:seed: '
)
local version='--version[show the version]' json='--json[print one JSON object a line]' file=':file:_files'
local grade='--grade=[what a no-guess board takes to clear]:grade:(basic patterns chains counting evil)'
local bbbv='--bbbv=[a range of 3BV]:MIN-MAX: '
local mines='--mines=[the total, for a position that gives none]:mines: '
local data='--data-dir=[where settings and games are kept]:folder:_files -/'
local -a opening=('--daily[open the daily board]' '--puzzle=[solve a puzzle]:LEVEL-NUMBER: ')

case $service in
minesweeper) _arguments $always $version $deal $grade $bbbv $opening $data '--fullscreen[start in fullscreen]' $file; return ;;
minesweeper-console) _arguments $always $version $deal $grade $bbbv $opening $data '--ascii[use only plain ASCII]' '--spoken[play in plain lines, for a screen reader]' $file; return ;;
esac

_arguments $always $version '*::argument:->command' \
    ':command:(generate puzzles solve hint autoplay inspect fewest convert review current history import export delete stats repair)' && return
[[ $state == command ]] || return
case $words[1] in
generate) _arguments $always $deal $grade $bbbv $json '--start=[the cell to reveal first]:X,Y: ' '--count=[how many boards]:count: ' '--puzzle=[new puzzles of this level]:level: ' ;;
puzzles) _arguments $always $json '--level=[only this level]:level: ' '--daily=[only the puzzle of this day]:day: ' '--make[make the collection afresh]' ;;
solve) _arguments $always $mines $json '--best[also name the cell to reveal next]' $file ;;
hint) _arguments $always $mines $json '--near=[prefer a proof near this cell]:X,Y: ' '--cell=[explain this very cell]:X,Y: ' $file ;;
autoplay) _arguments $always $deal $json '--games=[how many games]:count: ' '--threads=[how many at once]:count: ' ;;
inspect) _arguments $always $json '--steps[also give the width of each step]' $file ;;
fewest | review) _arguments $always $json $file ;;
convert) _arguments $always $mines '--code[write the board as a share code]' '--challenge[write a replay as a challenge]' $file $file ;;
current) _arguments $always $data $json ;;
history) _arguments $always $data $json '--csv[print comma-separated values]' ;;
import) _arguments $always $data $json '--mine[count the games as your own]' "*$file" ;;
delete) _arguments $always $data '*:id: ' ;;
stats) _arguments $always $data $json $board '--since=[only games from this day on]:day: ' ;;
export) _arguments $always $data ':id: ' $file ;;
repair) _arguments $always $data $json $file ;;
esac
