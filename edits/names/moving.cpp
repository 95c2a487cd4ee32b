#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/edit_effects.hpp"
#include "edits/records/record_text.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {
namespace {

bool is_alone_in_file(Kind kind, Record record) {
  const Span own = extent_of(kind, record);
  return std::ranges::all_of(record.file->definitions(), [&](const Definition& each) {
    return own.contains(span_of_name(each.kind, record.with(each.record)).begin);
  });
}

// The last definition wins, so a move must take none past another.
Result<> check_winners_stay(const Snapshot& tree, const Change& change) {
  const auto unchanged = std::make_shared<const Snapshot>(tree);
  const Result<SnapshotPtr> after = apply_change(unchanged, change);
  if (!after) return after.error();
  if (Result<> kept = check_no_line_is_lost(tree, **after); !kept) return kept;
  const auto is_touched = [&](Record record) {
    return (*after)->file(record.file->origin()).get() != record.file;
  };
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::animation, Kind::face, Kind::image}) {
    for (const std::string_view name : tree.redefined_names(kind)) {
      const Record was = tree.find(kind, name);
      const Record wins = (*after)->find(kind, name);
      const bool is_same = kind == Kind::image
                               ? is_touched(was) == !tree.file(wins.file->origin())
                               : as_lf_lines(was.file->text(extent_of(kind, was))) ==
                                     as_lf_lines(wins.file->text(extent_of(kind, wins)));
      if (is_same) continue;
      return Error{fmt::format("the {} '{}' is defined twice, and another one than now would win",
                               kind_name(kind), name)};
    }
  }
  return {};
}

Result<RecordEdit> move_face(const Snapshot& tree, const Named& named, std::string_view destination,
                             const ReadImage& read) {
  const Result<std::string> folder = folder_meant_by(destination);
  if (!folder) return folder.error();
  if (format_of(*folder) && folder->find('.') != std::string::npos)
    return Error{"a face's images move to a folder, not to a file"};
  RecordEdit edit{Change(fmt::format("Move {} to {}", named.name, trim(destination)))};
  const Result<> done = carry_images(tree, named.name, {named.name, *folder}, read, edit.change);
  if (!done) return done.error();
  if (edit.change.empty()) return Error{"it has no image in another folder"};
  return edit;
}

Result<> move_text(const Snapshot& tree, Kind kind, Record record, const Origin& to,
                   Change& change) {
  const File& file = *record.file;
  const Result<Span> own = whole_record(tree, kind, record);
  if (!own) return own.error();
  Span span = with_comments_above(file, *own);
  if (is_alone_in_file(kind, record)) {
    if (!tree.file(to)) return carry_file(tree, file, to, false, {}, change);
    span = {LineReader(file.bytes()).offset(), static_cast<uint32_t>(file.bytes().size())};
  }
  cut_out(file, {span}, change);
  return add_to_file(tree, to, file.format(), file.text(span), change);
}

Result<RecordEdit> move_definition(const Snapshot& tree, const Named& named,
                                   std::string_view destination, bool with_companions,
                                   const ReadImage& read) {
  const Record record = definition_of(tree, named);
  if (!record) return Error{unknown_name_message(tree, named.kind, named.name)};
  const File& file = *record.file;
  if (const Result<> open = check_unlocked(tree, file); !open) return open.error();
  const bool keeps_file_name =
      is_alone_in_file(named.kind, record) && file.path().find('.') != std::string::npos;
  const Result<std::string> path =
      file_meant_by(tree, file.layer(), destination, file.format(),
                    keeps_file_name ? std::string(file_name_of(file.path()))
                                    : file_name_for(file.format(), named.name));
  if (!path) return path.error();
  const Origin to{file.layer(), *path};
  if (to == file.origin()) return Error{"it is there already"};

  RecordEdit edit{.change = Change(fmt::format("Move {} to {}", named.name, *path)), .home = to};
  if (const Result<> done = move_text(tree, named.kind, record, to, edit.change); !done)
    return done.error();
  if (!with_companions || folder_of(*path) == folder_of(file.path())) return edit;
  for (const File* other : companion_files(tree, named)) {
    const Origin beside{to.layer, join_path(folder_of(*path), file_name_of(other->path()))};
    if (const Result<> done = carry_file(tree, *other, beside, false, read, edit.change); !done)
      return done.error();
  }
  return edit;
}

}  // namespace

std::vector<const File*> companion_files(const Snapshot& tree, const Named& named) {
  std::vector<const File*> files;
  const Record record = definition_of(tree, named);
  if (!record || named.kind == Kind::face || !is_alone_in_file(named.kind, record)) return files;
  const std::string_view path = record.file->path();
  const std::string_view name = file_name_of(path);
  const std::string start = join_path(folder_of(path), name.substr(0, name.find('.'))) + ".";
  for (const FilePtr& each : tree.files()) {
    if (each.get() != record.file && each->layer() == record.file->layer() &&
        each->path().starts_with(start) && folder_of(each->path()) == folder_of(path)) {
      files.push_back(each.get());
    }
  }
  return files;
}

Result<RecordEdit> move_record(const Snapshot& tree, const Named& named,
                               std::string_view destination, bool with_companions,
                               const ReadImage& read) {
  if (is_file_kind(named.kind))
    return Error{fmt::format("a {} is moved by renaming it", kind_name(named.kind))};
  Result<RecordEdit> edit = named.kind == Kind::face
                                ? move_face(tree, named, destination, read)
                                : move_definition(tree, named, destination, with_companions, read);
  const Result<> kept = edit ? check_winners_stay(tree, edit->change) : Result<>();
  if (!kept) return kept.error();
  return edit;
}

}  // namespace arcsmith
