#include "formats/splices/keyed_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/diff.hpp"

namespace arcsmith {
namespace {

const Line* last_keyed_line(const KeyedLines& all, std::string_view key) {
  const auto found = std::find_if(all.lines.rbegin(), all.lines.rend(),
                                  [&](const Line& line) { return line.key.in(all.bytes) == key; });
  return found == all.lines.rend() ? nullptr : &*found;
}

Splice insert_keyed_lines(const KeyedLines& all, std::string_view key, std::string_view text) {
  const auto rank = std::ranges::find(all.order, key);
  const auto later = std::ranges::find_if(all.lines, [&](const Line& line) {
    return std::find(rank, all.order.end(), line.key.in(all.bytes)) != all.order.end();
  });
  const uint32_t offset =
      later == all.lines.end() ? all.end : std::min(later->whole.begin, all.end);
  std::string lines(all.lines.empty() ? "" : indent_at(all.bytes, all.lines.front().whole.begin));
  return insert_lines(all.bytes, offset, lines.append(text));
}

}  // namespace

Splices KeyedLines::put(std::string_view key, std::string_view value) const {
  const std::string spaced = value.empty() ? "" : fmt::format(" {}", value);
  const Line* line = last_keyed_line(*this, key);
  if (line == nullptr) return {insert_keyed_lines(*this, key, fmt::format("{}{}\n", key, spaced))};
  const bool spacing_works = !line->value.empty() && bytes[line->key.end] == ' ';
  if (spacing_works && line->value.in(bytes) == value) return {};
  if (spacing_works) return {{line->value, std::string(value)}};
  return {{{line->key.end, line->value.end}, spaced}};
}

Splices KeyedLines::put_text(std::string_view key, std::string_view closer,
                             std::string_view text) const {
  if (const Line* line = last_keyed_line(*this, key))
    return splices_for_lines(bytes, line->value, text);
  return {insert_keyed_lines(*this, key, fmt::format("{}\n{}{}\n", key, text, closer))};
}

Splices KeyedLines::remove(std::string_view key) const {
  Splices splices;
  for (const Line& line : lines) {
    if (line.key.in(bytes) == key) splices.push_back({line.whole, ""});
  }
  return splices;
}

}  // namespace arcsmith
