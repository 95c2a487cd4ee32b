#include "edits/records/copy_on_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "edits/records/edit_effects.hpp"
#include "edits/records/new_record.hpp"
#include "edits/records/record_text.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {
namespace {

using RecordsByName = std::map<std::pair<Kind, std::string_view>, Record>;

// Those that can stand alone in a file. Of two with one name, the later wins.
RecordsByName standalone_records(const File& file) {
  RecordsByName records;
  for (const Definition& definition : file.definitions()) {
    const Record record{&file, definition.record};
    const bool is_head = definition.kind == Kind::archetype && record.object().role == Role::head;
    if (is_head || file.format() != Format::archetypes)
      records[{definition.kind, definition.name}] = record;
  }
  return records;
}

// A joined file's name would make the top layer an installed game, so its records get their own.
std::string path_of_copy(const File& file, std::string_view record_name) {
  const std::string_view name = file_name_of(file.path());
  const std::string_view extension = extension_for(file.format());
  const bool is_joined = !name.ends_with(extension) || name.starts_with("crossfire.");
  if (!is_joined) return file.origin().archive > 0 ? std::string(name) : file.path();
  std::string stem(record_name);
  std::ranges::replace_if(
      stem, [](char c) { return !is_digit(c) && (to_lower(c) < 'a' || to_lower(c) > 'z'); }, '_');
  return stem.append(extension);
}

Error stays_in_locked_layer(const Snapshot& tree, const File& file, std::string_view what) {
  return {fmt::format("{} is read-only, and a layer above it can override a record but cannot {}",
                      tree.shown_path(file.origin()), what)};
}

class Redirection {
 public:
  Redirection(const Snapshot& tree, std::string label) : tree_(tree), change_(std::move(label)) {}

  Result<Change> run(const Change& asked) && {
    for (const FilePtr& file : asked.removed()) {
      if (tree_.is_read_only(file->origin()))
        return stays_in_locked_layer(tree_, *file, "remove one");
      change_.remove(with_bytes(*file));
    }
    for (const FilePtr& file : asked.created()) {
      if (const Result<> done = create(*file); !done) return done.error();
    }
    for (const auto& [file, splices] : asked.edits()) {
      if (const Result<> done = edit(*file, splices); !done) return done.error();
    }
    for (const auto& [path, copies] : copies_) {
      const auto& [format, lines] = copies;
      if (const Result<> done = add_to_file(tree_, {top_, path}, format, lines, change_); !done)
        return done.error();
    }
    if (const Result<> holds = check_copies(); !holds) return holds.error();
    return std::move(change_);
  }

 private:
  Result<> check_copies() const {
    const Result<SnapshotPtr> after =
        apply_change(std::make_shared<const Snapshot>(tree_), change_);
    if (!after) return after.error();
    for (const auto& [kind, name] : copied_) {
      if (Result<> holds = check_removals_hold(tree_, **after, kind, name); !holds) return holds;
    }
    return {};
  }

  // If the original change loaded this image's bytes, the redirected change must load them too.
  const File& with_bytes(const File& file) {
    const FilePtr known = tree_.file(file.origin());
    const bool was_loaded = known && known.get() != &file && file.format() == Format::image;
    return was_loaded ? change_.load_image(*known, file.bytes()) : file;
  }

  Result<> create(const File& file) {
    Origin origin = file.origin();
    if (tree_.is_read_only(origin)) {
      const Result<int> top = layer_for_copy(tree_, origin);
      if (!top) return top.error();
      origin = {*top, file.path()};
    }
    change_.create(std::move(origin), file.format(), file.bytes());
    return {};
  }

  Result<> edit(const File& file, const Splices& splices) {
    if (!tree_.is_read_only(file.origin())) {
      change_.edit(with_bytes(file), splices);
      return {};
    }
    const Result<int> top = layer_for_copy(tree_, file.origin());
    if (!top) return top.error();
    top_ = *top;
    Result<std::string> bytes = apply_splices(file.bytes(), splices);
    if (!bytes) return bytes.error();
    if (*bytes == file.bytes()) return {};
    if (file.format() != Format::image)
      return copy_edited_records(file, File(file.origin(), file.format(), std::move(*bytes)));
    const Definition& image = file.definitions().front();
    if (Result<> wins = check_wins(file, image.kind, image.name); !wins) return wins;
    const std::string_view path = file.path();
    change_.create({top_, std::string(file.origin().archive > 0 ? file_name_of(path) : path)},
                   Format::image, std::move(*bytes));
    return {};
  }

