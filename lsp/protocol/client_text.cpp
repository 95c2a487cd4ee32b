#include "lsp/protocol/client_text.hpp"

#include <algorithm>
#include <string>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arcsmith {

ClientText::ClientText(std::string_view bytes, TextHabits habits)
    : bytes_(bytes), habits_(habits), starts_{habits.hides_mark ? LineReader(bytes).offset() : 0} {
  const char* text = bytes.data();
  const auto size = static_cast<uint32_t>(bytes.size());
  for (uint32_t next = 1; next <= size; ++next) {
    if (text[next - 1] == '\n' || (text[next - 1] == '\r' && (next == size || text[next] != '\n')))
      starts_.push_back(next);
  }
}

uint32_t ClientText::end_of_line(size_t line) const {
  if (line + 1 == starts_.size()) return static_cast<uint32_t>(bytes_.size());
  return starts_[line + 1] - (bytes_.substr(0, starts_[line + 1]).ends_with("\r\n") ? 2 : 1);
}

// The first byte of a character counts for all of it.
uint32_t ClientText::units_of(char byte) const {
  const auto code = static_cast<unsigned char>(byte);
  if (code < 0x80) return 1;
  if (!habits_.is_latin1) habits_.is_latin1 = !is_utf8(bytes_);
  if (*habits_.is_latin1) return 1;
  if (code < 0xC0) return 0;
  return code < 0xF0 ? 1 : 2;
}

uint32_t ClientText::offset_of(const Json& position) const {
  const auto line = static_cast<size_t>(position.get("line").integer().value_or(0));
  if (line >= starts_.size()) return static_cast<uint32_t>(bytes_.size());
  int64_t left = position.get("character").integer().value_or(0);
  uint32_t offset = starts_[line];
  for (const uint32_t end = end_of_line(line); offset < end; ++offset) {
    left -= units_of(bytes_[offset]);
    if (left < 0) break;
  }
  return offset;
}

Span ClientText::span_of(const Json& range) const {
  const uint32_t start = offset_of(range.get("start"));
  const uint32_t end = offset_of(range.get("end"));
  return {std::min(start, end), std::max(start, end)};
}

ClientText::Place ClientText::place_of(uint32_t offset) const {
  const auto next = std::upper_bound(starts_.begin() + 1, starts_.end(), offset);
  Place place{static_cast<uint32_t>(next - starts_.begin() - 1)};
  const uint32_t end = std::min(offset, end_of_line(place.line));
  for (uint32_t at = starts_[place.line]; at < end; ++at) place.character += units_of(bytes_[at]);
  return place;
}

Json ClientText::position_of(uint32_t offset) const {
  const Place place = place_of(offset);
  return Json::object().set("line", place.line).set("character", place.character);
}

Json ClientText::range_of(Span span) const {
  return Json::object().set("start", position_of(span.begin)).set("end", position_of(span.end));
}

std::optional<Json> ClientText::edit_of(const Splice& splice) const {
  std::string_view text = splice.bytes;
  if (splice.span.begin < starts_.front() && text.starts_with(kByteOrderMark))
    text.remove_prefix(kByteOrderMark.size());
  if (text.empty() && place_of(splice.span.begin) == place_of(splice.span.end)) return std::nullopt;
  return Json::object()
      .set("range", range_of(splice.span))
      .set("newText", habits_.hides_crs ? replace_all(text, "\r\n", "\n") : std::string(text));
}

bool is_position(const Json& position) {
  return position.get("line").integer() >= 0 && position.get("character").integer() >= 0;
}

bool is_range(const Json& range) {
  return is_position(range.get("start")) && is_position(range.get("end"));
}

}  // namespace arcsmith
