#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/file.hpp"

namespace arcsmith {

bool is_target_key(std::string_view key);
// The line that says what the entry gives, or null.
const Line* target_line(const File& file, const TreasureEntry& entry);

// How a file indents, learnt from the entries nearest to the one being edited.
class Indentation {
 public:
  Indentation(const File& file, int entry) : file_(file), parsed_(file.parsed()), entry_(entry) {}

  std::string target() const { return std::string(target_of(parsed_.entries[entry_])); }
  std::string property() const;
  std::string more() const;
  std::string branch_keyword() const;
  std::string branch_end() const;

  // The lines of entries, each with a LF, indented to stand beside the entry or, at a `depth` of 1,
  // in a branch of it. Lines that fit already keep their bytes.
  std::string fitted(std::string_view entries, int depth = 0) const;

 private:
  std::string branch_target() const;
  std::string_view indent(Span line) const { return indent_at(file_.bytes(), line.begin); }
  std::string_view target_of(const TreasureEntry& entry) const;
  template <typename Pick>
  std::optional<std::string> like_nearest(const Pick& pick) const;
  template <typename Pick>
  std::optional<std::string> like_nearest_branch(const Pick& pick) const;

  const File& file_;
  const Parsed& parsed_;
  int entry_;
};

}  // namespace arcsmith
