#include "live_check.hpp"

#include <algorithm>
#include <tuple>

#include "check_tree.hpp"
#include "follow_lines.hpp"

namespace arcsmith {

void LiveCheck::update(const SnapshotPtr& tree, const Platform& platform) {
  const bool arrived = job_.poll();
  const bool edited = tree != tree_;
  if (!opened_) opened_ = tree;
  tree_ = tree;
  if (edited) start(platform);
  if (!has_result() || !(arrived || edited)) return;
  current_ = follow_lines(job_.result()->diagnostics, *job_.result()->tree, *tree);
  // A file may have gone, or have been renamed.
  std::erase_if(current_,
                [&](const Diagnostic& each) { return each.line > 0 && !tree->file(each.origin); });
  std::ranges::stable_sort(current_, {}, [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path);
  });
  ++revision_;
}

void LiveCheck::start(const Platform& platform) {
  job_.start(
      [checked = Checked{tree_, headers(), baseline()}, opened = opened_,
       &disk = platform.disk](Progress& progress) mutable {
        const ImageHeaders none;
        checked.headers = std::make_shared<const ImageHeaders>(
            ImageHeaders::read(disk, *checked.tree, checked.headers ? *checked.headers : none));
        checked.diagnostics = check_tree(*checked.tree, *checked.headers, &progress);
        if (!checked.baseline) {
          checked.baseline = std::make_shared<const Baseline>(
              *opened, opened == checked.tree ? checked.diagnostics
                                              : check_tree(*opened, *checked.headers, &progress));
        }
        return std::move(checked);
      },
      platform.wake);
}

std::vector<const Diagnostic*> LiveCheck::within(const File& file, Span span) const {
  const auto path_of = [](const Origin& origin) {
    return std::pair<int, std::string_view>(origin.layer, origin.path);
  };
  const auto in_file =
      std::ranges::equal_range(current_, path_of(file.origin()), {},
                               [&](const Diagnostic& each) { return path_of(each.origin); });
  std::vector<const Diagnostic*> found;
  for (const Diagnostic& each : in_file) {
    if (span.contains(each.span.begin) && (marks_hints || each.severity != Severity::hint))
      found.push_back(&each);
  }
  std::ranges::stable_sort(found, {}, &Diagnostic::severity);
  return found;
}

std::vector<const Diagnostic*> LiveCheck::within(const File& file) const {
  return within(file, {0, static_cast<uint32_t>(file.bytes().size() + 1)});
}

std::shared_ptr<const ImageHeaders> LiveCheck::headers() const {
  return has_result() ? job_.result()->headers : nullptr;
}

std::shared_ptr<const Baseline> LiveCheck::baseline() const {
  return has_result() ? job_.result()->baseline : nullptr;
}

}  // namespace arcsmith
