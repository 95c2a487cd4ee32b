#include <gmock/gmock.h>

#include <map>
#include <string>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/map/map_paths.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Site : public testing::Test {
 protected:
  Site() {
    world.put("b.arc",
              "Object imp / monster 1 / alive 1 / level 3 / hp 12 / speed 0.24 / resist_fire 100 / "
              "randomitems imp / end / Object ruby / type 60 / weight 1500 / value 90 / end / "
              "Object pearl / type 60 / weight 1 / end / Object pot / weight 1 / end / "
              "Object zap / type 101 / invisible 1 / sp 4 / end");
    world.put("a.trs",
              "treasure imp / arch ruby / chance 25 / more / arch zap / more / list deep / magic 7 "
              "/ chance 10 / end / treasure deep / arch pearl / end");
    world.put("formulae",
              "Object NONE / arch pearl / skill alchemy / cauldron pot / ingred 2 ruby");
    world.put("/maps/a.quests",
              "quest errand / title An errand / step 10 / description / Look under the mat / "
              "end_description / end_step / end_quest");
    world.put_map("/town/inn", "arch stair / slaying /cave/den / end", "name The inn");
    world.put_map("/cave/den", "arch imp / name Old Nick / end / arch imp / x 1 / end",
                  "name The den / difficulty 8");
  }

  Fixture::Output write(const std::string& options = "") {
    return world.run_with_maps("site --out /out " + options);
  }
  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> all;
    for (const auto& [path, file] : world.disk.files) {
      if (path.starts_with("/out/")) all[path.substr(5)] = file.bytes;
    }
    return all;
  }
  std::string everything() const {
    std::string all;
    for (const auto& [path, bytes] : files()) all += bytes;
    return all;
  }
  // What a reader sees, with " | " between the cells of a row.
  std::string words_on(const std::string& page) const {
    std::string words;
    for (const std::string_view piece : split(world.on_disk("/out/" + page), '<')) {
      if (piece.starts_with("/td>") || piece.starts_with("/th>")) words += " | ";
      words += piece.substr(piece.find('>') + 1);
    }
    return words;
  }
  void expect_no_dead_link() const {
    for (const auto& [path, html] : files()) {
      const std::vector<std::string_view> pieces = split(html, '"');
      for (size_t i = 1; path.ends_with(".html") && i < pieces.size(); ++i) {
        if (!pieces[i - 1].ends_with(" href=") && !pieces[i - 1].ends_with(" src=")) continue;
        const std::string_view target = pieces[i].substr(0, pieces[i].find_first_of("?#"));
        EXPECT_TRUE(target.empty() ||
                    world.disk.files.contains(resolve_map_path("/out/" + path, target)))
            << path << " links to " << target;
      }
    }
  }

  SmallWorld world;
};

TEST_F(Site, SaysWhatAMonsterIsDropsAndWhereItLives) {
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("monster/imp.html"),
              AllOf(HasSubstr("Hit points | 12"), HasSubstr("Speed | 2 moves a second"),
                    HasSubstr("Fire immune"), HasSubstr("On a map of difficulty 8."),
                    HasSubstr("ruby | 1 | 1 in 4"), HasSubstr("pearl | 1 | 1 in 10"),
                    HasSubstr("zap | always"), HasSubstr("The den as Old Nick |  | 8 | 1")));
  EXPECT_THAT(files()["monster/imp.html"],
              HasSubstr("1|0|never|from difficulty 7;7|0.1|common|1 in 10"));
}

