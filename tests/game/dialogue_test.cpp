#include "game/dialogue/dialogue.hpp"

#include <gmock/gmock.h>

#include <random>
#include <regex>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

TEST(Dialogue, AnAlternativeIsFoundAnywhereInAnyCase) {
  EXPECT_TRUE(pattern_finds("sesame", "Open Sesame!"));
  EXPECT_FALSE(pattern_finds("sesame", "mellon"));
  EXPECT_TRUE(pattern_finds("sesame|mellon", "mellon"));
  EXPECT_FALSE(pattern_finds("|a||", "b"));
  EXPECT_FALSE(pattern_finds("", "b"));
  EXPECT_TRUE(pattern_finds("*", ""));
  EXPECT_TRUE(pattern_finds("*whatever", "b"));
}

TEST(Dialogue, BracketsAndQuotes) {
  EXPECT_TRUE(pattern_finds("[Bb]ody", "BODY"));
  EXPECT_TRUE(pattern_finds("[b]ody", "Body"));
  EXPECT_FALSE(pattern_finds("[a-c]ody", "Body"));
  EXPECT_TRUE(pattern_finds("[]x-]", "-"));
  EXPECT_TRUE(pattern_finds("why\\?", "why?"));
  EXPECT_FALSE(pattern_finds("why\\?", "why"));
  EXPECT_TRUE(pattern_finds("(a)", "(a)"));
}

TEST(Dialogue, AMalformedAlternativeFindsNothingAndIsDoubted) {
  for (const char* pattern : {"[a", "[^", "[z-a]", "a\\"}) {
    EXPECT_FALSE(pattern_finds(pattern, pattern)) << pattern;
    EXPECT_THAT(doubt_about_pattern(pattern), testing::HasSubstr("not closed"));
  }
  EXPECT_TRUE(pattern_finds("[a|b", "b"));
  EXPECT_EQ(doubt_about_pattern("yes|[Nn]o"), "");
  EXPECT_THAT(doubt_about_pattern("yes|^no$"), testing::HasSubstr("'^'"));
}

TEST(Dialogue, AgreesWithTheStandardLibrary) {
  const std::vector<std::string> letters = {"a", "b", ".", "[ab]", "[^a]", "[b-c]"};
  const std::vector<std::string> counts = {"", "", "?", "*", "+"};
  std::mt19937 random(5);
  for (int round = 0; round < 1000; ++round) {
    std::string pattern = random() % 4 == 0 ? "^" : "";
    for (size_t steps = 1 + random() % 4; steps > 0; --steps) {
      pattern += letters[random() % letters.size()];
      pattern += counts[random() % counts.size()];
    }
    if (random() % 4 == 0) pattern += '$';
    std::string said(random() % 6, 'a');
    for (char& c : said) c = static_cast<char>('a' + random() % 3);
    ASSERT_EQ(pattern_finds(pattern, said), std::regex_search(said, std::regex(pattern)))
        << pattern << " in " << said;
  }
}

TEST(Dialogue, APatternThatWouldBacktrackForAgesEnds) {
  std::string pattern;
  for (int i = 0; i < 60; ++i) pattern += "a*";
  EXPECT_FALSE(pattern_finds(pattern + "b", std::string(2000, 'a')));
  EXPECT_TRUE(pattern_finds(pattern + "b", std::string(2000, 'a') + "b"));
}

TEST(Say, PrintsTheAnswerOrFails) {
  Fixture tree{
      {"a.arc", "Object ear\nmsg\n@match sesame\nClick.\nendmsg\nend\nObject rock\nend\n"}};
  EXPECT_EQ(tree.run("say ear 'Open Sesame!'").out, "@match sesame\nClick.\n");
  EXPECT_EQ(tree.run("say ear mellon").status, 1);
  EXPECT_THAT(tree.run("say ear sesame --format json").out,
              testing::StartsWith(R"({"name":"ear","said":"sesame","answer":)"
                                  R"({"block":1,"match":"sesame","text":"Click.","replies":[],)"));
  EXPECT_THAT(tree.run("say rock hi").err, testing::HasSubstr("has no '@match' line"));
}

}  // namespace
}  // namespace arcsmith
