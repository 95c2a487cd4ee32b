#include "report/loot/chances.hpp"

#include <gmock/gmock.h>

#include "report/words/table.hpp"

namespace arcsmith {
namespace {

TEST(Chances, NeverRoundToImpossibleOrCertain) {
  EXPECT_EQ(percent_text(0), "0.00%");
  EXPECT_EQ(percent_text(1e-9), "<0.01%");
  EXPECT_EQ(percent_text(0.999999), ">99.99%");
  EXPECT_EQ(percent_text(1), "100.00%");
}

TEST(Chances, SmallOnesReadAsOneInN) {
  EXPECT_EQ(chance_text(0.01), "1.00%");
  EXPECT_EQ(chance_text(0.12825), "12.83%");
  EXPECT_EQ(chance_text(1.0 / 1200), "1 in 1,200");
  EXPECT_EQ(precise_chance_text(1.0 / 1200), "0.0833333% (1 in 1,200)");
  EXPECT_EQ(chance_text(Estimate{0.25, 0.004}), "25.00% ±0.40%");
  EXPECT_EQ(mean_text(Estimate{26.52, 0.0737}), "26.52 ±0.07");
  EXPECT_EQ(mean_text(Estimate{2, 0.001}), "2.00 ±0.01");
  EXPECT_EQ(mean_text(Estimate{10685, 470.02}), "10,685 ±470");
  EXPECT_EQ(mean_text(Estimate{0.0755, 0.0016}), "0.0755 ±0.0016");
  EXPECT_EQ(points_text(-1.0 / 30000), "-0.0033%");
}

TEST(Table, TextStaysTextInCsvAndMarkdown) {
  Table table({{"name", "Name"}, {"count", "Count", true}});
  table.add({"=1,\"2\"", int64_t{-3}});
  table.add({"@a|_b_c", int64_t{1000}});
  EXPECT_EQ(table.csv(), "name,count\n\"'=1,\"\"2\"\"\",-3\n'@a|_b_c,1000\n");
  EXPECT_THAT(table.markdown(), testing::EndsWith("| \\@a\\|\\_b_c | 1,000 |\n"));
}

}  // namespace
}  // namespace arcsmith