TEST_F(Site, LinksBothWays) {
  ASSERT_EQ(write().status, 0);
  // Two imps, each with a chance of 1 in 4.
  EXPECT_THAT(words_on("item/ruby.html"),
              AllOf(HasSubstr("1.5 kg"), HasSubstr("imp | 8 | 1 | 1 in 4"),
                    HasSubstr("The den | Dropped by imp × 2 | 8 | 1 | 1 in 2.29"),
                    HasSubstr("pearl | alchemy | 2 ruby")));
  EXPECT_THAT(words_on("formula/pearl.html"), HasSubstr("ruby | 2 | imp (1 in 4) The den (map)"));
  EXPECT_THAT(words_on("spell/zap.html"), HasSubstr("imp | 8 | always"));
  EXPECT_THAT(words_on("map/cave-den.html"),
              AllOf(HasSubstr("The inn | stair"), HasSubstr("ruby | 1 | 1 in 2.29")));
  EXPECT_THAT(files()["tiles/town-inn.js"], HasSubstr(R"(["stair to The den","map/cave-den.html)"));
  EXPECT_THAT(files()["static/pages.js"], HasSubstr(R"(["Old Nick","imp in The den","map/cave)"));
  expect_no_dead_link();
}

TEST_F(Site, WritesFiguresInPlayersWords) {
  world.put("c.arc",
            "Object snail / monster 1 / alive 1 / speed 0.006 / randomitems deep / end / "
            "Object wet_coat / type 16 / weight 1 / last_sp 12 / glow_radius 1 / end / "
            "Object coat / name wet coat / type 16 / weight 1 / end / "
            "Object stick / type 109 / weight 1 / randomitems imp / end");
  world.put("artifacts", "Allowed all / chance 3 / Object Calm / type 70 / sp 3 / end");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("monster/snail.html"),
              AllOf(HasSubstr("Speed | once in 20 s"), HasSubstr("Treasure list | deep"),
                    HasSubstr("the same at every difficulty")));
  EXPECT_THAT(words_on("monster/imp.html"), Not(HasSubstr("the same at every difficulty")));
  EXPECT_THAT(words_on("item/wet_coat.html"),
              AllOf(HasSubstr("Speed limit | 1.2 |"), HasSubstr("| 1 tile |")));
  EXPECT_THAT(words_on("item.html"), Not(HasSubstr("wet coat wet coat")));
  EXPECT_THAT(words_on("spell/zap.html"),
              AllOf(HasSubstr("stick | 5 | always"), Not(HasSubstr("Quantity"))));
  EXPECT_THAT(everything(), AllOf(HasSubstr("Mana bonus"), Not(HasSubstr("Spell points"))));
}

TEST_F(Site, TellsAnArtifactsFactorsFromItsBonuses) {
  world.put("c.arc", "Object axe / type 15 / weight 1 / dam 5 / end");
  world.put("artifacts", "Allowed all / chance 3 / Object Woe / type 15 / dam 14 / Str 2 / end");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("item/axe.html"), HasSubstr("axe of Woe damage: × 1.4, Str +2"));
}

TEST_F(Site, SaysWhereToGetAnArtifact) {
  world.put("c.arc", "Object axe / type 15 / weight 1 / dam 5 / end");
  world.put("artifacts",
            "Allowed all / chance 3 / difficulty 6 / Object woe / type 15 / end / "
            "Allowed all / chance 0 / Object joy / type 15 / end");
  world.put("b.trs", "treasure gift / arch axe / artifact joy / end");
  world.put_map("/hut",
                "arch axe / artifact joy / nrof 2 / end / "
                "arch imp / x 1 / arch axe / artifact woe / end / end",
                "name Hut / difficulty 2");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("artifact/weapon-woe.html"),
              AllOf(HasSubstr("Where to get it"), HasSubstr("of difficulty 6 or more"),
                    HasSubstr("Hut | Dropped by imp as axe of woe | 2 | 1 | always")));
  EXPECT_THAT(words_on("artifact/weapon-joy.html"),
              AllOf(HasSubstr("never comes by chance"), HasSubstr("lists name it: gift"),
                    HasSubstr("Hut | Lies there as axe of joy | 2 | 2 | always")));
  for (const char* page : {"item/axe.html", "map/hut.html"}) {
    EXPECT_THAT(files()[page], AllOf(HasSubstr("artifact/weapon-woe.html"),
                                     HasSubstr("artifact/weapon-joy.html")));
  }
  expect_no_dead_link();
}

