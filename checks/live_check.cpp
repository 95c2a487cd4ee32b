#include "checks/live_check.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "search/catalog.hpp"
#include "workspace/change.hpp"
#include "workspace/follow_lines.hpp"

namespace arcsmith {

namespace {

void sort_by_place(std::vector<Diagnostic>& diagnostics) {
  // They mostly are in order of their files, and a file at a time is much quicker.
  const auto file_of = [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path);
  };
  if (!std::ranges::is_sorted(diagnostics, {}, file_of))
    std::ranges::stable_sort(diagnostics, {}, file_of);
  for (auto first = diagnostics.begin(); first != diagnostics.end();) {
    const auto last =
        std::ranges::upper_bound(first, diagnostics.end(), file_of(*first), {}, file_of);
    const auto start_of = [](const Diagnostic& each) { return each.span.begin; };
    if (!std::ranges::is_sorted(first, last, {}, start_of))
      std::ranges::stable_sort(first, last, {}, start_of);
    first = last;
  }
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

void LiveCheck::update(const SnapshotPtr& tree, const SnapshotPtr& opened, Disk& disk,
                       const std::function<void()>& wake) {
  const bool arrived = job_.poll();
  if (!arrived && tree == tree_) return;
  SnapshotPtr before = std::exchange(tree_, tree);
  if (!has_result()) {
    // All later checks build on the first, so no edit cancels it.
    if (progress() == nullptr) start(opened, disk, wake);
    return;
  }
  if (arrived) {
    before = job_.result()->tree;
    current_ = std::move(*job_.result()->diagnostics);
  }
  if (before != tree) {
    start(tree, disk, wake);
    follow_edit(current_, *before, *tree);
  }
  counts_ = {};
  for (const Diagnostic& each : current_) ++counts_.at(static_cast<size_t>(each.severity));
  ++revision_;
}

void LiveCheck::start(const SnapshotPtr& tree, Disk& disk, const std::function<void()>& wake) {
  job_.start(
      [checked = job_.result().value_or(Checked()), tree, &disk](Progress& progress) mutable {
        const SnapshotPtr last = std::exchange(checked.tree, tree);
        if (!last) {
          checked.headers = std::make_shared<const ImageHeaders>(ImageHeaders::read(disk, *tree));
        } else if (!have_same_faces(*last, *tree)) {
          checked.headers = std::make_shared<const ImageHeaders>(
              ImageHeaders::read(disk, *tree, *checked.headers));
        }
        std::vector<Diagnostic> found = checked.checker.check(*tree, *checked.headers, &progress);
        if (!last) checked.baseline = std::make_shared<const Baseline>(*tree, found);
        sort_by_place(found);
        checked.diagnostics = std::make_shared<std::vector<Diagnostic>>(std::move(found));
        return std::move(checked);
      },
      wake);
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
