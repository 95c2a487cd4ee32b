#include "formats/splices/arc_edit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diff.hpp"
#include "base/text.hpp"
#include "formats/arc/arc_line.hpp"

namespace arcsmith {
namespace {

bool is_block_key(std::string_view key) {
  const Field* field = schema().find(key);
  return field != nullptr && field->kind == ValueKind::block;
}

bool is_block(const Line& line) {
  return line.field != nullptr && line.field->kind == ValueKind::block;
}

std::string with_final_newline(std::string_view text) {
  return std::string(text).append(text.empty() || text.ends_with('\n') ? "" : "\n");
}

std::string new_line_text(std::string_view key, std::string_view value) {
  if (!is_block_key(key)) return fmt::format("{} {}\n", key, value);
  return fmt::format("{}\n{}{}\n", key, with_final_newline(value), closing_word_of(key));
}

uint32_t place_for_new_line(const File& file, const Object& object, std::string_view key) {
  const std::string_view family = key.substr(0, key.find('_') + 1);
  uint32_t place = last_place_in(file, object);
  if (family != "resist_" && family != "body_" && family != "move_") return place;
  for (const Line& line : object.lines) {
    const bool inside = line.whole.begin > object.opening.begin;
    if (inside && line.field && line.field->key.starts_with(family)) {
      place = file.text(line.whole).ends_with('\n') ? line.whole.end : place;
    }
  }
  return place;
}

// From the end of the key to the end of the line's text.
Span span_after_key(const File& file, const Line& line) {
  const TextLine whole = line_at(file.bytes(), line.key.begin);
  return {line.key.end, whole.whole.begin + static_cast<uint32_t>(whole.text.size())};
}

Splices replace_value(const File& file, const Line& line, std::string_view value) {
  if (is_block(line)) {
    return splices_for_lines(file.bytes(), line.value, with_final_newline(value));
  }
  const Span after_key = span_after_key(file, line);
  const std::string_view rest = file.text(after_key);
  const std::string_view old_value = trim(rest, kBlanks);
  const auto begin = after_key.begin + static_cast<uint32_t>(old_value.data() - rest.data());
  const Span old_span{begin, begin + static_cast<uint32_t>(old_value.size())};
  // The spacing stays, unless the server would misread the new value with it.
  const bool is_number = line.field != nullptr && !line.field->is_text() && !line.field->is_mask();
  const bool spacing_works = line.value == old_span || (is_number && line.value.contains(begin));
  Splices splices;
  if (spacing_works && !old_value.empty()) {
    splices.push_back({old_span, std::string(value)});
  } else {
    splices.push_back({after_key, fmt::format(" {}", value)});
  }
  const Field* field = schema().find(file.text(line.key));
  if (field != nullptr && field->built_in() && line.key.begin > line.whole.begin) {
    splices.push_back({{line.whole.begin, line.key.begin}, ""});
  }
  return splices;
}

bool holds_unclear_end(const File& file, const Object& object) {
  return !has_clear_end(object) || std::ranges::any_of(object.items, [&](int item) {
    return holds_unclear_end(file, file.parsed().objects[item]);
  });
}

}  // namespace

[[gnu::flatten]] std::vector<const Line*> lines_with_key(const File& file, const Object& object,
                                                         std::string_view key) {
  const Field* field = schema().find(key);
  const bool any_case = field != nullptr && field->storage != Storage::pair;
  const bool block = field != nullptr && field->kind == ValueKind::block;
  std::vector<const Line*> lines;
  for (const Line& line : object.lines) {
    const std::string_view written = file.text(line.key);
    if (block != is_block(line)) continue;
    if (any_case ? equal_ignoring_case(written, key) : written == key) lines.push_back(&line);
  }
  return lines;
}

const Line* find_line(const File& file, const Object& object, std::string_view key) {
  const std::vector<const Line*> lines = lines_with_key(file, object, key);
  return lines.empty() ? nullptr : lines.back();
}

std::string written_value(const File& file, const Line& line) {
  if (is_block(line)) return replace_all(file.text(line.value), "\r\n", "\n");
  return std::string(trim(file.text(span_after_key(file, line)), kBlanks));
}

std::optional<std::string> written_value_of(const File& file, const Object& object,
                                            std::string_view key) {
  const Line* line = find_line(file, object, key);
  return line != nullptr ? std::optional(written_value(file, *line)) : std::nullopt;
}

const Line* unclosed_block_of(const Object& object) {
  for (const Line& line : object.lines) {
    if (is_block(line) && line.whole.end == line.value.end) return &line;
  }
  return nullptr;
}

bool has_clear_end(const Object& object) {
  return !object.closing.empty() && unclosed_block_of(object) == nullptr;
}

uint32_t last_place_in(const File& file, const Object& object) {
  // What is never closed would swallow a line that came after it.
  if (const Line* block = unclosed_block_of(object)) return block->whole.begin;
  for (const int index : object.items) {
    const Object& item = file.parsed().objects[index];
    if (holds_unclear_end(file, item)) return item.opening.begin;
  }
  return object.closing.begin;
}

Splices put_line(const File& file, const Object& object, std::string_view key,
                 std::string_view value) {
  if (const Line* line = find_line(file, object, key)) return replace_value(file, *line, value);
  return {
      insert_lines(file.bytes(), place_for_new_line(file, object, key), new_line_text(key, value))};
}

Splices put_line_last(const File& file, const Object& object, std::string_view key,
                      std::string_view value) {
  Splices splices = remove_lines(file, object, key);
  splices.push_back(
      insert_lines(file.bytes(), last_place_in(file, object), new_line_text(key, value)));
  return splices;
}

Splices remove_lines(const File& file, const Object& object, std::string_view key) {
  Splices splices;
  for (const Line* line : lines_with_key(file, object, key)) splices.push_back({line->whole, ""});
  return splices;
}

}  // namespace arcsmith