TEST_F(Site, CallsANamelessPartOfTheWorldByItsRegionAndPlace) {
  world.put("/maps/regions.reg", "region fen / longname The Fen / end / nomore");
  world.put_map("/w_1", "", "name Harbour / tile_path_2 w_2");
  world.put_map("/w_2", "", "name w_2 / region fen / tile_path_4 w_1");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("map/w_1.html"), HasSubstr("To the east | The Fen (1 east, 0 south)"));
  EXPECT_THAT(words_on("map/w_2.html"), HasSubstr("To the west | Harbour"));
}

TEST_F(Site, ListsEveryMapThatGivesAnItemBestFirst) {
  world.put_map("/a", "arch imp / end", "name Hut / difficulty 1");
  world.put_map("/b", "arch imp / end / arch imp / x 1 / end / arch imp / x 2 / end",
                "name Pit / difficulty 9");
  world.put_map("/c", "arch imp / end", "name Bog / difficulty 3");
  world.put_map("/test/d", "arch imp / end", "name Lab / difficulty 2");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("item/ruby.html"),
              HasSubstr("Pit4 more maps1 in 2.29: The den1 in 4: Hut Bog"
                        "1 in 4, but not in play: Lab | Dropped by imp × 3 | 9"));
  expect_no_dead_link();
}

TEST_F(Site, KeepsAConvertersPricesApart) {
  world.put("c.arc", "Object mint / type 103 / no_pick 1 / end");
  const std::string products = " / arch ruby / end / arch pearl / end / end";
  world.put_map("/shop", "arch mint / slaying money / food 5" + products +
                             " / arch mint / x 1 / slaying money / food 70" + products);
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("item/ruby.html"),
              AllOf(HasSubstr("for 5 silver"), HasSubstr("for 70 silver")));
}

TEST_F(Site, LinksAFormulaFromEveryItemOfItsIngredientsName) {
  world.put("c.arc", "Object big_ruby / name ruby / type 60 / weight 9 / value 900 / end");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("item/big_ruby.html"), HasSubstr("pearl | alchemy | 2 ruby"));
}

TEST_F(Site, WorksWithoutMaps) {
  ASSERT_EQ(world.run("site --out /out").status, 0);
  EXPECT_THAT(words_on("item/pearl.html"), HasSubstr("imp | 7 | 1 | 1 in 10"));
  EXPECT_FALSE(files().contains("map.html"));
  expect_no_dead_link();
}

TEST_F(Site, OfTheSamplesHasEveryTopicAndTheSameBytesEachTime) {
  world.copy_in(samples_folder(), "/samples");
  const std::string command = "site -C /samples/world --maps /samples/maps --format json --out ";
  ASSERT_EQ(world.run(command + "/out").status, 0);
  for (const std::string page : {"monster", "item", "artifact", "spell", "god", "list", "formula",
                                 "quest", "map", "region", "world", "credits"})
    EXPECT_TRUE(files().contains(page + ".html")) << page;
  expect_no_dead_link();
  EXPECT_THAT(world.run(command + "/out").out, HasSubstr(R"("written":0,"removed":0)"));
}

TEST_F(Site, LeavesOutFoldersAndSolutions) {
  world.put("secret/c.arc", "Object grail / weight 1 / end");
  world.put("c.trs", "treasure deep / arch grail / end");
  ASSERT_EQ(write().status, 0);
  for (const char* secret : {"grail", "The den", "under the mat"})
    EXPECT_THAT(everything(), HasSubstr(secret));
  ASSERT_EQ(write("--exclude /cave --exclude secret/ --no-solutions").status, 0);
  for (const char* secret : {"grail", "The den", "cave", "Old Nick", "under the mat"})
    EXPECT_EQ(everything().find(secret), std::string::npos) << secret;
  expect_no_dead_link();
  EXPECT_THAT(write("--exclude /cav").err, HasSubstr("nothing in the content lies in '/cav'"));
}

