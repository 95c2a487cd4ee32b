#include "editor/editor_arguments.hpp"

#include <fmt/core.h>

#include <optional>

namespace arcsmith {
namespace {

// Takes "-C DIR", "-CDIR", "--maps DIR" or "--maps=DIR" at `at`. Nothing if another word is there.
std::optional<std::string> take_folder_option(const std::vector<std::string>& words, size_t& at,
                                              const std::string& option) {
  const std::string& word = words[at];
  if (word == option) return ++at < words.size() ? words[at] : "";
  const std::string joined = option.starts_with("--") ? option + "=" : option;
  return word.starts_with(joined) ? std::optional(word.substr(joined.size())) : std::nullopt;
}

Result<> take_editor_option(const std::vector<std::string>& words, size_t& at,
                            EditorArguments& arguments) {
  const std::string& word = words[at];
  WantedFolders& wanted = arguments.wanted;
  for (const auto& [option, folders] :
       {std::pair("-C", &wanted.content), std::pair("--maps", &wanted.maps)}) {
    const std::optional<std::string> folder = take_folder_option(words, at, option);
    if (!folder) continue;
    if (folder->empty()) return Error{fmt::format("{} needs a folder; see --help", option)};
    folders->push_back(*folder);
    return {};
  }
  if (word == "--lock") {
    wanted.locks_lower = true;
  } else if (word == "-h" || word == "--help") {
    arguments.asks = EditorArguments::Asks::for_help;
  } else if (word == "--version") {
    arguments.asks = EditorArguments::Asks::for_version;
  } else {
    return Error{fmt::format(
        "there is no option '{}'; see --help, or 'arcsmith --help' for the commands", word)};
  }
  return {};
}

}  // namespace

Result<EditorArguments> parse_editor_arguments(const std::vector<std::string>& words) {
  EditorArguments arguments;
  WantedFolders& wanted = arguments.wanted;
  bool takes_options = true;
  for (size_t at = 0; at < words.size(); ++at) {
    if (!takes_options || !words[at].starts_with('-')) {
      wanted.content.push_back(words[at]);
    } else if (words[at] == "--") {
      takes_options = false;
    } else if (const Result<> taken = take_editor_option(words, at, arguments); !taken) {
      return taken.error();
    }
    if (arguments.asks != EditorArguments::Asks::to_run) return arguments;
  }
  if (wanted.content.empty() && (wanted.locks_lower || !wanted.maps.empty()))
    wanted.content.emplace_back(".");
  return arguments;
}

std::string_view editor_usage() {
  return R"(Edits content for the game Crossfire in a window.
Usage: arcsmith-editor [OPTIONS] [FOLDER...]

Each FOLDER is the top of a content tree; several are layers, where later ones win.
Without one, the welcome screen offers the samples and the recent folders.

Options:
  -h,--help               Print this help message and exit
  --version               Display program version information and exit
  -C DIR                  The same as a FOLDER
  --lock                  Lock every folder but the last, into which an edit then copies its record
  --maps DIR              Open a folder of maps too, so that uses, renames and migration cover it

With --lock or --maps, the default folder is the current one. Both are remembered for these
folders; File > Layers and maps changes them.

Examples:
  arcsmith-editor arch
  arcsmith-editor --lock arch my_variant
  arcsmith-editor arch --maps maps

'arcsmith' does the same work without a window.
Exit status: 0 fine, 2 could not run.
)";
}

}  // namespace arcsmith
