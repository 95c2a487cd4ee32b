#include <gmock/gmock.h>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> uses_listed(Fixture& tree, const std::string& arguments) {
  std::vector<std::string> found;
  const Json result = *Json::parse(tree.run("uses --format json " + arguments).out);
  for (const Json& use : result.get("uses").elements()) {
    found.push_back(*use.get("file").text() + ":" + std::to_string(*use.get("line").integer()) +
                    " " + *use.get("key").text());
  }
  return found;
}

bool is_on_disk(const Fixture& tree, const std::string& path) {
  return tree.disk.files.contains(std::string(Fixture::kRoot) + "/" + path);
}

void expect_refusal(Fixture& tree, const std::string& command, const std::string& cause) {
  const auto before = tree.disk.files;
  const Fixture::Output output = tree.run(command + " --write");
  EXPECT_NE(output.status, 0) << command;
  EXPECT_THAT(output.err, HasSubstr(cause)) << command;
  EXPECT_TRUE(tree.disk.files == before) << command;
}

// Each "@" is a use of the archetype, and each "gem" only looks like one.
const std::vector<std::pair<std::string, std::string>> kEveryUse = {
    {"a.arc", "Object @\nname stone\ntype 60\nface gem.111\nend\n"},
    {"artifacts", "Allowed pearl, !@\nObject Luck\ntype 60\nother_arch @\nend\n"},
    {"b.arc",
     "# gem\nObject box\nOTHER_ARCH  @ \ndeath_animation @\nrace gem\nmsg\narch gem\nendmsg\n"
     "arch @\nend\narch press\nslaying @\nend\nend\n"
     "Object press\ntype 103\nslaying @\nend\n"
     "Object checker\ntype 64\nrace @\nslaying gem\nend\n"
     "Object mover\ntype 40\nsubtype 1\nrace @\nend\n"
     "Object by_name\ntype 112\nsubtype 2\nslaying gem\nend\n"
     "Object altar\ntype 18\nslaying @\nend\n"
     "Object portal\ntype 101\nsubtype 47\nslaying @\nend\n"
     "Object elf\nrace_choice_1 box @\nrace_choice_description_1 gem\n"
     "on_use_with_@ remove $1 add 2 @\nend\n"},
    {"formulae", "Object NONE\r\narch box,@\r\ningred gem\r\ncauldron @\r\n"},
    {"l.trs", "treasure gem\n\tarch @\n\tyes\n\t\tarch @\n\tend\nmore\n\tlist gem\nend"},
    {"races", "RACE gem\n  @\n"},
    {"/maps/town",
     "arch map\nname gem\nend\narch @\nend\narch press\nslaying @\narch @\nend\nend\n"},
};

TEST(Rename, ChangesEveryUseAndNoOtherByte) {
  Fixture tree;
  for (const auto& [path, text] : kEveryUse) tree.write(path, replace_all(text, "@", "gem"));
  EXPECT_EQ(uses_listed(tree, "gem --maps /maps").size(), 22);
  const Fixture::Output dry = tree.run("rename gem jewel --maps /maps");
  EXPECT_THAT(dry.out, HasSubstr("-Object gem\n+Object jewel\n"));
  EXPECT_THAT(dry.err, HasSubstr("b.arc:1  # gem  a comment"));
  EXPECT_THAT(tree.on_disk("a.arc"), HasSubstr("Object gem"));
  EXPECT_EQ(tree.run("rename gem jewel --maps /maps --write").status, 0);
  for (const auto& [path, text] : kEveryUse)
    EXPECT_EQ(tree.on_disk(path), replace_all(text, "@", "jewel"));
}

TEST(Uses, OfListsAnimationsAndFacesAndOfANameThatNothingDefines) {
  Fixture tree{{"a.arc", "Object x\nrandomitems x\nanimation x\nface x.111\nother_arch y\nend\n"},
               {"a.face", "animation x\nx.111\nmina\nface x.111\nend\nsmoothface z.111 x.111\n"},
               {"a.trs", "treasure x\n  list x\n  chance 1\nend\n"}};
  EXPECT_THAT(uses_listed(tree, "x --kind list"),
              ElementsAre("a.arc:2 randomitems", "a.trs:2 list"));
  EXPECT_THAT(uses_listed(tree, "x --kind animation"), ElementsAre("a.arc:3 animation"));
  EXPECT_THAT(uses_listed(tree, "x.111"),
              ElementsAre("a.arc:4 face", "a.face:2 frame", "a.face:6 smoothface"));
  EXPECT_THAT(uses_listed(tree, "y --kind archetype"), ElementsAre("a.arc:5 other_arch"));
  EXPECT_THAT(tree.run("uses x").err, HasSubstr("For the list or animation of that name"));
  EXPECT_THAT(tree.run("uses x").err, HasSubstr("Not searched: maps, scripts"));
  EXPECT_EQ(tree.run("uses y").status, 2);
  tree.write("wide.arc", std::string("\xFF\xFEO\0", 4));
  EXPECT_THAT(tree.run("uses x").err, HasSubstr("Not searched: wide.arc, maps"));
}

