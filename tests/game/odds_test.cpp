#include <fmt/core.h>

#include <cmath>
#include <map>

#include "game/loot/drop_paths.hpp"
#include "platform/system_disk.hpp"
#include "tests/game/loot_fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

constexpr const char* kThreeThings = "Object i0;end;Object i1;nrof 1;end;Object i2;nrof 4;end";
constexpr int kGeneratedLists = 3;

// Lists that name only later ones, with every feature of an entry.
class ListGenerator {
 public:
  explicit ListGenerator(uint64_t seed) : dice_(seed, 0) {}

  std::string lists() {
    std::string text;
    for (int list = 0; list < kGeneratedLists; ++list) {
      const bool picks = dice_.one_in(2);
      text += fmt::format("{} l{};{}", picks ? "treasureone" : "treasure", list, chain(list, 0));
    }
    return text;
  }

 private:
  std::string chain(int list, int depth) {
    std::string text = entry(list, depth);
    for (int more = dice_.up_to(depth == 0 ? 2 : 1); more > 0; --more)
      text += "more;" + entry(list, depth);
    return text + "end;";
  }

  std::string entry(int list, int depth) {
    std::string text;
    const auto maybe = [&](uint32_t one_in, const std::string& lines) {
      text += dice_.one_in(one_in) ? lines : "";
    };
    if (list + 1 < kGeneratedLists && dice_.one_in(2)) {
      text = fmt::format("list l{};", list + 1 + dice_.up_to(kGeneratedLists - list - 2));
      maybe(2, fmt::format("magic {};", dice_.up_to(6)));
      maybe(3, fmt::format("list_magic_adjustment {};", dice_.up_to(8) - 4));
      maybe(6, fmt::format("list_magic_value {};", dice_.up_to(6)));
    } else {
      text = dice_.one_in(8) ? "list NONE;" : fmt::format("arch i{};", dice_.up_to(2));
      maybe(8, "artifact Missing;");
    }
    maybe(2, "nrof 3;");
    text += fmt::format("chance {};", 25 * dice_.up_to(5));
    for (const std::string branch : {"yes;", "no;"}) {
      if (depth == 0 && dice_.one_in(4)) text += branch + chain(list, 1);
    }
    return text;
  }

  Dice dice_;
};

// Follows every branch of a roll straight from the files, and keeps the probability of each whole
// result. It shares neither tables nor reasoning with the solver.
class BruteForce {
 public:
  struct State {
    std::array<int, 3> drops{};
    std::array<double, 3> units{};
    int tries = 0;
    bool operator<(const State& other) const {
      return std::tie(drops, units, tries) < std::tie(other.drops, other.units, other.tries);
    }
  };
  using States = std::map<State, double>;

  explicit BruteForce(const Snapshot& tree) : tree_(tree) {}

  States enter(std::string_view name, int difficulty, const States& from) {
    const Record list = tree_.find(Kind::list, name);
    const Record top = list.with(list.list().chain);
    double total = 0;
    for (const int entry : top.chain().entries) total += read_entry(top.with(entry)).chance;
    return scoped(from, [&](const States& states) {
      return list.list().picks_one && total > 0 ? pick(top, total, difficulty, tried(states))
                                                : walk(top, difficulty, tried(states));
    });
  }

 private:
  static void add(States& to, const States& from, double share) {
    for (const auto& [state, p] : from) {
      if (share > 0) to[state] += p * share;
    }
  }

  template <typename Change>
  static States changed(const States& from, const Change& change) {
    States to;
    for (const auto& [before, p] : from) {
      State state = before;
      change(state);
      to[state] += p;
    }
    return to;
  }

  static States tried(const States& from) {
    return changed(from, [](State& state) { ++state.tries; });
  }

  // Forgets the tries that `inner` adds.
  template <typename Inner>
  static States scoped(const States& from, const Inner& inner) {
    std::map<int, States> by_tries;
    for (const auto& each : from) by_tries[each.first.tries].insert(each);
    States to;
    for (const auto& group : by_tries) {
      add(to,
          group.first >= kMostTries
              ? group.second
              : changed(inner(group.second), [&](State& state) { state.tries = group.first; }),
          1);
    }
    return to;
  }

