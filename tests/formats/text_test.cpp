#include "base/text.hpp"

#include <gtest/gtest.h>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "tests/support/parsing.hpp"
#include "tests/support/random_content.hpp"

namespace arcsmith {
namespace {

TEST(Paths, SplitAndJoinAtSlashes) {
  EXPECT_CASES(folder_of, {"a/b/c", "a/b"}, {"/a", "/"}, {"a", ""});
  EXPECT_CASES(file_name_of, {"a/b/c", "c"}, {"a", "a"});
  EXPECT_EQ(join_path("a/", "b"), "a/b");
  EXPECT_EQ(join_path("", "b"), "b");
  EXPECT_EQ(join_path("a", ""), "a");
}

TEST(Encoding, BytesThatAreNotUtf8AreShownAsLatin1) {
  EXPECT_CASES(to_utf8, {"café", "café"}, {"caf\xE9", "café"}, {"\xC0\xAF", "À¯"},
               {"\xED\xA1\xA1", "í¡¡"}, {"é\xC3", "éÃ"});
  EXPECT_EQ(utf8_to_latin1("café"), "caf\xE9");
  EXPECT_EQ(utf8_to_latin1("€"), std::nullopt);
  EXPECT_EQ(count_characters("café"), 4U);
}

TEST(Encoding, ControlCharactersNeverReachATerminal) {
  EXPECT_EQ(printable("\x1B[0m\x9B\t\n", "\n"), "\\x1b[0m\\x9b\\x09\n");
}

TEST(Encoding, ACharacterIsASequenceOrAStrayByte) {
  constexpr std::string_view kMixed = "a€\xA9\xE2\x82";
  EXPECT_EQ(count_characters(kMixed), 5U);
  EXPECT_EQ(character_at(kMixed, 1), "€");
  EXPECT_EQ(character_at(kMixed, 5), "\xE2");
  EXPECT_EQ(start_of_character(kMixed, 3), 1U);
  EXPECT_EQ(start_of_character(kMixed, 4), 4U);
  EXPECT_EQ(start_of_character(kMixed, 6), 6U);
}

TEST(Encoding, AnyBytesBecomeUtf8) {
  RandomContent random(2);
  for (int round = 0; round < 1000; ++round) {
    std::string bytes(random.below(6), ' ');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    ASSERT_TRUE(is_utf8(to_utf8(bytes)));
    ASSERT_TRUE(is_utf8(printable(bytes)));
    ASSERT_EQ(utf8_to_latin1(latin1_to_utf8(bytes)), bytes);
  }
}

TEST(TypedNumbers, MustBeTheWholeText) {
  EXPECT_EQ(parse_integer("+12"), 12);
  EXPECT_EQ(parse_real("-.5"), -0.5);
  for (const char* text : {"", "12x", " 1", "+-1", "1.5", "99999999999999999999"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
  for (const char* text : {"", "1,5", "nan", "inf", "1e999"}) {
    EXPECT_EQ(parse_real(text), std::nullopt) << text;
  }
}

TEST(TypedNumbers, AreWrittenAsShortAsReadsBack) {
  EXPECT_EQ(format_real(0.15F), "0.15");
  EXPECT_EQ(format_real(0.123456789012), "0.123456789012");
}

TEST(ClosestWord, AllowsMoreSlipsInLongerWords) {
  const std::vector<std::string_view> words{"orc", "ore", "hp", "longsword", "fire_dragon"};
  const auto closest = [&](std::string_view word) {
    return closest_word(word, words).value_or("");
  };
  EXPECT_CASES(closest, {"ork", "orc"}, {"ocr", "orc"}, {"HP", "hp"}, {"hq", ""},
               {"lognswor", "longsword"}, {"dragon", ""});
  EXPECT_EQ(best_guess("dragon", words), "fire_dragon");
  EXPECT_EQ(best_guess("unicorn", words), std::nullopt);
}

}  // namespace
}  // namespace arcsmith
