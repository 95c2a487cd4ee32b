#include "edits/blocks/edit_block.hpp"
#include "tests/lsp/served_world.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class LspFeatures : public testing::Test, protected ServedWorld {
 protected:
  LspFeatures() {
    for (const char* path : {kImp, kThings, kLists, kInn, kDialog}) client.open(path);
  }

  Json ask(const std::string& method, const std::string& path, std::string_view words) {
    return client.request("textDocument/" + method, client.at(path, words));
  }
  std::string hover(const std::string& path, std::string_view words) {
    return ask("hover", path, words).get("contents").get("value").text().value_or("nothing");
  }
  // "imp.arc 0:7-0:10" for each.
  static std::string places(const Json& locations) {
    std::vector<std::string> all;
    for (const Json& each : locations.elements())
      all.push_back(std::string(file_name_of(*each.get("uri").text())) + " " +
                    range_in_short(each.get("range")));
    return join(all, ", ");
  }
  std::string hints(const std::string& path) {
    std::vector<std::string> all;
    for (const Json& each :
         client.request("textDocument/inlayHint", client.all_of(path)).elements())
      all.push_back(each.get("position").get("line").dump() + " " + *each.get("label").text());
    return join(all, "; ");
  }
  Json action(const std::string& path, std::string_view words, std::string_view title) {
    for (const Json& each : ask("codeAction", path, words).elements()) {
      if (each.get("title").text()->starts_with(title))
        return client.request("codeAction/resolve", each);
    }
    return {};
  }
  Json rename(const std::string& path, std::string_view words, std::string_view name) {
    return client.request("textDocument/rename", client.at(path, words).set("newName", name));
  }

  LanguageClient client{disk, "/game/arch"};
};

TEST_F(LspFeatures, HoverExplainsAKeyForItsType) {
  EXPECT_THAT(hover(kImp, "\nh|p 9"),
              AllOf(HasSubstr("**Hit points** (hp)"), HasSubstr("A whole number from ")));
  EXPECT_THAT(hover(kImp, "attacktype |5"), HasSubstr("Here: physical, fire"));
  EXPECT_THAT(hover(kInn, "h|p 1"),
              AllOf(Not(HasSubstr("Hit points")), HasSubstr("It leads to /town/cellar at 1, 2.")));
  EXPECT_THAT(hover(kInn, "wid|th"), HasSubstr("In tiles."));
  EXPECT_THAT(hover(kLists, "cha|nce"), AllOf(HasSubstr("in percent"), HasSubstr("0 to 255")));
  EXPECT_EQ(hover(kImp, "\nen|d"), "nothing");
}

TEST_F(LspFeatures, HoverExplainsTheKeysOfQuestsFormulaeAndArtifacts) {
  const std::string quests = "/game/maps/town/a.quests";
  client.open(quests);
  EXPECT_THAT(hover(quests, "ti|tle"), HasSubstr("their list of quests"));
  EXPECT_THAT(hover(quests, "\ndescr|iption"), HasSubstr("at this step"));
  client.open("/game/arch/a.formulae", "Object NONE\narch bead\ndiff 5\ningred dirk");
  EXPECT_THAT(hover("/game/arch/a.formulae", "di|ff"), HasSubstr("half of all tries"));
  EXPECT_THAT(hover("/game/arch/a.formulae", "ing|red"), HasSubstr("**Ingredients** (ingred)"));
  client.open("/game/arch/a.artifacts", "Allowed all\nchance 5\nObject Ash\ntype 15\nend\n");
  EXPECT_THAT(hover("/game/arch/a.artifacts", "cha|nce"), HasSubstr("0 to 65,535"));
}

TEST_F(LspFeatures, HoverExplainsTheKeysOfRegionsMaterialsAndAnimations) {
  const auto hover_in = [&](const std::string& path, const std::string& text, const char* words) {
    client.open(path, text);
    return hover(path, words);
  };
  EXPECT_THAT(
      hover_in("/game/maps/regions.reg", "region a\n  fallback 1\nend\nnomore\n", "fall|back"),
      HasSubstr("stands in for any that is missing"));
  EXPECT_THAT(hover_in("/game/arch/materials", "name tin\nsaves 1,2\n", "sa|ves"),
              HasSubstr("**Saving throws** (saves)"));
  EXPECT_THAT(
      hover_in("/game/arch/a.artifacts", "Allowed dirk\nObject Ash\ntype 15\nend\n", "All|owed"),
      HasSubstr("**Found on** (Allowed)"));
  EXPECT_THAT(hover_in("/game/arch/a.face", "animation a\nfacings 1\nimp.111\nmina\n", "fac|ings"),
              HasSubstr("How many directions"));
}

