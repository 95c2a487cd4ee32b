#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

// What scripts/check-layout says of these sources.
std::string layout_complaint(std::initializer_list<std::pair<std::string, std::string>> sources) {
  const TemporaryFolder top;
  for (const auto& [path, text] : sources) top.write(path, text);
  const std::string log = top.path() + "/log";
  const std::string command =
      ARCSMITH_SOURCE_DIR "/scripts/check-layout '" + top.path() + "' 2>'" + log + "'";
  // NOLINTNEXTLINE(bugprone-command-processor): it is a shell script.
  if (std::system(command.c_str()) == 0) return "";
  return top.read("log");
}

TEST(Layout, RefusesBareIncludesWrongOrderCyclesAndTypesOfOneName) {
  using testing::HasSubstr;
  EXPECT_EQ(
      layout_complaint({{"base/a.hpp", "struct A {};\n"},
                        {"game/b.cpp", "#include \"base/a.hpp\"\nnamespace {\nstruct A {};\n"}}),
      "");
  EXPECT_THAT(layout_complaint({{"base/a.hpp", ""}, {"base/b.cpp", "#include \"a.hpp\"\n"}}),
              HasSubstr("no path from the top"));
  EXPECT_THAT(layout_complaint({{"game/a.hpp", ""}, {"base/b.cpp", "#include \"game/a.hpp\"\n"}}),
              HasSubstr("base/ may not use game/"));
  EXPECT_THAT(layout_complaint({{"game/a.hpp", "#include \"game/x/b.hpp\"\n"},
                                {"game/x/b.hpp", "#include \"game/a.hpp\"\n"}}),
              HasSubstr("game/x"));
  EXPECT_THAT(
      layout_complaint({{"base/a.hpp", "struct A {};\n"}, {"cli/b.cpp", "class A : B {};\n"}}),
      HasSubstr("A is also a type of base/a.hpp"));
}

}  // namespace
}  // namespace arcsmith
