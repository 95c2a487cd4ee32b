#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "edits/budget/budget.hpp"
#include "edits/budget/budget_weights.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::Contains;
using testing::HasSubstr;

// A monster of that level that always drops that value.
std::string paying_monster(const std::string& name, int level, int value, std::string& lists) {
  lists += fmt::format("treasure {0}\n  arch {0}_loot\nend\n", name);
  return fmt::format(
      "Object {0}\nmonster 1\nlevel {1}\nexp {3}\nrandomitems {0}\nend\nObject {0}_loot\nvalue "
      "{2}\nend\n",
      name, level, value, level * level);
}

Fixture tree_of_paying_monsters() {
  std::string lists = "treasure deep\n  list m9\n  magic 7\nend\n";
  std::string monsters =
      "Object pauper\nmonster 1\nlevel 4\nend\nObject lost\nmonster 1\nrandomitems gone\nend\n"
      "Object diver\nmonster 1\nlevel 9\nexp 81\nrandomitems deep\nend\n";
  for (int level = 1; level <= 9; ++level)
    monsters += paying_monster(fmt::format("m{}", level), level, 10 * level * level, lists);
  monsters += paying_monster("rich", 2, 4000, lists);
  monsters += paying_monster("mean", 8, 32, lists);
  return Fixture{{"a.arc", monsters}, {"a.trs", lists}};
}

TEST(BalanceCommand, RanksThoseFarOffATrendThatTheyDoNotBend) {
  Fixture tree = tree_of_paying_monsters();
  const Fixture::Output output = tree.run("balance --rolls 10 --outliers");
  EXPECT_EQ(
      output.out,
      "Trend: value = 10.00 × level^2.00. Of 13 monsters, 1 pays too much, 1 too little and "
      "1 nothing.\n"
      "  Monster  Pays        Off trend  Level  Exp  Mean value  95% interval  Expected  List\n"
      "  rich     too much         ×100      2    4       4,000                   40.00  rich\n"
      "  mean     too little        ÷20      8   64       32.00                  640.00  mean\n");
  EXPECT_THAT(output.err, HasSubstr("lost is left out: a.arc:7: no list is named 'gone'"));
  EXPECT_THAT(tree.run("balance --rolls 10 --by exp").out, HasSubstr("10.00 × exp^1.00"));
  EXPECT_THAT(tree.run("balance --rolls 10 --factor 50").out,
              HasSubstr("1 pays too much, 0 too little"));
}

TEST(BalanceCommand, RollsEachAtItsLevelUnlessADifficultyIsGiven) {
  Fixture tree = tree_of_paying_monsters();
  const auto diver = [&](const std::string& options) {
    return Json::parse(tree.run("balance named:diver --rolls 10 --format json " + options).out)
        ->get("monsters")
        .elements()
        .at(0);
  };
  EXPECT_EQ(diver("").get("value").number(), 810);
  EXPECT_EQ(diver("").get("difficulty").integer(), 9);
  EXPECT_EQ(diver("--difficulty 6").get("pays").text(), "nothing");
  EXPECT_EQ(tree.run("balance --factor 1").status, 2);
  EXPECT_THAT(tree.run("balance named:pauper").out, HasSubstr("none drops anything"));
}

TEST(BudgetWeights, FitTheFormatTheSharesAndTheMean) {
  std::mt19937 random(7);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<WeighedBand> bands(1 + random() % 3);
    double frequencies = 0;
    for (WeighedBand& band : bands) {
      frequencies += band.share = static_cast<double>(1 + random() % 20);
      band.values.resize(1 + random() % (trial % 10 == 0 ? 300 : 6));
      for (double& value : band.values) value = static_cast<double>(50 + random() % 5000);
      std::ranges::sort(band.values);
    }
    for (WeighedBand& band : bands) band.share /= frequencies;
    const double mean = std::lerp(least_mean(bands), greatest_mean(bands),
                                  static_cast<double>(random() % 101) / 100);
    const BandWeights weights = fit_weights(bands, mean);
    std::vector<int> totals;
    for (const std::vector<int>& band : weights)
      totals.push_back(std::accumulate(band.begin(), band.end(), 0));
    const int total = std::accumulate(totals.begin(), totals.end(), 0);
    ASSERT_LE(total, kMostListWeight);
    ASSERT_NEAR(mean_of_weights(bands, weights), mean, mean * 0.005) << trial;
    for (size_t band = 0; band < bands.size(); ++band)
      ASSERT_NEAR(static_cast<double>(totals[band]) / total, bands[band].share,
                  bands[band].share * 0.02)
          << trial;
  }
}

class BudgetTest : public testing::Test {
 protected:
  uint64_t seed = 1;

