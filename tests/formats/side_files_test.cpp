#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "base/text.hpp"
#include "formats/file.hpp"
#include "formats/map/map_paths.hpp"
#include "tests/formats/parsed_spans.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct SideFile {
  Format format;
  std::string text;
  std::string references;
};

const std::vector<SideFile>& sound_side_files() {
  static const std::vector<SideFile> files = {
      {Format::quests,
       "# Tea\nquest a/Tea\ntitle Tea\nface cup.111\nparent a/Main\ndescription\nBring tea.\n\n"
       "end_description\nstep 10\nsetwhen\na/Main <=5\nend_setwhen\nend_step\nend_quest\n",
       "face cup.111, quest a/Main, quest a/Main, step <=5"},
      {Format::regions,
       "region fen\n  parent land\n  jail /a/cell 1 2\nmsg\n Wet.\nendmsg\nend\nnomore\n",
       "region land, map /a/cell"},
      {Format::citylife, "map /a/inn\npopulation 2\nzone 0 0 3 3\npoint 1 1\narch tinker\n",
       "map /a/inn, archetype tinker"},
      {Format::bells, "region fen\nMoss,Reed Dong.\n* Ding.\n",
       "region fen, archetype Moss, archetype Reed"},
      {Format::emergency, "# Safe\n/a/inn\n1\n2\n", "map /a/inn"},
      {Format::messages, "MSG one\nQUEST a/Tea 0>10\nFACE seal.111\nTEXT\nHello.\nENDMSG\n",
       "quest a/Tea, step 0, step 10, face seal.111"},
      {Format::formulae,
       "Object NONE\narch tea\nskill brewing\nkeycode guild\ningred 2 leaf, ice\n",
       "archetype tea, archetype brewing, label guild, archetype leaf, archetype ice"},
      {Format::dialog,
       "{\"rules\": [{\"include\": [\"b.msg\"]},\n{\"match\": [\"*\"], \"msg\": [\"A "
       "\\\"b\\\"\"],\n"
       "\"post\": [[\"quest\", \"a/Tea\", \"10\"], [\"takeitem\", \"money\", \"5\"]]}]}\n",
       "dialog b.msg, script quest, quest a/Tea, step 10, script takeitem"},
      {Format::script,
       "import os.path, Inn as i\nfrom Cellar import x\n# who.CreateObject('no')\n"
       "\"\"\"who.CreateObject('no')\"\"\"\nwho.CreateObject( 'tea', 1)\nwho.CreateObject('a' + "
       "b)\n"
       "who.QuestStart(\"a/Tea\", 10)\nCrossfire.ReadyMap(f'/a/{b}')\n",
       "script Inn, script Cellar, archetype tea, quest a/Tea, step 10"},
      {Format::animator, "[Config]\nname= a\n[Walk]\n1 teleport 5 5 /a/inn\n", "map /a/inn"},
  };
  return files;
}

std::string side_references(Format format, std::string text) {
  std::vector<std::string> names;
  const File file({}, format, std::move(text));
  for (const Reference& each : file.references())
    names.push_back(fmt::format("{} {}", kind_name(each.kind), file.text(each.span)));
  return join(names, ", ");
}

std::vector<std::string> side_problems(Format format, std::string text) {
  std::vector<std::string> problems;
  const File file({}, format, std::move(text));
  for (const SyntaxProblem& each : file.problems())
    problems.push_back(fmt::format("{}: {}", file.line_number(each.span), each.message));
  return problems;
}

TEST(SideFiles, SoundOnesHaveTheirReferencesAndNoProblem) {
  for (const auto& [format, text, references] : sound_side_files()) {
    EXPECT_EQ(side_references(format, text), references);
    EXPECT_THAT(side_problems(format, text), IsEmpty()) << text;
  }
}

TEST(SideFiles, AsPeopleSaveThemTheyNameTheSameAndAnyHarmIsReported) {
  for (const auto& [format, text, references] : sound_side_files()) {
    const std::string crlf = replace_all(text, "\n", "\r\n");
    const std::string marked = std::string(kByteOrderMark) + text;
    const std::string cut = text.substr(0, text.size() - 1);
    for (const std::string& saved : {crlf, marked, cut, replace_all(text, "\n", " \n")})
      EXPECT_EQ(side_references(format, saved), references) << saved;
    if (format == Format::script || format == Format::animator) continue;
    EXPECT_THAT(side_problems(format, marked), ElementsAre(HasSubstr("byte order mark")));
    if (format == Format::dialog) continue;
    EXPECT_THAT(side_problems(format, crlf), ElementsAre(HasSubstr("CRLF"))) << text;
  }
}

