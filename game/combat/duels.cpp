#include "game/combat/duels.hpp"

#include <algorithm>
#include <atomic>
#include <string>

#include "base/parallel.hpp"

namespace arcsmith {

namespace {

void add_duel(const DuelSeries& series, const DuelEnd& end, DuelTally& tally) {
  ++tally.duels;
  tally.ticks.add(end.ticks);
  for (size_t number = 0; number < tally.sides.size(); ++number) {
    DuelTally::Side& side = tally.sides[number];
    const FightSheet& sheet = series.sheet(number);
    side.equipped += series.armourer(number).wears_anything() ? 1 : 0;
    side.dam += sheet.dam;
    side.wc += sheet.wc;
    side.ac += sheet.ac;
    side.protection += sheet.resistance(AttackType::physical);
    if (end.winner != number) continue;
    ++side.wins;
    side.ticks.add(end.ticks);
    side.hp.add(end.hp);
  }
}

void merge_duels(const DuelTally& part, DuelTally& all) {
  all.duels += part.duels;
  all.ticks.merge(part.ticks);
  for (size_t number = 0; number < all.sides.size(); ++number) {
    using Side = DuelTally::Side;
    Side& side = all.sides[number];
    for (const auto count :
         {&Side::wins, &Side::equipped, &Side::dam, &Side::wc, &Side::ac, &Side::protection})
      side.*count += part.sides[number].*count;
    side.ticks.merge(part.sides[number].ticks);
    side.hp.merge(part.sides[number].hp);
  }
}

}  // namespace

DuelSeries::DuelSeries(const Fighter& first, const Fighter& second, uint64_t seed,
                       Equipped equipped)
    : armourers_{Armourer(first), Armourer(second)},
      sheets_{&first.sheet, &second.sheet},
      seed_(seed),
      equipped_(equipped) {}

DuelEnd DuelSeries::fight(int64_t number, std::vector<DuelEvent>* events) {
  for (size_t side = 0; equipped_ == Equipped::with && side < sheets_.size(); ++side)
    sheets_[side] = &armourers_[side].equipped(kit_roll_for(number, side));
  return fight_duel(*sheets_[0], *sheets_[1], Dice(seed_, static_cast<uint64_t>(number)), events);
}

Result<> check_can_fight(const Fighter& first, const Fighter& second) {
  if (first.sheet.is_player() && second.sheet.is_player())
    return Error{"two players cannot fight; one of the fighters must be a monster"};
  return {};
}

Result<DuelTally> fight_duels(const Fighter& first, const Fighter& second, Equipped equipped,
                              int64_t duels, uint64_t seed, const Effort& effort) {
  constexpr int64_t kDuelsPerBlock = 64;
  if (const Result<> can = check_can_fight(first, second); !can) return can.error();
  const size_t threads =
      std::min(effort.threads > 0 ? static_cast<size_t>(effort.threads) : worker_count(),
               static_cast<size_t>(duels / kDuelsPerBlock + 1));
  std::vector<DuelTally> parts(threads);
  std::atomic<int64_t> next = 1;
  const auto work = [&](size_t part, size_t /*worker*/) {
    DuelSeries series(first, second, seed, equipped);
    DuelTally tally;
    for (int64_t from = next.fetch_add(kDuelsPerBlock); from <= duels && !effort.cancelled();
         from = next.fetch_add(kDuelsPerBlock)) {
      const int64_t last = std::min(from + kDuelsPerBlock - 1, duels);
      for (int64_t number = from; number <= last; ++number)
        add_duel(series, series.fight(number), tally);
      effort.report(static_cast<double>(last) / static_cast<double>(duels));
    }
    parts[part] = tally;
  };
  run_in_parallel(threads, work, threads);
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
  DuelTally all;
  for (const DuelTally& part : parts) merge_duels(part, all);
  return all;
}

}  // namespace arcsmith
