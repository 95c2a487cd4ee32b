#include "formats/face/face.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

class FaceParser {
 public:
  explicit FaceParser(std::string_view bytes) : bytes_(bytes), reader_(bytes) {}

  Parsed run() && {
    while (const auto line = reader_.next_significant()) {
      if (is_overfull(out_)) break;
      read_line(*line);
    }
    close_unclosed_face();
    return std::move(out_);
  }

 private:
  std::string_view text(Span span) const { return bytes_.substr(span.begin, span.size()); }

  // The server trims nothing, so blanks around a name make it another name.
  Span name_in(const TextLine& line, std::string_view written) {
    const std::string_view name = trim(written, kBlanks);
    if (name.size() != written.size()) {
      out_.report("bad-whitespace", line.whole,
                  fmt::format("the server takes the blanks around '{}' as part of the name", name));
    }
    return reader_.span_of(name);
  }

  void read_line(const TextLine& line) {
    const std::string_view key = line.text.substr(0, line.text.find(' '));
    const std::string_view rest = line.text.substr(std::min(key.size() + 1, line.text.size()));
    const Line read{line.whole, reader_.span_of(key), reader_.span_of(rest)};
    if (key == "face" && !rest.empty()) {
      close_unclosed_face();
      out_.faces.push_back({name_in(line, rest), line.whole, {}});
      in_face_ = true;
    } else if ((key == "animation" || key == "anim") && !rest.empty()) {
      read_animation(line, rest);
    } else if (in_face_ && line.text.starts_with("end")) {
      close_face(line);
    } else if (in_face_ && is_property(key)) {
      out_.faces.back().lines.push_back(read);
    } else if (const auto names = words_of(rest); key == "smoothface" && names.size() == 2) {
      const Line smooth{line.whole, read.key, reader_.span_of(names[1])};
      out_.faces.push_back({reader_.span_of(names[0]), line.whole, {smooth}});
    } else {
      if (in_face_ || !std::exchange(in_stray_run_, true)) {
        out_.report(
            "stray-line", line.whole,
            fmt::format("'{}' {}; the server ignores the line", first_word(line.text),
                        is_key_in_capitals(key) ? "must be in lower case" : "means nothing here"));
      }
      return;
    }
    in_stray_run_ = false;
  }

  // "color_fg" and "color_bg" are keys of 2005.
  static bool is_property(std::string_view key) {
    return key == "magicmap" || key == "visibility" || key == "is_floor" || key == "smoothface" ||
           key == "color_fg" || key == "color_bg";
  }

  static bool is_key_in_capitals(std::string_view key) {
    const std::string lower = to_lower(key);
    return lower != key && (lower == "face" || lower == "animation" || is_property(lower));
  }

  void close_face(const TextLine& end) {
    FaceBlock& face = out_.faces.back();
    if (!out_.animations.empty() && out_.animations.back().whole.begin > face.whole.begin) {
      out_.report("unclosed-block", face.whole,
                  fmt::format("an animation starts before the 'end' of face '{}'; it works, but "
                              "the server logs an error",
                              text(face.name)),
                  Severity::warning);
    }
    face.whole.end = end.whole.end;
    in_face_ = false;
  }

  void close_unclosed_face() {
    if (!std::exchange(in_face_, false)) return;
    const FaceBlock& face = out_.faces.back();
    out_.report("unclosed-block", face.whole,
                fmt::format("face '{}' has no 'end', so the server drops it", text(face.name)));
  }

  // Reports the lines of blanks up to the next line that is neither empty nor a comment.
  void report_lines_of_blanks(LineReader reader) {
    for (auto line = reader.next(); line && (line->is_empty() || line->is_comment());
         line = reader.next()) {
      if (line->text.empty() || line->is_comment()) continue;
      out_.report("bad-whitespace", line->whole,
                  "the server takes a line of blanks in an animation as a frame");
    }
  }

  void read_animation(const TextLine& opening, std::string_view name) {
    Animation& animation = out_.animations.emplace_back();
    animation.name = name_in(opening, name);
    animation.whole = opening.whole;
    for (LineReader before = reader_; const auto line = reader_.next_significant();
         before = reader_) {
      if (line->text.starts_with("animation ") || line->text.starts_with("face ") ||
          line->text == "end") {
        reader_ = before;
        break;
      }
      report_lines_of_blanks(before);
      animation.whole.end = line->whole.end;
      if (line->text.starts_with("mina")) return;
      if (!line->text.starts_with("facings")) name_in(*line, line->text);
      add_animation_line(animation, line->text, reader_);
    }
    out_.report(
        "unclosed-block", opening.whole,
        fmt::format("animation '{}' has no 'mina', so the server drops it", text(animation.name)));
  }

  std::string_view bytes_;
  LineReader reader_;
  Parsed out_;
  bool in_face_ = false;
  bool in_stray_run_ = false;
};

}  // namespace

Parsed parse_faces(std::string_view bytes) { return FaceParser(bytes).run(); }

void add_picture_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.animations); ++index) {
    const Animation& animation = parsed.animations[index];
    const Reference here{
        .holder_kind = Kind::animation, .holder = index, .holder_name = animation.name.in(bytes)};
    for (const Span frame : animation.frames)
      found.push_back(here.to(Kind::face, frame.in(bytes), "frame"));
  }
  for (int index = 0; index <= last_index(parsed.faces); ++index) {
    const FaceBlock& block = parsed.faces[index];
    const Reference here{
        .holder_kind = Kind::face, .holder = index, .holder_name = block.name.in(bytes)};
    if (block.is_smoothface_line())
      found.push_back(here.to(Kind::face, here.holder_name, "smoothface"));
    for (const Line& line : block.lines) {
      if (line.key.in(bytes) == "smoothface")
        found.push_back(here.to(Kind::face, line.value.in(bytes), "smoothface"));
    }
  }
}

void add_animation_line(Animation& animation, std::string_view text, const LineReader& file) {
  constexpr std::string_view kFacings = "facings";
  if (text.starts_with(kFacings)) {
    const int64_t facings = Width{8, false}.wrap(read_integer(text.substr(kFacings.size())));
    animation.facings = std::max(static_cast<int>(facings), 1);
  } else {
    animation.frames.push_back(file.span_of(trim(text, kBlanks)));
  }
}

}  // namespace arcsmith
