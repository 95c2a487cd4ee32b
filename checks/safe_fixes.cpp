#include "checks/safe_fixes.hpp"

#include <algorithm>
#include <map>

namespace arcsmith {
namespace {

// Each round settles all but the fixes that overlap, so real content needs two or three.
constexpr int kMostFixRounds = 20;

// Takes fixes as long as they keep clear of those that it has.
class FixRound {
 public:
  bool take(const Change& fix) {
    for (const auto& [file, splices] : fix.edits()) {
      const std::map<uint32_t, uint32_t>& taken = taken_[file.get()];
      const auto collides = [&](const Splice& splice) {
        const auto next = taken.lower_bound(splice.span.begin);
        if (next != taken.end() && next->first < std::max(splice.span.end, splice.span.begin + 1))
          return true;
        return next != taken.begin() && std::prev(next)->second > splice.span.begin;
      };
      if (std::ranges::any_of(splices, collides)) return false;
    }
    for (const auto& [file, splices] : fix.edits()) {
      for (const Splice& splice : splices) taken_[file.get()][splice.span.begin] = splice.span.end;
      change_.edit(*file, splices);
    }
    return true;
  }

  const Change& change() const { return change_; }

 private:
  Change change_;
  std::map<const File*, std::map<uint32_t, uint32_t>> taken_;  // From begin to end.
};

}  // namespace

bool has_safe_fix(const Diagnostic& diagnostic) { return diagnostic.fix && diagnostic.fix->safe; }

Result<SafeFixes> make_safe_fixes(const SnapshotPtr& tree, const FindProblems& find) {
  SafeFixes fixes{Change(), 0, tree, find(*tree)};
  for (int i = 0; i < kMostFixRounds && std::ranges::any_of(fixes.left, has_safe_fix); ++i) {
    FixRound round;
    for (const Diagnostic& each : fixes.left) {
      if (has_safe_fix(each) && round.take(each.fix->change)) ++fixes.count;
    }
    const Result<SnapshotPtr> next = apply_change(fixes.after, round.change());
    if (!next) return next.error();
    fixes.after = *next;
    fixes.left = find(*fixes.after);
  }
  fixes.change = change_between(*tree, *fixes.after, "Fix all safe");
  return fixes;
}

}  // namespace arcsmith