TEST_F(Site, LeavesOutWhatMapsHoldOfAFolder) {
  world.write("secret/grail.base.111.png", png_frame_of(32, 32));
  world.put("secret/c.arc",
            "Object grail / face grail.111 / weight 1 / end / Object wormhole / type 66 / end");
  world.put("c.arc",
            "Object mint / type 103 / no_pick 1 / other_arch ruby / end / "
            "Object cup / face grail.111 / weight 1 / end");
  world.put_map("/vault",
                "arch grail / end / arch wormhole / x 1 / slaying /town/inn / end / "
                "arch mint / x 2 / slaying grail / end");
  ASSERT_EQ(write("--exclude secret").status, 0);
  for (const char* secret : {"grail", "wormhole", "item-cup.png"})
    EXPECT_EQ(everything().find(secret), std::string::npos) << secret;
  EXPECT_THAT(files()["tiles/vault.js"], HasSubstr("exit to The inn"));
}

TEST_F(Site, PublishesNothingThatAMapHides) {
  world.put_map(
      "/license",
      "arch stair / name rhubarb / face custard.111 / end / arch turf / face turf.111 / end / "
      "arch lever / x 1 / name swordfish / invisible 1 / end");
  ASSERT_EQ(write().status, 0);
  for (const char* secret : {"rhubarb", "custard", "swordfish"})
    EXPECT_EQ(everything().find(secret), std::string::npos) << secret;
}

TEST_F(Site, CountsGiftsAsSolutions) {
  world.put("/maps/gift.msg",
            R"({"rules":[{"match":["*"],"msg":["Here."],"post":[["giveitem","pearl"]]}]})");
  world.put_map("/hut",
                "arch hut / arch pearl / name moon drop / end / arch hook / "
                "slaying /python/dialog/npc_dialog.py / name gift.msg / end / end");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("item/pearl.html"), HasSubstr("Given by"));
  ASSERT_EQ(write("--no-solutions").status, 0);
  for (const char* secret : {"Given by", "moon drop"})
    EXPECT_EQ(everything().find(secret), std::string::npos) << secret;
}

TEST_F(Site, CreditsTheContentAndEachImage) {
  world.write("/maps/COPYING", "Share <freely>.");
  world.write("imp.base.111.png", png_frame_of(32, 32));
  world.write("imp.base.LICENSE", "license cc0\r\nsourcename Ann\r\n");
  world.put("c.arc", "Object imp / monster 1 / face imp.111 / hp 1 / end");
  ASSERT_EQ(write().status, 0);
  EXPECT_THAT(words_on("credits.html"),
              AllOf(HasSubstr("Share &lt;freely&gt;."), HasSubstr("Pictures: imp"),
                    HasSubstr("cc0\nsource")));
  EXPECT_THAT(files()["monster/imp.html"], HasSubstr("credits.html#licence-"));
  EXPECT_THAT(files()["static/lunr-licence.txt"], HasSubstr("Permission is hereby granted"));
}

