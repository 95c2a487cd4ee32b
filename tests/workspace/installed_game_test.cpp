#include <gmock/gmock.h>

#include "formats/archive/archive.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_content.hpp"
#include "tests/support/tar_writer.hpp"
#include "workspace/load.hpp"

// The joined files and archives of an installed game.
namespace arcsmith {
namespace {

std::vector<std::string> loaded_paths(const Snapshot& tree) {
  std::vector<std::string> paths;
  for (const FilePtr& file : tree.files()) paths.push_back(file->path());
  return paths;
}

TEST(TarArchive, MembersAreReadInItsOrderAtItsPlaceAndNoneIsSkipped) {
  const std::string tar = tar_member("./z.arc", "") + tar_member("dev/", "", '5') +
                          tar_member("dev/.a.arc", "") + tar_member("notes", "x") +
                          tar_member("in.tar", tar_member("b.arc", "") + tar_end()) + tar_end();
  const SnapshotPtr tree = Fixture{{"a.arc", ""}, {"m.tar", tar}, {"z.arc", ""}}.load();
  EXPECT_THAT(loaded_paths(*tree), testing::ElementsAre("a.arc", "m.tar/z.arc", "m.tar/dev/.a.arc",
                                                        "m.tar/in.tar/b.arc", "z.arc"));
  for (const FilePtr& file : tree->files()) EXPECT_EQ(tree->file(file->origin()), file);
  EXPECT_TRUE(tree->unreadable().empty());
}

TEST(TarArchive, LongPathsComeInThreeForms) {
  const std::string tar = tar_member("a.arc", "", '0', "ustar") +
                          tar_member("././@LongLink", std::string("gnu/b.arc\0", 10), 'L') +
                          tar_member("cut", "") +
                          tar_member("PaxHeader", "18 path=pax/c.arc\n", 'x') +
                          tar_member("cut", "") + tar_member("d.arc", "") + tar_end();
  EXPECT_THAT(loaded_paths(*Fixture{{"t.tar", tar}}.load()),
              testing::ElementsAre("t.tar/ustar/a.arc", "t.tar/gnu/b.arc", "t.tar/pax/c.arc",
                                   "t.tar/d.arc"));
}

TEST(TarArchive, WhatTheServerSkipsIsReported) {
  const auto complaint = [](const std::string& tar) {
    const SnapshotPtr tree = Fixture{{"t.tar", tar + tar_end()}}.load();
    return tree->unreadable().empty() ? "" : tree->unreadable().front().message;
  };
  const std::string name = std::string(96, 'a') + ".arc";
  EXPECT_EQ(complaint(tar_member(name.substr(1), "")), "");
  EXPECT_EQ(complaint(tar_member("a.arc", "", '0', std::string(120, 'd'))), "");
  EXPECT_EQ(complaint(tar_member("./artifacts", "")), "");
  EXPECT_THAT(complaint(tar_member(name, "")), testing::HasSubstr("longer than 99"));
  EXPECT_THAT(complaint(tar_member("././@LongLink", "b" + name, 'L') + tar_member("cut", "")),
              testing::HasSubstr("longer than 99"));
  EXPECT_THAT(complaint(tar_member("artifacts", "")), testing::HasSubstr("in a folder"));
  EXPECT_THAT(complaint(tar_member("a.arc", "", '2')), testing::HasSubstr("a link"));
  EXPECT_THAT(complaint("b" + tar_member("a.arc", "").substr(1)), testing::HasSubstr("damaged"));
}

TEST(TarArchive, DamageIsReportedAndWhatComesBeforeItIsKept) {
  const std::string tar =
      tar_member("a.arc", "Object a\nend\n") + tar_member("b.arc", "Object b\nend\n");
  const SnapshotPtr tree = Fixture{{"t.tar", tar.substr(0, 1540)}}.load();
  EXPECT_THAT(tree->names(Kind::archetype), testing::ElementsAre("a"));
  ASSERT_EQ(tree->unreadable().size(), 1U);
  EXPECT_THAT(tree->unreadable()[0].message, testing::HasSubstr("cut short at byte 1024"));
}

TEST(TarArchive, NestsOnlySoDeep) {
  std::string tar = tar_member("a.arc", "");
  for (int depth = 0; depth < 20; ++depth) tar = tar_member("t.tar", tar);
  const SnapshotPtr tree = Fixture{{"t.tar", tar}}.load();
  EXPECT_TRUE(tree->files().empty());
  EXPECT_EQ(tree->unreadable().size(), 1U);
}

TEST(TarArchive, AnyDamageLeavesMembersInsideTheBytes) {
  RandomContent random(8);
  const std::string tar = tar_member("x", "9 path=a\n", 'x') + tar_member("a", "one") + tar_end();
  const std::string bundle = "IMAGE 3 ./a.111\noneIMAGE 7 3 ./b.111\ntwo";
  for (int round = 0; round < 2000; ++round) {
    const bool is_tar = round % 2 == 0;
    std::string bytes = is_tar ? tar : bundle;
    bytes.resize(1 + random.below(bytes.size()));
    for (size_t left = bytes.size() / 16; left > 0; --left) {
      const size_t at = random.below(bytes.size());
      bytes[at] = random.one_of({"7", "-", " ", "\n", "\xFF"})[0];
    }
    for (const auto& member :
         (is_tar ? read_tar(bytes) : read_image_bundle(bytes, "base")).members) {
      ASSERT_LE(member.bytes.data() + member.bytes.size(), bytes.data() + bytes.size());
    }
  }
}

TEST(InstalledGame, OfTodayIsReadButNotEdited) {
  Fixture folder{{"crossfire.arc", "Object orc\nend\n"},
                 {"crossfire.tar", tar_member("orc.base.111.png", "pixels") + tar_end()}};
  const SnapshotPtr tree = folder.load();
  EXPECT_EQ(*read_image(folder.disk, *tree, *tree->find(Kind::image, "orc.base.111").file),
            "pixels");
  const File& joined = *tree->find(Kind::archetype, "orc").file;
  EXPECT_THAT(text_after(tree, Change().replace(joined, {0, 0}, "#\n"), "crossfire.arc"),
              testing::StartsWith("refused: crossfire.arc belongs to an installed game"));
}

TEST(InstalledGame, InTheCollectedFormOf2005IsReadButNotEdited) {
  Fixture folder{{"archetypes", "Object orc\nanimation orc\nend\n"},
                 {"animations", "anim orc\norc.111\nmina\n"},
                 {"faces", "face orc.111\ncolor_fg green\nend\n"},
                 {"treasures", "treasure orc\narch orc\nend\n"},
                 {"image_info", "0:base:a:0:32x32:none:b\n1:clsc:a:0:32x32:none:b\n"},
                 {"crossfire.0", "IMAGE 3 ./monster/orc.111\na\nbIMAGE 1 ./elf.111\nc"},
                 {"crossfire.1", "IMAGE 00042 2 ./monster/orc.111\nde"}};
  const SnapshotPtr tree = folder.load();
  EXPECT_TRUE(tree->find(Kind::animation, "orc"));
  EXPECT_TRUE(tree->find(Kind::face, "orc.111"));
  EXPECT_TRUE(tree->find(Kind::list, "orc"));
  EXPECT_EQ(tree->find(Kind::image, "orc.base.111").file->bytes(), "a\nb");
  EXPECT_EQ(tree->find(Kind::image, "elf.base.111").file->bytes(), "c");
  EXPECT_EQ(tree->find(Kind::image, "orc.clsc.111").file->bytes(), "de");
  EXPECT_TRUE(tree->is_read_only({0, "treasures"}));
}

TEST(InstalledGame, AnArchiveInAnOrdinaryFolderIsAloneReadOnly) {
  const SnapshotPtr tree =
      Fixture{{"a.arc", ""}, {"b.tar", tar_member("b.arc", "") + tar_end()}}.load();
  EXPECT_FALSE(tree->is_read_only(tree->files()[0]->origin()));
  EXPECT_TRUE(tree->is_read_only(tree->files()[1]->origin()));
}

}  // namespace
}  // namespace arcsmith
