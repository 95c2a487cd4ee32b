#include "formats/splices/face_edit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kFacingsWord = "facings";

TextLine last_line_of(const File& file, Span whole) { return line_at(file.bytes(), whole.end - 1); }

std::vector<TextLine> facings_lines(const File& file, const Animation& animation) {
  std::vector<TextLine> lines;
  for (uint32_t at = line_at(file.bytes(), animation.whole.begin).whole.end;
       at < animation.whole.end;) {
    const TextLine line = line_at(file.bytes(), at);
    if (trim_left(line.text).starts_with(kFacingsWord)) lines.push_back(line);
    at = line.whole.end;
  }
  return lines;
}

}  // namespace

Result<> check_frame_name(std::string_view face) {
  const bool is_word =
      !face.empty() && !face.starts_with('#') && face != "end" &&
      std::ranges::none_of(face, [](char c) { return (c >= 0 && c <= ' ') || c == 127; });
  if (!is_word) return Error{fmt::format("'{}' cannot be the name of a face", face)};
  for (const std::string_view keyword : {std::string_view("mina"), kFacingsWord}) {
    if (!face.starts_with(keyword)) continue;
    return Error{
        fmt::format("the server reads a frame named '{}' as its keyword '{}'", face, keyword)};
  }
  return {};
}

Result<> check_frame_count(int count) {
  if (count == 0) return Error{"an animation needs at least one frame"};
  if (count <= kMaxFrames) return {};
  return Error{
      fmt::format("that makes {} frames, and the server takes at most {}", count, kMaxFrames)};
}

Result<> check_frames(const std::vector<std::string>& frames) {
  if (Result<> fits = check_frame_count(static_cast<int>(frames.size())); !fits) return fits;

  for (const std::string& frame : frames) {
    if (Result<> usable = check_frame_name(frame); !usable) return usable;
  }
  return {};
}

bool is_closed(const File& file, const Animation& animation) {
  return trim_left(last_line_of(file, animation.whole).text).starts_with("mina");
}

Splice insert_frame(const File& file, const Animation& animation, size_t index, bool after,
                    std::string_view face) {
  const Span line = line_at(file.bytes(), animation.frames[index].begin).whole;
  return insert_lines(file.bytes(), after ? line.end : line.begin,
                      fmt::format("{}{}\n", indent_at(file.bytes(), line.begin), face));
}

Splice remove_frame(const File& file, const Animation& animation, size_t index) {
  return {line_at(file.bytes(), animation.frames[index].begin).whole, ""};
}

Splices put_frames(const File& file, const Animation& animation,
                   const std::vector<std::string>& frames) {
  const std::vector<Span>& old = animation.frames;
  Splices splices;
  for (size_t index = 0; index < std::max(old.size(), frames.size()); ++index) {
    if (index >= frames.size()) {
      splices.push_back(remove_frame(file, animation, index));
    } else if (old.empty()) {
      splices.push_back(insert_lines(file.bytes(), last_line_of(file, animation.whole).whole.begin,
                                     frames[index] + "\n"));
    } else if (index >= old.size()) {
      splices.push_back(insert_frame(file, animation, old.size() - 1, true, frames[index]));
    } else if (file.text(old[index]) != frames[index]) {
      splices.push_back({old[index], frames[index]});
    }
  }
  return splices;
}

Splices put_facings(const File& file, const Animation& animation, int facings) {
  if (facings == animation.facings) return {};
  const std::vector<TextLine> lines = facings_lines(file, animation);
  Splices splices;
  if (facings == 1) {
    for (const TextLine& line : lines) splices.push_back({line.whole, ""});
  } else if (lines.empty()) {
    splices.push_back(insert_lines(file.bytes(),
                                   line_at(file.bytes(), animation.whole.begin).whole.end,
                                   fmt::format("{} {}\n", kFacingsWord, facings)));
  } else {
    const std::string_view old = trim(trim_left(lines.back().text).substr(kFacingsWord.size()));
    splices.push_back({file.span_of(old), fmt::format("{}{}", old.empty() ? " " : "", facings)});
  }
  return splices;
}

Splices put_face_line(const File& file, const FaceBlock& block, std::string_view key,
                      std::string_view value) {
  const Line* line = file.last_line(block.lines, key);
  if (line == nullptr) {
    return {insert_lines(file.bytes(), last_line_of(file, block.whole).whole.begin,
                         fmt::format("{} {}\n", key, value))};
  }
  const bool lacks_space = line->value.begin == line->key.end;
  return {{line->value, fmt::format("{}{}", lacks_space ? " " : "", value)}};
}

}  // namespace arcsmith