  Result<> check_wins(const File& file, Kind kind, std::string_view name) const {
    const Record winner = tree_.find(kind, name);
    if (!winner || winner.file->origin() == file.origin()) return {};
    return Error{fmt::format("the {} '{}' is overridden by {}; edit it there", kind_name(kind),
                             name, tree_.shown_path(winner.file->origin()))};
  }

  Result<> copy_edited_records(const File& before, const File& after) {
    const RecordsByName old_records = standalone_records(before);
    const RecordsByName new_records = standalone_records(after);
    for (const auto& [key, record] : old_records) {
      if (!new_records.contains(key))
        return stays_in_locked_layer(tree_, before,
                                     fmt::format("rename or remove '{}'", key.second));
    }
    bool has_copied = false;
    for (const auto& [key, record] : new_records) {
      const auto& [kind, name] = key;
      const std::string_view text = after.text(extent_of(kind, record));
      const auto old = old_records.find(key);
      if (old != old_records.end() && before.text(extent_of(kind, old->second)) == text) continue;
      if (Result<> wins = check_wins(before, kind, name); !wins) return wins;
      auto& [format, lines] = copies_[path_of_copy(before, name)];
      format = before.format();
      lines += as_lf_lines(text);
      copied_.emplace_back(kind, name);
      has_copied = true;
    }
    if (has_copied) return {};
    return stays_in_locked_layer(tree_, before, "change the text between records");
  }

  const Snapshot& tree_;
  Change change_;
  int top_ = 0;
  std::vector<std::pair<Kind, std::string>> copied_;
  std::map<std::string, std::pair<Format, std::string>> copies_;  // By path in the top layer.
};

// The top layer, if it is writable and can take a copy of the file. Otherwise a change of a
// read-only file is refused when it is applied.
std::optional<int> open_layer_above(const Snapshot& tree, const Origin& origin) {
  const int top = layer_for_new_content(tree);
  const bool is_above = origin.layer >= 0 && top > origin.layer;
  if (!is_above || tree.layers()[top].read_only || tree.layers()[origin.layer].holds_maps)
    return std::nullopt;
  return top;
}

}  // namespace

bool lies_within(std::string_view folder, std::string_view outer) {
  return (std::string(folder) + "/").starts_with(std::string(trim_right(outer, "/")) + "/");
}

Result<int> layer_for_copy(const Snapshot& tree, const Origin& origin) {
  const auto refuse = [&](std::string_view why) {
    return Error{fmt::format("{} is read-only, and {}", tree.shown_path(origin), why)};
  };
  const std::optional<int> top = open_layer_above(tree, origin);
  if (!top) return refuse("no unlocked layer lies above it to take a copy");
  if (lies_within(tree.layers()[*top].root, tree.layers()[origin.layer].root))
    return refuse("the top layer lies inside the same folder");
  const FilePtr file = tree.file(origin);
  const Format format = file ? file->format() : Format::archetypes;
  if (format == Format::artifacts) {
    return refuse(
        "artifacts never override: a copy in the top layer would be a second artifact beside this "
        "one. New artifacts go in a file of the top layer");
  }
  if (format == Format::materials || format == Format::face_sets || is_side_file(format))
    return refuse("a layer above it cannot override what it holds");
  return *top;
}

bool can_edit(const Snapshot& tree, const Origin& origin) {
  return !tree.is_read_only(origin) || layer_for_copy(tree, origin);
}

Result<Change> into_top_layer(const SnapshotPtr& tree, Change change) {
  const auto needs_copy = [&](const FilePtr& file) {
    return open_layer_above(*tree, file->origin()) && tree->is_read_only(file->origin());
  };
  if (std::ranges::none_of(change.edits(), needs_copy, &Change::Edit::file) &&
      std::ranges::none_of(change.created(), needs_copy) &&
      std::ranges::none_of(change.removed(), needs_copy)) {
    return {std::move(change)};
  }
  return Redirection(*tree, change.label()).run(change);
}

}  // namespace arcsmith