  States walk(Record chain, int difficulty, States states) {
    if (chain.index == kNoRecord) return states;
    for (const int index : chain.chain().entries) {
      const Record entry = chain.with(index);
      const auto branch = [&](int which, const States& from) {
        return scoped(
            from, [&](const States& each) { return walk(chain.with(which), difficulty, each); });
      };
      const double p = std::min(read_entry(entry).chance, 100) / 100.0;
      States next;
      add(next, branch(entry.entry().yes, take(read_entry(entry), difficulty, states)), p);
      add(next, branch(entry.entry().no, states), 1 - p);
      states = next;
    }
    return states;
  }

  States pick(Record chain, double total, int difficulty, const States& from) {
    States to;
    States picking = from;
    for (double reached = 1; reached > 1e-13;) {
      picking = tried(picking);
      double again = 0;
      for (const int index : chain.chain().entries) {
        const EntryValues entry = read_entry(chain.with(index));
        if (entry.is_list() && entry.list != kNoList && difficulty < entry.magic &&
            entry.nrof != 0 && picking.begin()->first.tries < kMostTries) {
          again += entry.chance / total;
        } else {
          add(to, changed(take(entry, difficulty, picking), [](State& state) { state.tries = 0; }),
              reached * entry.chance / total);
        }
      }
      reached *= again;
    }
    return to;
  }

  States take(const EntryValues& entry, int difficulty, const States& from) {
    if (entry.is_list()) {
      if (entry.list == kNoList || difficulty < entry.magic) return from;
      return enter(entry.list,
                   entry.list_magic_value != 0 ? entry.list_magic_value
                                               : difficulty + entry.list_magic_adjustment,
                   from);
    }
    const int item = entry.arch[1] - '0';
    const std::array<double, 3> mean_units = {entry.nrof != 0 ? 2.0 : 1.0,
                                              entry.nrof != 0 ? 3.0 : 1.0, 4};
    return changed(from, [&](State& state) {
      if (!entry.artifact.empty()) state.tries = kMostTries;
      if (state.tries >= kMostTries) return;
      ++state.drops[item];
      state.units[item] += mean_units[item];
    });
  }

  const Snapshot& tree_;
};

void expect_odds_of_brute_force(const Snapshot& tree, const LootOdds& odds, int difficulty) {
  const BruteForce::States results = BruteForce(tree).enter("l0", difficulty, {{{}, 1}});
  const auto mean = [&](const auto& measure) {
    double sum = 0;
    for (const auto& [state, p] : results) sum += p * measure(state);
    return sum;
  };
  EXPECT_NEAR(odds.nothing,
              mean([](const auto& state) { return state.drops == std::array<int, 3>{} ? 1 : 0; }),
              1e-10);
  for (int item = 0; item < 3; ++item) {
    const DropRow* found = odds.find(fmt::format("i{}", item));
    const DropRow row = found != nullptr ? *found : DropRow();
    EXPECT_NEAR(row.chance.value,
                mean([&](const auto& state) { return state.drops[item] > 0 ? 1 : 0; }), 1e-10);
    EXPECT_NEAR(row.drops.value, mean([&](const auto& state) { return state.drops[item]; }), 1e-10);
    EXPECT_NEAR(row.units.value, mean([&](const auto& state) { return state.units[item]; }), 1e-10);
  }
}

TEST(Odds, EqualBruteForceOnGeneratedLists) {
  for (uint64_t seed = 1; seed <= 40; ++seed) {
    const std::string lists = ListGenerator(seed).lists();
    SCOPED_TRACE(lists);
    const LootFixture content(kThreeThings, lists);
    LootCalculator calculator(
        *content.tree);  // One for all, so that what it remembers is tested too.
    for (const int difficulty : {3, 0, 6, 2})
      expect_odds_of_brute_force(*content.tree, *calculator.odds(list_case("l0", difficulty)),
                                 difficulty);
  }
}

TEST(Odds, EqualBruteForceThroughRecursionAndTheDepthLimit) {
  for (const char* lists :
       {"treasureone l0;arch i0;chance 1;more;list l1;chance 255;end;treasureone l1;arch i1;chance "
        "2;more;list l0;chance 255;end",
        "treasureone l0;arch i0;chance 1;more;list l0;chance 255;magic 9;nrof 1;end",
        "treasure l0;arch i0;chance 2;no;list l0;list_magic_adjustment -1;magic 2;end;end",
        "treasure l0;arch i0;chance 1;no;list l0;no;list l1;end;chance 99;end;end;treasure l1;list "
        "l2;end;treasureone l2;arch i2;end"}) {
    SCOPED_TRACE(lists);
    const LootFixture content(kThreeThings, lists);
    expect_odds_of_brute_force(*content.tree, content.odds(list_case("l0")), 5);
  }
}

