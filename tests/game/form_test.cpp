#include <gmock/gmock.h>

#include "edits/fields/artifact_header.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/fields/shared_form.hpp"
#include "edits/records/edit_inventory.hpp"
#include "search/line_completion.hpp"
#include "search/text_place.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

TEST(Form, EveryMeaningIsOfAKnownScopeAndCanBeReached) {
  for (const Meaning& meaning : schema().meanings()) {
    for (const std::string_view scope : meaning.scopes) {
      if (scope == "artifact" || meaning.field.key == "arch") continue;
      ObjectValues object;
      if (scope == "monster" || scope == "generator") {
        object.set_number(scope, 1);
      } else {
        object.set_number("type", scope == "worn" ? 70 : read_integer(scope));
        ASSERT_NE(object.number("type"), 0) << scope;
      }
      const Field shown = field_for_key(object, meaning.field.key);
      EXPECT_EQ(shown.help, meaning.field.help) << scope << " " << meaning.field.key;
      EXPECT_FALSE(shown.label.empty() || shown.help.empty()) << scope << " " << shown.key;
    }
  }
}

TEST(Form, WhatAMachineDoesIsInTheOrderThatItHappens) {
  Fixture fixture{{"a.arc", "Object press\ntype 103\nend\n"}};
  const SnapshotPtr tree = fixture.load();
  std::vector<std::string_view> labels;
  for (const FormRow& row : form_rows(*tree, tree->find(Kind::archetype, "press"))) {
    if (row.field.group == "What it does") labels.push_back(row.field.label);
  }
  EXPECT_THAT(labels, testing::ElementsAre("Takes", "Amount taken", "Gives", "Amount given",
                                           "Batch limit"));
}

TEST(SharedForm, TypesThatDisagreeOnAKeyShowItsGeneralMeaning) {
  Fixture fixture{
      {"a.arc", "Object a\ntype 66\nsp 1\nend\nObject b\ntype 14\nsp 1\nmine 2\nend\n"}};
  const SnapshotPtr tree = fixture.load();
  const std::vector objects{tree->find(Kind::archetype, "a"), tree->find(Kind::archetype, "b")};
  const std::vector<FormRow> rows = shared_rows(*tree, objects);
  const auto row = [&](std::string_view key) {
    return *std::ranges::find(rows, key, &FormRow::key);
  };
  EXPECT_EQ(row("sp").field.label, "Spell points");
  EXPECT_FALSE(row("sp").mixed);
  EXPECT_TRUE(row("type").mixed);
  EXPECT_TRUE(row("mine").mixed);
  EXPECT_FALSE(row("hp").is_shown());
}

TEST(SharedForm, OneRefusalNamesItsObjectAndChangesNothing) {
  Fixture fixture{{"a.arc", "Object a\nend\nObject b\nmsg\nend\n"}};
  const SnapshotPtr tree = fixture.load();
  const std::vector objects{tree->find(Kind::archetype, "a"), tree->find(Kind::archetype, "b")};
  const auto set = [&](Record object) { return set_field(*tree, object, "hp", "1"); };
  EXPECT_THAT(text_after(tree, edit_each(objects, "Set hp", set), "a.arc"),
              HasSubstr("refused: for 'b'"));
}

TEST(Inventory, RefusesWhatWouldBreakTheObject) {
  Fixture fixture{{"a.arc", "Object a\nend\nObject open\nhp 1\n"}};
  const SnapshotPtr tree = fixture.load();
  EXPECT_FALSE(add_item(tree->find(Kind::archetype, "a"), "x\nend"));
  EXPECT_FALSE(add_item(tree->find(Kind::archetype, "open"), "a"));
}

TEST(ArtifactHeader, NamesComeAndGoInTheLinesOwnSpacing) {
  const std::string rest = "\r\nObject Frost\r\nend\r\n";
  Fixture fixture{{"artifacts", "Allowed axe, !pike, club" + rest}};
  const SnapshotPtr tree = fixture.load();
  const Record frost = tree->find(Kind::artifact, "Frost");
  const std::vector<AllowedName> names = allowed_names(frost);
  const auto after = [&](const Result<Change>& change) {
    return text_after(tree, change, "artifacts");
  };
  EXPECT_EQ(after(remove_allowed(frost, names.at(0))), "Allowed !pike, club" + rest);
  EXPECT_EQ(after(remove_allowed(frost, names.at(1))), "Allowed axe, club" + rest);
  EXPECT_EQ(after(remove_allowed(frost, names.at(2))), "Allowed axe, !pike" + rest);
  EXPECT_EQ(after(add_allowed(frost, "mace", true)), "Allowed axe, !pike, club, !mace" + rest);
  EXPECT_EQ(after(set_header_number(frost, "chance", "7")),
            "Allowed axe, !pike, club\r\nchance 7" + rest);
  EXPECT_FALSE(add_allowed(frost, "axe", false));
  EXPECT_FALSE(add_allowed(frost, "a\nb", false));
}

