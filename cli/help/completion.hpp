#pragma once

#include <string>
#include <string_view>

#include "cli/core/command.hpp"

// The scripts know no command or option: at each Tab they ask the program.
namespace arcsmith {

// `shell` is "bash", "zsh" or "fish".
std::string_view completion_script(std::string_view shell);

// The scripts run `arcsmith --complete LINE`, with the command line up to the cursor.
inline constexpr std::string_view kCompleteOption = "--complete";

// The first line of the answer is "words", "folders" or "files", or "quoted" for words inside an
// open quote. The second is the start of the last word that the offers leave out, such as
// "--format=". Each further line is a word, a tab, and perhaps what the word means.
std::string complete_line(std::string_view line, std::vector<Command> commands, Disk& disk);

}  // namespace arcsmith
