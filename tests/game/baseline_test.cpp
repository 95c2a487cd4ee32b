#include "checks/baseline.hpp"

#include <gmock/gmock.h>

#include "checks/check_tree.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

// The files of the errors that are new, among those outside `unseen`.
std::vector<std::string> files_with_new_errors(const std::string& a, const std::string& b,
                                               std::string_view unseen = "") {
  const SnapshotPtr before =
      Fixture{{"a.arc", "Object a\nend\n"}, {"b.arc", "Object b\nother_arch gone\nend\n"}}.load();
  const SnapshotPtr after = Fixture{{"a.arc", a}, {"b.arc", b}}.load();
  std::vector<Diagnostic> found = check_tree(*after, {});
  std::erase_if(found, [&](const Diagnostic& each) {
    return each.severity != Severity::error || each.origin.path == unseen;
  });
  std::vector<std::string> files;
  for (const Diagnostic& each : Baseline(*before, check_tree(*before, {})).new_among(*after, found))
    files.push_back(each.origin.path);
  return files;
}

TEST(Baseline, AnErrorThatMovesToAnotherFileIsNotNewButACopyIs) {
  const std::string a = "Object a\nother_arch gone\nend\n";
  const std::string b = "Object b\nother_arch gone\nhp 1\nend\n";
  EXPECT_THAT(files_with_new_errors(a, "Object b\nend\n"), testing::IsEmpty());
  EXPECT_THAT(files_with_new_errors(a, b), testing::ElementsAre("a.arc"));
  EXPECT_THAT(files_with_new_errors(a, b, "b.arc"), testing::ElementsAre("a.arc"));
  EXPECT_THAT(files_with_new_errors(a + b, "# Moved.\n"), testing::ElementsAre("a.arc"));
}

}  // namespace
}  // namespace arcsmith
