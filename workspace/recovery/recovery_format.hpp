#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/file.hpp"

namespace arcsmith {

// What a recovery file holds. docs/safety.md describes its bytes.
struct UnsavedWork {
  static constexpr int kVersion = 1;
  // Stands for a version that no file matches, as the edit was in conflict already.
  static constexpr std::string_view kDisputed = "disputed";

  struct Entry {
    std::string path;                // Inside the folder.
    std::string was;                 // The fingerprint of the file that the edit started from.
    std::optional<std::string> now;  // Nothing if the file is to be deleted.
    bool operator==(const Entry&) const = default;
  };

  struct Folder {
    std::string root;  // Absolute.
    bool holds_maps = false;
    std::vector<Entry> entries;
    bool operator==(const Folder&) const = default;
  };

  std::string label;            // Of the last edit.
  std::vector<Folder> folders;  // All that were open, in order.
  bool operator==(const UnsavedWork&) const = default;

  size_t count_files() const;
};

// The size and a hash, or "none" for a file that does not exist.
std::string fingerprint_of(const FilePtr& file);

std::string recovery_bytes(const UnsavedWork& work);
// The error says what is wrong, and where. No path in the result leads out of its folder.
Result<UnsavedWork> parse_recovery(std::string_view bytes);
bool is_recovery_of_later_version(std::string_view bytes);

}  // namespace arcsmith
