# Completion for storekeeper and storekeeper-cli. It reads the program's own help, so it is never out of date.

_storekeeper() {
    local current=${COMP_WORDS[COMP_CWORD]} help commands word command=() offered
    if [[ ${1##*/} == storekeeper-cli ]]; then
        commands=$("$1" --help --language en | sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+( [a-z]+)?) .*/\1/p')
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
            grep -qE -- "^${command[*]}${command:+ }${word//[^a-z-]/_}( |$)" <<<"$commands" && command+=("$word")
        done
    fi
    if [[ $current == -* ]]; then
        help=$(QT_QPA_PLATFORM=offscreen "$1" "${command[@]}" --help --language en 2>/dev/null)
        offered=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    else
        offered=$(sed -nE "s/^${command[*]}${command:+ }([a-z-]+).*/\1/p" <<<"$commands" | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current")
}

complete -o default -F _storekeeper storekeeper storekeeper-cli
