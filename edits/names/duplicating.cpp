#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "edits/records/edit_effects.hpp"
#include "edits/records/new_record.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// The names in the copy, at their spans in the original's file.
Result<Splices> names_of_copy(const Snapshot& tree, const Named& named, Record record,
                              std::string_view new_name) {
  Splices names{{span_of_name(named.kind, record), std::string(new_name)}};
  if (named.kind != Kind::archetype) return names;
  std::vector<int> tiles = record.object().parts;
  for (const int index : tiles) {
    const Record part = record.with(index);
    const std::string name =
        part.object_name().starts_with(named.name)
            ? fmt::format("{}{}", new_name, part.object_name().substr(named.name.size()))
            : fmt::format("{}_part{}", new_name, names.size() + 1);
    if (const Result<> free = check_new_name(tree, Kind::archetype, name); !free)
      return Error{"for a part, " + free.error().message};
    names.push_back({part.object().name, name});
  }
  tiles.insert(tiles.begin(), record.index);
  for (size_t i = 0; i < tiles.size(); ++i) {
    const Record tile = record.with(tiles[i]);
    if (tile.object().inline_animation == kNoRecord) continue;
    const std::string name = names[i].bytes;
    if (const Result<> free = check_new_name(tree, Kind::animation, name); !free)
      return free.error();
    // The copy plays its own inline animation wherever the original does.
    for (const int user : tiles) {
      for (const Line* line :
           lines_with_key(*record.file, record.with(user).object(), "animation")) {
        if (record.file->text(line->value) == tile.object_name())
          names.push_back({line->value, name});
      }
    }
  }
  return names;
}

Result<std::string> text_of_copy(const Snapshot& tree, const Named& named, Record record, Span span,
                                 std::string_view new_name) {
  Result<Splices> names = names_of_copy(tree, named, record, new_name);
  if (!names) return names.error();
  for (Splice& name : *names)
    name.span = {name.span.begin - span.begin, name.span.end - span.begin};
  return apply_splices(record.file->text(span), *names);
}

Result<Origin> home_of_copy(const Snapshot& tree, const File& file, std::string_view new_name,
                            std::string_view destination) {
  const bool is_locked = tree.is_read_only(file.origin());
  if (destination.empty() && !is_locked) return file.origin();
  const Result<int> layer =
      is_locked ? layer_for_copy(tree, file.origin()) : Result<int>(file.layer());
  if (!layer) return layer.error();
  const std::string_view folder = file.origin().archive > 0 ? "" : folder_of(file.path());
  const std::string beside = fmt::format("{}/", folder.empty() ? "." : folder);
  const Result<std::string> path =
      file_meant_by(tree, *layer, destination.empty() ? beside : destination, file.format(),
                    file_name_for(file.format(), new_name));
  if (!path) return path.error();
  return Origin{*layer, *path};
}

Result<> add_copy(const Snapshot& tree, const Named& named, Record record,
                  std::string_view new_name, std::string_view destination, RecordEdit& edit) {
  const File& file = *record.file;
  const Result<Span> span = whole_record(tree, named.kind, record);
  if (!span) return span.error();
  const Result<std::string> text = text_of_copy(tree, named, record, *span, new_name);
  if (!text) return text.error();
  const Result<Origin> home = home_of_copy(tree, file, new_name, destination);
  if (!home) return home.error();
  edit.home = *home;
  if (*home != file.origin()) return add_to_file(tree, *home, file.format(), *text, edit.change);
  edit.change.edit(file, {insert_record(file, span->end, *text)});
  return {};
}

}  // namespace

Result<RecordEdit> duplicate_record(const Snapshot& tree, const Named& named,
                                    std::string_view new_name, std::string_view destination,
                                    const ReadImage& read) {
  if (is_file_kind(named.kind) || is_block_kind(named.kind))
    return Error{fmt::format("a {} cannot be duplicated", kind_name(named.kind))};
  const Record record = definition_of(tree, named);
  const Result<> free = named.kind == Kind::artifact && record
                            ? check_artifact_name(tree, {record}, new_name)
                            : check_new_name(tree, named.kind, new_name);
  if (!free) return free.error();
  RecordEdit edit{Change(fmt::format("Duplicate {} as {}", named.name, new_name))};
  if (named.kind == Kind::face) {
    ImageFate fate{.face = std::string(new_name), .keeps_old = true};
    if (!destination.empty()) {
      const Result<std::string> folder = folder_meant_by(destination);
      if (!folder) return folder.error();
      fate.folder = *folder;
    }
    if (const Result<> done = carry_images(tree, named.name, fate, read, edit.change); !done)
      return done.error();
  }
  if (record) {
    if (const Result<> done = add_copy(tree, named, record, new_name, destination, edit); !done)
      return done.error();
    const Result<SnapshotPtr> after =
        apply_change(std::make_shared<const Snapshot>(tree), edit.change);
    if (Result<> kept = after ? check_no_line_is_lost(tree, **after) : Result<>(); !kept)
      return kept.error();
  }
  return edit;
}

}  // namespace arcsmith
