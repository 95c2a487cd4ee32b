#include <gmock/gmock.h>

#include "checks/check_tree.hpp"
#include "checks/checked_migration.hpp"
#include "edits/migrate/migration.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

// Also makes sure that a second run changes nothing.
Migration migrated(const SnapshotPtr& tree, std::string_view only = "",
                   MigrationTarget target = MigrationTarget::archetypes) {
  MigrationChoice choice{target};
  choice.choose_all();
  if (!only.empty()) choice.conversions = {*find_conversion(only)};
  Migration migration = *plan_checked_migration(tree, choice);
  EXPECT_TRUE(plan_checked_migration(migration.after, choice)->change.empty());
  EXPECT_THAT(compare_files(**apply_change(tree, migration.change), *migration.after),
              testing::IsEmpty());
  return migration;
}

std::string bytes_after(const Migration& migration, const std::string& path, int layer = 0) {
  const FilePtr file = migration.after->file({layer, path});
  return file ? file->bytes() : "no such file";
}

// The lines of an archetype after one conversion, and a "?" with the line of each decision.
std::string converted_lines(std::string_view conversion, const std::string& lines) {
  Fixture folder{{"a.arc", "Object a\n" + lines + "end\n"}, {"b.arc", "Object event_say\nend\n"}};
  const Migration migration = migrated(folder.load(), conversion);
  const std::string after = bytes_after(migration, "a.arc");
  std::string result = after.substr(9, after.size() - 13);
  for (const Diagnostic& decision : migration.decisions)
    result += "?" + std::to_string(decision.line);
  return result;
}

TEST(Conversions, WhatCannotBeCarriedOverIsListed) {
  EXPECT_EQ(converted_lines("movement", "no_pass yes\n"), "?1");
  EXPECT_EQ(converted_lines("resistances", "armour 40000\n"), "armour 40000\n?2");
  EXPECT_EQ(converted_lines("face-properties", "magicmap red\n"), "magicmap red\n?2");
}

TEST(Conversions, NothingIsWrittenIntoABlockThatIsNeverClosed) {
  const std::string unclosed = "Object c\nevent_say s.py\nevent_say_plugin Python\n";
  Fixture folder{{"a.arc", "Object a\nanim\na.111\nmina\nend\nObject event_say\nend\n"},
                 {"a.face", "animation b\nb.111\n"},
                 {"c.arc", unclosed}};
  const Migration migration = migrated(folder.load());
  EXPECT_EQ(bytes_after(migration, "a.face"), "animation a\na.111\nmina\nanimation b\nb.111\n");
  EXPECT_EQ(bytes_after(migration, "c.arc"), unclosed);
}

TEST(Conversions, FieldsThatAnAnimationHasSwallowedStayWhereTheyAre) {
  const std::string lines = "anim\na.111\ncolor_fg blue\nmina\n";
  EXPECT_EQ(converted_lines("animations", lines), lines + "?2");
}

TEST(Conversions, AnAnimationOutsideAnyObjectIsLeftToAPerson) {
  Fixture folder{{"a.arc", "anim\na.111\nmina\nObject a\nend\n"}};
  const Migration migration = migrated(folder.load(), "animations");
  EXPECT_TRUE(migration.change.empty());
  EXPECT_EQ(migration.decisions.at(0).message, "this block stands outside any object");
}

TEST(Conversions, NothingMovesIntoAFaceFileThatIsUtf16) {
  Fixture folder{
      {"a.arc",
       "Object a\nface a.111\nmagicmap red\nsmoothface a.111 b.111\nanim\na.111\nmina\nend\n"},
      {"a.face", std::string("\xFF\xFE#\0\n\0", 6)}};
  for (const char* conversion : {"face-properties", "animations", "smoothing"}) {
    const Migration migration = migrated(folder.load(), conversion);
    EXPECT_TRUE(migration.change.empty()) << conversion;
    ASSERT_EQ(migration.decisions.size(), 1U) << conversion;
    EXPECT_THAT(migration.decisions[0].message, testing::HasSubstr("a.face is UTF-16"));
  }
}

TEST(Conversions, TheLastOldLineThatSetsAResistanceWins) {
  EXPECT_EQ(converted_lines("resistances", "immune 5\nprotected 20\nvulnerable 8388608\n"),
            "resist_physical 100\nresist_fire 30\nresist_cold 30\nresist_internal -100\n");
  EXPECT_EQ(converted_lines("resistances", "resist_fire 9\nimmune 5\narmour 40\n"),
            "resist_fire 9\nresist_physical 40\n");
  EXPECT_EQ(converted_lines("resistances", "armour 40\nimmune 0\nresist_physical 9\n"),
            "resist_physical 9\n");
  EXPECT_EQ(converted_lines("resistances", "armour 4\nimmune fire\n"), "armour 4\nimmune fire\n?3");
}