TEST(Uses, TheNameAtAnOffsetIsFound) {
  const std::string text = "Object press\ntype 103\nslaying gem\nrandomitems loot\nname gem\nend\n";
  Fixture tree{{"a.arc", text}};
  const SnapshotPtr content = tree.load();
  const auto found = [&](std::string_view piece) -> std::string {
    const auto at =
        name_at(*content, *content->files()[0], static_cast<uint32_t>(text.find(piece)));
    if (!at) return "";
    return std::string(at->defines ? "defines " : "")
        .append(kind_name(at->kind))
        .append(" ")
        .append(at->name);
  };
  EXPECT_EQ(found("ress"), "defines archetype press");
  EXPECT_EQ(found("gem\nrandom"), "archetype gem");
  EXPECT_EQ(found("\nname"), "list loot");
  EXPECT_EQ(found("gem\nend"), "");
  EXPECT_EQ(found("slaying"), "");
}

TEST(Rename, RefusesWhatTheServerWouldMisread) {
  Fixture tree{{"a.arc", "Object a\nend\nObject b\nend\n"},
               {"a.trs", "treasure l\n arch a\nend\n"},
               {"f.base.111.png", "f"},
               {"g.clsc.111.png", "g"}};
  expect_refusal(tree, "rename a b", "'b' is taken by the archetype in a.arc");
  expect_refusal(tree, "rename a 'two words'", "a.trs:2 takes no more");
  expect_refusal(tree, "rename a 'x\nend'", "plain ASCII");
  expect_refusal(tree, "rename a x,y", "holds ','");
  expect_refusal(tree, "rename l NONE", "a meaning of its own");
  expect_refusal(tree, "rename f.111 g.111", "is taken");
  expect_refusal(tree, "rename f.111 x/../../f.111", "holds '/'");
  expect_refusal(tree, "rename f.111 plain", "needs a code");
  expect_refusal(tree, "rename f.111 minaret.111", "keyword");
  tree.write("/game/crossfire.arc", "Object c\nother_arch b\nend\n");
  expect_refusal(tree, "rename -C /game -C /tree b d", "crossfire.arc would have to change");
}

TEST(Rename, OffersTheOldNameAndTakesAnInlineAnimationAlong) {
  Fixture tree{{"a.arc", "Object bat\nanim\nbat.111\nmina\nend\nObject b\nanimation bat\nend\n"}};
  EXPECT_THAT(tree.run("rename bat fox").err, HasSubstr("players will read 'fox'"));
  expect_refusal(tree, "rename bat fox --kind animation", "has the name of its archetype");
  tree.run("rename bat fox --keep-name --write");
  EXPECT_EQ(tree.on_disk("a.arc"),
            "Object fox\nanim\nbat.111\nmina\nname bat\nend\nObject b\nanimation fox\nend\n");
}

TEST(Rename, KeepsAWordThatAlsoStandsForOthers) {
  const std::string others =
      "Object sword_2\nname sword\ntype 15\nend\nObject altar\ntype 18\nslaying sword\nend\n"
      "Object press\ntype 103\nslaying swo*\nend\n";
  Fixture tree{{"a.arc", "Object sword\ntype 15\nend\n"},
               {"b.arc", others},
               {"artifacts", "Allowed !sword\nObject Woe\ntype 15\nend\n"}};
  const std::string said = tree.run("rename sword blade --write").err;
  EXPECT_EQ(tree.on_disk("artifacts"), "Allowed !sword,!blade\nObject Woe\ntype 15\nend\n");
  EXPECT_EQ(tree.on_disk("b.arc"), others);
  EXPECT_THAT(said, HasSubstr("it also applies to 'sword_2'"));
  EXPECT_THAT(said, HasSubstr("the pattern no longer fits it"));
}

