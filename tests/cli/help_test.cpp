#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/help/help_text.hpp"
#include "tests/cli/sample_runs.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Help, FitsItsColumnsAndHasEveryCommandAndOption) {
  Fixture tree;
  std::string all = tree.run("--help").out;
  for (const Command& command : all_commands()) {
    const std::string name(command.name);
    EXPECT_THAT(all, HasSubstr("\n  " + name + " "));
    const std::string help = tree.run(name + " --help").out;
    EXPECT_EQ(help, tree.run("help " + name).out);
    for (const Option& option : shown_options(command))
      EXPECT_THAT(help, HasSubstr("\n  " + option_heading(option)));
    all += help;
  }
  for (const std::string_view line : split(all, '\n')) EXPECT_LE(line.size(), 100U) << line;
}

TEST(Help, OneIdeaHasOneText) {
  std::map<std::string_view, std::set<std::string>> texts;
  for (const Command& command : all_commands()) {
    for (const Option& option : command.options)
      texts[option.name].insert(option_heading(option) + std::string(option.help));
  }
  for (const char* name : {"--format", "--write", "--dry-run", "--seed", "--rolls", "--threads",
                           "--maps", "--limit", "--at", "--in", "--facings", "--face-set"})
    EXPECT_EQ(texts[name].size(), 1U) << name;
}

TEST(Help, WhatWritesTakesDryRunAndWhatPrintsCsvPrintsTsv) {
  Fixture tree;
  copy_samples_into(tree);
  for (const Command& command : all_commands()) {
    EXPECT_EQ(!option_of(command, "--write"), !option_of(command, "--dry-run")) << command.name;
    const Option* format = option_of(command, "--format");
    if (format == nullptr || std::ranges::count(format->choices, "csv") == 0) continue;
    const std::string line = sample_examples_of(command).front() + " --format ";
    const std::string csv = tree.run(line + "csv").out;
    const std::string tsv = tree.run(line + "tsv").out;
    EXPECT_THAT(tsv, HasSubstr("\t")) << line;
    EXPECT_EQ(replace_all(split(tsv, '\n').front(), "\t", ","), split(csv, '\n').front()) << line;
  }
  const Fixture::Output both = tree.run("rename -C /samples/world amber a --write --dry-run");
  EXPECT_EQ(both.status, 2);
  EXPECT_EQ(both.err, "error: give either --write or --dry-run\n");
}

TEST(Help, MistakesInTheCommandLineSayWhatToDo) {
  Fixture tree;
  for (const auto& [line, message] : std::map<std::string, std::string>{
           {"show", "show needs NAME; see 'arcsmith show --help'"},
           {"show a --format", "--format needs a value; see 'arcsmith show --help'"},
           {"show a --lok", "show has no option '--lok'; did you mean '--lock'?"},
           {"show a --verbose", "show has no option '--verbose'; see 'arcsmith show --help'"},
           {"-x", "name a command first"},
           {"-- show", "name a command first"},
           {"help shw", "'shw' is not a command; did you mean 'show'?"},
           {"completion csh", "SHELL takes one of bash, zsh, fish, not 'csh'"}}) {
    const Fixture::Output output = tree.run(line);
    EXPECT_EQ(output.status, 2) << line;
    EXPECT_THAT(output.err, testing::StartsWith("error: " + message));
  }
}

TEST(ManualPage, HasEveryCommandAndOptionAndNoStrayRequest) {
  const std::string page = Fixture().run("manual").out;
  for (const Command& command : all_commands()) {
    EXPECT_THAT(page, HasSubstr(".SS \"arcsmith " + std::string(command.name)));
    for (const Option& option : shown_options(command))
      EXPECT_THAT(page, HasSubstr(replace_all(option.name, "-", "\\-") + "\\fR"));
  }
  for (const std::string_view line : split(page, '\n')) {
    if (line.find_first_of(".'") != 0) continue;
    EXPECT_THAT(words_of(".TH .SH .SS .TP .PP .EX .EE .B .I .BR .IR .RI .nh .ad"),
                testing::Contains(first_word(line)));
  }
}

}  // namespace
}  // namespace arcsmith
