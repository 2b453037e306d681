complete -c minesweeper-console -s h -l help -d 'Show the help'
complete -c minesweeper-console -l version -d 'Show the version'
complete -c minesweeper-console -l lang -xa 'en zh' -d Language
complete -c minesweeper-console -l difficulty -xa 'easy medium hard beginner intermediate expert' -d 'Size and mines, or WxH/M'
complete -c minesweeper-console -l rules -xa 'random no-guess fair' -d 'How mines are dealt'
complete -c minesweeper-console -l first-click -xa 'opening safe' -d 'What the first reveal shows'
complete -c minesweeper-console -l seed -x -d 'Deal the same board every time'
complete -c minesweeper-console -l data-dir -xa '(__fish_complete_directories)' -d 'Where settings and games are kept'
complete -c minesweeper-console -l ascii -d 'Use only plain ASCII'
