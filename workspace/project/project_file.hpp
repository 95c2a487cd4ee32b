#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace arcsmith {

inline constexpr std::string_view kProjectFileName = "arcsmith.toml";

// What a project file says. docs/project.md describes it. Its paths are absolute.
struct Project {
  static constexpr int64_t kVersion = 1;

  std::string file;
  std::vector<std::string> archetypes;  // The lowest layer first. Never empty.
  // Nothing if the file does not mention maps, which differs from an empty list.
  std::optional<std::vector<std::string>> maps;
  std::vector<std::string> ignored_rules;
  std::vector<std::string> ignored_paths;
};

// `file` is the absolute path that the bytes are from. An error names the file, the line and the
// cause.
Result<Project> parse_project(std::string_view bytes, const std::string& file);

}  // namespace arcsmith
