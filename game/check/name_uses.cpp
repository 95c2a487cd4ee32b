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

void add_uses_in_object(const Subject& object, Kind kind, std::vector<NameUse>& uses) {
  const File& file = object.file();
  if (kind == Kind::archetype && object.object().role == Role::item && !object.name().empty()) {
    uses.push_back({&file, object.object().name, "arch"});
  }
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || setting.field->names != kind || setting.value.empty()) continue;
    if (setting.is("smoothface")) {
      for (const std::string_view face : words_of(setting.value)) {
        uses.push_back({&file, LineReader(file.bytes()).span_of(face), setting.key});
      }
    } else if (!means_no_name(*setting.field, setting.value)) {
      uses.push_back(
          {&file, setting.value_span, setting.field->key, setting.field->storage == Storage::pair});
    }
  }
  if (kind == Kind::list && object.type() == object_type::kSpell &&
      object.number("subtype") == kRaiseDeadSpell) {
    if (const Setting* race = object.find("race"))
      uses.push_back({&file, race->value_span, "race", true});
  }
}

void add_uses_in_entry(const ListEntry& entry, std::string_view key, std::vector<NameUse>& uses) {
  const Line* line = entry.find(key);
  if (line == nullptr || (key == "list" && entry.text(key) == kNoList)) return;
  uses.push_back({&entry.file(), line->value, key, false, entry.list_name()});
}

void add_faces_in_file(const File& file, std::vector<NameUse>& uses) {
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

}  // namespace

std::vector<NameUse> name_uses(const Survey& survey, Kind kind) {
  std::vector<NameUse> uses;
  for (const Subject& object : survey.objects()) add_uses_in_object(object, kind, uses);
  if (kind == Kind::archetype || kind == Kind::list) {
    for (const ListEntry& entry : survey.entries()) {
      add_uses_in_entry(entry, kind == Kind::list ? "list" : "arch", uses);
    }
  } else if (kind == Kind::face) {
    for (const File* file : survey.text_files()) add_faces_in_file(*file, uses);
  }
  return uses;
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