TEST_F(LspFeatures, CompletesTheKeysOfJsonDialogs) {
  const auto offered = [&](const std::string& path, const std::string& text) {
    client.open(path, replace_all(text, "|", ""));
    std::string all;
    for (const Json& each : ask("completion", path, text).get("items").elements())
      all += "<" + *each.get("textEdit").get("newText").text() + ">";
    return all;
  };
  EXPECT_EQ(offered(kDialog, "{|}"), R"(<"rules": ><"location": >)");
  EXPECT_EQ(offered(kDialog, R"({"rules": [{"match": ["a"], "m|"}]})"), "<msg>");
  EXPECT_EQ(offered(kDialog, "{\"rules\": [{\"msg\": []},\r\n{\r\n\"inc|\r\n"), R"(<include": >)");
  EXPECT_EQ(offered(kDialog, R"({"rules": [{"msg": ["Well, m|"]}]})"), "");
  EXPECT_EQ(offered(kDialog, R"({"rules": [{"msg": ["a", "m|"]}]})"), "");
  EXPECT_EQ(offered(kThings, "Object a\nmsg\n{\"rules\": [{\"po|\"}]}\nendmsg\nend\n"), "<post>");
}

TEST_F(LspFeatures, HoverGivesTypicalValues) {
  std::string peers;
  for (const char digit : std::string_view("34567"))
    peers += replace_all("Object imp#\nmonster 1\nalive 1\nlevel 3\nexp 10\nmaxhp #\nend\n", "#",
                         {&digit, 1});
  client.open("/game/arch/peers.arc", peers);
  EXPECT_THAT(hover(kImp, "max|hp"), HasSubstr("- Typical: most monsters of level 3"));
}

TEST_F(LspFeatures, HoverShowsWhatANameStandsFor) {
  EXPECT_THAT(hover(kInn, "arch i|mp"),
              AllOf(HasSubstr("**imp** (monster)"),
                    HasSubstr("![](file:///game/arch/beasts/imp.base.111.png)"),
                    HasSubstr("Level 3"), HasSubstr("- bead: 50.00%")));
  EXPECT_THAT(hover(kImp, "ho|ard"), HasSubstr("- bead: 50.00%\n- dirk: 12.50%"));
  client.open("/game/arch/sure.trs", "treasure sure\narch bead\nend\n");
  EXPECT_THAT(hover("/game/arch/sure.trs", "su|re\n"), HasSubstr("it always drops something"));
  EXPECT_THAT(hover(kInn, "cel|lar"), AllOf(HasSubstr("The Cellar"), HasSubstr("at 1, 2")));
  EXPECT_THAT(hover(kDialog, "\"1|0"), HasSubstr("Step 10: Go down."));
  client.notify(
      "workspace/didChangeConfiguration",
      json_of(R"({"settings": {"arcsmith": {"inlinePictures": true, "difficulty": 7}}})"));
  EXPECT_THAT(hover(kInn, "arch i|mp"), AllOf(HasSubstr("![](data:image/png;base64,iVBORw0KGgo"),
                                              HasSubstr("At difficulty 7")));
}

TEST_F(LspFeatures, HoverExplainsTheRuleOfAFinding) {
  client.type(kImp, "hoard", "horde");
  client.settle();
  EXPECT_THAT(hover(kImp, "ho|rde"), HasSubstr("**undefined-list** (rule)\n\n- When it fires: "));
}

TEST_F(LspFeatures, ContentInAHoverStaysText) {
  const std::string name = "<b>*x*</b> [a](http://b) $(zap) \x1b";
  client.type(kInn, "The Inn", name);
  client.type(kInn, "cellar", "inn");
  EXPECT_THAT(hover(kInn, "slaying in|n"),
              HasSubstr(R"(\<b\>\*x\*\</b\> \[a\](http\://b) \$(zap) \\x1b)"));

  LanguageClient plain(disk, "/game/arch", "{}");
  plain.open(kInn);
  const Json contents =
      plain.request("textDocument/hover", plain.at(kInn, "arch i|mp")).get("contents");
  EXPECT_EQ(contents.get("kind").text(), "plaintext");
  EXPECT_THAT(*contents.get("value").text(), testing::StartsWith("imp (monster)\n\nLevel 3"));
}

