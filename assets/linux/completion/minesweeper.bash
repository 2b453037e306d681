# shellcheck shell=bash
# Completes minesweeper, minesweeper-console and minesweeper-cli.

_minesweeper() {
    local -r program=${1##*/} current=$2 previous=$3
    local -r commands='generate puzzles solve hint autoplay inspect fewest convert review current history import export delete stats repair'
    local -r deal='--difficulty --rules --first-click --seed'
    local word command='' words='' files=''
    if [[ $program == minesweeper-cli ]]; then
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
            [[ -z $command && " $commands " == *" $word "* ]] && command=$word
        done
    fi

    case ${command:-$program} in
    minesweeper) words="$deal --grade --bbbv --daily --puzzle --data-dir --fullscreen --version" files=yes ;;
    minesweeper-console) words="$deal --grade --bbbv --daily --puzzle --data-dir --ascii --spoken --version" files=yes ;;
    minesweeper-cli) words="$commands --version" ;;
    generate) words="$deal --grade --bbbv --start --count --puzzle --json" ;;
    puzzles) words='--level --daily --make --json' ;;
    solve) words='--best --mines --json' files=yes ;;
    hint) words='--cell --near --mines --json' files=yes ;;
    autoplay) words="$deal --games --threads --json" ;;
    inspect) words='--steps --json' files=yes ;;
    fewest | review) words='--json' files=yes ;;
    convert) words='--code --challenge --mines' files=yes ;;
    current) words='--data-dir --json' ;;
    history) words='--data-dir --csv --json' ;;
    import) words='--data-dir --json --mine' files=yes ;;
    delete) words='--data-dir' ;;
    stats) words='--difficulty --rules --since --data-dir --json' ;;
    repair) words='--data-dir --json' files=yes ;;
    export) words='--data-dir' files=yes ;;
    esac

    local -a source=(-W "$words --lang --help")
    [[ $files && $current != -* ]] && source=(-f)
    case $previous in
    --difficulty) source=(-W 'easy medium hard beginner intermediate expert') ;;
    --rules) source=(-W 'random no-guess fair strict') ;;
    --grade) source=(-W 'basic patterns chains counting evil') ;;
    --first-click) source=(-W 'opening safe') ;;
    --lang) source=(-W 'en de es ja ru zh zh_TW') ;;
    --data-dir) source=(-d) ;;
    --seed | --since | --bbbv | --start | --count | --near | --cell | --mines | --games | --threads | --puzzle | --level) source=(-W '') ;;
    esac
    [[ ${source[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$current")
}

complete -F _minesweeper minesweeper minesweeper-console minesweeper-cli