TEST(Conversions, ALineThatTheServerObeysIsNeverOverwritten) {
  EXPECT_EQ(converted_lines("resistances", "resist_physical 0\narmour 40\n"),
            "resist_physical 0\n");
  EXPECT_EQ(converted_lines("range-use", "can_use_range 0\ncan_use_rod 1\n"), "can_use_range 0\n");
  EXPECT_EQ(converted_lines("random-move", "random_movement 1\nrandom_move 0\n"),
            "random_movement 1\n");
  EXPECT_EQ(converted_lines("last-heal", "last_heal 4\ntype 16\ngen_sp_armour 4\n"),
            "type 16\ngen_sp_armour 4\n");
  EXPECT_EQ(converted_lines("last-heal", "last_heal 4\ntype 16\ngen_sp_armour 2\n"),
            "last_heal 4\ntype 16\ngen_sp_armour 2\n?2");
  EXPECT_EQ(converted_lines("animations", "animation b\nanim\na.111\nmina\n"), "animation b\n");
  const std::string old_event = "event_say /a.py\nevent_say_plugin Python\n";
  const std::string same = "arch event_say\nslaying /a.py\nend\n";
  const std::string other = "arch event_say\nslaying /b.py\nend\n";
  EXPECT_EQ(converted_lines("events", old_event + same), same);
  EXPECT_EQ(converted_lines("events", old_event + other), old_event + other + "?2");
}

TEST(Conversions, WhatAFaceFileSaysOutlivesTheOldLinesThatAreReadLater) {
  Fixture folder{{"a.face", "animation z\nb.111\nmina\nface z.111\nmagicmap blue\nend\n"},
                 {"/mine/z.arc",
                  "Object z\nface z.111\nmagicmap red\nvisibility 9\nanim\nz.111\nmina\nend\n"}};
  const Migration migration = migrated(folder.load({Fixture::kRoot, "/mine"}));
  EXPECT_EQ(bytes_after(migration, "z.face", 1), "face z.111\nmagicmap blue\nvisibility 9\nend\n");
  EXPECT_THAT(bytes_after(migration, "z.arc", 1), testing::HasSubstr("anim\nz.111\n"));
}

TEST(Conversions, RenameKeys) {
  EXPECT_EQ(converted_lines("range-use", "can_use_wand 0\nhp 1\ncan_use_rod 1\n"),
            "can_use_range 1\nhp 1\n");
  EXPECT_EQ(converted_lines("range-use", "can_use_wand 0\n"), "");
  EXPECT_EQ(converted_lines("range-use", "can_use_horn 1\ncan_use_range 1\n"), "can_use_range 1\n");
  EXPECT_EQ(converted_lines("random-move", "random_move 1\r\n"), "random_movement 1\r\n");
  EXPECT_EQ(converted_lines("random-move", "random_move 1\nrandom_movement 0\n"),
            "random_movement 0\n");
  EXPECT_EQ(converted_lines("last-heal", "last_heal 4\ntype 16\n"), "gen_sp_armour 4\ntype 16\n");
  EXPECT_EQ(converted_lines("last-heal", "last_heal 4\ntype 5\n"), "last_heal 4\ntype 5\n");
  EXPECT_EQ(converted_lines("last-heal", "last_heal 400\ntype 16\n"), "last_heal 400\ntype 16\n?2");
}

TEST(Conversions, RewriteValuesAndDeleteKeys) {
  EXPECT_EQ(converted_lines("attack-words", "attacktype fire turnundead 1\n"), "attacktype 8197\n");
  EXPECT_EQ(converted_lines("attack-words", "attacktype fire mud\n"), "attacktype fire mud\n?2");
  EXPECT_EQ(converted_lines("horns", "type 35\n"), "type 3\n");
  EXPECT_EQ(converted_lines("dead-keys", "need_an 1\nmsg\ncan_cut 1\nendmsg\neditable 8\n"),
            "msg\ncan_cut 1\nendmsg\neditable 8\n");
  EXPECT_EQ(converted_lines("editable", "editable 8\n"), "");
}

TEST(Conversions, OnlyMonstersWithNoWayToMoveWalk) {
  EXPECT_EQ(converted_lines("walking", "monster 1\n"), "monster 1\nmove_type walk\n");
  EXPECT_EQ(converted_lines("walking", "monster 1\nflying 1\n"), "monster 1\nflying 1\n");
  EXPECT_EQ(converted_lines("walking", "monster 1\nmove_type swim\n"),
            "monster 1\nmove_type swim\n");
}