  Result<BudgetProposal> propose(double mean, const std::vector<const char*>& bands,
                                 const std::vector<const char*>& rules = {}) {
    Budget budget{.name = "hoard", .items = "value>0", .mean = mean, .rolls = 10'000, .seed = seed};
    for (const char* band : bands) budget.bands.push_back(*ValueBand::parse(band));
    for (const char* rule : rules) budget.rules.push_back(*BudgetRule::parse(rule));
    Progress progress;
    return propose_list(*tree.load(), budget, {progress});
  }

  Fixture tree{{"a.arc",
                "Object tin\nvalue 10\nend\nObject copper\nvalue 20\nnrof 3\nend\nObject "
                "silver\nvalue 200\nend\n"
                "Object gold\nvalue 800\nend\nObject urn\nvalue 5\nrandomitems gone\nend\n"}};
};

TEST_F(BudgetTest, TheListRollsWhatTheProposalSays) {
  const Result<BudgetProposal> proposal = propose(100, {"1-99:60", "100-:20", "nothing:20"});
  EXPECT_EQ(proposal->why_not, "");
  EXPECT_NEAR(proposal->sampled.value, 100, 2);
  EXPECT_NEAR(proposal->bands[1].share, 0.2, 0.004);
  EXPECT_GT(proposal->rolls, 10'000) << "too few for an interval of 1%";
  EXPECT_EQ(proposal->entries.at(1).value, 60) << "a stack of three";
  EXPECT_THAT(proposal->warnings,
              Contains(HasSubstr("urn is left out: /tree/a.arc:14: no list is named")));
  tree.write("a.trs", proposal->text);
  const Result<Json> found = Json::parse(
      tree.run(fmt::format("find --kind list --columns loot_value --rolls {} --format json",
                           proposal->rolls))
          .out);
  EXPECT_NEAR(*found->elements().at(0).get("loot_value").number(), proposal->sampled.value, 0.005);
}

TEST_F(BudgetTest, TheLastRuleThatMatchesDecides) {
  EXPECT_THAT(propose(300, {}, {"ban value>100", "allow named:gold"})->text,
              testing::AllOf(HasSubstr("arch gold"), testing::Not(HasSubstr("arch silver"))));
  const Result<BudgetProposal> reversed = propose(300, {}, {"allow named:gold", "ban value>100"});
  EXPECT_THAT(reversed->why_not,
              HasSubstr("even the dearest item of each band gives a mean of only 60.00"));
  EXPECT_THAT(reversed->warnings,
              Contains(HasSubstr("the rule 'allow named:gold' changes nothing")));
}

TEST_F(BudgetTest, NamesABandThatNoItemCanFill) {
  const Result<BudgetProposal> proposal = propose(50, {"1-99:9", "5000-:1"});
  EXPECT_THAT(proposal->warnings, Contains(HasSubstr("no item can fill the band 5000 or more")));
  EXPECT_EQ(proposal->why_not, "");
  EXPECT_THAT(propose(50, {"5000-:1", "nothing:1"})->why_not,
              HasSubstr("no item is in a band: they are worth 10 to 800"));
  EXPECT_THAT(propose(50, {"1-99:1", "100-:1"})->why_not,
              HasSubstr("even the cheapest item of each band gives a mean of 105.00"));
}

TEST_F(BudgetTest, AWeightThatNoChanceHoldsTakesSeveralEntries) {
  const Result<BudgetProposal> proposal = propose(10.8, {"1-10:999", "800-:1"});
  EXPECT_NEAR(proposal->bands[1].share, 0.001, 0.00002);
  EXPECT_THAT(proposal->text,
              HasSubstr("\tarch tin\n\t\tchance 255\nmore\n\tarch tin\n\t\tchance 255\n"));
}

TEST_F(BudgetTest, TheNoiseOfARareDearItemDoesNotMoveTheWeights) {
  tree.write("b.arc", "Object crown\nvalue 100000\nend\n");
  for (seed = 1; seed <= 2; ++seed) {
    const Result<BudgetProposal> proposal = propose(300, {"1-999:999", "1000-:1"});
    double sum = 0;
    for (const BudgetProposal::Entry& entry : proposal->entries) sum += entry.value * entry.weight;
    EXPECT_NEAR(sum / proposal->total_weight, 300, 1.5) << seed;
    EXPECT_THAT(proposal->warnings, Contains(HasSubstr("crown drops once in")));
  }
}

TEST_F(BudgetTest, TheCommandWritesOnlyAListThatLands) {
  const auto before = tree.disk.files;
  const Fixture::Output missed =
      tree.run("new list hoard --items named:tin,gold --mean 900 --rolls 1000 --write");
  EXPECT_EQ(missed.status, 1);
  EXPECT_THAT(missed.err, HasSubstr("a mean of only 800.00"));
  EXPECT_EQ(tree.run("new list hoard --items named:tin,gold --write").status, 2);
  EXPECT_EQ(tree.disk.files, before);
  EXPECT_EQ(
      tree.run("new list hoard --items named:tin,gold --mean 600 --rolls 40000 --write").status, 0);
  const Result<Json> odds = Json::parse(tree.run("odds hoard --format json").out);
  const double gold = *odds->get("odds").get("gold").get("chance").number();
  EXPECT_NEAR(800 * gold + 10 * (1 - gold), 600, 3);
}

TEST_F(BudgetTest, SaysWhatItDoesNotUnderstand) {
  EXPECT_EQ(propose(50, {"1-100:1", "50-:1"}).error().message,
            "the bands '1 to 100' and '50 or more' overlap");
  EXPECT_THAT(propose(50, {}, {"ban valu>3"}).error().message,
              HasSubstr("in the rule 'ban valu>3': no field is named 'valu'"));
  for (const char* band :
       {"", "5", "1-9", "1-9:0", "9-1:5", "-9:5", "1,000-:5", "1-2-3:5", "1-9:nan"})
    EXPECT_FALSE(ValueBand::parse(band)) << band;
  EXPECT_FALSE(BudgetRule::parse("deny x"));
  EXPECT_FALSE(parse_wanted_mean("-3"));
}

}  // namespace
}  // namespace arcsmith
