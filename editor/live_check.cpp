#include "editor/live_check.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "checks/check_tree.hpp"
#include "search/catalog_rows.hpp"
#include "workspace/change.hpp"
#include "workspace/follow_lines.hpp"

namespace arcsmith {

namespace {

void sort_by_place(std::vector<Diagnostic>& diagnostics) {
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path, each.span.begin);
  });
}

template <typename Diagnostics>
auto those_of_file(Diagnostics& sorted, const Origin& file) {
  const auto path_of = [](const Origin& origin) {
    return std::pair<int, std::string_view>(origin.layer, origin.path);
  };
  return std::ranges::equal_range(sorted, path_of(file), {},
                                  [&](const Diagnostic& each) { return path_of(each.origin); });
}

void follow_edit(std::vector<Diagnostic>& sorted, const Snapshot& from, const Snapshot& to) {
  const FileDeltas deltas = compare_files(from, to);
  if (std::ranges::all_of(deltas, [](const FileDelta& each) { return each.after != nullptr; })) {
    // A keystroke must not cost time for the findings in other files.
    for (const FileDelta& delta : deltas) {
      const auto own = those_of_file(sorted, delta.origin());
      std::ranges::move(follow_lines({own.begin(), own.end()}, from, to), own.begin());
    }
    return;
  }
  // A file has gone, or has been renamed.
  sorted = follow_lines(std::move(sorted), from, to);
  std::erase_if(sorted,
                [&](const Diagnostic& each) { return each.line > 0 && !to.file(each.origin); });
  sort_by_place(sorted);
}

}  // namespace

void LiveCheck::update(const SnapshotPtr& tree, const Platform& platform) {
  const bool arrived = job_.poll();
  const bool edited = tree != tree_;
  if (!arrived && !edited) return;
  if (!opened_) opened_ = tree;
  const SnapshotPtr before = std::exchange(tree_, tree);
  if (edited) start(platform);
  if (!has_result()) return;
  if (arrived) current_ = job_.result()->diagnostics;
  if (edited) follow_edit(current_, *before, *tree);
  counts_ = {};
  for (const Diagnostic& each : current_) ++counts_.at(static_cast<size_t>(each.severity));
  ++revision_;
}

void LiveCheck::start(const Platform& platform) {
  job_.start(
      [checked = Checked{tree_, headers(), baseline()}, opened = opened_,
       last = has_result() ? job_.result()->tree : nullptr,
       &disk = platform.disk](Progress& progress) mutable {
        if (!last) {
          checked.headers =
              std::make_shared<const ImageHeaders>(ImageHeaders::read(disk, *checked.tree));
        } else if (!have_same_faces(*last, *checked.tree)) {
          checked.headers = std::make_shared<const ImageHeaders>(
              ImageHeaders::read(disk, *checked.tree, *checked.headers));
        }
        checked.diagnostics = check_tree(*checked.tree, *checked.headers, &progress);
        if (!checked.baseline) {
          checked.baseline = std::make_shared<const Baseline>(
              *opened, opened == checked.tree ? checked.diagnostics
                                              : check_tree(*opened, *checked.headers, &progress));
        }
        sort_by_place(checked.diagnostics);
        return std::move(checked);
      },
      platform.wake);
}

std::vector<const Diagnostic*> LiveCheck::within(const File& file, Span span) const {
  const auto in_file = those_of_file(current_, file.origin());
  std::vector<const Diagnostic*> found;
  for (auto each = std::ranges::partition_point(
           in_file, [&](const Diagnostic& other) { return other.span.begin < span.begin; });
       each != in_file.end() && span.contains(each->span.begin); ++each) {
    if (marks_hints || each->severity != Severity::hint) found.push_back(&*each);
  }
  std::ranges::stable_sort(found, {}, &Diagnostic::severity);
  return found;
}

std::vector<const Diagnostic*> LiveCheck::within(const File& file) const {
  return within(file, {0, static_cast<uint32_t>(file.bytes().size() + 1)});
}

std::vector<const Diagnostic*> LiveCheck::of_whole_file(const Origin& file) const {
  std::vector<const Diagnostic*> found;
  for (const Diagnostic& each : those_of_file(current_, file)) {
    if (each.span.begin > 0) break;
    if (each.line == 0) found.push_back(&each);
  }
  return found;
}

std::shared_ptr<const ImageHeaders> LiveCheck::headers() const {
  return has_result() ? job_.result()->headers : nullptr;
}

std::shared_ptr<const Baseline> LiveCheck::baseline() const {
  return has_result() ? job_.result()->baseline : nullptr;
}

}  // namespace arcsmith