TEST(Conversions, EventsBecomeInventory) {
  EXPECT_EQ(
      converted_lines("events",
                      "event_say /a.py\nevent_say_plugin Python\nevent_say_options x y\nhp 1\n"),
      "hp 1\narch event_say\nname x y\ntitle Python\nslaying /a.py\nend\n");
  EXPECT_EQ(converted_lines("events", "event_say /a.py\n"), "event_say /a.py\n?2");
  EXPECT_EQ(converted_lines("events", "event_nap /a.py\nevent_nap_plugin P\n"),
            "event_nap /a.py\nevent_nap_plugin P\n?2");
}

TEST(Conversions, PicturesMoveToAFaceFile) {
  Fixture folder{{"m/bat.arc",
                  "Object bat\nface bat.111\nanim\nfacings 2\nbat.111 \n# "
                  "West.\nbat.171\nmina\nis_animated 0\n"
                  "color_fg red\nvisibility 50\nis_floor 1\nsmoothface bat.111 s.111\nend\n"}};
  const Migration migration = migrated(folder.load());
  EXPECT_EQ(bytes_after(migration, "m/bat.arc"),
            "Object bat\nface bat.111\nanimation bat\nis_animated 0\nis_floor 1\nend\n");
  EXPECT_EQ(
      bytes_after(migration, "m/bat.face"),
      "face bat.111\nis_floor 1\nmagicmap red\nvisibility 50\nend\nface bat.171\nis_floor "
      "1\nmagicmap red\nvisibility 50\nend\n"
      "animation bat\nfacings 2\nbat.111\n# West.\nbat.171\nmina\nsmoothface bat.111 s.111\n");
}

TEST(Conversions, AFaceKeepsOneBlockAndAConflictIsADecision) {
  Fixture folder{
      {"a.arc",
       "Object a\nface x.111\nmagicmap red\nend\nObject b\nface x.111\nvisibility 9\nend\n"},
      {"x.face", "face x.111\ncolor_fg blue\ncolor_bg black\nend"}};
  const Migration migration = migrated(folder.load(), "face-properties");
  EXPECT_EQ(bytes_after(migration, "x.face"), "face x.111\nvisibility 9\nmagicmap blue\nend");
  ASSERT_EQ(migration.decisions.size(), 1U);
  EXPECT_THAT(migration.decisions[0].message,
              testing::HasSubstr("'magicmap red', but it keeps the 'blue'"));
}

TEST(Conversions, AnAnimationThatWouldChangeStaysWhereItIs) {
  EXPECT_EQ(converted_lines("animations", "anim\nminaret.111\nmina\n"),
            "anim\nminaret.111\nmina\n?2");
  Fixture folder{{"a.arc", "Object a\nanim\na.111\nmina\nend\n"},
                 {"a.face", "animation a\nb.111\nmina\n"}};
  const Migration migration = migrated(folder.load(), "animations");
  EXPECT_TRUE(migration.change.empty());
  EXPECT_EQ(migration.decisions.size(), 1U);
}

TEST(Conversions, OldFilesTakeTodaysForm) {
  Fixture folder{
      {"image_info", "# Sets.\n0:base:standard:0:32x32:none:A\n1:clsc:classic:0:32x32:none:B\n"},
      {"treasures", "treasure t\n\n  arch gone\nend\n"}};
  const Migration migration = migrated(folder.load());
  EXPECT_EQ(bytes_after(migration, "image_info"),
            "# Sets.\nbase:standard::32x32:none:A\nclsc:classic:base:32x32:none:B\n");
  EXPECT_EQ(bytes_after(migration, "treasures.trs"), "treasure t\n  arch gone\nend\n");
  EXPECT_EQ(bytes_after(migration, "treasures"), "no such file");
  ASSERT_EQ(migration.decisions.size(), 1U);
  EXPECT_EQ(migration.decisions[0].line, 2);
}

TEST(Conversions, DecisionsPointAtTheirLineBeforeAndAfter) {
  Fixture folder{{"a.arc", "Object a\neditable 1\nneed_an 1\nimmune fire\ntype 120\nend\n"}};
  const Migration migration = migrated(folder.load());
  const auto at_line = [](int line) { return testing::Field(&Diagnostic::line, line); };
  EXPECT_THAT(migration.decisions, testing::ElementsAre(at_line(2), at_line(3)));
  EXPECT_THAT(migration.decisions_before(), testing::ElementsAre(at_line(4), at_line(5)));
}

