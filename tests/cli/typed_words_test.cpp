// What is typed means one thing in every command.

#include <gmock/gmock.h>

#include "cli/commands/commands.hpp"
#include "cli/core/arguments.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Fixture::Output run_on_toad(const std::string& line) {
  Fixture tree{{"a.arc",
                "Object toad\nmaxhp 12\nspeed 0.5\narch fly\nmaxhp 12\nspeed 0.5\nend\nend\n"
                "Object fly\nown_key 1\nend\n"},
               {"a.trs", "treasure pond\narch fly\nnrof 12\nmore\nlist NONE\nend\n"},
               {"a.face", "face toad.111\nvisibility 12\nend\n"},
               {"/r", "arcsmith recipe 1\nset flying 1 where named:toad\n"},
               {"artifacts", "Allowed all\nchance 12\nObject Wit\ntype 34\nend\n"}};
  return tree.run(line + " --dry-run");
}

// The line that the edit adds, or "refused".
std::string line_added_by(const std::string& line) {
  const Fixture::Output output = run_on_toad(line);
  if (output.status != 0) return "refused";
  const size_t start = output.out.rfind("\n+") + 2;
  return output.out.substr(start, output.out.find('\n', start) - start);
}

void expect_on_objects(const std::string& key, const std::string& typed, const std::string& value) {
  const std::string wanted = value == "refused" ? value : key + " " + value;
  EXPECT_EQ(line_added_by("set toad " + key + " '" + typed + "'"), wanted);
  EXPECT_EQ(line_added_by("set --where named:toad " + key + " '" + typed + "'"), wanted);
  EXPECT_EQ(line_added_by("inventory toad --item 1 --set '" + key + "=" + typed + "'"), wanted);
}

TEST(TypedWords, ANumberMeansTheSameEverywhere) {
  for (const auto& [typed, value] :
       std::initializer_list<std::pair<std::string, std::string>>{{"+5", "17"},
                                                                  {"+-5", "7"},
                                                                  {"-=5", "7"},
                                                                  {"*2", "24"},
                                                                  {"+50%", "18"},
                                                                  {"=5", "5"},
                                                                  {"010", "10"},
                                                                  {"1e2", "refused"},
                                                                  {"0x10", "refused"},
                                                                  {"1,5", "refused"},
                                                                  {"++", "refused"},
                                                                  {"", "refused"}}) {
    expect_on_objects("maxhp", typed, value);
    for (const auto& [key, start] : std::initializer_list<std::pair<std::string, std::string>>{
             {"nrof ", "entries pond --entry 1 --set 'nrof="},
             {"visibility ", "face toad.111 --set 'visibility="},
             {"chance ", "allowed Wit --chance '"}}) {
      EXPECT_EQ(line_added_by(start + typed + "'"), value == "refused" ? value : key + value)
          << start << typed;
    }
  }
  expect_on_objects("maxhp", "-5", "-5");
  expect_on_objects("speed", "+0.25", "0.75");
  expect_on_objects("attacktype", "+2", "refused");
}

TEST(TypedWords, ASearchTakesTheNumbersOfSetAndSignsForOrAndAnd) {
  Fixture tree{{"a.arc", "Object toad\nlevel 100\nspeed 0.5\nend\nObject fly\nlevel 2\nend\n"}};
  EXPECT_THAT(tree.run("find level=1e2").err, HasSubstr("takes a whole number"));
  EXPECT_THAT(tree.run("find speed=5e-1").out, HasSubstr("toad"));
  for (const auto& [sign, word] : {std::pair<std::string, std::string>("||", "or"),
                                   {"|", "or"},
                                   {"&&", "and"},
                                   {"&", "and"}}) {
    EXPECT_EQ(tree.run("find 'level>1 " + sign + " level=2'").out,
              tree.run("find 'level>1 " + word + " level=2'").out);
  }
}

TEST(TypedWords, WhatAnArtifactCannotUseIsRefusedOrWarnedOf) {
  for (const std::string command :
       {"set --kind artifact Wit ", "set --kind artifact --where Wit "}) {
    EXPECT_EQ(line_added_by(command + "speed 3"), "refused");
    EXPECT_EQ(line_added_by(command + "speed 3 --force"), "speed 3");
    EXPECT_EQ(line_added_by(command + "Str 3"), "str 3");
  }
  Fixture tree{{"a.arc", "Object cap\nname hat\ntype 34\nend\nObject fly\nend\n"},
               {"artifacts", "Allowed all\nObject Wit\ntype 34\nend\n"}};
  EXPECT_THAT(tree.run("allowed Wit --allow fly").err,
              HasSubstr("'fly', so the name admits nothing"));
  EXPECT_THAT(tree.run("allowed Wit --allow cap,hat").err, testing::Not(HasSubstr("nothing")));
}

TEST(TypedWords, TextStaysAsItIsTyped) {
  for (const char* text : {"++", "[x]", "[a,b]", "a,b", "+1 sword", "/town/inn", "=x", "---", "{}"})
    expect_on_objects("title", text, text);
  expect_on_objects("title", "=+1 sword", "+1 sword");
  EXPECT_EQ(line_added_by("entries pond --entry 1 --set change_title=*2"), "change_title *2");
}

TEST(TypedWords, ReachTheCommandUnchanged) {
  const std::vector<Command> commands = all_commands();
  const Result<Invocation> parsed = parse_command_line(
      commands, {"-Ca", "find", "[a,b]", "-C", "--", "", "++", "find", "--", "--", "--help"});
  ASSERT_TRUE(parsed) << parsed.error().message;
  EXPECT_THAT(parsed->arguments.all("-C"), ElementsAre("a", "--"));
  EXPECT_THAT(parsed->arguments.all("QUERY"),
              ElementsAre("[a,b]", "", "++", "find", "--", "--help"));
}

TEST(TypedWords, WhatNothingReadsIsRefused) {
  for (const auto& [line, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"migrate --recipe /r", "ignores 'flying' (now: move_type); --force"},
           {"set toad connected 3", "only in a map"},
           {"set toad flavour mint", "knows no key 'flavour'"},
           {"set --where named:toad no_pass 1", "ignores 'no_pass' (now: move_block)"},
           {"inventory toad --item 1 --set can_cut=1", "ignores 'can_cut'"},
           {"inventory toad --item 1 --unset maxhpp", "did you mean 'maxhp'?"},
           {"entries pond --entry 2 --set change_name=x", "on an entry that names a list"},
           {"entries pond --entry 1 --remove --seed 3", "--seed needs --loot"},
           {"face toad.111 --unset visibility --face-set base", "--face-set needs --png"},
           {"new list bag --rolls 9", "--rolls needs --items"},
           {"new archetype imp --type monster --licence cc0", "--licence needs --png"},
           {"rename pond lake --keep-name", "is for an archetype"},
           {"duplicate toad frog --in a --in b", "give --in once"},
           {"duplicate toad frog --in ''", "--in needs a value"},
           {"delete toad --force=no", "--force takes no value"}}) {
    const Fixture::Output output = run_on_toad(line);
    EXPECT_NE(output.status, 0) << line;
    EXPECT_THAT(output.err, HasSubstr(cause)) << line;
  }
  EXPECT_EQ(line_added_by("set toad flavour mint --force"), "flavour mint");
  EXPECT_EQ(line_added_by("set toad own_key 2"), "own_key 2");
}

}  // namespace
}  // namespace arcsmith