TEST(SideFiles, DamageGivesSpansInsideTheFile) {
  std::mt19937 random(15);
  for (const SideFile& sound : sound_side_files()) {
    for (int round = 0; round < 150; ++round) {
      std::string text = sound.text;
      text.erase(random() % text.size(), random() % 12);
      text.insert(random() % (text.size() + 1), sound.text.substr(random() % sound.text.size(), 9));
      text.resize(round % 3 == 0 ? random() % text.size() : text.size());
      const File file({}, sound.format, text);
      std::vector<Span> spans = spans_found_in(file.parsed());
      for (const Reference& each : file.references()) spans.push_back(each.span);
      for (const Span span : spans)
        ASSERT_TRUE(span.begin <= span.end && span.end <= text.size()) << text;
    }
  }
}

TEST(SideFiles, AMistakeInAQuestHasItsLineAndCause) {
  const auto problems = [](const char* text) { return side_problems(Format::quests, text); };
  EXPECT_THAT(problems("quest a\nstep 1\nend_step\n"),
              ElementsAre("1: the quest 'a' has no 'end_quest', so the server loses it"));
  EXPECT_THAT(problems("quest a\nstep 1\ndescription\nHi.\nend_step\nstep 2\ndescription\n"
                       "end_description\nend_step\nend_quest\n"),
              ElementsAre(HasSubstr("3: 'description' has no 'end_description'")));
  EXPECT_THAT(problems("quest a \n title A\nstep x\nsetwhen\nb\nend_setwhen \nend_step\nend_quest"),
              ElementsAre(HasSubstr("1: 'quest' has blanks"), HasSubstr("2: 'title' is indented"),
                          HasSubstr("3: 'step' needs a whole"), HasSubstr("5: a condition is"),
                          HasSubstr("6: 'end_setwhen' has blanks")));
}

TEST(SideFiles, AMistakeInTheOthersHasItsLineAndCause) {
  EXPECT_THAT(side_problems(Format::regions, "region a\njail /a\nregion b\nend\n"),
              ElementsAre(HasSubstr("1: the region 'a' has no 'end'"), HasSubstr("2: 'jail' needs"),
                          HasSubstr("4: no 'nomore'")));
  EXPECT_THAT(side_problems(Format::citylife, "arch a\nmap /a\nzone 1 2 3\n"),
              ElementsAre(HasSubstr("1: 'arch' comes before"), "3: 'zone' needs 4 whole numbers"));
  EXPECT_THAT(side_problems(Format::bells, "region a\nMoss, Reed Dong.\n"),
              ElementsAre(HasSubstr("2: 'Moss,' has a space")));
  EXPECT_THAT(side_problems(Format::emergency, "/a\n\n1\n2\n"), ElementsAre(HasSubstr("in a row")));
}

TEST(JsonDialogs, TheFirstMistakeIsNamedAndTheNamesAfterItAreStillFound) {
  const std::string rule = R"({"match": ["*"], "msg": [], "pre": [["questdone", "a"]]})";
  for (const auto& [start, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"location": "a" "rules": [)", "a comma is missing"},
           {R"({"location": 'a', "rules": [)", "plain double quotes"},
           {R"({"rules": [, )", "has no place"},
           {R"({"location" "a", "rules": [)", "no ':'"}}) {
    EXPECT_THAT(side_problems(Format::dialog, start + rule + "]}"), ElementsAre(HasSubstr(cause)));
    EXPECT_THAT(side_references(Format::dialog, start + rule + "]}"), HasSubstr("quest a"));
  }
  EXPECT_THAT(side_problems(Format::dialog, "{\n\"rules\": [\n"),
              ElementsAre("2: this '[' is never closed"));
  EXPECT_THAT(side_problems(Format::dialog, std::string(9999, '[')),
              ElementsAre(HasSubstr("limit")));
  EXPECT_THAT(side_problems(Format::dialog, ""), ElementsAre(HasSubstr("missing")));
}

TEST(MapPaths, ResolveAndComeBack) {
  EXPECT_EQ(resolve_map_path("/a/b/inn", "cellar"), "/a/b/cellar");
  EXPECT_EQ(resolve_map_path("/a/b/inn", "..//./c/d/"), "/a/c/d");
  EXPECT_EQ(resolve_map_path("/a/inn", "../../../x"), "/x");
  EXPECT_EQ(resolve_map_path("/a/inn", "/x/../y"), "/y");
  EXPECT_EQ(relative_map_path("/a/b/inn", "/a/bc/d"), "../bc/d");
  EXPECT_EQ(relative_map_path("/inn", "/a/d"), "a/d");
  EXPECT_EQ(relative_map_path("/a/inn", "/d"), "../d");
}

}  // namespace
}  // namespace arcsmith