TEST_F(Site, KeepsNamesAsTextAndApart) {
  world.put(
      "c.arc",
      "Object Ruby / weight 1 / name <i>\"caf\xE9\" {{site}} / msg / <i>\x1b / endmsg / end / "
      "Object ../../a?#%20 / weight 1 / end / Object con / weight 1 / end");
  world.put_map("/Town/Inn", "arch Ruby / name \"]);</script> / end", "name <i>");
  world.put_map("/town-inn");
  ASSERT_EQ(write("--title <i>").status, 0);
  for (const auto& [path, bytes] : files()) {
    EXPECT_EQ(path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./"), std::string::npos)
        << path;
    if (!path.ends_with(".html")) continue;
    EXPECT_THAT(bytes, AllOf(Not(HasSubstr("<i>")), Not(HasSubstr("\x1b")))) << path;
    EXPECT_TRUE(is_utf8(bytes)) << path;
  }
  EXPECT_FALSE(files().contains("item/con.html"));
  EXPECT_THAT(words_on("map.html"), HasSubstr("4 pages"));
  EXPECT_THAT(words_on("item.html"), HasSubstr("&lt;i&gt;&quot;café&quot; {{site}}"));
  EXPECT_THAT(files()["static/pages.js"], HasSubstr(R"(["\"]);</script>",)"));
  expect_no_dead_link();
}

TEST_F(Site, RemovesOnlyItsOwnStalePages) {
  world.write("/out/CNAME", "mine");
  world.write("/out/.arcsmith-site-tmp-notes", "mine");
  world.write("/out/item/notes.html", "mine");
  ASSERT_EQ(write().status, 0);
  world.write("/out/map/cave-den.html", "changed");
  world.write("/out/.arcsmith-site", files()[".arcsmith-site"] + "../tree/a.trs 0 00000000\n");
  EXPECT_THAT(write("--exclude /cave").err, HasSubstr("cave-den.html is no longer part"));
  EXPECT_FALSE(files().contains("tiles/cave-den.js"));
  EXPECT_EQ(files()["CNAME"] + files()["item/notes.html"] + files()["map/cave-den.html"],
            "mineminechanged");
  EXPECT_TRUE(files().contains(".arcsmith-site-tmp-notes"));
  EXPECT_TRUE(world.disk.files.contains("/tree/a.trs"));
}

TEST_F(Site, ReadsTheFirstVersionOfItsList) {
  world.write("/out/item/old.html", "abc");
  world.write("/out/.arcsmith-site", "arcsmith site 2\n");
  EXPECT_THAT(write().err, HasSubstr("was not written by this version"));
  const std::string list =
      *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/site/version-1.list");
  for (const char* line_end : {"\n", "\r\n"}) {
    world.disk.files.clear();
    world.put("a.arc", "Object a / end");
    world.write("/out/item/old.html", "abc");
    world.write("/out/.arcsmith-site", replace_all(list, "\n", line_end));
    EXPECT_THAT(world.run("site --out /out").out, HasSubstr("1 removed"));
  }
}

TEST_F(Site, RefusesToReplaceWhatItDidNotWrite) {
  world.write("/out/item/ruby.html", "mine");
  EXPECT_THAT(write().err, HasSubstr("/out/item/ruby.html was not written by"));
  EXPECT_EQ(files().size(), 1);
  world.disk.files.erase("/out/item/ruby.html");
  ASSERT_EQ(write().status, 0);
  world.write("/out/static/style.css", "mine");
  const auto before = files();
  const Fixture::Output refused = write("--title Other");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("style.css was changed after"));
  EXPECT_TRUE(files() == before);
}

TEST_F(Site, KeepsAFileThatAppearsWhileItRuns) {
  world.disk.should_fail = [&](std::string_view call, const std::string&) {
    if (call == "rename") world.disk.put("/out/item/ruby.html", "mine");
    return false;
  };
  EXPECT_THAT(write().err, HasSubstr("/out/item/ruby.html"));
  EXPECT_EQ(files()["item/ruby.html"], "mine");
}

TEST_F(Site, RefusesAFolderInsideTheContent) {
  for (const std::string folder : {"/tree", "/maps/wiki/", "/new/../tree/a/b"})
    EXPECT_THAT(world.run_with_maps("site --out " + folder).err, HasSubstr("inside the content"));
  world.put("/top/item/a.arc", "Object a / end");
  EXPECT_THAT(world.run("site -C /top/item --out /top").err, HasSubstr("holds the content"));
}

TEST_F(Site, FinishesAfterARunThatBrokeOff) {
  ASSERT_EQ(write().status, 0);
  const auto whole = files();
  int calls_left = 9;
  world.disk.should_fail = [&](std::string_view call, const std::string&) {
    return (call == "rename" || call == "remove") && --calls_left < 0;
  };
  EXPECT_THAT(write("--title Other").err, HasSubstr("Input/output error"));
  world.disk.should_fail = nullptr;
  EXPECT_EQ(write().status, 0);
  EXPECT_TRUE(files() == whole);
}

}  // namespace
}  // namespace arcsmith
