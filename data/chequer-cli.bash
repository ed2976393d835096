# shellcheck shell=bash
# Completion for chequer-cli. The program's own help supplies the options, patterns and formats.

_chequer_cli_help() {
  LC_ALL=C "${COMP_WORDS[0]/#\~/$HOME}" "${COMP_WORDS[1]}" --help 2>/dev/null
}

_chequer_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices=''

  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    choices='solve export generate judge --help --version'
  else
    case $option in
      -o | --output) return ;;
      --moves)
        choices='repaint swap'
        [[ ${COMP_WORDS[1]} == @(generate|judge) ]] || choices+=' rearrange both'
        ;;
      --pattern) choices=$(_chequer_cli_help | sed -n 's/,//g; s/^Patterns://p') ;;
      --format) choices=$(_chequer_cli_help | sed -n 's/,//g; s/^Formats://p') ;;
      --show) choices='board target overlay' ;;
      --paper) choices='a4 letter' ;;
      --numbering) choices='top-left top-right bottom-left bottom-right' ;;
      --header | --buy | --reuse) choices='yes no' ;;
      --by) choices='fill text' ;;
      --blank) choices='hole white' ;;
      --spare | --area | --board | --corners | --range) ;;
      --tile | --colors | --lock | --window | --*cost | --time-limit | --*size | --seed | --*count) ;;
      *)
        [[ $word == -* || ${COMP_WORDS[1]} == generate ]] || return 0
        choices=$(_chequer_cli_help | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
        ;;
    esac
  fi

  # Every case that has not returned takes no file name.
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _chequer_cli chequer-cli
