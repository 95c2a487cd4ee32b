#include "cli/options/name_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "formats/map/map_paths.hpp"
#include "report/names_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "world/names/name_choices.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// Only a command that looks for uses also takes maps, quests, regions and the like.
std::vector<Kind> kinds_taken(bool follows_names) {
  std::vector<Kind> kinds(kUsedKinds.begin(), kUsedKinds.end());
  if (follows_names) std::ranges::copy(kWorldKinds, std::back_inserter(kinds));
  return kinds;
}

// The path of a map may be typed without its first '/'.
std::string as_name_of(Kind kind, const std::string& typed) {
  return is_file_kind(kind) ? resolve_map_path("/", typed) : typed;
}

Error nothing_is_named(const Snapshot& tree, std::string_view name, std::optional<Kind> kind) {
  std::vector<std::string> names;
  for (const Kind each : kinds_taken(true)) {
    if (kind && each != *kind) continue;
    for (std::string& one : name_choices(tree, each)) names.push_back(std::move(one));
  }
  return Error{fmt::format("{} is named '{}'{}",
                           kind ? fmt::format("no {}", kind_name(*kind)) : "nothing", name,
                           did_you_mean(best_guess(name, {names.begin(), names.end()})))};
}

Result<Kind> kind_meant(const Arguments& arguments, const Console& console, const Snapshot& tree,
                        NameNeed need) {
  const std::string name = arguments.text("NAME");
  std::vector<Kind> kinds = kinds_taken(arguments.accepts("--maps"));
  if (arguments.has("--kind")) {
    const Kind kind = *std::ranges::find(kinds, arguments.text("--kind"), kind_name);
    if (is_defined(tree, kind, as_name_of(kind, name))) return kind;
    const Error unknown = is_file_kind(kind) && !has_maps(tree)
                              ? Error{"no maps are open; name their folder with --maps"}
                              : nothing_is_named(tree, as_name_of(kind, name), kind);
    if (need != NameNeed::any_name) return unknown;
    console.warning(unknown.message);
    return kind;
  }
  std::erase_if(kinds, [&](Kind kind) { return !is_defined(tree, kind, as_name_of(kind, name)); });
  if (kinds.empty()) return nothing_is_named(tree, name, std::nullopt);
  std::vector<std::string> others;
  for (size_t i = 1; i < kinds.size(); ++i) others.emplace_back(kind_name(kinds[i]));
  if (!others.empty()) {
    console.note(fmt::format("This is about the {} '{}'. For the {} of that name, add --kind.",
                             kind_name(kinds.front()), name, join(others, " or ")));
  }
  return kinds.front();
}

Result<Record> definition_meant(const Arguments& arguments, const Snapshot& tree,
                                const Named& named, NameNeed need) {
  const std::string at = arguments.text("--at");
  std::vector<std::string> places;
  for (const Record record : tree.definitions(named.kind, named.name)) {
    places.push_back(place_text(tree, *record.file, span_of_name(named.kind, record)));
    if (places.back() == at) return record;
  }
  std::ranges::reverse(places);
  if (!at.empty()) {
    return Error{
        fmt::format("'{}' is not defined at {}, but at: {}", named.name, at, join(places, ", "))};
  }
  if (need == NameNeed::one_record && named.kind == Kind::artifact && places.size() > 1) {
    return Error{fmt::format("several artifacts are named '{}'; choose one with --at: {}",
                             named.name, join(places, ", "))};
  }
  return Record();
}

void print_what_is_left(const Console& console, const Snapshot& tree, const RecordEdit& edit,
                        const EditWords& words) {
  if (!edit.left.empty()) {
    console.note(words.left);
    console.err.write(left_lines_table(tree, edit.left).text(console.err.style, "  ", false));
  }
  for (const std::string& note : edit.notes) console.note(note);
  const std::string not_searched = words.searched ? not_searched_sentence(tree) : "";
  if (!not_searched.empty()) console.note(not_searched);
}

}  // namespace

Option at_option() {
  return {"--at", "Choose the definition at this place, if several have the name", "FILE:LINE"};
}

std::vector<Option> name_options(std::vector<Option> own, bool takes_maps) {
  own.insert(
      own.begin(),
      needed("NAME",
             takes_maps ? "An archetype, list, face, quest or other record, or the path of a map"
                        : "An archetype, list, animation, face or artifact",
             "RECORD"));
  std::vector<std::string> kinds;
  for (const Kind kind : kinds_taken(takes_maps)) kinds.emplace_back(kind_name(kind));
  own.push_back({.name = "--kind",
                 .help = "What NAME is",
                 .value_name = "KIND",
                 .default_value = "the first that has the name",
                 .choices = kinds});
  own.push_back(at_option());
  if (takes_maps) own.insert(own.end(), {maps_option(), no_maps_option()});
  return own;
}

Result<NamedInTree> open_named(const Arguments& arguments, const Console& console,
                               std::vector<Layer> layers, NameNeed need) {
  const Result<SnapshotPtr> tree = open_layers(arguments, console, std::move(layers));
  if (!tree) return tree.error();
  const Result<Kind> kind = kind_meant(arguments, console, **tree, need);
  if (!kind) return kind.error();
  Named named{*kind, as_name_of(*kind, arguments.text("NAME"))};
  if (arguments.has("--at") && need != NameNeed::one_record && *kind != Kind::artifact) {
    return Error{fmt::format("this covers every {} of that name; --at chooses among artifacts",
                             kind_name(*kind))};
  }
  const Result<Record> only = definition_meant(arguments, **tree, named, need);
  if (!only) return only.error();
  named.only = *only;
  return NamedInTree{*tree, std::move(named)};
}

Result<Record> record_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                            const std::string& name) {
  Result<Record> winner = find_or_suggest(tree, kind, name);
  if (!winner) return winner;
  const Result<Record> chosen =
      definition_meant(arguments, tree, {kind, name}, NameNeed::one_record);
  return chosen && !*chosen ? winner : chosen;
}

Json left_and_notes_json(const Snapshot& tree, const RecordEdit& edit) {
  return Json::object()
      .set("left", left_lines_table(tree, edit.left).json())
      .set("notes", Json::array_of(edit.notes));
}

Exit finish_record_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                        Result<RecordEdit> edit, const EditWords& words) {
  const std::string label = edit ? edit->change.label() : "";
  const WriteOutcome outcome = write_change(
      arguments, console, tree, edit ? Result<Change>(std::move(edit->change)) : edit.error());
  outcome.print(arguments, console, left_and_notes_json(*tree, edit ? *edit : RecordEdit()));
  if (outcome.exit != Exit::fine) return outcome.exit;
  const FileFates fates = fates_of(outcome.files);
  for (const auto& [from, to] : fates.moves) {
    console.note(
        fmt::format("{} -> {}", tree->shown_path(from->origin()), tree->shown_path(to->origin())));
  }
  print_what_is_left(console, *tree, *edit, words);
  // The outcome's own summary would count a file that moves twice.
  console.note(outcome.files.empty()
                   ? outcome.summary()
                   : fmt::format("{}: {}. {}", label, size_in_words(fates),
                                 outcome.written ? "Written." : "Add --write to do it."));
  return Exit::fine;
}

}  // namespace arcsmith
