#include "workspace/change.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diff.hpp"
#include "base/text.hpp"
#include "workspace/links.hpp"

namespace arcsmith {
namespace {

// The maps after these are deferred. An edit of a few maps is looked at at once.
constexpr size_t kBytesKeptOfChange = size_t{4} << 20U;

bool stays_inside_layer(const Layer& layer, std::string_view path) {
  return std::ranges::none_of(split(path, '/'), [&](std::string_view piece) {
    return piece.empty() || layer.skips(piece);
  });
}

Result<> check_delta(const Snapshot& tree, const FileDelta& delta) {
  const Origin& origin = delta.origin();
  const auto refuse = [&](std::string_view why) {
    return Error{fmt::format("{} {}", origin.path, why)};
  };
  if (origin.layer < 0 || origin.layer > last_index(tree.layers()))
    return refuse("is in no open folder");
  if (tree.file(origin) != delta.before) {
    return refuse(delta.before ? "has changed since this edit was prepared" : "exists already");
  }
  if (origin.archive > 0) return refuse("is in an archive, which arcsmith only reads");
  if (tree.is_read_only(origin))
    return refuse("belongs to an installed game or a locked folder, which arcsmith only reads");
  // Without the bytes, undo could not restore the image, nor a save tell whether it has changed.
  if (lacks_bytes(delta.before)) {
    return refuse("is an image whose bytes are not loaded, so it cannot be changed");
  }
  if (!delta.before && !stays_inside_layer(tree.layers()[origin.layer], origin.path)) {
    return refuse("is not a path inside the folder that the server would read");
  }
  return {};
}

}  // namespace

Change& Change::edit(const File& file_or_excerpt, Splices splices) {
  if (splices.empty()) return *this;
  const File& file = file_or_excerpt.whole();
  // The edits are in load order, so that one among thousands is found at once.
  const auto same_path = std::ranges::equal_range(
      edits_, file.origin(), loads_before,
      [](const Edit& each) -> const Origin& { return each.file->origin(); });
  const auto known =
      std::ranges::find_if(same_path, [&](const Edit& each) { return each.file.get() == &file; });
  if (known == same_path.end()) {
    edits_.insert(known, {file.shared_from_this(), std::move(splices)});
  } else {
    std::ranges::move(splices, std::back_inserter(known->splices));
  }
  return *this;
}

Change& Change::replace(const File& file, Span span, std::string bytes) {
  return edit(file, {{span, std::move(bytes)}});
}

Change& Change::create(Origin origin, Format format, std::string bytes) {
  created_.push_back(std::make_shared<const File>(std::move(origin), format, std::move(bytes)));
  return *this;
}

Change& Change::remove(const File& file) {
  removed_.push_back(file.shared_from_this());
  return *this;
}

const File& Change::load_image(const File& image, std::string bytes) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a snapshot holds the image.
  if (!image.bytes().empty()) return image;
  return *loaded_images_.emplace_back(
      std::make_shared<const File>(image.origin(), Format::image, std::move(bytes)));
}

bool FileDelta::differs() const {
  if (!before || !after || before == after) return before != after;
  if (before->size() != after->size()) return true;
  const FileDelta whole = assembled();
  return whole.before->bytes() != whole.after->bytes();
}

bool lacks_bytes(const FilePtr& file) {
  return file && file->format() == Format::image && file->bytes().empty();
}

SnapshotPtr with_loaded_images(const SnapshotPtr& tree, const Change& change) {
  FileDeltas deltas;
  for (const FilePtr& image : change.loaded_images()) {
    if (const FilePtr known = tree->file(image->origin()); known && known->bytes().empty())
      deltas.push_back({known, image});
  }
  return deltas.empty() ? tree : with_files(*tree, deltas);
}

