#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records.hpp"

namespace arcsmith {

enum class Format : uint8_t {
  archetypes,
  artifacts,
  map,
  treasures,
  faces,
  materials,
  face_sets,
  image,
  plain,  // Read by the server, but only text to us.
};

// What a file of this name holds, or nothing if it is not content. The names of 2005 and of its
// joined files count only at the top of a folder.
std::optional<Format> format_of(std::string_view path);

uint32_t hash_name(Kind kind, std::string_view name);

// Where a file is.
struct Origin {
  int layer = 0;
  std::string path;      // Inside the layer, with '/'. A member continues its archive's path.
  uint32_t archive = 0;  // For a member, the length of the archive's part of `path`.
  uint32_t member = 0;   // For a member, its place in the archive.

  bool operator==(const Origin&) const = default;
};

// The bytes of one file and what a parse finds in them. Any bytes make a File.
// An image that is as on disk has no bytes.
class File : public std::enable_shared_from_this<File> {
 public:
  File(Origin origin, Format format, std::string bytes);
  File(const File&) = delete;  // Definitions point into the bytes.
  File& operator=(const File&) = delete;

  const Origin& origin() const { return origin_; }
  const std::string& path() const { return origin_.path; }
  int layer() const { return origin_.layer; }
  Format format() const { return format_; }
  const std::string& bytes() const { return bytes_; }
  const Parsed& parsed() const;
  const std::vector<Definition>& definitions() const { return definitions_; }

  std::string_view text(Span span) const {
    return std::string_view(bytes_).substr(span.begin, span.size());
  }
  // From 1. It takes no longer in a large file.
  int line_number(Span span) const;
  // The last of `lines` with exactly this key, which is the one that counts.
  const Line* last_line(const std::vector<Line>& lines, std::string_view key) const;

 private:
  void collect_definitions();
  void count_lines();

  Origin origin_;
  Format format_;
  std::string bytes_;
  std::unique_ptr<const Parsed> parsed_;  // Most files are images, which need none.
  std::vector<Definition> definitions_;
  std::vector<int> line_breaks_;  // How many there are up to the end of each whole block of bytes.
};

using FilePtr = std::shared_ptr<const File>;

}  // namespace arcsmith
