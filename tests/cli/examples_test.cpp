#include <gmock/gmock.h>

#include "commands.hpp"
#include "fixture.hpp"
#include "system_disk.hpp"
#include "text.hpp"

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
    const std::string help = Fixture().run(std::string(command.name) + " --help").out;
    for (const std::string_view example : command.examples) {
      EXPECT_THAT(help, HasSubstr(example));
      // The others need files of the user's own.
      if (example.find(" samples/") == std::string_view::npos) continue;
      const Fixture::Output output = run_on_samples(example);
      EXPECT_LE(output.status, 1) << example << "\n" << output.err;
    }
  }
}

// In a console block, "$ " starts a command and the lines after it are what it prints. "..." skips
// some.
TEST(Examples, TheReadmeShowsWhatTheCommandsPrint) {
  const std::string readme = *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/README.md");
  int commands = 0;
  std::optional<std::string> unread;
  for (const std::string_view line : split(readme, '\n')) {
    if (line.starts_with("$ build/arcsmith ")) {
      const Fixture::Output output = run_on_samples(line.substr(2));
      EXPECT_EQ(output.status, 0) << line;
      unread = "\n" + output.out + output.err;
      ++commands;
    } else if (line.starts_with("```")) {
      unread.reset();
    } else if (unread && trim(line) != "..." && !line.empty()) {
      const size_t found = unread->find("\n" + std::string(line) + "\n");
      ASSERT_NE(found, std::string::npos) << "'" << line << "' is not in:" << *unread;
      unread->erase(0, found + line.size() + 1);
    }
  }
  EXPECT_GE(commands, 3);
}

}  // namespace
}  // namespace arcsmith