TEST(Conversions, InMapsObjectsInheritAndArchetypesStay) {
  Fixture folder{
      {"a.arc",
       "Object mail\ntype 16\narmour 20\nend\nObject imp\nmonster 1\ncan_use_wand 1\nend\n"},
      {"/maps/inn",
       "arch map\nend\narch mail\narmour 0\nlast_heal 3\nend\narch imp\nmonster 1\ncan_use_wand "
       "0\nend\n"}};
  const SnapshotPtr tree = *load_snapshot(folder.disk, {{Fixture::kRoot}, {"/maps", true}});
  const Migration migration = migrated(tree, "", MigrationTarget::maps);
  EXPECT_EQ(bytes_after(migration, "inn", 1),
            "arch map\nend\narch mail\nresist_physical 0\ngen_sp_armour 3\nend\narch imp\nmonster "
            "1\nend\n");
  EXPECT_EQ(bytes_after(migration, "a.arc"), folder.on_disk("a.arc"));
  EXPECT_EQ(migration.decisions.size(), 1U);
}

TEST(Conversions, TheCommandListsChoosesAndCounts) {
  Fixture folder{{"a.arc", "Object a\nno_pass 1\narmour 5\ntype 120\nend\n"}};
  EXPECT_THAT(folder.run("migrate --list").out, testing::HasSubstr("resistances "));
  EXPECT_THAT(folder.run("migrate --only resistance").err,
              testing::HasSubstr("did you mean 'resistances'?"));
  EXPECT_THAT(folder.run("migrate").out, testing::HasSubstr("\n armour 5\n"));
  EXPECT_EQ(folder.run("migrate --only resistances --write").status, 0);
  EXPECT_EQ(folder.on_disk("a.arc"), "Object a\nno_pass 1\nresist_physical 5\ntype 120\nend\n");
  const auto all = folder.run("migrate --all --write");
  EXPECT_THAT(all.err, testing::ContainsRegex("movement +1 +object"));
  EXPECT_THAT(all.err,
              testing::HasSubstr(
                  "1 place needs a person's decision:\na.arc:4: error: there is no type 120"));
  EXPECT_EQ(all.status, 1);
}

std::map<std::string, std::vector<std::string>> frames_of_animations(const Snapshot& tree) {
  std::map<std::string, std::vector<std::string>> all;
  for (const auto& [name, record] : tree.winners(Kind::animation)) {
    std::vector<std::string>& frames = all[std::string(name)];
    frames.push_back(std::to_string(record.animation().facings));
    for (const Span frame : record.animation().frames)
      frames.emplace_back(record.file->text(frame));
  }
  return all;
}

void expect_whole_migration(const std::string& real_folder) {
  Fixture folder;
  folder.copy_in(real_folder);
  const SnapshotPtr before = folder.load();
  const std::string decisions = folder.run("migrate --all --write").err;
  const SnapshotPtr after = folder.load();
  for (const Diagnostic& found : check_tree(*after, ImageHeaders::read(folder.disk, *after))) {
    EXPECT_NE(found.rule, "legacy-move-flag");
    if (found.rule != "obsolete-key" && found.severity != Severity::error) continue;
    const std::string line = found.line > 0 ? ":" + std::to_string(found.line) : "";
    EXPECT_THAT(decisions, testing::HasSubstr("\n" + found.origin.path + line + ": "));
  }
  EXPECT_FALSE(frames_of_animations(*before).empty());
  EXPECT_EQ(frames_of_animations(*after), frames_of_animations(*before));
  EXPECT_THAT(decisions, testing::HasSubstr("Changed "));
  EXPECT_EQ(folder.run("migrate --all").out, "");
}

TEST(Conversions, BringTheLegacySampleUpToDate) {
  expect_whole_migration(samples_folder() + "/legacy/arch");
}

TEST(Conversions, BringTheTreeOf2005UpToDate) {
  SKIP_WITHOUT_REAL_CONTENT();
  expect_whole_migration(real_content("arch-2005"));
}

TEST(Conversions, ANewLineGoesBeforeATextThatIsNeverClosed) {
  Fixture folder{{"a.arc", "Object a\nmonster 1\nlore\nOnce\n"}};
  EXPECT_EQ(bytes_after(migrated(folder.load()), "a.arc"),
            "Object a\nmonster 1\nmove_type walk\nlore\nOnce\n");
  folder.write("a.arc", "Object a\nmonster 1\narch b\nlore\nOnce\nend\n");
  EXPECT_EQ(bytes_after(migrated(folder.load()), "a.arc"),
            "Object a\nmonster 1\nmove_type walk\narch b\nlore\nOnce\nend\n");
}

}  // namespace

}  // namespace arcsmith