TEST_F(LspFeatures, InlayHintsGiveOddsPowerAndWords) {
  EXPECT_EQ(hints(kLists), "0 odds at difficulty 5; 1 50.00%; 4 12.50%");
  client.type(kLists, "chance 50", "chance 80");
  EXPECT_EQ(hints(kLists), "0 odds at difficulty 5; 1 80.00%; 4 20.00%");
  EXPECT_EQ(hints(kImp), "8 physical, fire");
  EXPECT_EQ(hints(kThings), "5 weapon; 7 computed item power 1; 10 exit");
  client.type(kInn, "arch imp\n", "arch imp\nmove_type 3\n");
  EXPECT_EQ(hints(kInn), "6 walk, fly low");
}

TEST_F(LspFeatures, CompletesKeysValuesAndNames) {
  const auto best = [&](const std::string& path, std::string_view words) {
    const Json edit = ask("completion", path, words).get("items").elements().at(0).get("textEdit");
    return range_in_short(edit.get("range")) + " " + *edit.get("newText").text();
  };
  EXPECT_EQ(best(kImp, "attackt|ype"), "8:0-8:10 attacktype");
  EXPECT_EQ(best(kImp, "randomitems |hoard"), "11:12-11:17 hoard");
  EXPECT_EQ(best(kInn, "slaying ce|llar"), "8:8-8:14 cellar");
  EXPECT_EQ(best(kDialog, "town/R|ats"), "0:50-0:59 town/Rats");
  client.type(kThings, "type 66", "type ex");
  EXPECT_EQ(best(kThings, "type ex|"), "10:5-10:7 66");
  client.type(kInn, "arch imp\nend", "ar");
  EXPECT_EQ(best(kInn, "\nar|\n"), "5:0-5:2 arch ");

  // What follows a text that is not closed yet stays.
  client.open(kDialog, "{\"rules\": [{\"pre\": [[\"quest\", \"to\r\n\"msg\": [\"Go.\"]}]}\r\n");
  EXPECT_EQ(best(kDialog, "\"to|"), "0:31-0:33 town/Rats");
  client.open(kDialog, R"({"rules": [{"pre": [["quest", "to]], "msg": ["Go."]}]})");
  EXPECT_EQ(best(kDialog, "\"to|"), "0:31-0:33 town/Rats");

  const std::string path = "/game/arch/a.formulae";
  client.open("/game/arch/a.arc",
              "Object skill_brew\nname brewing\ntype 43\nend\nObject cap\nname red cap\nend\n");
  client.open(path, "Object NONE\narch bead,di\nskill br\ningred bead, 2 red c,dirk\n\n");
  EXPECT_EQ(best(path, "bead,di|"), "1:10-1:12 dirk");
  EXPECT_EQ(best(path, "skill br|"), "2:6-2:8 brewing");
  EXPECT_EQ(best(path, "red c|"), "3:15-3:20 red cap");
  const std::string keys = each_member(ask("completion", path, "dirk\n|").get("items"), "label");
  const File formulae({0, "formulae"}, Format::formulae, "Object NONE\n");
  for (const BlockField& field : fields_of_block({&formulae, 0}))
    EXPECT_THAT(words_of(keys), testing::Contains(field.key));
}

TEST_F(LspFeatures, FindsDefinitionsAndReferences) {
  EXPECT_EQ(places(ask("definition", kInn, "arch im|p")), "imp.arc 0:7-0:10");
  EXPECT_EQ(places(ask("definition", kInn, "cel|lar")), "cellar 0:0-0:0");
  EXPECT_EQ(places(ask("definition", kImp, "imp|.111")), "imp.base.111.png 0:0-0:0");
  EXPECT_EQ(places(ask("definition", kDialog, "\"1|0")), "a.quests 2:5-2:7");
  EXPECT_EQ(places(ask("references", kInn, "arch m|ap")), "cellar 6:8-6:11");
  const Json with_own =
      client.at(kThings, "st|airs").set("context", json_of(R"({"includeDeclaration": true})"));
  EXPECT_EQ(places(client.request("textDocument/references", with_own)),
            "things.arc 9:7-9:13, cellar 5:5-5:11, inn 7:5-7:11");
}

