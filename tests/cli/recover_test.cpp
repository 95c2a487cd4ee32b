#include <gmock/gmock.h>

#include "platform/system_disk.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/recovery/recovery_file.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// Starts with the orphan of tests/golden/recovery.
class Recover : public testing::Test {
 protected:
  static constexpr const char* kOrphan = "/state/arcsmith/1.recovery";
  static constexpr const char* kOld = "Object eel\nhp 1\nend\n";
  static constexpr const char* kMine = "Object eel\nhp 2\nend\n";
  static constexpr const char* kTheirs = "Object eel\nhp 7\nend\n";

  Recover() { tree.write(kOrphan, orphan); }

  bool has(const std::string& path) const { return tree.disk.files.contains(path); }

  std::string orphan =
      *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/recovery/version-1.recovery");
  Fixture tree{{"eel.arc", kOld}, {"hare.arc", "Object hare\nend\n"}};
};

TEST_F(Recover, ListsWhatIsLeftToDo) {
  tree.disk.files.erase("/tree/hare.arc");
  EXPECT_THAT(
      tree.run("recover").out,
      testing::ContainsRegex("1 .* /tree +Set hp of eel to 2 +2 files to write; 1 written"));
  EXPECT_EQ(tree.run("recover --format json").out,
            R"({"recoverable":[{"number":1,"time":0,"folders":["/tree"],)"
            R"("label":"Set hp of eel to 2","pending":2,"conflicts":0,"done":1,"error":null}]})"
            "\n");
}

TEST_F(Recover, WarnsAgainstDiscardingHalfASave) {
  EXPECT_THAT(tree.run("recover").err, testing::Not(HasSubstr("half done")));
  tree.disk.files.erase("/tree/hare.arc");
  EXPECT_THAT(tree.run("recover").err, HasSubstr("finish 1 rather than discard it"));
  EXPECT_THAT(tree.run("recover --discard").err, HasSubstr("half done: 1 file is already written"));
}

TEST_F(Recover, HalfASaveThatWasDiscardedCanStillBeFinished) {
  tree.disk.files.erase("/tree/hare.arc");
  const std::string path = kOrphan;
  EXPECT_THAT(tree.run("recover --discard").err, HasSubstr("is now " + path + ".old."));
  EXPECT_THAT(tree.run("recover").err, HasSubstr("nothing to recover"));
  ASSERT_TRUE(tree.disk.rename(path + ".old", path));
  EXPECT_EQ(tree.run("recover --write").out, "Recovered 2 files\n");
}

TEST_F(Recover, DiscardingKeepsACopyWhateverStateTheFilesAreIn) {
  tree.write("eel.arc", kTheirs);
  tree.disk.should_fail = [](std::string_view call, const std::string& path) {
    return call == "read" && path == "/tree/hare.arc";
  };
  EXPECT_EQ(tree.run("recover --discard").status, 0);
  EXPECT_EQ(tree.on_disk(std::string(kOrphan) + ".old"), orphan);
}

TEST_F(Recover, NoOtherWorkTakesTheNumberOfWhatWasSetAside) {
  ASSERT_EQ(tree.run("recover --discard").status, 0);
  tree.disk.should_fail = [](std::string_view call, const std::string& path) {
    return call == "rename" && path == "/tree/eel.arc";
  };
  EXPECT_THAT(tree.run("set eel hp 9 --write").err, HasSubstr("'arcsmith recover 2 --write'"));
}

TEST_F(Recover, ShowsTheDiffAndWritesOnlyWhenTold) {
  EXPECT_THAT(tree.run("recover 1").out, HasSubstr("-hp 1\n+hp 2\n"));
  EXPECT_EQ(Json::parse(tree.run("recover 1 --format json").out)->get("changes").elements().size(),
            3U);
  EXPECT_EQ(tree.on_disk("eel.arc"), kOld);

  EXPECT_EQ(tree.run("recover 1 --write").out, "Recovered 3 files\n");
  EXPECT_EQ(tree.on_disk("eel.arc"), kMine);
  EXPECT_EQ(tree.on_disk("pond/eel.base.111.png"), std::string("\x89PNG\r\n\0\n", 8));
  EXPECT_EQ(tree.disk.files.size(), 2U);
  EXPECT_EQ(tree.run("recover").err, "There is nothing to recover.\n");
}

TEST_F(Recover, WhatIsLeftOutForTheirVersionIsSetAside) {
  tree.write("eel.arc", kTheirs);
  EXPECT_THAT(tree.run("recover --write --conflicts theirs").err,
              HasSubstr("eel.arc stays theirs"));
  EXPECT_FALSE(has(kOrphan));
  EXPECT_EQ(tree.on_disk(std::string(kOrphan) + ".old"), orphan);
}

