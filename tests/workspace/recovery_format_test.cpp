#include "workspace/recovery/recovery_format.hpp"

#include <gmock/gmock.h>

#include "platform/system_disk.hpp"

namespace arcsmith {
namespace {

std::string recovery_of_version_1() {
  return *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/recovery/version-1.recovery");
}

std::string recovery_bytes(const UnsavedWork& work) {
  std::string bytes;
  write_recovery(work, [&](std::string_view piece) { bytes += piece; });
  EXPECT_LE(bytes.size(), most_bytes_to_recover(work));
  return bytes;
}

std::string fingerprint_of_text(const char* text) {
  return fingerprint_of(std::make_shared<const File>(Origin(), Format::plain, text));
}

TEST(RecoveryFormat, Version1IsReadAndWritten) {
  const UnsavedWork work{
      "Set hp of eel to 2",
      {{"/tree",
        false,
        {{"eel.arc", fingerprint_of_text("Object eel\nhp 1\nend\n"), "Object eel\nhp 2\nend\n"},
         {"hare.arc", fingerprint_of_text("Object hare\nend\n"), std::nullopt},
         {"pond/eel.base.111.png", "none", std::string("\x89PNG\r\n\0\n", 8)}}},
       {"/maps", true}}};
  EXPECT_EQ(*parse_recovery(recovery_of_version_1()), work);
  EXPECT_EQ(recovery_bytes(work), recovery_of_version_1());
}

TEST(RecoveryFormat, AnyBytesSurviveInAnyField) {
  std::string every_byte;
  for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  const UnsavedWork work{
      "\ncheck 0\n\n",
      {{"/caf\xE9\n", false, {{"a b/\nfile 1\n%s", "none", every_byte}, {"empty", "none", ""}}}}};
  EXPECT_EQ(*parse_recovery(recovery_bytes(work)), work);
}

TEST(RecoveryFormat, EveryCutAndEveryChangedByteIsNoticed) {
  const std::string whole = recovery_of_version_1();
  for (size_t at = 0; at < whole.size(); ++at) {
    EXPECT_FALSE(parse_recovery(whole.substr(0, at))) << at;
    std::string changed = whole;
    ++changed[at];
    EXPECT_FALSE(parse_recovery(changed)) << at;
  }
  EXPECT_FALSE(parse_recovery(whole + "\n"));
}

TEST(RecoveryFormat, NoPathLeadsOutOfItsFolder) {
  for (const char* path : {"../x.arc", "a/../../x.arc", "/x.arc", "a//x.arc", ".", ""}) {
    const auto parsed =
        parse_recovery(recovery_bytes({"", {{"/tree", false, {{path, "none", ""}}}}}));
    ASSERT_FALSE(parsed) << path;
    EXPECT_THAT(parsed.error().message, testing::HasSubstr("is not a path inside its folder"));
  }
  EXPECT_FALSE(parse_recovery(recovery_bytes({"", {{"tree"}}})));
}

}  // namespace
}  // namespace arcsmith
