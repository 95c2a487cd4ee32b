#include "world/objects/load_object.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// "hp=3, +pair=x", sorted. A name or plural that is just "a" is left out.
std::string values_in_words(const ObjectValues& values) {
  std::vector<std::string> words;
  for (const auto& [field, value] : values.fields()) {
    std::string word = std::string(field->key) + "=";
    if (const auto* number = std::get_if<int64_t>(&value)) word += std::to_string(*number);
    if (const auto* real = std::get_if<double>(&value)) word += format_real(*real);
    if (const auto* text = std::get_if<std::string>(&value)) word += *text;
    if (word != "name=a" && word != "name_pl=a") words.push_back(word);
  }
  std::ranges::sort(words);
  for (const auto& [key, value] : values.pairs()) {
    words.push_back(std::string("+").append(key).append("=").append(value));
  }
  return join(words, ", ");
}

// A function from the lines of archetype "a" to what the server holds of it. The other file, if
// there is one, is read first when its name sorts before "m.arc".
auto held_beside(const std::string& path, const std::string& bytes) {
  return [=](const std::string& lines) {
    Fixture folder{{"m.arc", "Object a\n" + lines + "\nend\n"}, {path, bytes}};
    const SnapshotPtr tree = folder.load();
    return values_in_words(
        load_object(*tree, tree->find(Kind::archetype, "a"), LineEnds::as_server));
  };
}

std::string held_after(const std::string& lines) { return held_beside("none", "")(lines); }

// The same for the first item of "h", where the lines follow "arch a".
auto item_held_beside(const std::string& path, const std::string& bytes) {
  return [=](const std::string& lines) {
    Fixture folder{{"m.arc", "Object h\narch a\n" + lines + "\nend\nend\n"}, {path, bytes}};
    const SnapshotPtr tree = folder.load();
    const Record holder = tree->find(Kind::archetype, "h");
    return values_in_words(load_object(*tree, holder.with(holder.object().items.at(0))));
  };
}

TEST(LoadObject, AKnownKeysValueFollowsTheFirstSpace) {
  EXPECT_CASES(held_after, {"HP 3\nsTr 2", "hp=3, str=2"}, {"hp 1\nhp 2", "hp=2"},
               {"hp 5\nhp\t3", ""}, {"hp \t3", "hp=3"}, {"hp\t 3", "hp=3"}, {"hp   3  ", "hp=3"},
               {"hp 5\nhp\nhp ", "hp=5"}, {"hp 5\nhp  ", ""},
               {"name\tbig orc", "name=orc, name_pl=orc"}, {"race Orc\t", "race=Orc\t"},
               {"race x # note", "race=x # note"}, {"race caf\xE9", "race=caf\xE9"});
}

TEST(LoadObject, OnlySomeTextsCanBeEmpty) {
  EXPECT_CASES(held_after, {"name  \nname_pl  \nanim_suffix  \nmaterialname  ", ""},
               {"title x\ntitle  ", "title=x"},
               {"race  \nslaying  \nskill  ", "race=, skill=, slaying="});
}

TEST(LoadObject, AnyOtherLineIsAPair) {
  EXPECT_CASES(held_after, {"Foo 1\nfoo\t two words \t", "+Foo=1, +foo=two words"},
               {"foo 1\nfoo", ""}, {"foo 1\nfoo ", ""}, {"foo 1\nfoo  ", "+foo="},
               {"  hp 3", "+hp=3"}, {"  # note", "+#=note"}, {"msg hello", "+msg=hello"});
}

TEST(LoadObject, BodySlotsAreLowerCaseAndSplitAtAnyBlank) {
  EXPECT_CASES(held_after, {"body_arm\t2", "body_arm=2"}, {"body_tail 1", ""}, {"BODY_ARM 1", ""});
}

