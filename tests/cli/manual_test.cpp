// Runs the commands of the manual as a reader would: the real program, in a shell.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <regex>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/child_process.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md", "samples/README.md", "assets/README.md"};
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(ARCSMITH_SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md")
      pages.push_back(entry.path().lexically_relative(ARCSMITH_SOURCE_DIR));
  }
  std::ranges::sort(pages);
  return pages;
}

std::string text_of_page(const std::string& page) {
  return *make_system_disk()->read(join_path(ARCSMITH_SOURCE_DIR, page));
}

struct ShownCommand {
  std::string line;
  std::vector<std::string> printed;  // Some lines of its output, in order.
};

// In a console block, "$ " starts a command and the lines after it are what it prints. "..." skips
// some.
std::vector<ShownCommand> console_commands(std::string_view text) {
  std::vector<ShownCommand> commands;
  bool in_block = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      commands.push_back({std::string(line.substr(2))});
    } else if (in_block && !commands.empty() && !line.empty() && trim(line) != "...") {
      commands.back().printed.emplace_back(line);
    }
  }
  return commands;
}

// Every `arcsmith ...` in prose and tables.
std::vector<std::string> inline_commands(std::string_view text) {
  std::vector<std::string> commands;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> pieces = split(line, '`');
    for (size_t i = 1; i < pieces.size(); i += 2) {
      if (pieces[i].starts_with("arcsmith "))
        commands.push_back(replace_all(pieces[i], "\\|", "|"));
    }
  }
  return commands;
}

// A home with the samples in it.
class ReadersShell {
 public:
  ReadersShell() {
    std::filesystem::copy(samples_folder(), home_.path("samples"),
                          std::filesystem::copy_options::recursive);
    home_.write(".gitconfig", "[user]\nname = Reader\nemail = reader@example.com\n");
  }

  // They share one shell, so a `cd` lasts. The output has both streams.
  std::vector<Fixture::Output> run(const std::vector<ShownCommand>& commands) {
    std::string script = fmt::format(
        "export HOME='{0}' PATH='{1}':$PATH; unset ${{!XDG_*}} ${{!GIT_*}}; cd; exec </dev/null\n",
        home_.path(), folder_of(arcsmith_program()));
    for (size_t i = 0; i < commands.size(); ++i) {
      script += fmt::format("{{ {0}\n}} >'{1}.out' 2>&1; echo $? >'{1}.status'\n", commands[i].line,
                            results_.path(std::to_string(i)));
    }
    results_.write("script", script);
    status_of_shell(fmt::format("exec bash '{}'", results_.path("script")));
    std::vector<Fixture::Output> outputs;
    outputs.reserve(commands.size());
    for (size_t i = 0; i < commands.size(); ++i) {
      outputs.push_back({std::stoi(results_.read(fmt::format("{}.status", i))),
                         results_.read(fmt::format("{}.out", i))});
    }
    return outputs;
  }

 private:
  TemporaryFolder home_;
  TemporaryFolder results_;
};

void expect_known_words(const std::string& line) {
  const std::vector<std::string_view> words = words_of(line, " []");
  const std::vector<Command> commands = all_commands();
  const auto command = std::ranges::find_first_of(
      words, commands,
      [](std::string_view word, const Command& each) { return word == each.name; });
  if (command == words.end()) {
    EXPECT_EQ(words[1], "COMMAND") << line;
    return;
  }
  const std::string help = Fixture().run(fmt::format("{} --help", *command)).out;
  for (const std::string_view word : words) {
    if (!word.starts_with("--")) continue;
    EXPECT_THAT(help, testing::HasSubstr(word)) << line;
  }
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ShowsWhatItsCommandsPrint) {
  const std::vector<ShownCommand> commands = console_commands(text_of_page(GetParam()));
  const std::vector<Fixture::Output> outputs = ReadersShell().run(commands);
  for (size_t i = 0; i < commands.size(); ++i) {
    SCOPED_TRACE(commands[i].line + "\n" + outputs[i].out);
    EXPECT_LE(outputs[i].status, 1);
    const std::vector<std::string_view> lines = split(outputs[i].out, '\n');
    auto unread = lines.begin();
    for (const std::string& shown : commands[i].printed) {
      unread = std::find(unread, lines.end(), shown);
      ASSERT_NE(unread++, lines.end()) << "It does not print, or not there: " << shown;
    }
  }
}

TEST_P(Manual, NamesOnlyCommandsThatWork) {
  const std::regex placeholder(R"(\b[A-Z]{3,}\b|\.\.\.)");
  for (const std::string& line : inline_commands(text_of_page(GetParam()))) {
    // A bare name is no whole command either.
    if (std::regex_search(line, placeholder) || (words_of(line).size() == 2 && line[9] != '-')) {
      expect_known_words(line);
      continue;
    }
    const bool names_folder = line.find(" samples/") != std::string::npos;
    const Fixture::Output output =
        ReadersShell().run({{names_folder ? line : "cd samples/world && " + line}}).front();
    EXPECT_LE(output.status, 1) << line << "\n" << output.out;
  }
}

// As GitHub makes the anchor of a heading.
std::string anchor_of_heading(std::string_view heading) {
  std::string anchor;
  for (const char letter : to_lower(trim(heading, "# "))) {
    if (std::isalnum(static_cast<uint8_t>(letter)) != 0 || letter == '-' || letter == '_')
      anchor += letter;
    if (letter == ' ') anchor += '-';
  }
  return anchor;
}

bool has_anchor(const std::string& page, std::string_view anchor) {
  const std::string text = text_of_page(page);
  return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
    return line.starts_with('#') && anchor_of_heading(line) == anchor;
  });
}

TEST_P(Manual, HasNoDeadLink) {
  const std::string text = text_of_page(GetParam());
  const std::regex link(R"(\]\(([\w./-]*)(?:#([\w-]+))?\))");
  for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
    const std::string page =
        found->length(1) == 0 ? GetParam() : join_path(folder_of(GetParam()), found->str(1));
    const bool exists = std::filesystem::exists(join_path(ARCSMITH_SOURCE_DIR, page));
    EXPECT_TRUE(exists && (found->length(2) == 0 || has_anchor(page, found->str(2))))
        << found->str();
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(manual_pages()), [](const auto& page) {
  return replace_all(replace_all(page.param.substr(0, page.param.size() - 3), "/", "_"), "-", "_");
});

TEST(Readme, ShowsTheThreeJobsAndListsEveryPage) {
  const std::string readme = text_of_page("README.md");
  EXPECT_GE(console_commands(readme).size(), 3U);
  for (const std::string& page : manual_pages()) {
    if (!page.starts_with("docs/")) continue;
    EXPECT_THAT(readme, testing::HasSubstr("(" + page + ")"));
  }
}

}  // namespace
}  // namespace arcsmith
