#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

// The example of the 2005 manual, with a physical attack.
constexpr const char* kManualSword =
    "Object sword\ntype 15\nmagic 4\nStr 2\nWis -3\nattacktype 1\nitem_power 9\nend\n";

TEST(PowerCommand, ShowsEachContribution) {
  Fixture tree{{"a.arc", kManualSword}};
  const std::string out = tree.run("power sword").out;
  EXPECT_THAT(out, ContainsRegex("Wisdom +-3\n"));
  EXPECT_THAT(out, ContainsRegex("Enchantment count +4\n +Computed power +3\n +Stored power +9\n"));
}

TEST(PowerCommand, TheManualLeavesThePhysicalAttackFree) {
  Fixture tree{{"a.arc", kManualSword}};
  EXPECT_THAT(tree.run("power sword --rules manual-2005 --format json").out,
              HasSubstr(R"("count":3,"computed":2,"extrapolated":false,"stored":9)"));
}

TEST(PowerCommand, AllListsOnlyEquipmentByName) {
  Fixture tree{{"a.arc", std::string(kManualSword) +
                             "Object Ring\ntype 70\nend\nObject pie\ntype 6\nend\n"}};
  EXPECT_EQ(tree.run("power --all --format tsv").out,
            "archetype\tstored\tcomputed\nRing\t0\t0\nsword\t9\t3\n");
}

}  // namespace
}  // namespace arcsmith
