#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// Runs a command as the manual spells it, on a copy of the samples.
Fixture::Output run_on_samples(std::string_view command) {
  Fixture tree;
  tree.copy_in(samples_folder(), "/samples");
  tree.write("empty.arc", "");  // For a command without -C, which then reads the folder it is in.
  return tree.run(replace_all(command.substr(command.find(' ')), " samples/", " /samples/"));
}

TEST(Examples, EveryCommandHasSomeInItsHelpAndTheyRun) {
  for (const Command& command : all_commands()) {
    EXPECT_FALSE(command.examples.empty()) << command.name;
    const std::string help =
        replace_all(Fixture().run(std::string(command.name) + " --help").out, "\\\n      ", "");
    for (const std::string_view example : command.examples) {
      EXPECT_THAT(help, HasSubstr(example));
      // The others need files of the user's own.
      if (example.find(" samples/") == std::string_view::npos) continue;
      const Fixture::Output output = run_on_samples(example);
      EXPECT_LE(output.status, 1) << example << "\n" << output.err;
    }
  }
}

}  // namespace
}  // namespace arcsmith
