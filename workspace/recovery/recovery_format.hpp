#pragma once

#include <functional>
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
  SharedBytes(std::string bytes) : own_(std::move(bytes)) {}
  SharedBytes(const char* text) : own_(text) {}
  explicit SharedBytes(FilePtr file) : file_(std::move(file)) {}

  std::string bytes() const { return file_ ? File::assembled(file_)->bytes() : own_; }
  size_t size() const { return file_ ? file_->size() : own_.size(); }
  bool operator==(const SharedBytes& other) const { return bytes() == other.bytes(); }

 private:
  std::string own_;
  FilePtr file_;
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

// Hands out the bytes of a recovery file, piece by piece.
void write_recovery(const UnsavedWork& work, const std::function<void(std::string_view)>& write);
// No less than their size.
size_t most_bytes_to_recover(const UnsavedWork& work);
// The error says what is wrong, and where. No path in the result leads out of its folder.
Result<UnsavedWork> parse_recovery(std::string_view bytes);
bool is_recovery_of_later_version(std::string_view bytes);

}  // namespace arcsmith
