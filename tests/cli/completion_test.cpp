#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/child_process.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// Loads the script into a real bash, and calls what it registers as bash does at a Tab.
class BashCompletion : public testing::Test {
 protected:
  BashCompletion() {
    folder.write("my world/monster/orc.arc",
                 "Object orc\nend\nObject ogre\nend\nObject $(mkdir${IFS}ran)\nend\n");
    folder.write("my world/treasures.trs", "treasure orc_loot\narch orc\nend\n");
    folder.write("mind.txt", "");
    folder.write("tab.sh", R"sh(source <("$1" completion bash)
read -r _ _ function _ < <(complete -p arcsmith)
COMP_LINE=$2 COMP_POINT=${#2}
"$function" "$1" "${2##*[ =]}"
echo "${COMPREPLY[*]}"
)sh");
  }

  std::string offers(std::string_view line, std::string_view where = "") {
    folder.write("line", fmt::format("arcsmith {}", line));
    EXPECT_EQ(status_of_shell(fmt::format(
                  R"sh(cd '{0}/{1}' && bash '{0}/tab.sh' '{2}' "$(cat '{0}/line')" >'{0}/out')sh",
                  folder.path(), where, arcsmith_program())),
              0);
    return std::string(trim_right(folder.read("out")));
  }

  TemporaryFolder folder;
};

TEST_F(BashCompletion, OffersCommandsOptionsAndChoices) {
  EXPECT_EQ(offers("du"), "dump duplicate");
  EXPECT_EQ(offers("-C x help od"), "odds");
  EXPECT_EQ(offers("loot --hist"), "--histograms");
  EXPECT_EQ(offers("show --art"), "");
  EXPECT_EQ(offers("rename --format "), "json text");
  EXPECT_EQ(offers("show --format=j"), "json");
  EXPECT_EQ(offers("new an"), "animation");
  EXPECT_EQ(offers("check --only=bad-value,value-over"), "bad-value,value-overflow");
  EXPECT_EQ(offers("set orc resist_fi"), "resist_fire");
  EXPECT_EQ(offers("set --where level=1 resist_fi"), "resist_fire");
}

TEST_F(BashCompletion, OffersFoldersForContentAndFilesForARecipe) {
  EXPECT_EQ(offers("show -C m"), "my world");
  EXPECT_THAT(offers("migrate --recipe m"), HasSubstr("mind.txt"));
}

TEST_F(BashCompletion, OffersTheNamesOfTheContent) {
  EXPECT_EQ(offers("show -C 'my world' o"), "ogre orc");
  EXPECT_EQ(offers("-C my\\ world odds o"), "orc_loot");
  EXPECT_EQ(offers("uses or", "my world/monster"), "orc orc_loot");
  EXPECT_EQ(offers("uses --kind list or", "my world"), "orc_loot");
  EXPECT_EQ(offers("show -C missing o"), "");
}

TEST_F(BashCompletion, ANameStaysText) {
  EXPECT_EQ(offers("show ", "my world"), R"(\$\(mkdir\$\{IFS\}ran\) ogre orc)");
  EXPECT_EQ(offers("show \"", "my world"), "ogre orc");
  EXPECT_NE(status_of_shell(fmt::format("test -e '{}'", folder.path("my world/ran"))), 0);
}

}  // namespace
}  // namespace arcsmith