TEST(Odds, AgreeWithTheRollOnGeneratedLists) {
  for (uint64_t seed = 101; seed <= 115; ++seed) {
    const LootFixture content(kThreeThings, ListGenerator(seed).lists());
    const LootCase loot = list_case("l0", 3, 2000);
    const LootOdds odds = content.odds(loot);
    const LootSample sample = *content.sample(loot);
    EXPECT_NEAR(sample.nothing.value, odds.nothing, 2.5 * sample.nothing.margin) << seed;
    for (const DropRow& row : sample.rows) {
      ASSERT_NE(odds.find(row.archetype), nullptr) << seed;
      EXPECT_NEAR(row.units.value, odds.find(row.archetype)->units.value,
                  2.5 * row.units.margin + 1e-9)
          << seed;
    }
  }
}

TEST(Odds, AnEntryCountsEveryWayInAndAChestEveryTime) {
  const LootFixture content(
      std::string(kThreeThings) + ";Object box;type 4;hp 2;randomitems t;end",
      "treasureone t;arch i0;chance 1;more;list t;chance 2;magic 4;more;list NONE;chance 1;end");
  LootCalculator calculator(*content.tree);
  const auto entries = *calculator.entry_odds(list_case("t"));
  EXPECT_NEAR(entries[0].chance, 0.5, 1e-12);
  EXPECT_NEAR(entries[1].chance, 0.5, 1e-12);
  EXPECT_NEAR(entries[1].times, 1, 1e-12);
  const LootOdds box = *calculator.odds(holder_case(CaseKind::chest, "box", 3));
  EXPECT_NEAR(box.rows[0].chance.value, 1 - 0.75 * 0.75, 1e-12);
  EXPECT_EQ(box.holds.most, 3);
}

TEST(Odds, SayWhenOnlySamplingCanAnswerAndStopAtARunaway) {
  const LootFixture content(
      "Object axe;type 15;end;Object heap;type 4;hp 1;auto_apply 1;blessed 1;randomitems t;end",
      "treasure t;arch axe;end;treasure loop;list loop;more;list loop;end",
      "chance 1;Object Woe;type 15;cursed 1;end");
  EXPECT_EQ(content.odds(list_case("t")).needs_sampling, "");
  EXPECT_THAT(content.odds(holder_case(CaseKind::chest, "heap")).needs_sampling,
              testing::HasSubstr("a.trs:2"));
  EXPECT_THAT(LootCalculator(*content.tree).odds(list_case("loop")).error().message,
              testing::HasSubstr("a.trs:5"));
}

TEST(DropPaths, ComeLikeliestFirstAndAddUpToTheMeanDrops) {
  const LootFixture content(kThreeThings,
                            "treasureone in;arch i0;chance 1;more;arch i1;chance 3;end;treasure "
                            "t;arch i0;chance 10;no;list in;end;end");
  LootCompiler compiler(*content.tree);
  const std::vector<DropPath> paths = *drop_paths(compiler, list_case("t"), "i0", 9);
  ASSERT_EQ(paths.size(), 2);
  EXPECT_EQ(paths[0].steps.back().list, "in");
  EXPECT_NEAR(paths[0].chance + paths[1].chance,
              content.odds(list_case("t")).find("i0")->drops.value, 1e-12);
}

TEST(Odds, RollsNeededReachTheConfidence) {
  EXPECT_EQ(rolls_needed(0.5, 0.5), 1);
  EXPECT_EQ(rolls_needed(0.5, 0.75), 2);
  EXPECT_EQ(rolls_needed(1.0 / 1200, 0.9), 2762);
}

// The roll is compared with the server's own statistics elsewhere, so this ties the odds to them.
TEST(Odds, AgreeWithTheRollOnEveryStockList) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = *load_snapshot(*make_system_disk(), {{real_content("arch-2026")}});
  LootCalculator calculator(*tree);
  Progress progress;
  for (const LootCase& loot : all_cases(*tree, {.difficulty = 15, .rolls = 300})) {
    if (loot.kind != CaseKind::list) continue;
    const LootOdds odds = *calculator.odds(loot);
    const LootSample sample = *simulate_loot(calculator.compiler(), loot, {progress, 1});
    EXPECT_NEAR(sample.drops.value, odds.drops, 3 * sample.drops.margin + 0.03) << loot.name;
    for (const DropRow& row : sample.rows)
      EXPECT_NE(odds.find(row.archetype), nullptr) << loot.name;
  }
}

}  // namespace
}  // namespace arcsmith
