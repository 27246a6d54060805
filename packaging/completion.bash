# Completion for sandtable. Commands, options and scenarios are asked of the program itself.

_sandtable() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} words help rules
  local agents="random recruit veteran marshal mcts sentry" games="frontier marnon campaign"
  COMPREPLY=()
  # Bash splits --red=vet at the sign.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
    words="$("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p') --help --version"
  else
    rules=$("$program" rules | cut -d ' ' -f 1)
    help=$("$program" "$command" --help 2>/dev/null) || return 0
    if [[ $word == -* ]]; then
      words=$(sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $previous == -o || ($previous == --* && $help =~ " $previous="([A-Z]+)) ]]; then
      case $previous=${BASH_REMATCH[1]:-} in
      -o=* | *=FILE | *=DIR) compopt -o default 2>/dev/null ;;
      --rules=* | --against=*)
        words=$rules
        compopt -o default 2>/dev/null
        ;;
      --of=*) compopt -o default 2>/dev/null ;;
      *=AGENT) words=$agents ;;
      *=PLAYER) words="human $agents" ;;
      --real-dice=*) words="red blue both none" ;;
      --game=NAME) words=$games ;;
      esac
    elif [[ $command == generate || $command == train ]]; then
      words=$games
    elif [[ $command == rules ]]; then
      words=$rules
      compopt -o default 2>/dev/null
    else
      [[ $command == match ]] && words=$agents
      [[ $help =~ Usage:[^$'\n']*(GAME|NAME) ]] &&
        words+=" $("$program" scenarios --json | grep -o '"name":"[a-z0-9-]*"' | cut -d '"' -f 4)"
      compopt -o filenames 2>/dev/null
      mapfile -t COMPREPLY < <(compgen -f -- "$word")
    fi
  fi
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}

complete -F _sandtable sandtable