TEST_F(Recover, AConflictStopsItUntilAVersionIsChosen) {
  for (const auto& [choice, bytes] : {std::pair("mine", kMine), std::pair("theirs", kTheirs)}) {
    Fixture copy;
    copy.disk.files = tree.disk.files;
    copy.write("eel.arc", kTheirs);
    const Fixture::Output stopped = copy.run("recover --write");
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.err, HasSubstr("eel.arc was changed by another program since"));
    EXPECT_TRUE(copy.disk.files.contains("/tree/hare.arc"));

    EXPECT_EQ(copy.run(std::string("recover --write --conflicts ") + choice).status, 0);
    EXPECT_EQ(copy.on_disk("eel.arc"), bytes);
    EXPECT_FALSE(copy.disk.files.contains("/tree/hare.arc"));
  }
}

TEST_F(Recover, AWriteProtectedFileKeepsTheWork) {
  tree.disk.files["/tree/eel.arc"].permissions = 0444;
  EXPECT_THAT(tree.run("recover --write").err, HasSubstr("eel.arc is write-protected"));
  EXPECT_EQ(tree.on_disk(kOrphan), orphan);
}

TEST_F(Recover, AMissingFolderIsNotTakenForDeletedFiles) {
  std::erase_if(tree.disk.files, [](const auto& file) { return file.first.starts_with("/tree"); });
  EXPECT_EQ(tree.run("recover --write --conflicts mine").err,
            "error: the folder /tree is not there\n");
}

TEST_F(Recover, SeveralNeedANumber) {
  tree.write("/state/arcsmith/2.recovery", orphan);
  EXPECT_THAT(tree.run("recover --discard").err, HasSubstr("give the number of one"));
  EXPECT_THAT(tree.run("recover 3").err, HasSubstr("no unsaved work has the number '3'"));
  EXPECT_EQ(tree.run("recover 2 --discard").out, "Discarded the edits to 3 files\n");
  EXPECT_TRUE(has(kOrphan));
  EXPECT_FALSE(has("/state/arcsmith/2.recovery"));
  EXPECT_EQ(tree.on_disk("eel.arc"), kOld);
}

TEST_F(Recover, OtherCommandsWarnInThatFolderAndLeaveItAlone) {
  tree.write("/treetop/bat.arc", "Object bat\nend\n");
  EXPECT_EQ(tree.run("dump -C /treetop").err, "");
  EXPECT_THAT(tree.run("set eel sp 3").err, HasSubstr("see 'arcsmith recover 1'"));
  EXPECT_EQ(tree.on_disk(kOrphan), orphan);
}

TEST_F(Recover, TheFileOfALivingProcessIsNoOrphan) {
  tree.disk.files.erase(kOrphan);
  {
    RecoveryFile living(tree.disk, Fixture::kStateFolder);
    ASSERT_TRUE(living.write(*parse_recovery(orphan)));
    EXPECT_EQ(tree.run("recover --write").err, "There is nothing to recover.\n");
  }
  EXPECT_EQ(tree.run("recover --write").out, "Recovered 3 files\n");
}

TEST_F(Recover, TheTemporariesOfASaveThatRunsAreLeftAlone) {
  tree.write(".eel.arc.arcsmith-tmp", "in use");
  const Result<Disk::Lock> saving = tree.disk.lock("/tree", Disk::Sharing::shared);
  EXPECT_THAT(tree.run("recover --discard").err, HasSubstr("another arcsmith is writing in /tree"));
  EXPECT_TRUE(has("/tree/.eel.arc.arcsmith-tmp"));
  EXPECT_TRUE(has(kOrphan));
}

TEST_F(Recover, ADamagedFileIsSetAsideAndNeverOverwritten) {
  for (const std::string aside : {".old", ".old2"}) {
    tree.write(kOrphan, orphan.substr(0, 150) + aside);
    EXPECT_THAT(tree.run("recover").err,
                testing::ContainsRegex("is damaged: it is cut off .* now " + (kOrphan + aside)));
  }
  EXPECT_EQ(tree.on_disk(std::string(kOrphan) + ".old"), orphan.substr(0, 150) + ".old");
  EXPECT_FALSE(has(kOrphan));
}

TEST_F(Recover, AFileOfALaterVersionStays) {
  tree.write(kOrphan, "arcsmith recovery 2\n?");
  EXPECT_THAT(tree.run("recover --discard").err, HasSubstr("is from a later arcsmith"));
  EXPECT_TRUE(has(kOrphan));
}

}  // namespace
}  // namespace arcsmith