TEST_F(LspFeatures, RenamesAcrossFilesOrSaysWhyNot) {
  EXPECT_EQ(ask("prepareRename", kInn, "cel|lar").get("placeholder").text(), "/town/cellar");
  EXPECT_THAT(ask("prepareRename", kDialog, "\"1|0").dump(), HasSubstr("no name here"));
  EXPECT_THAT(rename(kThings, "st|airs", "bead").dump(), HasSubstr("is taken"));
  // This use has come since the last look at the disk.
  const std::string attic = "/game/maps/town/attic";
  write(attic, "arch map\r\nname Caf\xe9\r\nend\r\narch stairs\r\nend\r\n");
  client.apply(rename(kThings, "st|airs", "steps"));
  EXPECT_THAT(client.texts[kThings], HasSubstr("Object steps\n"));
  EXPECT_THAT(client.texts[kInn], HasSubstr("arch steps\n"));
  EXPECT_EQ(client.texts[attic], "arch map\r\nname Caf\u00e9\r\nend\r\narch steps\r\nend\r\n");
  EXPECT_THAT(client.heard.back().dump(), HasSubstr("players will read 'steps'"));

  client.type(kDialog, R"("post")", R"("pre": [["item", "red key"]], "post")");
  EXPECT_THAT(rename(kDialog, "red k|ey", "pin").dump(), HasSubstr("no archetype is named"));

  client.type(kThings, "Object bead", "Object force");
  EXPECT_THAT(rename(kThings, "fo|rce", "might").dump(), HasSubstr("the server's own code"));
}