TEST(LoadObject, TextKeepsAllButEmptyLines) {
  EXPECT_CASES(
      held_after, {"msg\n one\n\n \n# two\nend\nendmsg", "msg= one\n \n# two\nend\n"},
      {"lore\nold\nendlore\nlore\nnew\nendlore", "lore=new\n"},
      {"msg\n" + std::string(5000, 'x') + "\nendmsg", "msg=" + std::string(4095, 'x') + "\n"});
}

TEST(LoadObject, ACarriageReturnStaysInTextsAndSpoilsTheLastMovementWord) {
  EXPECT_CASES(held_after, {"hp 3\r\nfoo 1\r", "hp=3, +foo=1"}, {"race orc\r", "race=orc\r"},
               {"msg\nhi\r\nendmsg", "msg=hi\r\n"}, {"move_type walk swim\r", "move_type=1"});
}

TEST(LoadObject, ByDefaultACarriageReturnIsOnlyALineEnd) {
  Fixture folder{{"a.arc", "Object a\nrace orc\r\nfoo 1\r\nfoo \r\nend\n"}};
  const SnapshotPtr tree = folder.load();
  EXPECT_EQ(values_in_words(load_object(*tree, tree->find(Kind::archetype, "a"))), "race=orc");
}

TEST(LoadObject, IntegersAreReadAsFarAsTheyGoAndCutToTheirWidth) {
  EXPECT_CASES(held_after, {"hp 3.9", "hp=3"}, {"hp 1e2", "hp=1"}, {"hp 010", "hp=10"},
               {"hp +4", "hp=4"}, {"hp 0x10", ""}, {"attacktype fire", ""},
               {"hp 40000", "hp=-25536"}, {"wc 200", "wc=-56"}, {"nrof -1", "nrof=4294967295"},
               {"exp 99999999999999999999", "exp=9223372036854775807"});
}

TEST(LoadObject, FlagsAreIntegers) {
  EXPECT_CASES(held_after, {"monster -7", "monster=1"}, {"monster 1\nmonster yes", ""},
               {"sleep 0.5", ""});
}

TEST(LoadObject, FloatsAreCNumbers) {
  EXPECT_CASES(held_after, {"speed -1e-1", "speed=-0.1"}, {"speed .5x", "speed=0.5"},
               {"speed 1,5", "speed=1"}, {"speed 0.123456789012", "speed=0.12345679"},
               {"expmul 0.123456789012", "expmul=0.123456789012"}, {"expmul 1", ""},
               {"expmul 0", "expmul=0"}, {"casting_time 2.9e1", "casting_time=29"},
               {"speed_left 3", ""});
}

TEST(LoadObject, MovementIsANumberOrWordsFromLeftToRight) {
  EXPECT_CASES(held_after, {"move_on 3 swim", "move_on=3"}, {"move_on 257", "move_on=1"},
               {"move_on WALK boat", "move_on=17"}, {"move_on flying", "move_on=6"},
               {"move_on fly_low\nmove_on fly_high", "move_on=4"},
               {"move_on all -swim", "move_on=23"}, {"move_on -swim all", "move_on=31"},
               {"move_on all -all", "move_on=31"}, {"move_on fly", ""}, {"move_on walk,swim", ""},
               {"move_on -1", ""}, {"move_on walk 8", "move_on=1"});
}

TEST(LoadObject, MapLayerIsAWordOrANumberOtherThanZero) {
  EXPECT_CASES(held_after, {"map_layer 4", "map_layer=4"}, {"map_layer Living", "map_layer=6"},
               {"map_layer no_pick", "map_layer=1"}, {"map_layer item", "map_layer=3"},
               {"map_layer 4\nmap_layer floor", ""},
               {"map_layer fly\nmap_layer 0\nmap_layer roof", "map_layer=8"});
}

TEST(LoadObject, NoneClearsInItsOwnCase) {
  EXPECT_CASES(held_after, {"randomitems x\nrandomitems none", ""},
               {"randomitems NONE", "randomitems=NONE"}, {"animation x\nanimation NONE", ""},
               {"animation none", "animation=none, is_animated=1"}, {"face blank.111", ""});
}

