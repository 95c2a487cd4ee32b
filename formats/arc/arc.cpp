#include "formats/arc/arc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/face/face.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

bool is_artifact_opening(std::string_view text) { return first_word(text) == "Allowed"; }

class ObjectParser {
  using Is = ArcLine::Is;

 public:
  ObjectParser(std::string_view bytes, Format format)
      : bytes_(bytes), format_(format), reader_(bytes) {}

  [[gnu::flatten]] Parsed run(std::span<const Span> stretches) && {
    const bool can_overfill = bytes_.size() > kMaxRecordsInFile;
    if (format_ == Format::map) out_.objects.reserve(stretches.size());
    for (const Span stretch : stretches) {
      reader_.seek(std::max(stretch.begin, reader_.offset()));
      report_non_ascii(reader_, stretch.end);
      while (reader_.offset() < stretch.end) {
        if (can_overfill && is_overfull(out_)) return std::move(out_);
        const TextLine line = *reader_.next();
        if (!line.is_empty() && !line.is_comment()) read_line(line);
      }
    }
    close_unclosed();
    if (!header_.empty()) {
      out_.report("unclosed-block", header_.front().whole,
                  "no 'Object' follows this header, so it makes no artifact");
    }
    return std::move(out_);
  }

 private:
  std::string_view text(Span span) const { return bytes_.substr(span.begin, span.size()); }
  Object& current() { return out_.objects[open_.back()]; }

  // An artifact's "Object" line is part of its header: it may be indented, and nothing is trimmed.
  ArcLine split(const TextLine& line) const {
    if (format_ != Format::artifacts) return split_arc_line(line.text);
    constexpr std::string_view kOpening = "Object ";
    const std::string_view header = open_.empty() ? trim_left(line.text, " ") : line.text;
    if (!header.starts_with(kOpening))
      return split_arc_line(open_.empty() ? trim_left(header) : header);
    ArcLine parts = split_arc_line(header);
    parts.value = header.substr(kOpening.size());
    return parts;
  }

  void read_line(const TextLine& line) {
    const ArcLine parts = split(line);
    if (format_ == Format::artifacts && read_artifact_header(line, parts)) return;
    if (parts.is == Is::nothing) return;
    if (parts.is == Is::object && format_ != Format::map) {
      open_definition(line, parts);
    } else if (parts.is == Is::arch && (!open_.empty() || format_ == Format::map)) {
      open_copy(line, parts);
    } else if (parts.is == Is::more) {
      more_ = line.whole;
      return;
    } else if (parts.is == Is::end) {
      close(line);
    } else {
      read_field(line, parts);
    }
    last_read_ = reader_.offset();
  }

  // True if the line was outside any object and is dealt with.
  bool read_artifact_header(const TextLine& line, const ArcLine& parts) {
    if (is_artifact_opening(line.text)) close_unclosed();
    if (!open_.empty() || parts.is == Is::nothing) return false;
    const bool is_known = parts.key == "Allowed" || parts.key == "chance" ||
                          parts.key == "difficulty" || parts.is == Is::object;
    if (is_known) {
      report_header_slip(line, parts);
    } else {
      report_stray(line, "is not 'Allowed', 'chance', 'difficulty' or an 'Object' line");
    }
    if (parts.is == Is::object) return false;
    if (is_known && (parts.key == "Allowed" || !header_.empty() || in_stray_run_))
      header_.push_back({line.whole, reader_.span_of(parts.key), reader_.span_of(parts.value)});
    return true;
  }

  [[gnu::noinline]] void report_header_slip(const TextLine& line, const ArcLine& parts) {
    const auto report = [&](std::string_view rule, std::string_view what) {
      out_.report(rule, line.whole, fmt::format("'{}' {}", parts.key, what));
    };
    const std::string_view unindented = trim_left(line.text, " ");
    if (unindented.starts_with('\t')) {
      report("bad-whitespace", "is indented with a tab, so the server ignores the line");
    } else if (parts.is == Is::object && parts.key != "Object") {
      report("stray-line", "must be written 'Object' here; the server loses the artifact");
    } else if (parts.value.empty() && parts.is != Is::object) {
      report("bad-value", parts.key == "Allowed"
                              ? "needs 'all' or names after it; without them the server crashes"
                              : "has no value, so the server takes the last number that it read");
    } else if (parts.key == "Allowed") {
      if (unindented[parts.key.size()] == '\t' ||
          parts.value.find('\t') != std::string_view::npos ||
          trim_right(unindented, " ").ends_with('\t'))
        report("bad-whitespace", "has a tab, which misleads or crashes the server; use spaces");
    } else if (header_.empty() && !in_stray_run_) {
      report("stray-line", parts.is == Is::object
                               ? "has no 'Allowed' line before it, so the server loses the artifact"
                               : "comes before 'Allowed', so the server ignores the line");
      in_stray_run_ = true;
    }
  }

