# shellcheck shell=bash
# Completion for chequer. Whatever is not an option falls back to file names.

_chequer() {
  COMPREPLY=()
  if [[ $2 == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W '--help --version' -- "$2")
  fi
}

complete -o default -F _chequer chequer