TEST(LoadObject, SideEffectsHappenAsTheLineIsRead) {
  EXPECT_CASES(held_after, {"is_animated 0\nanimation x", "animation=x, is_animated=1"},
               {"animation x\nis_animated 0", "animation=x"}, {"weight 0", "no_pick=1"},
               {"weight 0\nno_pick 0", ""}, {"wiz 1\nwiz 0", "was_wiz=1"},
               {"type 15\nknown_magical 1\nidentified 1\nidentified 0", "type=15"},
               {"move_slow swim\nslow_move 2.5", "move_slow=9, move_slow_penalty=2.5"},
               {"perm_exp 10", "total_exp=40"},
               {"editor_folder x\nconnected 3\nsmoothface a.111 b.111", ""});
}

TEST(LoadObject, LinesOf2005ArePairsToTodaysServer) {
  EXPECT_CASES(held_after, {"anim\nfacings 2\na.111\nmina", "+facings=2"},
               {"anim\na.111\nhp 3\nmina", "hp=3"},
               {"no_pass 1\neditable 8\ncolor_fg red\nvisibility 5",
                "+color_fg=red, +editable=8, +no_pass=1, +visibility=5"});
}

TEST(LoadObject, EndSettlesTheTypeAndThePlural) {
  EXPECT_CASES(held_after, {"type 255", ""}, {"type 68", "auto_apply=1, type=68"},
               {"name orc", "name=orc, name_pl=orc"}, {"name_pl as", "name_pl=as"});
}

TEST(LoadObject, EndNamesTheFirstMaterialReadSoFar) {
  const std::string materials =
      "name paper\nmaterial 1\nname iron\nmaterial 2\nname tin\nmaterial 2\n";
  const auto held_below = [&](const std::string& lines) {
    Fixture folder{{"materials", materials}, {"below/a.arc", "Object a\n" + lines + "\nend\n"}};
    const SnapshotPtr tree = folder.load();
    return values_in_words(load_object(*tree, tree->find(Kind::archetype, "a")));
  };
  EXPECT_CASES(held_below, {"material 6", "material=6, materialname=iron"},
               {"material 8", "material=8"},
               {"material 2\nmaterialname tin", "material=2, materialname=tin"},
               {"material 2\ntype 15", "material=2, materialname=iron, type=15"},
               {"material 2\ntype 15\nlevel 1", "level=1, material=2, type=15"});
  EXPECT_EQ(held_beside("materials", materials)("material 2"), "material=2");
}

TEST(LoadObject, EndClearsWhatCannotBeKnownOrIsKnownAlready) {
  const std::string flags = "known_magical 1\nbeen_applied 1\n";
  EXPECT_CASES(held_after, {"identified 1\ncursed 1\n" + flags, "cursed=1"},
               {"type 15\n" + flags, "been_applied=1, known_magical=1, type=15"},
               {"type 15\nidentified 1\n" + flags, "identified=1, type=15"},
               {"type 15\nidentified 1\ndamned 1\nblessed 1",
                "blessed=1, damned=1, identified=1, known_blessed=1, known_cursed=1, type=15"});
}

TEST(LoadObject, EndGivesAnIdentifiedItemItsTrueName) {
  EXPECT_CASES(held_after, {"type 15\nidentified_name b", "type=15, +identified_name=b"},
               {"type 15\nidentified 1\nidentified_name b\nidentified_name_pl "
                "bs\nidentified_anim_speed 3\nidentified_anim_random 1",
                "anim_speed=3, client_anim_random=1, identified=1, name=b, name_pl=bs, type=15"});
}

