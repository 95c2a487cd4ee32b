#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "tests/cli/sample_runs.hpp"

// Files as people save them give the result of the clean file, or a message that names the cause.
namespace arcsmith {
namespace {

using testing::HasSubstr;

// `alter` gets each line without its ending, and gives it back with one.
template <typename Alter>
std::string with_each_line(const std::string& text, Alter alter) {
  std::string altered;
  LineReader reader(text);
  bool in_text = false;
  while (const auto line = reader.next()) {
    altered += in_text ? std::string(line->text) + "\n" : alter(std::string(line->text));
    if (line->text == "msg" || line->text == "lore") in_text = true;
    if (line->text == "endmsg" || line->text == "endlore") in_text = false;
  }
  return altered;
}

std::string saved_with_crlf(const std::string& text) { return replace_all(text, "\n", "\r\n"); }
std::string saved_with_cr(const std::string& text) { return replace_all(text, "\n", "\r"); }
std::string saved_with_mark(const std::string& text) { return std::string(kByteOrderMark) + text; }
std::string saved_unended(const std::string& text) { return std::string(trim_right(text)); }

std::string saved_with_mixed_ends(const std::string& text) {
  return replace_all(text, "1\n", "1\r\n");
}

std::string saved_with_tabs(const std::string& text) {
  return replace_all(text, "\nweight ", "\nweight\t");
}

std::string saved_with_trailing_blanks(const std::string& text) {
  return with_each_line(text, [](const std::string& line) { return line + "  \n"; });
}

std::string saved_with_blank_lines(const std::string& text) {
  return "\n" + replace_all(text, "\nend\n", "\n\nend\n\n");
}

std::string saved_in_latin1(const std::string& text) {
  return replace_all(text, "\nend\n", "\n# Caf\xE9\nend\n");
}

std::string saved_with_latin1_name(const std::string& text) {
  return replace_all(text, "\nname ", "\nname \xE9");
}

std::string saved_in_bare_utf16(const std::string& text) {
  std::string wide;
  for (const char c : text) wide += {c, '\0'};
  return wide;
}

std::string saved_in_utf16(const std::string& text) {
  return "\xFF\xFE" + saved_in_bare_utf16(text);
}

std::string saved_in_capitals(const std::string& text) {
  std::string altered = text;
  for (const char* key : {"WEIGHT ", "TYPE ", "MAXHP ", "CHANCE ", "ANIMATION "})
    altered = replace_all(altered, to_lower(key), key);
  return altered;
}

std::string saved_with_object_keys_in_capitals(const std::string& text) {
  return replace_all(replace_all(text, "\nweight ", "\nWEIGHT "), "\nlevel ", "\nLevel ");
}

std::string saved_with_decimal_commas(const std::string& text) {
  return replace_all(replace_all(text, "speed 0.", "speed 0,"), "speed -0.", "speed -0,");
}

struct Habit {
  const char* name;
  std::string_view ending;  // Of the files that are saved so.
  std::string (*save)(const std::string& text);
  bool reads_alike = false;
  std::string_view cause;  // What every command must say, if the server reads it differently.
};

void PrintTo(const Habit& habit, std::ostream* out) { *out << habit.name; }

const auto kHabits = std::to_array<Habit>({
    {"crlf", "", saved_with_crlf, true, "CRLF"},
    {"mixed_line_ends", ".arc", saved_with_mixed_ends, true, "CRLF"},
    {"cr", ".arc", saved_with_cr, false, "a CR stands"},
    {"byte_order_mark", "", saved_with_mark, true, "byte order mark"},
    {"no_final_newline", "", saved_unended, true, "no line break"},
    {"tabs", ".arc", saved_with_tabs, false, "a tab before its value"},
    {"trailing_blanks", ".arc", saved_with_trailing_blanks, true, ""},
    {"trailing_blanks_in_lists", ".trs", saved_with_trailing_blanks, false, "blanks after it"},
    {"trailing_blanks_in_faces", ".face", saved_with_trailing_blanks, true, "blanks around"},
    {"trailing_blanks_in_artifacts", "artifacts", saved_with_trailing_blanks, false,
     "blanks around"},
    {"blank_lines", ".arc", saved_with_blank_lines, true, ""},
    {"blank_lines_in_lists", ".trs", saved_with_blank_lines, true, "blank line"},
    {"latin1_comment", "", saved_in_latin1, true, ""},
    {"latin1_name", ".arc", saved_with_latin1_name, false, "above 127"},
    {"utf16", "", saved_in_utf16, false, "UTF-16"},
    {"utf16_without_mark", ".arc", saved_in_bare_utf16, false, "UTF-16"},
    {"capitals", ".arc", saved_with_object_keys_in_capitals, true, ""},
    {"capitals_in_lists", ".trs", saved_in_capitals, false, "lower case"},
    {"capitals_in_faces", ".face", saved_in_capitals, false, "lower case"},
    {"decimal_comma", ".arc", saved_with_decimal_commas, false, "comma"},
});

// Without what rightly follows the file: line numbers, white space and case, and in a diff all but
// the added lines that are no comments.
std::string gist_of(const std::string& output) {
  const bool is_diff = output.find("\n@@ -") != std::string::npos;
  std::string gist;
  for (const std::string_view line : split(output, '\n')) {
    if (is_diff && (!line.starts_with('+') || line.starts_with("+#"))) continue;
    std::string kept;
    for (const char c : replace_all(line, kByteOrderMark, "")) {
      const bool is_line_number = is_digit(c) && (kept.ends_with(':') || kept.ends_with(".arc"));
      if (!is_space(c) && !is_line_number) kept += to_lower(c);
    }
    // A last "end" gets its line break when something follows it.
    if (kept != "+" && kept != "+end") gist += kept + "\n";
  }
  return gist;
}

bool has_text_format(std::string_view path) {
  const std::optional<Format> format = format_of(file_name_of(path));
  return format && *format != Format::image && *format != Format::face_sets;
}

class OddFiles : public testing::TestWithParam<Habit> {};

TEST_P(OddFiles, EveryCommandReadsThemAlikeOrNamesTheCause) {
  const Habit& habit = GetParam();
  Fixture clean;
  copy_samples_into(clean);
  Fixture odd;
  copy_samples_into(odd, [&](const std::string& path, std::string& bytes) {
    if (has_text_format(path) && path.ends_with(habit.ending)) bytes = habit.save(bytes);
  });
  for (const Command& command : all_commands()) {
    const std::vector<std::string> examples = sample_examples_of(command);
    // With nothing to recover, "recover" reads no content.
    if (examples.empty() || command.name == "recover") continue;
    const std::string& line = examples.front();
    // The samples of 2005 have neither .trs nor .face files.
    if (line.find("/world") == std::string::npos &&
        !std::string_view(".arc").ends_with(habit.ending))
      continue;
    const Fixture::Output output = odd.run(line);
    EXPECT_THAT(output.err, testing::Not(HasSubstr("a fault in arcsmith"))) << line;
    if (habit.cause.empty()) {
      EXPECT_THAT(output.err, testing::Not(HasSubstr("error"))) << line;
    } else {
      EXPECT_THAT(output.out + output.err, HasSubstr(habit.cause)) << line;
    }
    // These two show what the server makes of the bytes.
    const bool shows_the_habit = command.name == "check" || command.name == "dump";
    if (habit.reads_alike && !(shows_the_habit && !habit.cause.empty())) {
      EXPECT_EQ(gist_of(output.out), gist_of(clean.run(line).out)) << line;
    }
  }
}

TEST_P(OddFiles, AnEditKeepsTheHabit) {
  const Habit& habit = GetParam();
  const auto orc = [&](const std::string& hp) {
    return habit.save("Object orc\nname orc\nalive 1\nweight 9\nspeed 0.5\nhp " + hp + "\nend\n");
  };
  Fixture tree{{"orc.arc", orc("4")}};
  const Fixture::Output output = tree.run("set orc hp 7");
  EXPECT_EQ(tree.on_disk("orc.arc"), orc(output.status == 0 ? "7" : "4"));
  if (output.status != 0) {
    EXPECT_FALSE(habit.reads_alike);
    EXPECT_THAT(output.err, HasSubstr(habit.cause));
  }
}

INSTANTIATE_TEST_SUITE_P(, OddFiles, testing::ValuesIn(kHabits),
                         [](const auto& each) { return each.param.name; });

TEST(OddFolders, SpacesAndAccentsChangeNoResult) {
  const std::string folder =
      "/Mes donn\xC3\xA9"
      "es \xE9/";
  Fixture clean;
  copy_samples_into(clean);
  Fixture odd;
  copy_samples_into(odd, [&](std::string& path, const std::string&) {
    path = replace_all(path, "/samples/", folder);
  });
  for (const Command& command : all_commands()) {
    const std::vector<std::string> examples = sample_examples_of(command);
    if (examples.empty()) continue;
    std::string line;
    for (const std::string_view word : split(examples.front(), ' ')) {
      line += word.starts_with("/samples/") ? "'" + replace_all(word, "/samples/", folder) + "' "
                                            : std::string(word) + " ";
    }
    const std::string shown = replace_all(odd.run(line).out, "/Mes données é/", "/samples/");
    EXPECT_EQ(gist_of(shown), gist_of(clean.run(examples.front()).out)) << line;
  }
}

TEST(OddFolders, ListsThatAreNotReadBesideNewerOnesAreNamed) {
  Fixture tree{{"a.arc", "Object a\nend\n"},
               {"treasures", "treasure old\narch a\nend\n"},
               {"treasures.trs", "treasure new\narch a\nend\n"}};
  for (const char* line : {"odds new", "check"}) {
    const Fixture::Output output = tree.run(line);
    EXPECT_THAT(output.out + output.err,
                HasSubstr("the file is not read, as 'treasures.trs' takes its place"));
  }
}

TEST(OddMaps, AreRenamedInOrNamedWithTheCause) {
  const std::string map = "arch map\nend\narch orc\nend\n";
  const std::vector<std::pair<std::string, const char*>> unreadable = {
      {saved_in_utf16(map), "UTF-16"},
      {saved_in_bare_utf16(map), "UTF-16"},
      {saved_with_cr(map), "a CR stands"}};
  for (const auto& [bytes, cause] : unreadable) {
    Fixture tree{{"a.arc", "Object orc\nend\n"}, {"/maps/cave", bytes}};
    for (const char* line : {"rename orc ork --maps /maps", "check --maps /maps"}) {
      const Fixture::Output output = tree.run(line);
      EXPECT_THAT(output.out + output.err, testing::AllOf(HasSubstr("cave"), HasSubstr(cause)))
          << line;
    }
  }
  for (const std::string& bytes :
       {saved_with_crlf(map), saved_with_mark(map), replace_all(map, "arch map", "arch\tmap")}) {
    Fixture tree{{"a.arc", "Object orc\nend\n"}, {"/maps/cave", bytes}};
    tree.run("rename orc ork --maps /maps --write");
    EXPECT_EQ(tree.on_disk("/maps/cave"), replace_all(bytes, "orc", "ork"));
  }
}

TEST(OddLists, BlanksAfterAnArtifactsNameAreNamed) {
  Fixture tree{{"a.arc", "Object a\nend\n"},
               {"a.trs", "treasure t\narch a\nartifact Fire \nend\n"}};
  EXPECT_THAT(tree.run("odds t").err,
              HasSubstr("a.trs:3: warning: the server takes the blanks after 'Fire'"));
}

TEST(OddBatchFiles, GiveTheSameAnswersOrNameTheCause) {
  const std::string cases = R"({"list": "t", "rolls": 21})"
                            "\n"
                            R"({"list": "t"})"
                            "\n";
  Fixture tree{{"a.arc", "Object a\nend\n"}, {"a.trs", "treasure t\narch a\nchance 50\nend\n"}};
  const auto answer = [&](std::string bytes) {
    tree.write("/cases", std::move(bytes));
    return tree.run("loot --batch /cases --rolls 9 --format stats");
  };
  const std::string clean = answer(cases).out;
  ASSERT_THAT(clean, HasSubstr(R"("rolls":21)"));
  for (const auto save : {saved_with_crlf, saved_with_cr, saved_with_mark, saved_unended,
                          saved_with_trailing_blanks, saved_with_blank_lines}) {
    EXPECT_EQ(answer(save(cases)).out, clean);
  }
  EXPECT_EQ(answer(saved_with_mark("\n" + cases)).out, clean);
  EXPECT_EQ(answer(replace_all(cases, "21", "21.0")).out, clean);
  EXPECT_THAT(answer("").err, HasSubstr("'/cases' holds no case"));
  EXPECT_THAT(answer(saved_in_utf16(cases)).err, HasSubstr("/cases: the file is UTF-16"));
  EXPECT_THAT(answer(replace_all(cases, "rolls", "Rolls")).err,
              HasSubstr(R"(/cases:1: nothing reads the key "Rolls"; did you mean 'rolls'?)"));
  EXPECT_THAT(answer(replace_all(cases, "21", "2,1")).err, HasSubstr("/cases:1: not JSON"));
}

}  // namespace
}  // namespace arcsmith
