#include "game/loot/odds_solver.hpp"

#include <algorithm>
#include <iterator>

namespace arcsmith {
namespace {

using Share = OddsSolver::Share;
using Shares = OddsSolver::Shares;

// Counted in shares made. The stock lists need less than a hundredth of this.
constexpr int64_t kMostWork = 10'000'000;
// A further pick that is less likely than this changes no double.
constexpr double kNegligible = 1e-17;

template <typename Join>
Shares merged(const Shares& a, const Shares& b, const Join& join) {
  Shares result;
  result.reserve(a.size() + b.size());
  auto left = a.begin();
  auto right = b.begin();
  while (left != a.end() || right != b.end()) {
    const bool from_left = left != a.end() && (right == b.end() || left->key <= right->key);
    const bool from_right = right != b.end() && (left == a.end() || right->key <= left->key);
    const int key = from_left ? left->key : right->key;
    result.push_back(join(key, from_left ? *left++ : Share(), from_right ? *right++ : Share()));
  }
  return result;
}

// Two things that exclude each other, each with its probability.
Shares either(double p, const Shares& a, double q, const Shares& b) {
  return merged(a, b, [&](int key, const Share& x, const Share& y) {
    return Share{key, p * x.chance + q * y.chance, p * x.times + q * y.times,
                 p * x.units + q * y.units};
  });
}

void mind_gate(const LootEntry& entry, int difficulty, DifficultyRange& holds) {
  if (entry.gives != LootEntry::Gives::list) return;
  if (entry.is_shut_at(difficulty)) {
    holds.most = std::min(holds.most, entry.values.magic - 1);
  } else {
    holds.least = std::max(holds.least, entry.values.magic);
  }
}

}  // namespace

Shares OddsSolver::both(Shares a, const Shares& b) {
  if (b.empty()) return a;
  return merged(a, b, [](int key, const Share& x, const Share& y) {
    return Share{key, x.chance + y.chance * (1 - x.chance), x.times + y.times, x.units + y.units};
  });
}

Shares OddsSolver::of_item(int archetype, bool is_ability, double units) {
  const Share own{key_of(archetype, is_ability), 1, 1, units};
  return is_ability ? Shares{own} : Shares{{kAnyDrop, 1, 1, units}, own};
}

const OddsSolver::Outcome* OddsSolver::solve(int list, int difficulty) {
  // Along a chain of lists, each case leaves outcomes that no other can use.
  constexpr size_t kMostKept = 100'000;
  if (work_left_ < 0 || outcomes_.size() > kMostKept) {
    known_.clear();
    outcomes_.clear();
  }
  known_.resize(tables_.lists.size());
  work_left_ = kMostWork;
  const Outcome& outcome = enter(list, difficulty, 0);
  return work_left_ >= 0 ? &outcome : nullptr;
}

const OddsSolver::Outcome& OddsSolver::enter(int list, int difficulty, int tries) {
  auto& known = known_[list];
  known.resize(kMostTries + 1);
  for (const int slot : {kMostTries, tries}) {
    work_left_ -= std::ssize(known[slot]) / kMostTries;
    for (const Outcome* each : known[slot]) {
      const bool fits = slot == tries || tries + each->most_tries - each->tries < kMostTries;
      if (fits && each->holds.holds(difficulty)) return *each;
    }
  }
  if (work_left_ < 0) return given_up_;

  Frame frame{difficulty, {.tries = tries}};
  const LootList& entered = tables_.lists[list];
  frame.outcome.shares = entered.picks.empty() ? walk(entered.chain, frame, tries + 1)
                                               : pick(entered, frame, tries + 1);
  work_left_ -= std::ssize(frame.outcome.shares) + kMostTries;
  const Outcome& outcome = outcomes_.emplace_back(std::move(frame.outcome));
  known[outcome.most_tries < kMostTries ? kMostTries : tries].push_back(&outcome);
  return outcome;
}

const OddsSolver::Outcome& OddsSolver::enter_inner(const LootEntry& entry, Frame& frame,
                                                   int tries) {
  const Outcome& inner =
      enter(entry.target, entry.values.inner_difficulty(frame.difficulty), tries);
  Outcome& own = frame.outcome;
  own.most_tries = std::max(own.most_tries, tries + inner.most_tries - inner.tries);
  own.refusable_entry = std::max(own.refusable_entry, inner.refusable_entry);
  if (entry.values.list_magic_value == 0) {
    const int shift = entry.values.list_magic_adjustment;
    own.holds = {std::max(own.holds.least, inner.holds.least - shift),
                 std::min(own.holds.most, inner.holds.most - shift)};
  }
  return inner;
}

// From the last entry back, as one that is always refused silences all that follow it.
Shares OddsSolver::walk(LootChain chain, Frame& frame, int tries) {
  frame.outcome.most_tries = std::max(frame.outcome.most_tries, tries);
  if (tries >= kMostTries || chain.empty()) return {};
  if (++nesting_ > kMostNesting) work_left_ = -1;
  Shares rest;
  for (int id = chain.end - 1; id >= chain.first && work_left_ >= 0; --id) {
    const LootEntry& entry = tables_.entries[id];
    const double p = entry.chance_to_hit();
    Shares hit = p > 0 ? take(entry, frame, tries) : Shares();
    Shares miss = p < 1 ? walk(entry.no, frame, tries) : Shares();
    if (fate_of(tables_, entry, options_) == Fate::always_refused) {
      rest = either(p, hit, 1 - p, p < 1 ? both(miss, rest) : Shares());
      continue;
    }
    if (p > 0) hit = both(std::move(hit), walk(entry.yes, frame, tries));
    rest = both(p < 1 ? either(p, hit, 1 - p, miss) : std::move(hit), rest);
  }
  --nesting_;
  return rest;
}

Shares OddsSolver::pick(const LootList& list, Frame& frame, int tries) {
  const auto total = static_cast<double>(list.picks.size());
  double again = 0;
  for (const LootEntry& entry : tables_.entries_of(list.chain)) {
    if (entry.values.chance > 0) mind_gate(entry, frame.difficulty, frame.outcome.holds);
    if (entry.picks_again_at(frame.difficulty)) again += entry.values.chance / total;
  }
  // How likely it is that a first, second, third pick is made.
  std::vector<double> reached;
  // NOLINTNEXTLINE(*-float-loop-counter,*.FloatLoopCounter): kMostTries bounds it.
  for (double p = 1; p >= kNegligible; p *= again) {
    const int tries_then = tries + 1 + static_cast<int>(reached.size());
    frame.outcome.most_tries = std::max(frame.outcome.most_tries, tries_then);
    if (tries_then >= kMostTries) break;
    reached.push_back(p);
  }

  Shares sum;
  for (const LootEntry& entry : tables_.entries_of(list.chain)) {
    if (entry.values.chance == 0 || entry.is_shut_at(frame.difficulty)) continue;
    const bool is_list = entry.gives == LootEntry::Gives::list;
    const auto inner_at = [&](int pick) {
      return is_list ? &enter_inner(entry, frame, tries + 1 + pick) : nullptr;
    };
    // Picks that lead to the same outcome are added up first.
    for (int first = 0, end = 0; first < std::ssize(reached) && work_left_ >= 0; first = end) {
      const Outcome* inner = inner_at(first);
      double p = reached[first];
      for (end = first + 1; end < std::ssize(reached) && inner_at(end) == inner; ++end)
        p += reached[end];
      sum = either(1, sum, p * entry.values.chance / total, take(entry, frame, tries + 1 + first));
    }
  }
  return sum;
}

Shares OddsSolver::take(const LootEntry& entry, Frame& frame, int tries) {
  mind_gate(entry, frame.difficulty, frame.outcome.holds);
  if (entry.is_shut_at(frame.difficulty)) return {};
  Shares own = own_shares(entry, frame);
  if (entry.gives != LootEntry::Gives::list) return own;
  return both(std::move(own), enter_inner(entry, frame, tries).shares);
}

Shares OddsSolver::own_shares(const LootEntry& entry, Frame& frame) const {
  const Fate fate = fate_of(tables_, entry, options_);
  if (fate == Fate::sometimes_refused) frame.outcome.refusable_entry = tables_.id_of(entry);
  if (counts_ == Counts::entries) return {{tables_.id_of(entry), 1, 1, 0}};
  if (entry.gives != LootEntry::Gives::item || fate == Fate::lost || fate == Fate::always_refused)
    return {};
  return of_item(entry.target, is_kept(tables_.archetypes[entry.target].item.kept, options_.keeps),
                 entry.count.mean());
}

}  // namespace arcsmith
