#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// What a client keeps out of a file's text, and puts back when it saves.
struct TextHabits {
  bool hides_mark = true;  // A byte order mark, if there is one.
  bool hides_crs = false;
  std::optional<bool> is_latin1;  // If it is not known, the bytes tell.
};

// Bytes as a client counts them: in lines that end in LF, CRLF or CR, and in units of UTF-16.
class ClientText {
 public:
  struct Place {
    uint32_t line = 0;
    uint32_t character = 0;
    bool operator==(const Place&) const = default;
  };

  // The bytes must outlive it.
  ClientText(std::string_view bytes, TextHabits habits);

  // A position past the end of a line or of the text gives that end.
  uint32_t offset_of(const Json& position) const;
  Span span_of(const Json& range) const;

  Place place_of(uint32_t offset) const;
  Json position_of(uint32_t offset) const;
  Json range_of(Span span) const;
  // Nothing if the splice changes only what no client can edit: line ends and the byte order mark.
  std::optional<Json> edit_of(const Splice& splice) const;

 private:
  uint32_t end_of_line(size_t line) const;
  uint32_t units_of(char byte) const;

  std::string_view bytes_;
  mutable TextHabits habits_;
  std::vector<uint32_t> starts_;
};

bool is_position(const Json& position);
bool is_range(const Json& range);

}  // namespace arcsmith
