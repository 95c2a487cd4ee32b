#include <gmock/gmock.h>

#include <filesystem>

#include "cli/git/git_revision.hpp"
#include "game/loot/touched_maps.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class RevisionTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!run_program({"git", "--version"})) GTEST_SKIP() << "needs git";
  }
  void git(const std::string& where, std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-C", folder.path(where), "-c", "user.name=a", "-c",
                                 "user.email=a@b", "-c", "commit.gpgsign=false"});
    const Result<std::string> done = run_program(words);
    EXPECT_TRUE(done) << done.error().message;
  }
  void commit(const std::string& where, const std::string& message = "first") const {
    git(where, {"init"});
    git(where, {"add", "."});
    git(where, {"commit", "-m", message});
  }
  void define(const std::string& path, const std::string& name) const {
    folder.write(path, "Object " + name + "\nend\n");
  }
  // The archetypes, then the notes or the error.
  std::vector<std::string> at(const std::string& revision,
                              const std::vector<std::string>& roots) const {
    std::vector<Layer> layers;
    layers.reserve(roots.size());
    for (const std::string& root : roots) layers.push_back({folder.path(root)});
    const auto then =
        load_revision(*make_system_disk(), layers, revision, RevisionImages::left_out);
    if (!then) return {then.error().message};
    std::vector<std::string> names;
    for (const NamedRecord& each : then->tree->winners(Kind::archetype))
      names.emplace_back(each.name);
    names.insert(names.end(), then->notes.begin(), then->notes.end());
    return names;
  }

  TemporaryFolder folder;
};

TEST_F(RevisionTest, IsAnyThatGitTakes) {
  define("my arch/sub $x/a.arc", "old");
  define("outside.arc", "outside");
  commit("");
  git("", {"tag", "-a", "-m", "a", "v1"});
  define("my arch/sub $x/a.arc", "new");
  commit("", "second");
  for (const char* revision : {":/first", "@{1}", "HEAD~", "v1", "HEAD^{/first}"})
    EXPECT_THAT(at(revision, {"my arch"}), ElementsAre("old")) << revision;
  EXPECT_THAT(at("--all", {"my arch"}), ElementsAre(HasSubstr("not a git revision")));
}

TEST_F(RevisionTest, RollsBackEachLayerInItsOwnRepository) {
  for (const std::string name : {"one/a", "one/b", "two/c"})
    define(name + "/a.arc", "old_" + name.substr(4));
  folder.write("one/.gitignore", "stock\n");
  define("one/stock/a.arc", "stock");
  commit("one");
  commit("two");
  git("one", {"tag", "v1"});
  for (const std::string name : {"one/a", "one/b", "two/c"})
    define(name + "/a.arc", "new_" + name.substr(4));
  EXPECT_THAT(at("HEAD", {"one/a", "one/b", "two/c"}), ElementsAre("old_a", "old_b", "old_c"));
  EXPECT_THAT(at("v1", {"one/a", "two/c"}),
              ElementsAre("old_a", "new_c", HasSubstr("counts as unchanged")));
  EXPECT_THAT(at("HEAD", {"one/stock", "one/a"}),
              ElementsAre("stock", "old_a", HasSubstr("ignores")));
}

TEST_F(RevisionTest, ReachesIntoSubmodulesAndLinkedFolders) {
  const std::vector<std::string> places = {"top/arch/module", "top/near", "far"};
  for (size_t i = 0; i < places.size(); ++i)
    define(places[i] + "/a.arc", "old" + std::to_string(i));
  define("loose/a.arc", "loose");
  for (const auto& [target, link] :
       {std::pair("../near", "near"), {"../../far", "far"}, {"../../loose", "loose"}})
    std::filesystem::create_directory_symlink(target, folder.path("top/arch/") + link);
  for (const char* repository : {"top/arch/module", "far", "top"}) commit(repository);
  for (size_t i = 0; i < places.size(); ++i)
    define(places[i] + "/a.arc", "new" + std::to_string(i));
  commit("top/arch/module", "second");
  EXPECT_THAT(at("HEAD", {"top/arch"}), UnorderedElementsAre("old0", "old1", "old2", "loose"));
  EXPECT_THAT(at("HEAD", {"top/arch/module", "top/near"}), ElementsAre("old0", "old1"));
}

TEST_F(RevisionTest, OfMapsSharesThoseThatHaveNotChanged) {
  const std::string plain = "arch map\nwidth 2\nheight 2\nend\n";
  for (const char* path : {"maps/same", "maps/town/edited", "maps/gone"}) folder.write(path, plain);
  commit("");
  folder.write("maps/town/edited", plain + "arch orc\nend\n");
  folder.write("maps/new", plain);
  git("", {"rm", "-q", "maps/gone"});
  const auto disk = make_system_disk();
  const Layer layer{.root = folder.path("maps"), .holds_maps = true};
  const std::vector<FilePtr> now = (*load_snapshot(*disk, {layer}))->files();
  const Result<std::vector<FilePtr>> then = maps_at_revision(*disk, layer, 0, now, "HEAD");
  ASSERT_TRUE(then) << then.error().message;
  EXPECT_EQ(then->at(1), now.at(1));
  std::vector<std::string> touched;
  for (const TouchedMap& each :
       touched_maps(Snapshot({layer}, *then, {}), Snapshot({layer}, now, {}), {}))
    touched.push_back(each.path);
  EXPECT_THAT(touched, ElementsAre("/town/edited", "/new", "/gone"));
}

}  // namespace
}  // namespace arcsmith
