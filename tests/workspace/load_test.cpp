#include "workspace/load.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// From the paths in a folder to those that are loaded, in order. Both are separated by spaces.
std::string paths_loaded_of(std::string_view paths) {
  Fixture folder;
  for (const std::string_view path : words_of(paths)) folder.write(std::string(path), "");
  const SnapshotPtr tree = folder.load();
  std::vector<std::string> loaded;
  for (const FilePtr& file : tree->files()) {
    // A search by origin finds the file only if loads_before() agrees with the loader.
    loaded.push_back(tree->file(file->origin()) == file ? file->path() : "(out of order)");
  }
  return join(loaded, " ");
}

TEST(LoadFolder, ReadsFilesBeforeSubfoldersEachByByteValue) {
  EXPECT_CASES(paths_loaded_of,
               {"a/b.arc z.arc Z.arc \xE9.arc B/z.arc", "Z.arc z.arc \xE9.arc B/z.arc a/b.arc"},
               {"a-b/x.arc a/b/x.arc a/x.arc", "a/x.arc a/b/x.arc a-b/x.arc"});
}

TEST(LoadFolder, SkipsWhatTheServerSkips) {
  EXPECT_EQ(paths_loaded_of(
                ".a.arc .git/a.arc dev/a.arc x/trashbin/a.arc a.ARC a.arc~ a.111.png devil/a.arc"),
            "devil/a.arc");
}

TEST(LoadFolder, KnowsFormatsByFileName) {
  EXPECT_EQ(format_of("x/a.arc"), Format::archetypes);
  EXPECT_EQ(format_of("x/a.face"), Format::faces);
  EXPECT_EQ(format_of("x/a.trs"), Format::treasures);
  EXPECT_EQ(format_of("x/artifacts"), Format::artifacts);
  EXPECT_EQ(format_of("x/a.artifacts"), Format::artifacts);
  EXPECT_EQ(format_of("x/materials"), Format::materials);
  EXPECT_EQ(format_of("x/image_info"), Format::face_sets);
  EXPECT_EQ(format_of("x/a.base.111.png"), Format::image);
  EXPECT_EQ(format_of("x/races"), Format::races);
  EXPECT_EQ(format_of("x/treasures"), std::nullopt);
}

TEST(LoadFolder, TheFilesOf2005CountWhereNothingReplacesThem) {
  EXPECT_CASES(paths_loaded_of, {"a.trs treasures x/a.arc", "treasures a.trs x/a.arc"},
               {"treasures treasures.trs", "treasures.trs"},
               {"archetypes animations faces treasures", "treasures animations archetypes faces"},
               {"archetypes animations faces x/a.arc", "x/a.arc"});
}

TEST(LoadFolder, TheLastDefinitionWinsAndTheOthersStayVisible) {
  Fixture folders{{"/base/a.arc", "Object orc\nend\nObject elf\nend\n"},
                  {"/base/z/a.arc", "Object orc\nend\n"},
                  {"/mod/a.arc", "Object orc\nend\n"}};
  const SnapshotPtr tree = folders.load({"/base", "/mod"});
  std::vector<std::string> places;
  for (const Record orc : tree->definitions(Kind::archetype, "orc"))
    places.push_back(tree->shown_path(orc.file->origin()));
  EXPECT_THAT(places, testing::ElementsAre("/mod/a.arc", "/base/z/a.arc", "/base/a.arc"));
  EXPECT_EQ(tree->find(Kind::archetype, "orc").file->layer(), 1);
  EXPECT_THAT(tree->names(Kind::archetype), testing::ElementsAre("elf", "orc"));
  EXPECT_EQ(tree->all(Kind::archetype).size(), 4U);
}

TEST(LoadFolder, NameSpacesAreSeparateAndCaseSensitive) {
  const SnapshotPtr tree =
      Fixture{{"a.arc", "Object orc\nend\n"}, {"a.trs", "treasure orc\nend\n"}}.load();
  EXPECT_EQ(tree->find(Kind::archetype, "orc").file->path(), "a.arc");
  EXPECT_EQ(tree->find(Kind::list, "orc").file->path(), "a.trs");
  EXPECT_FALSE(tree->find(Kind::animation, "orc"));
  EXPECT_FALSE(tree->find(Kind::archetype, "Orc"));
}

TEST(LoadFolder, MaterialsNeverOverride) {
  const SnapshotPtr tree =
      Fixture{{"materials", "name tin\nmaterial 1\n"}, {"x/materials", "name tin\nmaterial 2\n"}}
          .load();
  ASSERT_EQ(tree->materials().size(), 2U);
  EXPECT_EQ(tree->materials()[0].material().bits, 1);
}

TEST(LoadFolder, AnImageIsReadOnDemandFromTheLastFileOfItsName) {
  Fixture folder{{"a/orc.base.111.png", "old"}, {"b/orc.base.111.png", "new"}};
  const SnapshotPtr tree = folder.load();
  const File& image = *tree->find(Kind::image, "orc.base.111").file;
  EXPECT_EQ(image.bytes(), "");
  EXPECT_EQ(*read_image(folder.disk, *tree, image), "new");
  EXPECT_EQ(*read_image(folder.disk, *tree, image, 1), "n");
}

TEST(LoadFolder, AFolderOfMapsHoldsWhatStartsLikeOne) {
  Fixture folder{{"README", "Maps"},
                 {"a", "arch map\nend\n"},
                 {"treasures", "arch map\nend\n"},
                 {"dev/b", "arch map\nend\n"}};
  const SnapshotPtr tree =
      *load_snapshot(folder.disk, {{.root = Fixture::kRoot, .holds_maps = true}});
  EXPECT_EQ(tree->files().size(), 3U);
  for (const char* path : {"a", "treasures", "dev/b"})
    EXPECT_NE(tree->file({0, path}), nullptr) << path;
}

TEST(LoadFolder, WhatCannotBeReadIsReportedAndTheRestOpens) {
  Fixture folder{{"bad.arc", ""}, {"bad/a.arc", ""}, {"good.arc", "Object a\nend\n"}};
  folder.disk.should_fail = [](auto, const std::string& path) {
    return path.starts_with("/tree/bad");
  };
  const SnapshotPtr tree = folder.load();
  EXPECT_TRUE(tree->find(Kind::archetype, "a"));
  ASSERT_EQ(tree->unreadable().size(), 2U);
  EXPECT_EQ(tree->unreadable()[1].origin.path, "bad.arc");
  EXPECT_EQ(tree->unreadable()[1].message, "the file cannot be read: Input/output error");
}

TEST(LoadFolder, AFolderThatIsNotThereIsAnError) {
  MemoryDisk disk;
  EXPECT_EQ(load_snapshot(disk, {{"/nowhere"}}).error().message,
            "cannot open the folder '/nowhere': No such file or directory");
}

}  // namespace
}  // namespace arcsmith