TEST_F(LspFeatures, MovesImagesAndMapsOnlyWhereTheClientCan) {
  EXPECT_THAT(
      rename(kImp, "imp|.111", "elf.111").dump(),
      HasSubstr(R"({"oldUri":"file:///game/arch/beasts/imp.base.111.png",)"
                R"("newUri":"file:///game/arch/beasts/elf.base.111.png","kind":"rename"})"));
  const Json moved = rename(kInn, "cel|lar", "/deep/vault");
  EXPECT_EQ(each_member(moved.get("documentChanges"), "newUri"),
            "null null file:///game/maps/deep/vault");
  client.apply(moved);
  EXPECT_THAT(client.texts[kInn], HasSubstr("slaying ../deep/vault\n"));
  EXPECT_THAT(client.texts["/game/maps/town/cellar"], HasSubstr("slaying ../town/inn\n"));

  LanguageClient plain(disk, "/game/arch", "{}");
  plain.open(kImp);
  const auto renamed = [&](std::string_view words, std::string_view name) {
    return plain.request("textDocument/rename", plain.at(kImp, words).set("newName", name));
  };
  EXPECT_THAT(renamed("imp|.111", "elf.111").dump(),
              HasSubstr("this editor cannot rename the file"));
  EXPECT_EQ(renamed("ho|ard", "stash").get("changes").keys().size(), 2U);
}

TEST_F(LspFeatures, OffersEachFixAndAllSafeOnes) {
  client.type(kImp, "hoard", "hoardd");
  client.apply(action(kImp, "random|items", "Use 'hoard'").get("edit"));
  EXPECT_EQ(client.texts[kImp], on_disk(kImp));

  const std::string indented = "Object a\r\n level 2\r\nname \u00e9\r\n weight 3\r\nend\r\n";
  client.open("/game/arch/a.arc", indented);
  client.open("/game/arch/b.arc", "Object b\n level 2\nend\n");
  EXPECT_TRUE(action("/game/arch/a.arc", "Object| a", "Use LF").is_null());
  const Json all =
      action("/game/arch/a.arc", "Object| a", "Make all safe fixes in all files").get("edit");
  const Json own =
      action("/game/arch/a.arc", "Object| a", "Make all safe fixes in this file").get("edit");
  EXPECT_EQ(own.get("documentChanges").elements().size(), 1U);
  client.apply(all);
  EXPECT_EQ(client.texts["/game/arch/a.arc"], replace_all(indented, "\n ", "\n"));
  EXPECT_EQ(client.texts["/game/arch/b.arc"], "Object b\nlevel 2\nend\n");

  client.type(kImp, "level", " level");
  const Json on_save =
      client.at(kImp, " le|vel").set("context", json_of(R"({"only": ["source.fixAll"]})"));
  EXPECT_EQ(each_member(client.request("textDocument/codeAction", on_save), "kind"),
            "source.fixAll.arcsmith");
}

TEST_F(LspFeatures, MigratesOneObject) {
  const std::string path = "/game/arch/old.arc";
  client.open(
      path, "Object a\nno_pass 1\nend\nObject b\nno_pass 1\narmour 5\nanim\nimp.111\nmina\nend\n");
  const Json edit = action(path, "arm|our", "Migrate 'b'").get("edit");
  EXPECT_THAT(each_member(edit.get("documentChanges"), "kind"), HasSubstr("create"));
  client.apply(edit);
  EXPECT_EQ(
      client.texts[path],
      "Object a\nno_pass 1\nend\nObject b\nmove_block all\nresist_physical 5\nanimation b\nend\n");
  EXPECT_THAT(client.texts["/game/arch/old.face"], HasSubstr("animation b\nimp.111\nmina\n"));
  EXPECT_TRUE(action(path, "resist|_", "Migrate").is_null());

  client.type(kInn, "x 1\n", "x 1\nwalk_on 1\n");
  client.apply(action(kInn, "walk|_on", "Migrate 'stairs'").get("edit"));
  EXPECT_THAT(client.texts[kInn], HasSubstr("x 1\nmove_on walk\n"));
}

TEST_F(LspFeatures, OutlinesFoldsAndColours) {
  const auto of_file = [&](const std::string& method, const std::string& path) {
    return client.request("textDocument/" + method, LanguageClient::document(path));
  };
  EXPECT_EQ(each_member(of_file("documentSymbol", kThings), "name"), "bead dirk stairs");
  EXPECT_EQ(each_member(of_file("documentSymbol", kInn), "detail"), "stairs at 1, 0");
  EXPECT_EQ(each_member(of_file("documentSymbol", kDialog), "name"), R"(["job"])");
  EXPECT_THAT(of_file("documentSymbol", "/game/maps/town/a.quests").dump(),
              HasSubstr(R"("children":[{"name":"10")"));
  EXPECT_EQ(of_file("foldingRange", kLists).dump(),
            R"([{"startLine":0,"endLine":7},{"startLine":3,"endLine":6}])");
  EXPECT_EQ(
      each_member(client.request("workspace/symbol", json_of(R"({"query": "cell"})")), "name"),
      "/town/cellar");

  client.open(kImp, "# \U0001F600\nObject a\nface b\nhp 10\nmsg\nhp 1\nendmsg\n");
  EXPECT_EQ(of_file("semanticTokens/full", kImp).get("data").dump(),
            "[0,0,4,4,0,1,0,6,0,0,1,0,4,1,0,0,5,1,2,0,1,0,2,1,0,0,3,2,3,0,1,0,3,0,0,2,0,6,0,0]");
}

// Each line of each kind of file, as it is and cut short, as it is while one types.
TEST(LspSamples, EveryRequestIsAnsweredEverywhere) {
  Fixture samples;
  samples.copy_in(samples_folder(), "/samples");
  LanguageClient client(samples.disk, "/samples");
  for (const std::string name :
       {"world/monster/fen_wyrm.arc", "world/monster/bogling.trs", "world/monster/bogling.face",
        "world/god/ysolde.trs", "world/artifacts", "world/materials", "world/image_info",
        "maps/regions.reg", "maps/emberfen/inn", "maps/emberfen/osric.msg",
        "maps/emberfen/emberfen.quests", "maps/emberfen/emberfen.formulae",
        "maps/python/dialog/npc_dialog.py"}) {
    const std::string path = "/samples/" + name;
    client.open(path, samples.on_disk(path).substr(0, 301));
    const auto expect_answer = [&](const std::string& method, const Json& params) {
      EXPECT_FALSE(client.request("textDocument/" + method, params).text())
          << method << params.dump();
    };
    for (const char* method :
         {"documentSymbol", "foldingRange", "inlayHint", "semanticTokens/range", "codeAction"})
      expect_answer(method, client.all_of(path));
    for (int line = 0; line <= std::ranges::count(client.texts[path], '\n'); ++line) {
      const Json position =
          Json::object().set("line", line).set("character", line % 2 == 0 ? 2 : 99);
      for (const char* method : {"hover", "completion", "definition"})
        expect_answer(method, LanguageClient::document(path).set("position", position));
    }
    client.close(path);
  }
}

}  // namespace
}  // namespace arcsmith
