#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

TEST(WikiPanel, RunsTheCommandAndShowsWhatItSays) {
  // The command reads the real disk, and the editor a copy of it.
  const TemporaryFolder real;
  const std::string imp = "Object imp\nmonster 1\nend\n";
  real.write("arch/a.arc", imp);
  Fixture tree{{real.path("arch/a.arc"), imp}};
  Gui gui(tree, {real.path("arch")});
  gui.go_to("> Publish as a wiki");
  gui.type("Title", "Imps");
  gui.click("Write the wiki");
  gui.settle();
  EXPECT_TRUE(gui.shows("The site has"));
  EXPECT_THAT(real.read("wiki/monster/imp.html"), testing::HasSubstr("Imps</title>"));

  gui.type("Folder", real.path("arch/wiki"));
  gui.click("Write the wiki");
  gui.settle();
  EXPECT_TRUE(gui.shows("inside"));
}

}  // namespace
}  // namespace arcsmith
