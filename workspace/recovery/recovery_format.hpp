#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "formats/file.hpp"

namespace arcsmith {

// Owns its bytes or shares those of a File, as an edit of many maps could not afford to copy them.
class SharedBytes {
 public:
  SharedBytes(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {}
  SharedBytes(const char* text) : SharedBytes(std::string(text)) {}
  explicit SharedBytes(const FilePtr& file) : bytes_(file, &file->bytes()) {}

  const std::string& bytes() const { return *bytes_; }
  bool operator==(const SharedBytes& other) const { return bytes() == other.bytes(); }

 private:
  std::shared_ptr<const std::string> bytes_;
};

// What a recovery file holds. docs/developers/saving.md describes its bytes.
struct UnsavedWork {
  static constexpr int kVersion = 1;
  // Stands for a version that no file matches, as the edit was in conflict already.
  static constexpr std::string_view kDisputed = "disputed";

  struct Entry {
    std::string path;                // Inside the folder.
    std::string was;                 // The fingerprint of the file that the edit started from.
    std::optional<SharedBytes> now;  // Nothing if the file is to be deleted.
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

// The bytes of a recovery file. They point into the work, and into `framing`.
std::vector<std::string_view> recovery_pieces(const UnsavedWork& work,
                                              std::deque<std::string>& framing);
std::string recovery_bytes(const UnsavedWork& work);
// The error says what is wrong, and where. No path in the result leads out of its folder.
Result<UnsavedWork> parse_recovery(std::string_view bytes);
bool is_recovery_of_later_version(std::string_view bytes);

}  // namespace arcsmith
