# shellcheck shell=bash
# Completion for chequer-cli. The program's own help supplies the commands, options and values.

_chequer_cli_help() {
  LC_ALL=C "${COMP_WORDS[0]/#\~/$HOME}" "$@" --help 2>/dev/null
}

_chequer_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices='' help value

  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    choices=$(_chequer_cli_help | sed -nE 's/^  (-., )?([a-z-]+)  .*/\2/p')
  else
    help=$(_chequer_cli_help "${COMP_WORDS[1]}")
    [[ $option == -o ]] && option=--output
    [[ $option =~ ^--[a-z-]+$ ]] && value=$(sed -nE "s/^  (-., )?$option=//p" <<<"$help")
    case $value in
      OUT | FILE) return ;;
      NAME) choices=$(grep -A2 -e "^  $option=" <<<"$help" | sed -n 's/,//g; s/^ *NAME://p') ;;
      # Words in lower case are literal, as in "a4|letter" or "N|all".
      ?*) choices=$(tr '|' '\n' <<<"$value" | grep '^[[:lower:]]') ;;
      *)
        [[ $word == -* || ${COMP_WORDS[1]} == generate ]] || return 0
        choices=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
        ;;
    esac
  fi

  # Every case that has not returned takes no file name.
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _chequer_cli chequer-cli