Result<SnapshotPtr> apply_change(const SnapshotPtr& before, const Change& change) {
  const SnapshotPtr tree = with_loaded_images(before, change);
  FileDeltas deltas;
  size_t bytes_so_far = 0;
  for (const auto& [file, splices] : change.edits()) {
    auto bytes = apply_splices(File::assembled(file)->bytes(), splices);
    if (!bytes) return Error{fmt::format("{}: {}", file->path(), bytes.error().message)};
    const bool is_deferred = bytes_so_far > kBytesKeptOfChange && file->format() == Format::map;
    bytes_so_far += bytes->size();
    auto edited = std::make_shared<const File>(file->origin(), file->format(), std::move(*bytes));
    deltas.push_back({file, is_deferred ? edited->deferred(file, splices) : std::move(edited)});
  }
  for (const FilePtr& file : change.created()) deltas.push_back({nullptr, file});
  for (const FilePtr& file : change.removed()) deltas.push_back({file, nullptr});

  std::ranges::sort(deltas, loads_before, &FileDelta::origin);
  for (size_t i = 0; i < deltas.size(); ++i) {
    if (const Result<> allowed = check_delta(*tree, deltas[i]); !allowed) return allowed.error();
    if (i > 0 && deltas[i].origin() == deltas[i - 1].origin()) {
      return Error{fmt::format("{}: two edits overlap", deltas[i].origin().path)};
    }
  }
  if (const Result<> hold = check_links_hold(*tree, change.removed()); !hold) return hold.error();
  std::erase_if(deltas, [](const FileDelta& delta) { return !delta.differs(); });
  return deltas.empty() ? before : with_files(*tree, deltas);
}

SnapshotPtr with_files(const Snapshot& tree, const FileDeltas& deltas) {
  FileDeltas sorted = deltas;
  std::ranges::stable_sort(sorted, loads_before, &FileDelta::origin);
  std::vector<FilePtr> files;
  files.reserve(tree.files().size() + deltas.size());
  auto next = tree.files().begin();
  const auto end = tree.files().end();
  for (const FileDelta& delta : sorted) {
    const auto place =
        std::ranges::lower_bound(next, end, delta.origin(), loads_before, &File::origin);
    files.insert(files.end(), next, place);
    next = place != end && (*place)->origin() == delta.origin() ? place + 1 : place;
    // Of two deltas for one path, the later counts.
    if (!files.empty() && files.back()->origin() == delta.origin()) files.pop_back();
    if (delta.after) files.push_back(delta.after);
  }
  files.insert(files.end(), next, end);
  return std::make_shared<const Snapshot>(tree, std::move(files));
}

FileDeltas compare_files(const Snapshot& before, const Snapshot& after) {
  FileDeltas deltas;
  auto old_file = before.files().begin();
  auto new_file = after.files().begin();
  while (old_file != before.files().end() || new_file != after.files().end()) {
    bool take_old = old_file != before.files().end();
    bool take_new = new_file != after.files().end();
    if (take_old && take_new) {
      if (*old_file == *new_file) {
        ++old_file;
        ++new_file;
        continue;
      }
      take_old = !loads_before((*new_file)->origin(), (*old_file)->origin());
      take_new = !loads_before((*old_file)->origin(), (*new_file)->origin());
    }
    FileDelta delta{take_old ? *old_file++ : nullptr, take_new ? *new_file++ : nullptr};
    if (delta.differs()) deltas.push_back(std::move(delta));
  }
  return deltas;
}

Change change_of_files(const Snapshot& tree, const FileDeltas& files, std::string label) {
  Change change(std::move(label));
  for (const FileDelta& delta : files) {
    const auto [before, after] = delta.assembled();
    if (!before) {
      change.create(after->origin(), after->format(), after->bytes());
    } else if (after) {
      // One splice of a map would be a second copy of most of it.
      change.edit(*delta.before, before->format() == Format::map
                                     ? splices_of_runs(before->bytes(), after->bytes())
                                     : Splices{splice_between(before->bytes(), after->bytes())});
    } else {
      const File& known = *tree.file(before->origin());
      change.remove(known.format() == Format::image ? change.load_image(known, before->bytes())
                                                    : known);
    }
  }
  return change;
}

Change change_between(const Snapshot& before, const Snapshot& after, std::string label) {
  return change_of_files(before, compare_files(before, after), std::move(label));
}

}  // namespace arcsmith
