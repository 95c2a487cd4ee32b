#include "edit_effects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "archetypes.hpp"
#include "closest.hpp"
#include "face_facts.hpp"
#include "name_choices.hpp"
#include "record_extent.hpp"
#include "uses.hpp"

namespace arcsmith {
namespace {

// A part has a name of its own, so it may win where its head does not.
std::string_view text_without_parts(const File& file, const Definition& definition) {
  const Record record{&file, definition.record};
  return file.text(definition.kind == Kind::archetype ? record.object().whole()
                                                      : extent_of(definition.kind, record));
}

bool has_same_definition(const FilePtr& older, const File& file, const Definition& definition) {
  return older && std::ranges::any_of(older->definitions(), [&](const Definition& each) {
           return each.hash == definition.hash &&
                  text_without_parts(*older, each) == text_without_parts(file, definition);
         });
}

bool has_written_part(Record head, std::string_view name) {
  return std::ranges::any_of(head.object().parts,
                             [&](int part) { return head.with(part).object_name() == name; });
}

bool has_smoothface_line(Record face) {
  return face &&
         face.file->last_line(face.file->parsed().faces[face.index].lines, "smoothface") != nullptr;
}

}  // namespace

Result<> check_edits_win(const Snapshot& after, const FileDeltas& files) {
  for (const auto& [older, file] : files) {
    if (!file) continue;
    for (const Definition& each : file->definitions()) {
      if (each.kind != Kind::archetype && each.kind != Kind::list && each.kind != Kind::animation)
        continue;
      const Record winner = after.find(each.kind, each.name);
      if (winner == Record{file.get(), each.record} || has_same_definition(older, *file, each))
        continue;
      return Error{
          fmt::format("the server would not see this edit, as it takes the {} '{}' from {}:{}",
                      kind_name(each.kind), each.name, after.shown_path(winner.file->origin()),
                      winner.file->line_number(span_of_name(each.kind, winner)))};
    }
  }
  return {};
}

Result<> check_removals_hold(const Snapshot& before, const Snapshot& after, Kind kind,
                             std::string_view name) {
  const Record was = before.find(kind, name);
  const Record now = after.find(kind, name);
  if (!was || !now) return {};
  if (kind == Kind::face && has_smoothface_line(was) && !has_smoothface_line(now))
    return check_has_no_smoothface(after, name);
  if (kind != Kind::archetype) return {};
  for (const Record part : parts_of(after, now)) {
    if (!has_written_part(was, part.object_name()) || has_written_part(now, part.object_name()))
      continue;
    return Error{fmt::format(
        "the server would keep the part '{}', as {} links it and no later definition undoes that",
        part.object_name(), after.shown_path(part.file->origin()))};
  }
  return {};
}

std::vector<std::string> new_undefined_names(const Snapshot& after, const FileDeltas& files) {
  std::vector<std::string> messages;
  for (const auto& [older, file] : files) {
    if (!file) continue;
    std::set<std::pair<Kind, std::string_view>> known;
    for (const Mention& each : older ? mentions_in(after, *older) : std::vector<Mention>())
      known.emplace(each.kind, each.name());
    for (const Mention& each : mentions_in(after, *file)) {
      if (each.reads > Mention::Reads::word || !known.emplace(each.kind, each.name()).second ||
          is_defined(after, each.kind, each.name()))
        continue;
      const std::vector<std::string> names = name_choices(after, each.kind);
      messages.push_back(
          fmt::format("no {} is named '{}'{}", kind_name(each.kind), each.name(),
                      did_you_mean(best_guess(each.name(), {names.begin(), names.end()}))));
    }
  }
  return messages;
}

}  // namespace arcsmith