TEST(Rename, OneOfSeveralArtifactsTakesItsOwnUses) {
  Fixture tree{
      {"a.arc", "Object axe\ntype 15\nend\nObject hat\ntype 34\nend\n"},
      {"a.trs", "treasure l\n arch axe\n artifact Woe\nmore\n arch hat\n artifact Woe\nend\n"},
      {"formulae", "Object Woe\narch hat\ncauldron axe\nObject Woe\narch axe\n"},
      {"artifacts",
       "Allowed all\nObject Woe\ntype 15\nend\nAllowed all\nObject Woe\ntype 34\nend\n"}};
  expect_refusal(tree, "duplicate Woe Woe --at artifacts:2", "an artifact of the same type");
  expect_refusal(tree, "delete Woe", "choose one with --at: artifacts:2, artifacts:6");
  tree.run("rename Woe 'the Fool' --at artifacts:6 --write");
  EXPECT_THAT(tree.on_disk("artifacts"),
              HasSubstr("Woe\ntype 15\nend\nAllowed all\nObject the Fool\n"));
  EXPECT_EQ(tree.on_disk("a.trs"),
            "treasure l\n arch axe\n artifact Woe\nmore\n arch hat\n artifact the Fool\nend\n");
  EXPECT_EQ(tree.on_disk("formulae"),
            "Object the Fool\narch hat\ncauldron axe\nObject Woe\narch axe\n");
}

TEST(Rename, AFaceMovesItsImagesAndTheirLicence) {
  Fixture tree{{"m/orc.face", "face orc.111\nend\nsmoothface orc.111 orc.111\n"},
               {"m/orc.base.111.png", "one"},
               {"m/orc.base.112.png", "two"},
               {"m/orc.clsc.111.png", "old"},
               {"m/orc.base.LICENSE", "free"},
               {"m/orc.clsc.LICENSE", "freer"}};
  EXPECT_EQ(tree.run("rename orc.111 imp.111 --write").status, 0);
  EXPECT_EQ(tree.on_disk("m/orc.face"), "face imp.111\nend\nsmoothface imp.111 imp.111\n");
  EXPECT_EQ(tree.on_disk("m/imp.base.111.png"), "one");
  EXPECT_EQ(tree.on_disk("m/imp.clsc.111.png"), "old");
  EXPECT_EQ(tree.on_disk("m/imp.base.LICENSE"), "free");
  EXPECT_EQ(tree.on_disk("m/imp.clsc.LICENSE"), "freer");
  EXPECT_TRUE(is_on_disk(tree, "m/orc.base.LICENSE"));
  for (const char* gone : {"m/orc.base.111.png", "m/orc.clsc.111.png", "m/orc.clsc.LICENSE"})
    EXPECT_FALSE(is_on_disk(tree, gone)) << gone;
  tree.run("rename orc.112 imp.112 --write");
  EXPECT_FALSE(is_on_disk(tree, "m/orc.base.LICENSE"));
}

TEST(Duplicate, RenamesThePartsAndKeepsTheHabitsOfTheFile) {
  const std::string hut = "Object hut\r\nend\r\nMore\r\nObject hut_2\r\nx 1\r\nend\r\n";
  Fixture tree{{"a.arc", hut + "\r\nObject inn_2\r\nend\r\n"},
               {"a.trs", "treasure l\n arch hut\nend"}};
  expect_refusal(tree, "duplicate hut inn", "for a part, 'inn_2' is taken");
  expect_refusal(tree, "duplicate hut_2 shed", "is a part of 'hut'");
  tree.run("duplicate hut shed --write");
  EXPECT_EQ(tree.on_disk("a.arc"),
            hut + "\r\n" + replace_all(hut, "hut", "shed") + "\r\nObject inn_2\r\nend\r\n");
  tree.run("duplicate l m --write");
  EXPECT_EQ(tree.on_disk("a.trs"), "treasure l\n arch hut\nend\ntreasure m\n arch hut\nend");
  tree.run("duplicate l n --in loot --write");
  EXPECT_EQ(tree.on_disk("loot/n.trs"), "treasure n\n arch hut\nend\n");
}

TEST(Duplicate, PlaysItsOwnInlineAnimation) {
  const std::string bat = "Object bat\nanim\nb.111\nmina\nanimation bat\nend\n";
  Fixture tree{{"a.arc", bat}};
  tree.run("duplicate bat fox --write");
  EXPECT_EQ(tree.on_disk("a.arc"), bat + replace_all(bat, "bat", "fox"));
}

