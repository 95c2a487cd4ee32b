#include <fmt/core.h>

#include <array>

#include "checks/rules/rules.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

// The name of an inline animation is that of its archetype, on another line.
Span span_of_definition(Kind kind, Record record) {
  return kind == Kind::animation ? first_line_of(*record.file, record.animation().whole)
                                 : span_of_name(kind, record);
}

std::array<std::string_view, 3> properties_of_face(Record face) {
  const auto value = [&](std::string_view key) {
    const Line* line = face.file->last_line(face.face().lines, key);
    return line != nullptr ? face.file->text(line->value) : std::string_view();
  };
  return {value("magicmap"), value("visibility"), value("is_floor")};
}

bool is_worth_reporting(Kind kind, Record earlier, Record later) {
  if (earlier.file->layer() != later.file->layer() || later.file->format() == Format::map)
    return false;
  if (kind == Kind::face) return properties_of_face(earlier) != properties_of_face(later);
  // Two inline animations of one name only follow from two archetypes of that name.
  return kind != Kind::animation || earlier.file->format() == Format::faces ||
         later.file->format() == Format::faces;
}

void report_redefinition(Findings& findings, Kind kind, std::string_view name, Record earlier,
                         Record later) {
  std::string place = earlier.file->path();
  if (kind != Kind::image) {
    place += fmt::format(":{}", earlier.file->line_number(span_of_definition(kind, earlier)));
  }
  std::string message = fmt::format("{} '{}' is defined again, which replaces the one at {}",
                                    kind_name(kind), name, place);
  if (kind == Kind::image) {
    findings.add_for_whole_file(later.file->origin(), std::move(message));
  } else {
    findings.add(*later.file, span_of_definition(kind, later), std::move(message));
  }
}

void check_duplicate_definition(const Survey& survey, Findings& findings) {
  for (const Kind kind :
       {Kind::archetype, Kind::list, Kind::animation, Kind::face, Kind::image, Kind::quest}) {
    for (const std::string_view name : survey.tree().redefined_names(kind)) {
      std::vector<Record> all = survey.tree().definitions(kind, name);
      if (kind == Kind::face)
        std::erase_if(all, [](Record face) { return face.face().is_smoothface_line(); });
      for (size_t i = 1; i < all.size(); ++i) {
        if (is_worth_reporting(kind, all[i], all[i - 1]))
          report_redefinition(findings, kind, name, all[i], all[i - 1]);
      }
    }
  }
}

}  // namespace

Rule duplicate_definition_rule() {
  return {
      .name = "duplicate-definition",
      .severity = Severity::warning,
      .fires_when =
          "Within one folder, an archetype, list, animation, image or quest is defined again, or a "
          "`face` "
          "block differs from the one before it for that face. Overriding a lower layer is fine.",
      .in_game = "The last one read replaces the other, without a word.",
      .check_tree = check_duplicate_definition};
}

}  // namespace arcsmith
