#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "editor/context/folder_stack.hpp"

namespace arcsmith {

// What `arcsmith-editor` is started with. Its options are spelt as those of `arcsmith`.
struct EditorArguments {
  enum class Asks : uint8_t { to_run, for_help, for_version };

  Asks asks = Asks::to_run;
  WantedFolders wanted;  // No content for the welcome screen.
};

Result<EditorArguments> parse_editor_arguments(const std::vector<std::string>& words);
std::string_view editor_usage();

}  // namespace arcsmith
