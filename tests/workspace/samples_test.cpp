#include "workspace/samples.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/real_tree.hpp"

namespace arcsmith {
namespace {

TEST(BuiltInSamples, AreTheFolderOfTheSource) {
  const RealTree tree(samples_folder());
  const RealTree::Files source = tree.files();
  std::filesystem::remove_all(tree.path());
  ASSERT_TRUE(copy_samples(*make_system_disk(), tree.path()));
  EXPECT_THAT(paths_differing(source, tree.files()), testing::IsEmpty());
}

TEST(BuiltInSamples, NeverGoAmongOtherFiles) {
  Fixture tree{{"mine.arc", "Object mine\nend\n"}};
  const Result<> copied = copy_samples(tree.disk, Fixture::kRoot);
  ASSERT_FALSE(copied);
  EXPECT_EQ(copied.error().message, "'/tree' is not empty; name a new folder for the samples");
  EXPECT_EQ(tree.disk.list(Fixture::kRoot)->size(), 1U);
}

}  // namespace
}  // namespace arcsmith