TEST(Duplicate, OfALockedRecordGoesToTheTopLayer) {
  Fixture tree{{"/game/crossfire.arc", "Object orc\nhp 3\nend\n"}, {"own.arc", ""}};
  tree.run("duplicate -C /game -C /tree orc imp --write");
  EXPECT_EQ(tree.on_disk("imp.arc"), "Object imp\nhp 3\nend\n");
}

TEST(Move, TakesTheCommentAboveAndLeavesNoGap) {
  Fixture tree{{"a.arc", "Object a\nend\n\n# Bites.\nObject b\nend\n\nObject c\nend\n"},
               {"z.arc", "Object z\r\nend\r\n"},
               {"open.arc", "Object open\nmsg\n"}};
  expect_refusal(tree, "move b ../x.arc", "not a path inside");
  expect_refusal(tree, "move b x.trs", "must end in .arc");
  expect_refusal(tree, "move b a.arc", "there already");
  expect_refusal(tree, "move b open.arc", "mend that first");
  tree.run("move b z.arc --write");
  EXPECT_EQ(tree.on_disk("a.arc"), "Object a\nend\n\nObject c\nend\n");
  EXPECT_EQ(tree.on_disk("z.arc"), "Object z\r\nend\r\n# Bites.\r\nObject b\r\nend\r\n");
}

TEST(Move, ToAFolderWithTheFilesOfItsName) {
  Fixture tree{{"orc.arc", "# Top.\nObject orc\nend\n"},
               {"orc.base.111.png", "png"},
               {"orc.base.LICENSE", "free"},
               {"orc_chief.arc", "Object orc_chief\nend\n"}};
  tree.run("move orc monster --with-files --write");
  EXPECT_EQ(tree.on_disk("monster/orc.arc"), "# Top.\nObject orc\nend\n");
  EXPECT_EQ(tree.on_disk("monster/orc.base.111.png"), "png");
  EXPECT_EQ(tree.on_disk("monster/orc.base.LICENSE"), "free");
  EXPECT_FALSE(is_on_disk(tree, "orc.arc") || is_on_disk(tree, "orc.base.111.png"));
  EXPECT_TRUE(is_on_disk(tree, "orc_chief.arc"));
  tree.write("b.arc", "Object orc\nhp 1\nend\n");
  expect_refusal(tree, "move orc a.arc", "'orc' is defined twice");
  tree.write("monster/orc.trs", "treasure l\n arch orc\nend\n");
  tree.write("n/l.trs", "treasure l\n arch orc_chief\nend\n");
  expect_refusal(tree, "move orc z --with-files", "the list 'l' is defined twice");
}

TEST(Delete, ShowsTheUsesFirst) {
  Fixture tree{{"a.arc", "Object hut\nother_arch hut\nend\nMore\nObject hut_2\nend\n"},
               {"b.arc", "Object b\nend\n\nObject c\nend\n"},
               {"/maps/m", "arch map\nend\narch hut_2\nend\n"}};
  expect_refusal(tree, "delete hut --maps /maps", "'hut' has 1 use; --force");
  EXPECT_THAT(tree.run("delete hut --maps /maps").out, HasSubstr("/maps/m:3"));
  EXPECT_EQ(tree.run("delete hut --maps /maps --force --write").status, 0);
  EXPECT_FALSE(is_on_disk(tree, "a.arc"));
  tree.run("delete c --write --no-maps");
  EXPECT_EQ(tree.on_disk("b.arc"), "Object b\nend\n");
}

TEST(Delete, AnOverrideLeavesNoUseDangling) {
  Fixture tree{{"/game/a.arc", "Object a\nend\nObject b\nother_arch a\nend\n"},
               {"a.arc", "Object a\nhp 1\nend\n"}};
  const Fixture::Output output = tree.run("delete -C /game -C /tree a --write");
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.err, HasSubstr("'a' is then the one in /game/a.arc"));
  EXPECT_FALSE(is_on_disk(tree, "a.arc"));
}

