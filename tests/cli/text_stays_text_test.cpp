#include "base/text.hpp"

#include <gmock/gmock.h>

#include "cli/commands/commands.hpp"
#include "report/words/json.hpp"
#include "tests/cli/sample_runs.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

// A format string, an ImGui id, a quote, a brace and the escape that sets a terminal's title.
constexpr std::string_view kOddLetters = "%s%n##\"{}\x1b]0;x\x07";

// The names that the examples use, in files, paths and command lines alike.
std::string with_odd_names(std::string text) {
  for (const std::string_view name : {"bogling", "emberblade", "hoard", "fire_opal", "fen_wyrm",
                                      "valuables", "fenfolk", "mill_rat", "quagmire", "Heron"}) {
    text = replace_all(text, name, std::string(name).append(kOddLetters));
  }
  return text;
}

void copy_odd_samples_into(Fixture& tree) {
  copy_samples_into(tree, [](std::string& path, std::string& bytes) {
    if (!path.ends_with(".png")) bytes = with_odd_names(bytes);
    path = with_odd_names(path);
  });
}

TEST(TextStaysText, NoCommandSendsANamesEscapesToTheTerminal) {
  Fixture tree;
  copy_odd_samples_into(tree);
  for (const Command& command : all_commands()) {
    for (const std::string& example : sample_examples_of(command)) {
      const Fixture::Output output = tree.run(with_odd_names(example), true);
      EXPECT_THAT(output.out + output.err, Not(HasSubstr("\x1b]"))) << example;
      EXPECT_THAT(output.err, Not(HasSubstr("a fault in arcsmith"))) << example;
    }
  }
}

TEST(TextStaysText, EveryFormatHoldsOddNames) {
  Fixture tree;
  copy_odd_samples_into(tree);
  for (const Command& command : all_commands()) {
    const Option* formats = option_of(command, "--format");
    const std::vector<std::string> examples = sample_examples_of(command);
    if (formats == nullptr || examples.empty()) continue;
    for (const std::string& format : formats->choices) {
      const std::string line = examples.front() + " --format " + format;
      const std::string out = tree.run(with_odd_names(line), true).out;
      EXPECT_THAT(out, Not(HasSubstr("\x1b]"))) << line;
      for (const std::string_view json :
           words_of(format == "json" ? out : std::string_view(), "\n"))
        EXPECT_TRUE(Json::parse(json)) << line;
    }
  }
}

TEST(TextStaysText, ANameShowsAsWritten) {
  Fixture tree;
  copy_odd_samples_into(tree);
  for (const char* line : {"show bogling", "find bogling", "sources copper_coin --rolls 9"}) {
    EXPECT_THAT(tree.run(with_odd_names(line) + " -C /samples/world").out,
                HasSubstr(R"(bogling%s%n##"{}\x1b]0;x\x07)"))
        << line;
  }
}

// The example as a command that writes, once with each of its values replaced by `text`.
std::vector<std::string> writing_lines_with(const Command& command, const std::string& example,
                                            const std::string& text) {
  std::string line = replace_all(example, " --dry-run", "");
  if (option_of(command, "--write") != nullptr) line += " --write";
  std::vector<std::string> lines;
  const std::vector<std::string_view> words = split(line, ' ');
  bool quoted = false;
  for (const std::string_view word : std::span(words).subspan(1)) {
    const auto quotes = std::ranges::count(word, '\'');
    if (quotes % 2 == 1) quoted = !quoted;
    if (quoted || quotes > 0 || word.starts_with('-') || word.starts_with("/samples")) continue;
    lines.push_back(line);
    lines.back().replace(word.data() - line.data(), word.size(), "'" + text + "'");
  }
  return lines;
}

// Runs every command that writes with `text` for each value, and gives each file that it wrote.
template <typename Expect>
void expect_of_files_written_with(const std::string& text, Expect expect) {
  Fixture tree;
  copy_samples_into(tree);
  const auto before = tree.disk.files;
  for (const Command& command : all_commands()) {
    if (!option_of(command, "--write") && !option_of(command, "--dry-run")) continue;
    for (const std::string& example : sample_examples_of(command)) {
      for (const std::string& line : writing_lines_with(command, example, text)) {
        SCOPED_TRACE(line);
        tree.run(line);
        for (const auto& [path, stored] : tree.disk.files) {
          if (!before.contains(path) || before.at(path).bytes != stored.bytes)
            expect(path, stored.bytes);
        }
        tree.disk.files = before;
      }
    }
  }
}

TEST(TextStaysText, NoValueMakesACommandWriteOutsideItsFolders) {
  for (const char* text : {"../../../out", "/out"}) {
    expect_of_files_written_with(text, [](const std::string& path, const std::string&) {
      EXPECT_THAT(path, testing::StartsWith("/samples/"));
      EXPECT_THAT(path, Not(HasSubstr("/../")));
    });
  }
}

TEST(TextStaysText, NoValueAddsALineToAFile) {
  expect_of_files_written_with("a\nend\nObject b",
                               [](const std::string&, const std::string& bytes) {
                                 EXPECT_THAT(bytes, Not(HasSubstr("a\nend\nObject b")));
                               });
}

}  // namespace
}  // namespace arcsmith
