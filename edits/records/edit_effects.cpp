#include "edits/records/edit_effects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "workspace/snapshot.hpp"
#include "world/names/name_choices.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/lost_lines.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/face_facts.hpp"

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
  return face && face.file->last_line(face.face().lines, "smoothface") != nullptr;
}

// Each as "FILE: why".
std::multiset<std::string> all_lines_read_too_early(const Snapshot& tree) {
  std::multiset<std::string> all;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::archetypes) continue;
    const std::vector<Object>& objects = file->parsed().objects;
    if (objects.size() == file->definitions().size() &&
        file->bytes().find("artifact") == std::string::npos)
      continue;
    for (int index = 0; index <= last_index(objects); ++index) {
      for (const LostLine& line : lines_read_too_early(tree, {file.get(), index}))
        all.insert(fmt::format("{}: '{}': {}", tree.shown_path(file->origin()),
                               file->text(line.span), line.why));
    }
  }
  return all;
}

using NamesInFile = std::set<std::pair<Kind, std::string_view>>;

NamesInFile names_in(const Snapshot& tree, const FilePtr& file) {
  NamesInFile names;
  if (!file) return names;
  for (const Reference& each : references_with_objects(tree, *file, {}, Alike::folded).references)
    names.emplace(each.kind, each.name);
  return names;
}

}  // namespace

Result<> check_no_line_is_lost(const Snapshot& before, const Snapshot& after) {
  if (const auto lost = all_lines_read_too_early(after); !lost.empty()) {
    const auto known = all_lines_read_too_early(before);
    if (lost.size() > known.size()) return Error{*std::ranges::mismatch(lost, known).in1};
  }
  const std::vector<std::string> skills = skill_names(after);
  for (const std::string& skill : skill_names(before)) {
    if (std::ranges::binary_search(skills, skill)) continue;
    const auto needs_it = [&](const Reference& each) {
      return each.key == "skill" && each.name == skill;
    };
    for (const File* file : after.files_naming(Kind::archetype, skill)) {
      const References uses = references_in(after, *file, needs_it);
      if (uses.empty()) continue;
      return Error{fmt::format("no skill would be named '{}', which {}:{} needs", skill,
                               after.shown_path(file->origin()),
                               file->line_number(uses.front().span))};
    }
  }
  return {};
}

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
  std::set<std::pair<Kind, std::string>> reported;
  for (const FileDelta& delta : files) {
    const auto [older, file] = delta.assembled();
    if (!file) continue;
    std::optional<NamesInFile> known;
    const ReferencesInExcerpt found = references_with_objects(after, *file, {}, Alike::folded);
    for (const Reference& each : found.references) {
      const bool must_exist = each.match <= Reference::Match::word || each.is_path();
      if (!must_exist || each.kind == Kind::step || !is_dangling(after, each)) continue;
      if (!known) known = names_in(after, older);
      const std::string name = name_of_target(each);
      if (known->contains({each.kind, each.name}) || !reported.emplace(each.kind, name).second)
        continue;
      const std::vector<std::string> names = name_choices(after, each.kind);
      messages.push_back(fmt::format("no {} is named '{}'{}", kind_name(each.kind), name,
                                     did_you_mean(best_guess(name, {names.begin(), names.end()}))));
    }
  }
  return messages;
}

Result<> check_has_no_smoothface(const Snapshot& tree, std::string_view face) {
  const File* giver = face_property(tree, face, kSmoothKey).empty()
                          ? nullptr
                          : definition_with(tree, face, kSmoothKey).file;
  // "smoothface A B" in an object still works.
  for (const Use& use : find_uses(tree, {Kind::face, std::string(face)})) {
    const std::vector<std::string_view> words = words_of(line_of(use.reference));
    if (words.size() == 3 && equal_ignoring_case(words[0], kSmoothKey) && words[1] == face)
      giver = use.reference.file;
  }
  if (giver == nullptr) return {};
  return Error{
      fmt::format("the server would keep the smoothface that {} gives '{}'; a later block can only "
                  "name another",
                  tree.shown_path(giver->origin()), face)};
}

}  // namespace arcsmith
