function __minesweeper_after -a commands
    complete -c minesweeper-cli -n "__fish_seen_subcommand_from $commands" $argv[2..]
end

set -l commands generate puzzles solve hint autoplay inspect fewest convert review current history import export delete stats repair
complete -c minesweeper-cli -n "not __fish_seen_subcommand_from $commands" -fa "$commands"
complete -c minesweeper-cli -s h -l help -d 'Show the help'
complete -c minesweeper-cli -l version -d 'Show the version'
complete -c minesweeper-cli -l lang -xa 'en de es ja ru zh zh_TW' -d Language

__minesweeper_after 'generate puzzles autoplay current history delete stats' -f
__minesweeper_after 'generate autoplay stats' -l difficulty -xa 'easy medium hard beginner intermediate expert' -d 'Size and mines, or WxH/M'
__minesweeper_after 'generate autoplay stats' -l rules -xa 'random no-guess fair strict' -d 'How mines are dealt'
__minesweeper_after 'generate autoplay' -l first-click -xa 'opening safe' -d 'What the first reveal shows'
__minesweeper_after 'generate autoplay' -l seed -x -d 'Deal the same board every time'
__minesweeper_after generate -l grade -xa 'basic patterns chains counting evil' -d 'What a no-guess board takes to clear'
__minesweeper_after generate -l bbbv -x -d 'A range of 3BV, as MIN-MAX'
__minesweeper_after generate -l start -x -d 'The cell to reveal first'
__minesweeper_after generate -l count -x -d 'How many boards'
__minesweeper_after generate -l puzzle -x -d 'New puzzles of this level'
__minesweeper_after puzzles -l level -x -d 'Only this level'
__minesweeper_after puzzles -l daily -x -d 'Only the puzzle of this day'
__minesweeper_after puzzles -l make -d 'Make the collection afresh'
__minesweeper_after inspect -l steps -d 'Also give the width of each step'
__minesweeper_after convert -l challenge -d 'Write a replay as a challenge'
__minesweeper_after solve -l best -d 'Also name the cell to reveal next'
__minesweeper_after 'solve hint convert' -l mines -x -d 'The total, for a position that gives none'
__minesweeper_after hint -l cell -x -d 'Explain this very cell'
__minesweeper_after hint -l near -x -d 'Prefer a proof near this cell'
__minesweeper_after autoplay -l games -x -d 'How many games'
__minesweeper_after autoplay -l threads -x -d 'How many at once'
__minesweeper_after convert -l code -d 'Write the board as a share code'
__minesweeper_after import -l mine -d 'Count the games as your own'
__minesweeper_after stats -l since -x -d 'Only games from this day on'
__minesweeper_after history -l csv -d 'Print comma-separated values'
__minesweeper_after 'current history import export delete stats repair' -l data-dir -xa '(__fish_complete_directories)' -d 'Where settings and games are kept'
__minesweeper_after 'generate puzzles solve hint autoplay inspect fewest review current history import stats repair' -l json -d 'Print one JSON object a line'
functions --erase __minesweeper_after