TEST(LoadObject, TrueLooksMustBeKnownByThen) {
  const std::string face = "type 15\nidentified 1\nanim_speed 2\nidentified_face b.111";
  const std::string changed = "face=b.111, identified=1, type=15";
  EXPECT_EQ(held_beside("b.base.111.png", "")(face), changed);
  EXPECT_EQ(held_beside("b.arc", "Object b\nface b.111\nend\n")(face), changed);
  EXPECT_EQ(held_beside("b.face", "animation b\nb.111\nmina\n")(face), changed);
  EXPECT_EQ(held_beside("z/b.base.111.png", "")(face), "identified=1, type=15");

  const std::string animation = "type 15\nidentified 1\nidentified_animation b";
  EXPECT_EQ(held_beside("b.face", "animation b\nb.111\nmina\n")(animation),
            "animation=b, identified=1, is_animated=1, type=15");
  EXPECT_EQ(held_after(animation), "identified=1, type=15");
}

TEST(LoadObject, AnArtifactAppliesIfItWasReadAlreadyAndFitsTheType) {
  const std::string frost = "Allowed all\nObject Frost\ntype 15\nvalue 3\nStr 1\nface f.111\nend\n";
  EXPECT_CASES(held_beside("artifacts", frost),
               {"type 15\nvalue 10\nStr 1\nartifact Frost",
                "artifact=Frost, str=2, title=of Frost, type=15, value=30, +identified_face=f.111"},
               {"artifact Frost\ntype 15", "type=15"});
  EXPECT_EQ(held_beside("z.artifacts", frost)("type 15\nartifact Frost"), "type=15");
}

TEST(LoadObject, AnArtifactMayHoldAnItemThatNamesIt) {
  Fixture folder{{"a.arc", "Object a\nartifact X\nend\n"},
                 {"artifacts", "Allowed all\nObject X\narch a\nartifact X\nend\nend\n"}};
  const SnapshotPtr tree = folder.load();
  EXPECT_EQ(values_in_words(load_object(*tree, tree->find(Kind::archetype, "a"))), "");
}

TEST(LoadObject, AnItemIsACopyOfItsArchetype) {
  const std::string archetype = "Object a\nname_pl as\nhp 3\nfoo 1\nend\n";
  EXPECT_CASES(item_held_beside("a.arc", archetype), {"sp 2", "hp=3, name_pl=as, sp=2, +foo=1"},
               {"hp 0\nfoo\nx 4", "name_pl=as"}, {"name b", "hp=3, name=b, name_pl=b, +foo=1"},
               {"name b\nname_pl bs", "hp=3, name=b, name_pl=bs, +foo=1"});
  // The plural rule needs the archetype to come first.
  EXPECT_EQ(item_held_beside("z.arc", archetype)("name b"), "hp=3, name=b, name_pl=as, +foo=1");
}

TEST(LoadObject, TheHolderCarriesItsItems) {
  const std::string items =
      "Object rock\nweight 100\nend\nObject sack\nweight 5\narch rock\nend\nend\n";
  EXPECT_CASES(held_beside("i.arc", items),
               {"carrying 1\narch rock\nnrof 3\nend\narch rock\nend", "carrying=401"},
               {"arch rock\narch rock\nend\nend", "carrying=200"},
               {"arch sack\nend", "carrying=105"},
               {"type 122\nStr 30\narch rock\nend", "carrying=70, str=30, type=122"},
               {"weight 9\narch a\nend", "weight=9"});
  EXPECT_EQ(held_beside("z.arc", items)("arch rock\nend"), "");
}

TEST(LoadObject, CopiesOfCopiesAreWeighedOnce) {
  std::string text = "Object n0\nweight 1\nend\n";
  for (int i = 1; i <= 30; ++i) {
    const std::string item = "arch n" + std::to_string(i - 1) + "\nend\n";
    text.append("Object n" + std::to_string(i) + "\n").append(item).append(item).append("end\n");
  }
  EXPECT_EQ(held_beside("i.arc", text)("arch n30\nend"), "carrying=1073741824");
}

}  // namespace
}  // namespace arcsmith
