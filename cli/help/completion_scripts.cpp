#include "cli/help/completion.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kBashScript = R"sh(# Completion of arcsmith for bash.
_arcsmith() {
  local kind lead word
  COMPREPLY=()
  {
    read -r kind
    IFS= read -r lead
    # To bash, a new word starts after these.
    lead=${lead##*[=:]}
    while IFS=$'\t' read -r word _; do
      [[ $kind == quoted ]] || printf -v word %q "$word"
      COMPREPLY+=("$lead$word")
    done
  } < <("${1/#\~/$HOME}" --complete "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
  case $kind in
    folders) mapfile -t COMPREPLY < <(compgen -d -- "$2") ;;
    files) mapfile -t COMPREPLY < <(compgen -f -- "$2") ;;
    *) return 0 ;;
  esac
  compopt -o filenames 2>/dev/null
  return 0
}
complete -F _arcsmith arcsmith
)sh";

constexpr std::string_view kZshScript = R"sh(#compdef arcsmith
_arcsmith() {
  local line="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" offer
  local -a answer offers
  answer=("${(@f)$("${${(Q)words[1]}/#\~/$HOME}" --complete "$line" 2>/dev/null)}")
  compset -p ${#answer[2]}
  case $answer[1] in
    folders) _files -/ ;;
    files) _files ;;
    *)
      for offer in "${(@)answer[3,-1]}"; do
        offers+=("${${${offer%%$'\t'*}//\\/\\\\}//:/\\:}${${offer#*$'\t'}:+:${offer#*$'\t'}}")
      done
      _describe arcsmith offers
      ;;
  esac
}
if [[ $funcstack[1] == _arcsmith ]]; then _arcsmith "$@"; else compdef _arcsmith arcsmith; fi
)sh";

constexpr std::string_view kFishScript = R"sh(# Completion of arcsmith for fish.
function __arcsmith_complete
    set -l program (commandline -opc)[1]
    set -l line (commandline -cp | string collect)
    set program (string replace -r '^~' -- $HOME $program)
    set -l answer ($program --complete $line 2>/dev/null)
    set -l rest (string sub -s (math (string length -- "$answer[2]") + 1) -- (commandline -ct))
    switch "$answer[1]"
        case folders
            set answer $answer[1..2] (__fish_complete_directories "$rest" '')
        case files
            set answer $answer[1..2] (__fish_complete_path "$rest")
    end
    printf '%s\n' "$answer[2]"$answer[3..]
end
complete -c arcsmith -f -a '(__arcsmith_complete)'
)sh";

}  // namespace

std::string_view completion_script(std::string_view shell) {
  if (shell == "zsh") return kZshScript;
  return shell == "fish" ? kFishScript : kBashScript;
}

}  // namespace arcsmith
