#include "file.hpp"

#include <algorithm>

#include "arc.hpp"
#include "face.hpp"
#include "file_limits.hpp"
#include "image.hpp"
#include "materials.hpp"
#include "side_files.hpp"
#include "text.hpp"
#include "trs.hpp"

namespace arcsmith {
namespace {

constexpr uint32_t kLineCountBlock = 4096;

std::string_view effect_of_carriage_returns(Format format) {
  if (format == Format::treasures) return "the server stops at this file";
  if (format == Format::map) return "the server refuses the map";
  if (format == Format::faces || format == Format::materials || format == Format::plain)
    return "the server takes the CR as part of each name";
  return "the server drops every object whose 'end' has one";
}

// What the parsers read past, but the server does not.
void report_encoding(std::string_view bytes, Format format, Parsed& parsed) {
  if (bytes.starts_with(kByteOrderMark)) {
    parsed.report("bad-whitespace", {0, 3},
                  "the file starts with a byte order mark, so the server misreads its first line; "
                  "save it without one");
  }
  if (const size_t cr = bytes.find('\r'); cr != std::string_view::npos) {
    const auto at = static_cast<uint32_t>(cr);
    const bool alone = bytes.substr(cr, 2) != "\r\n";
    parsed.report("bad-whitespace", {at, at + 1},
                  std::string(alone ? "a CR stands where a line should end in LF: "
                                    : "the line ends in CRLF: ")
                      .append(effect_of_carriage_returns(format))
                      .append("; save the file with LF line ends"));
  }
}

Parsed parse_syntax(std::string_view path, std::string_view bytes, Format format) {
  if (format == Format::plain) return parse_side_file(file_name_of(path), bytes);
  if (format == Format::treasures) return parse_treasures(bytes);
  if (format == Format::faces) return parse_faces(bytes);
  if (format == Format::materials) return parse_materials(bytes);
  if (format == Format::face_sets) return parse_face_sets(bytes);
  return parse_objects(bytes, format);
}

Parsed parse_within_limits(std::string_view path, std::string_view bytes, Format format) {
  if (const auto reason = reason_not_to_parse(bytes)) return {.problems = {*reason}};
  if (format == Format::plain && !is_side_file(file_name_of(path))) return {};
  Parsed parsed = parse_syntax(path, bytes, format);
  if (is_overfull(parsed)) return {.problems = {too_many_records()}};
  if (format != Format::face_sets) report_encoding(bytes, format, parsed);
  return parsed;
}

}  // namespace

std::optional<Format> format_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  if (name.ends_with(".png")) {
    return is_image_name(name) ? std::optional(Format::image) : std::nullopt;
  }
  if (name.ends_with(".arc") || path == "archetypes") return Format::archetypes;
  if (name.ends_with(".face") || path == "animations" || path == "faces") return Format::faces;
  if (name.ends_with(".trs") || path == "treasures") return Format::treasures;
  if (name.ends_with(".artifacts") || name == "artifacts") return Format::artifacts;
  if (name == "materials") return Format::materials;
  if (name == "image_info") return Format::face_sets;
  if (is_side_file(name) || name.ends_with(".LICENSE")) return Format::plain;
  return std::nullopt;
}

uint32_t hash_name(Kind kind, std::string_view name) {
  return static_cast<uint32_t>(std::hash<std::string_view>{}(name)) + static_cast<uint32_t>(kind);
}

File::File(Origin origin, Format format, std::string bytes)
    : origin_(std::move(origin)), format_(format), bytes_(std::move(bytes)) {
  if (format_ != Format::image) {
    parsed_ = std::make_unique<const Parsed>(parse_within_limits(path(), bytes_, format_));
    count_lines();
  }
  collect_definitions();
}

void File::count_lines() {
  int count = 0;
  for (uint32_t end = kLineCountBlock; end <= bytes_.size(); end += kLineCountBlock) {
    count += static_cast<int>(std::ranges::count(text({end - kLineCountBlock, end}), '\n'));
    line_breaks_.push_back(count);
  }
}

int File::line_number(Span span) const {
  const auto blocks =
      std::min(span.begin / kLineCountBlock, static_cast<uint32_t>(line_breaks_.size()));
  const uint32_t counted = blocks * kLineCountBlock;
  return (blocks > 0 ? line_breaks_[blocks - 1] : 0) +
         line_number_at(std::string_view(bytes_).substr(counted), span.begin - counted);
}

const Parsed& File::parsed() const {
  static const Parsed nothing;
  return parsed_ ? *parsed_ : nothing;
}

const Line* File::last_line(const std::vector<Line>& lines, std::string_view key) const {
  const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                  [&](const Line& line) { return text(line.key) == key; });
  return found == lines.rend() ? nullptr : &*found;
}

void File::collect_definitions() {
  const auto define = [&](Kind kind, std::string_view name, size_t record) {
    if (name.empty()) return;
    definitions_.push_back({name, hash_name(kind, name), static_cast<int>(record), kind});
  };
  const auto define_all = [&](Kind kind, const auto& records) {
    for (size_t i = 0; i < records.size(); ++i) define(kind, text(records[i].name), i);
  };
  if (format_ == Format::image) {
    const std::string_view name = file_name_of(path());
    define(Kind::image, name.substr(0, name.rfind('.')), 0);
    return;
  }
  const Parsed& found = parsed();
  for (size_t i = 0; i < found.objects.size(); ++i) {
    const Object& object = found.objects[i];
    if (object.role == Role::artifact) define(Kind::artifact, text(object.name), i);
    if (object.role <= Role::part) define(Kind::archetype, text(object.name), i);
  }
  define_all(Kind::animation, found.animations);
  define_all(Kind::face, found.faces);
  define_all(Kind::list, found.lists);
  define_all(Kind::material, found.materials);
}

}  // namespace arcsmith