// The best completion at the '|', and what it replaces.
std::string best_completion(const std::string& path, std::string text) {
  const size_t caret = text.find('|');
  Fixture fixture{
      {"b.arc", "Object heron\nend\n"}, {"heron.base.111.png", ""}, {path, text.erase(caret, 1)}};
  const SnapshotPtr tree = fixture.load();
  const File& file = *tree->file({0, path});
  const LineCompletions found = completions_at(*tree, file, static_cast<uint32_t>(caret));
  if (found.choices.empty()) return "nothing";
  return std::string(file.text(found.replaced)) + ">" + found.choices.front().text;
}

TEST(LineCompletion, FollowsTheFormatAndTheType) {
  EXPECT_EQ(best_completion("a.arc", "Object a\nmaxh|\nend\n"), "maxh>maxhp ");
  EXPECT_EQ(best_completion("a.arc", "Object a\nmaxh|x 5\nend\n"), "maxhx>maxhp");
  EXPECT_EQ(best_completion("a.arc", "Object a\nmove_type walk sw|\nend\n"), "sw>swim");
  EXPECT_EQ(best_completion("a.arc", "Object a\ntype 103\nslaying he|\nend\n"), "he>heron");
  EXPECT_EQ(best_completion("a.arc", "Object a\ntype 15\nslaying he|\nend\n"), "nothing");
  EXPECT_EQ(best_completion("a.arc", "Object a\nmsg\nmaxh|\nendmsg\nend\n"), "nothing");
  EXPECT_EQ(best_completion("a.arc", "Obj|"), "Obj>Object ");
  EXPECT_EQ(best_completion("a.trs", "treasure t\n  arch he|\r\nend\n"), "he>heron");
  EXPECT_EQ(best_completion("a.face", "animation a\nhe|\nmina\n"), "he>heron.111");
  EXPECT_EQ(best_completion("a.face", "face a.111\nmagicmap kh|\nend\n"), "kh>khaki");
  EXPECT_EQ(best_completion("artifacts", "Allowed x,!he|,y\nObject a\nend\n"), "he>heron");
}

TEST(LineCompletion, KnowsPathsQuestsAndSteps) {
  const auto best = [](const std::string& path, std::string text) {
    const size_t caret = text.find('|');
    Fixture fixture{{"a.arc", "Object door\ntype 66\nend\n"},
                    {"/maps/town/inn", "arch map\nend\n"},
                    {"/maps/far/cave", "arch map\nend\n"},
                    {"/maps/regions.reg", "region fen\nend\n"},
                    {"/maps/a.quests", "quest fen/Crown\nstep 10\nend_step\nend_quest\n"},
                    {"/maps/" + path, text.erase(caret, 1)}};
    const SnapshotPtr tree =
        *load_snapshot(fixture.disk, {{"/tree"}, {.root = "/maps", .holds_maps = true}});
    const FilePtr file = tree->file({1, path});
    const auto at = static_cast<uint32_t>(caret);
    const LineCompletions found = completions_at(*tree, *excerpt_around(*file, {at, at}), at);
    EXPECT_EQ(file->is_parsed(), file->format() != Format::map);
    if (found.choices.empty()) return std::string("nothing");
    return std::string(file->text(found.replaced)) + ">" + found.choices.front().text;
  };
  const std::string door = "arch map\nend\narch door\nend\narch door\nslaying ";
  EXPECT_EQ(best("town/z", door + "|\nend\n"), ">inn");
  EXPECT_EQ(best("town/z", door + "/to|x\nend\n"), "/tox>/town/inn");
  EXPECT_EQ(best("town/z", door + "cav|\nend\n"), "cav>/far/cave");
  EXPECT_EQ(best("town/z", door + "../f|\nend\n"), "../f>../far/cave");
  EXPECT_EQ(best("town/z", "arch map\ndiffi|\nend\n"), "diffi>difficulty ");
  EXPECT_EQ(best("town/z", "arch map\nregion |\nend\n"), ">fen");
  EXPECT_EQ(best("town/z", "arch map\nmsg\ndiffi|\nendmsg\nend\n"), "nothing");
  EXPECT_EQ(best("z.msg", R"({"rules": [{"pre": [["quest", "Cr|"]]}]})"), "Cr>fen/Crown");
  EXPECT_EQ(best("z.msg", R"({"rules": [{"pre": [["quest", "fen/Crown", "|"]]}]})"), ">10");
  EXPECT_EQ(best("z.quests", "quest z\nstep 1\nsetwhen\nfen/Crown |\nend_setwhen\n"), ">10");
}

}  // namespace
}  // namespace arcsmith