  Object& open(Role role, const TextLine& line, const ArcLine& parts) {
    Object& object = out_.objects.emplace_back();
    object.role = role;
    object.opening = line.whole;
    object.name = reader_.span_of(name_meant_by(line, parts));
    object.lines.reserve(format_ == Format::map ? 4 : 16);
    open_.push_back(last_index(out_.objects));
    in_stray_run_ = false;
    return object;
  }

  std::string_view name_meant_by(const TextLine& line, const ArcLine& parts) {
    const std::string_view name = trim(trim(line.text).substr(parts.key.size()));
    if (!name.empty() && name == trim(parts.value, " ")) {
      if (name != parts.value) {
        out_.report(
            "bad-whitespace", line.whole,
            fmt::format("the server takes the blanks around '{}' as part of the name", name),
            Severity::warning);
      }
      return parts.value;
    }
    out_.report(
        "bad-whitespace", line.whole,
        fmt::format(
            "the server misreads the name after '{}'; it needs one space before it and no tab",
            parts.key));
    return name;
  }

  void open_definition(const TextLine& line, const ArcLine& parts) {
    close_unclosed();
    Object& object = open(format_ == Format::artifacts ? Role::artifact : Role::head, line, parts);
    object.header = std::exchange(header_, {});
    // The server hands the fields between two objects to the second.
    object.lines.insert(object.lines.end(), strays_.begin(), strays_.end());
    strays_.clear();
  }

  void open_copy(const TextLine& line, const ArcLine& parts) {
    if (open_.empty()) {
      open(Role::map_object, line, parts);
      return;
    }
    // Objects nested too deep are kept apart, so nothing that walks inventories recurses far.
    const bool too_deep = open_.size() > kMaxInventoryDepth;
    const int holder = too_deep ? kNoRecord : open_.back();
    if (open_.size() == kMaxInventoryDepth + 1) {
      out_.report("stray-line", line.whole,
                  fmt::format("inventories nest at most {} deep", kMaxInventoryDepth));
    }
    open(Role::item, line, parts).owner = holder;
    if (!too_deep) out_.objects[holder].items.push_back(open_.back());
  }

  void close(const TextLine& line) {
    if (open_.empty()) {
      report_stray(line, "closes nothing: no object is open");
      // The server makes a nameless archetype of the stray lines, so the next object does not get
      // them.
      strays_.clear();
      more_ = {};
      return;
    }
    if (!text(line.whole).ends_with('\n')) {
      out_.report("missing-final-newline", line.whole,
                  fmt::format("the last 'end' has no line break after it, so the server drops '{}'",
                              text(current().name)));
    }
    finish(line.whole);
  }

  [[gnu::noinline]] void close_unclosed() {
    if (open_.empty()) return;
    const bool explained = indented_end_ > current().opening.begin;
    if (!explained) {
      out_.report("unclosed-block", current().opening,
                  fmt::format("'{}' has no 'end', so the server loses it", text(current().name)));
    }
    while (!open_.empty()) finish({last_read_, last_read_});
  }

  void finish(Span closing) {
    const int index = open_.back();
    Object& object = current();
    object.closing = closing;
    open_.pop_back();
    if (object.role != Role::head) return;
    const bool is_part = !more_.empty() && more_.begin < closing.begin;
    if (is_part && head_ != kNoRecord) {
      object.role = Role::part;
      object.owner = head_;
      out_.objects[head_].parts.push_back(index);
    } else {
      head_ = index;
      if (is_part) {
        out_.report("stray-line", more_, "'More' comes before any object, which stops the server");
      }
    }
    if (is_part) more_ = {};
  }

  void read_field(const TextLine& line, const ArcLine& parts) {
    if (open_.empty() && format_ == Format::map && parts.indented && parts.key == "arch") {
      out_.report("bad-whitespace", line.whole,
                  "'arch' is indented, so the server does not recognise it");
      in_stray_run_ = true;
    } else if (open_.empty()) {
      report_stray(line, "stands outside any object; the server gives it to the next one");
    } else {
      report_misreading(line, parts);
    }
    if (parts.is == Is::bad_body_slot || parts.is == Is::arch || parts.is == Is::object) return;
    Line read{line.whole, reader_.span_of(parts.key), reader_.span_of(parts.value),
              parts.is == Is::pair ? nullptr : parts.field};
    if (parts.is == Is::text_block || parts.is == Is::inline_animation) read_block(read);
    if (parts.is == Is::inline_animation && !open_.empty()) add_inline_animation(read);
    (open_.empty() ? strays_ : current().lines).push_back(read);
  }