TEST(CheckMaps, FindsTheMistakesOfMapObjectsAndCountsTheirUses) {
  Fixture tree{
      {"a.arc", "Object wall\nmove_block all\nend\n"},
      {"a.trs", "treasure loot\n arch wall\nend\n"},
      {"/maps/m",
       "arch map\nwidth 99999\nheight 1\nend\narch wal\nend\narch wall\nno_pass 1\nresist_frie 3\n"
       "hp 40000\nrandomitems loot\nskill none\nartifact Woe\narch wal\nend\nend\n"}};
  EXPECT_THAT(tree.run("check").out, HasSubstr("unused-list"));
  std::vector<std::string> found;
  for (const Json& each : Json::parse(tree.run("check --maps /maps --format json").out)->elements())
    found.push_back(std::to_string(*each.get("line").integer()) + " " + *each.get("rule").text());
  EXPECT_THAT(found, ElementsAre("2 bad-header-line", "5 undefined-archetype", "8 legacy-move-flag",
                                 "9 misspelt-key", "10 value-overflow", "12 undefined-skill",
                                 "13 undefined-artifact", "14 undefined-archetype"));
  tree.run("check --maps /maps --fix --write");
  EXPECT_THAT(tree.on_disk("/maps/m"), HasSubstr("arch wall\nmove_block all\n"));
  EXPECT_THAT(tree.run("check --maps /tree").err, HasSubstr("holds no map"));
}

TEST(Rename, AnArchetypeOfTheMapsOf2005LeavesNoUseAndChangesNoOtherByte) {
  SKIP_WITHOUT_REAL_CONTENT();
  Fixture tree;
  tree.copy_in(real_content("arch-2005"));
  tree.copy_in(real_content("maps-2005"), "/maps");
  Fixture before;
  before.disk.files = tree.disk.files;
  EXPECT_EQ(tree.run("rename woodfloor zq_planks --maps /maps --write").status, 0);
  int maps_changed = 0;
  ASSERT_EQ(tree.disk.files.size(), before.disk.files.size());
  for (const auto& [path, stored] : before.disk.files) {
    const std::string& now = tree.on_disk(path);
    EXPECT_TRUE(replace_all(now, "zq_planks", "woodfloor") == before.on_disk(path)) << path;
    if (!path.starts_with("/maps")) continue;
    maps_changed += now != before.on_disk(path) ? 1 : 0;
    EXPECT_THAT(now, Not(HasSubstr("arch woodfloor\n"))) << path;
  }
  EXPECT_GT(maps_changed, 0);
  EXPECT_THAT(uses_listed(tree, "woodfloor --kind archetype --maps /maps"), testing::IsEmpty());
}

TEST(ShownNames, OfSkillsAndIngredientsAreUses) {
  Fixture tree{{"a.arc",
                "Object charms\nskill charms\ntype 43\nend\nObject hex\ntype 101\nskill "
                "charms\nend\nObject gem\nend\n"},
               {"formulae", "Object NONE\narch hex\ningred 3 gem\n"}};
  EXPECT_EQ(tree.run("delete charms --write").status, 1);
  EXPECT_EQ(tree.run("delete gem --write").status, 1);
  EXPECT_THAT(tree.run("set charms name hexes").err, testing::HasSubstr("a.arc:8 needs"));
  EXPECT_EQ(tree.run("rename charms skill_charms --write").status, 0);
  EXPECT_EQ(tree.run("rename gem jewel --write").status, 0);
  EXPECT_THAT(tree.on_disk("a.arc"), testing::AllOf(testing::HasSubstr("name charms\n"),
                                                    testing::HasSubstr("name gem\n")));
  EXPECT_EQ(tree.run("check").status, 0);
}

TEST(LoadOrder, NoEditMakesTheServerReadALineTooEarly) {
  Fixture tree{{"artifacts", "Allowed all\nObject Wool\ntype 100\nend\n"},
               {"m/a.arc",
                "Object mitts\ntype 100\nend\nObject bag\narch mitts\nartifact Wool\nend\narch "
                "egg\nend\nend\n"},
               {"z/z.arc", "Object egg\ncursed 1\nend\n"}};
  for (const char* edit :
       {"move --kind artifact Wool z/z.artifacts", "move mitts z/z.arc",
        "duplicate bag sack --in a.arc", "inventory bag --item 2 --set cursed=0"})
    EXPECT_THAT(tree.run(edit + std::string(" --write")).err, testing::HasSubstr("only after this"))
        << edit;
}

TEST(ManyUses, ArePrintedAsOneTable) {
  std::string map = "arch map\nend\n";
  for (int i = 0; i < 10'001; ++i) map += "arch turf\nend\n";
  Fixture tree{{"a.arc", "Object turf\nend\n"}, {"/maps/field", map}};
  EXPECT_EQ(Json::parse(tree.run("uses turf --maps /maps --format json").out)
                ->get("uses")
                .elements()
                .size(),
            10'001U);
  EXPECT_EQ(std::ranges::count(tree.run("uses turf --maps /maps --format csv").out, '\n'), 10'002);
}

}  // namespace
}  // namespace arcsmith
