#include "name_uses.hpp"

#include <fmt/core.h>

#include "name_choices.hpp"
#include "object_types.hpp"
#include "text.hpp"
#include "treasure_entry.hpp"

namespace arcsmith {
namespace {

// The "race" of such a spell is the list of the races that the dead may come back as.
constexpr int64_t kRaiseDeadSpell = 1;

}  // namespace

void NameUses::read(const Subject& object) {
  const File& file = object.file();
  if (object.object().role == Role::item && !object.name().empty()) {
    uses_[Kind::archetype].push_back({&file, object.object().name, "arch"});
  }
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || !setting.field->names || setting.value.empty()) continue;
    std::vector<NameUse>& uses = uses_[*setting.field->names];
    if (setting.is("smoothface")) {
      for (const std::string_view face : words_of(setting.value))
        uses.push_back({&file, LineReader(file.bytes()).span_of(face), setting.key});
    } else if (!means_no_name(*setting.field, setting.value)) {
      uses.push_back(
          {&file, setting.value_span, setting.field->key, setting.field->storage == Storage::pair});
    }
  }
  if (object.type() == object_type::kSpell && object.number("subtype") == kRaiseDeadSpell) {
    if (const Setting* race = object.find("race"))
      uses_[Kind::list].push_back({&file, race->value_span, "race", true});
  }
}

void NameUses::read(const ListEntry& entry) {
  if (const Line* line = entry.find("arch"))
    uses_[Kind::archetype].push_back(
        {&entry.file(), line->value, "arch", false, entry.list_name()});
  if (const Line* line = entry.find("list"); line != nullptr && entry.text("list") != kNoList) {
    uses_[Kind::list].push_back({&entry.file(), line->value, "list", false, entry.list_name()});
  }
}

void NameUses::read(const File& file) {
  std::vector<NameUse>& uses = uses_[Kind::face];
  for (const Animation& animation : file.parsed().animations) {
    for (const Span frame : animation.frames) uses.push_back({&file, frame, "frame"});
  }
  for (const FaceBlock& block : file.parsed().faces) {
    if (block.is_smoothface_line()) uses.push_back({&file, block.name, "smoothface"});
    if (const Line* smooth = file.last_line(block.lines, "smoothface")) {
      uses.push_back({&file, smooth->value, "smoothface"});
    }
  }
}

void report_undefined(Findings& findings, const NameUse& use, Kind kind,
                      std::optional<std::string> guess) {
  // In a list, a name is one word.
  if (guess && !use.from_list.empty() && first_word(*guess) != *guess) guess.reset();
  findings.add(*use.file, use.span, fmt::format("no {} is named '{}'", kind_name(kind), use.name()))
      .as(use.is_late ? Severity::warning : Severity::error)
      .suggest(use.span, guess);
}

}  // namespace arcsmith