  bool ends_definition(LineReader after_end) const {
    const auto next = after_end.next_significant();
    if (!next) return true;
    const Is is = split_arc_line(next->text).is;
    return is == Is::more || is == (format_ == Format::map ? Is::arch : Is::object) ||
           is_artifact_opening(next->text);
  }

  // All is text up to the closing word, as it is to the server, unless that word is plainly another
  // block's. The block is then taken to stop where its object seems to end.
  [[gnu::noinline]] void read_block(Line& block) {
    const std::string_view key = text(block.key);
    const std::string_view closer = closing_word_of(key);
    const Span opening = block.whole;
    std::optional<LineReader> first_end;
    std::optional<LineReader> last_of_object;
    for (LineReader before = reader_; const auto line = reader_.next(); before = reader_) {
      if (is_keyword_line(line->text, closer)) {
        block.value = {opening.end, line->whole.begin};
        block.whole.end = line->whole.end;
        return;
      }
      if (first_end && is_keyword_line(line->text, key)) break;
      if (!is_keyword_line(line->text, "end")) continue;
      if (!first_end) first_end = before;
      if (!last_of_object && ends_definition(reader_)) last_of_object = before;
      if (last_of_object && closer == "mina") break;
    }
    if (first_end) reader_ = last_of_object.value_or(*first_end);
    block.value = {opening.end, reader_.offset()};
    block.whole.end = reader_.offset();
    out_.report(closer == "mina" ? "unclosed-block" : "unclosed-text", opening,
                fmt::format("'{}' has no '{}', so the object is lost or swallows the next one", key,
                            closer));
  }

  [[gnu::noinline]] void add_inline_animation(const Line& block) {
    Animation& animation = out_.animations.emplace_back();
    animation.name = current().name;
    animation.whole = block.whole;
    LineReader body(text(block.value));
    while (const auto line = body.next_significant()) {
      add_animation_line(animation, line->text, reader_);
    }
    current().inline_animation = last_index(out_.animations);
  }

  [[gnu::noinline]] void report_stray(const TextLine& line, std::string_view what) {
    if (std::exchange(in_stray_run_, true)) return;
    out_.report("stray-line", line.whole, fmt::format("'{}' {}", first_word(line.text), what));
  }

  void report_misreading(const TextLine& line, const ArcLine& parts) {
    const auto report = [&](std::string_view rule, std::string_view what) {
      out_.report(rule, line.whole, fmt::format("'{}' {}", parts.key, what));
    };
    if (parts.is == Is::bad_body_slot) {
      out_.report("misspelt-key", line.whole,
                  fmt::format("'{}' is no body slot, so the server drops the line", parts.key),
                  Severity::warning);
    } else if (parts.is == Is::object) {
      report("stray-line", "has no place in a map, whose objects start with 'arch'");
    } else if (parts.field == nullptr) {
      if (is_keyword_line(line.text, "endmsg") || is_keyword_line(line.text, "endlore")) {
        report("stray-line", "closes nothing: no text is open");
      }
    } else if (parts.indented && parts.field->built_in()) {
      report("bad-whitespace", "is indented, so the server does not recognise it");
      if (parts.field->key == "end") indented_end_ = line.whole.begin;
    } else if (parts.is == Is::field && line.text[parts.key.size()] == '\t' &&
               parts.value != trim(line.text.substr(parts.key.size()))) {
      report("bad-whitespace", "has a tab before its value, where the server needs a space");
    } else if (parts.is == Is::field && parts.value.size() != trim(parts.value, "\t").size() &&
               (parts.field->is_text() || parts.field->kind == ValueKind::movement)) {
      report("bad-whitespace", "has a tab beside its value, which the server takes as part of it");
    }
  }

  void report_non_ascii(LineReader all, uint32_t end) {
    if (is_ascii(text({all.offset(), std::max(end, all.offset())}))) return;
    while (all.offset() < end) {
      const auto line = all.next();
      if (line->is_comment() || is_ascii(line->text) || is_overfull(out_)) continue;
      out_.report("non-ascii", line->whole,
                  "the line holds a byte above 127; the server may drop or split it",
                  Severity::warning);
    }
  }

  std::string_view bytes_;
  Format format_;
  LineReader reader_;
  Parsed out_;
  std::vector<int> open_;  // Outermost first.
  std::vector<Line> header_;
  std::vector<Line> strays_;
  int head_ = kNoRecord;
  Span more_;  // A "More" that no object has answered yet.
  uint32_t last_read_ = 0;
  uint32_t indented_end_ = 0;
  bool in_stray_run_ = false;
};

}  // namespace

Parsed parse_objects(std::string_view bytes, Format format, std::span<const Span> stretches) {
  return ObjectParser(bytes, format).run(stretches);
}

}  // namespace arcsmith
