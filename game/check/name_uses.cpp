#include "name_uses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "archetypes.hpp"
#include "name_choices.hpp"
#include "object_types.hpp"
#include "text.hpp"
#include "treasure_entry.hpp"

namespace arcsmith {
namespace {

// The "race" of such a spell is the list of the races that the dead may come back as.
constexpr int64_t kRaiseDeadSpell = 1;

}  // namespace

void add_name_uses(const Subject& object, NameUses& uses) {
  const File& file = object.file();
  if (is_copy_of_archetype(object.object()) && !object.name().empty())
    uses.push_back({&file, object.object().name, "arch", Kind::archetype});
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || !setting.field->names || setting.value.empty()) continue;
    const Field& field = *setting.field;
    if (field.names == Kind::material) continue;
    if (setting.is("smoothface")) {
      for (const std::string_view face : words_of(setting.value))
        uses.push_back({&file, LineReader(file.bytes()).span_of(face), setting.key, Kind::face});
    } else if (!means_no_name(field, setting.value) && !field.key.ends_with('*')) {
      uses.push_back(
          {&file, setting.value_span, field.key, *field.names, field.storage == Storage::pair});
    }
  }
  if (object.type() == object_type::kSpell && object.number("subtype") == kRaiseDeadSpell) {
    if (const Setting* race = object.find("race"))
      uses.push_back({&file, race->value_span, "race", Kind::list, true});
  }
}

void add_name_uses(const ListEntry& entry, NameUses& uses) {
  const auto add = [&](std::string_view key, Kind kind) {
    const Line* line = entry.find(key);
    if (line != nullptr && (kind != Kind::list || entry.file().text(line->value) != kNoList))
      uses.push_back({&entry.file(), line->value, key, kind, false, entry.list_name()});
  };
  add("arch", Kind::archetype);
  add("list", Kind::list);
  add("artifact", Kind::artifact);
}

void add_name_uses(const File& file, const Animation& animation, NameUses& uses) {
  for (const Span frame : animation.frames) uses.push_back({&file, frame, "frame", Kind::face});
}

void add_name_uses(const File& file, const FaceBlock& block, NameUses& uses) {
  if (block.is_smoothface_line()) uses.push_back({&file, block.name, "smoothface", Kind::face});
  for (const Line& line : block.lines) {
    if (file.text(line.key) == "smoothface")
      uses.push_back({&file, line.value, "smoothface", Kind::face});
  }
}

void report_undefined(Findings& findings, const NameUse& use, std::optional<std::string> guess) {
  // In a list, a name is one word.
  if (guess && !use.from_list.empty() && first_word(*guess) != *guess) guess.reset();
  findings
      .add(*use.file, use.span, fmt::format("no {} is named '{}'", kind_name(use.kind), use.name()))
      .as(use.is_late ? Severity::warning : Severity::error)
      .in_game(use.is_late ? kEffectOfLateName : "")
      .suggest(use.span, guess);
}

}  // namespace arcsmith
