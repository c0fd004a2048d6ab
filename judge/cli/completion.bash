# Bash completion for judge. It asks the program for its commands, variants and options, so it cannot drift from it.

_judge_section() {
    "$1" --help 2>/dev/null | sed -n "/^$2:/,/^\$/s/^  \([a-z][^ ]*\).*/\1/p"
}

_judge_formats() {
    case $1 in
    simulate) echo text json html ;;
    strengthen) echo text jsonl ;;
    check) echo text tap junit jsonl ;;
    *) echo text jsonl csv excel gradebook tap junit gradescope html ;;
    esac
}

_judge() {
    local judge=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices= variant
    COMPREPLY=()
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]] && return
    case $previous in
    --format) choices=$(_judge_formats "$command") ;;
    --color) choices="auto always never" ;;
    --compare) choices="lines exact tokens json" ;;
    --kind) choices="text calls" ;;
    --lang) choices="en da" ;;
    --order) choices="listed random" ;;
    --as | --accept)
        for variant in "${COMP_WORDS[@]:1:2}"; do
            choices+=" $("$judge" mistakes "$variant" 2>/dev/null | sed -n 's/^\([a-z][^ ]*\).*/\1/p')"
        done
        ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices="$(_judge_section "$judge" Commands) $(_judge_section "$judge" Variants) --help --version"
        elif [[ $word == -* ]]; then
            choices=$("$judge" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
        elif ((COMP_CWORD == 2)) && "$judge" "$command" --help 2>/dev/null | grep -q "^  judge $command .\?[VE][AX]"; then
            choices=$(_judge_section "$judge" Variants)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With nothing to offer, bash completes file names.
complete -o default -F _judge judge
