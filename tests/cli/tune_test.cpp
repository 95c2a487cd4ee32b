#include <gmock/gmock.h>

#include "tests/support/arena.hpp"

namespace arcsmith {
namespace {

TEST(TuneCommand, DrawsMakeNoEvenFight) {
  Arena arena;
  arena.put_monster("sponge", "level 9 / hp 3000 / maxhp 3000 / wc 30 / con 8");
  const std::string before = arena.on_disk("sponge.arc");
  const Fixture::Output output = arena.run("tune sponge --write");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, testing::HasSubstr("no hit points and damage make 'sponge' an even"));
  EXPECT_EQ(arena.on_disk("sponge.arc"), before);
}

}  // namespace
}  // namespace arcsmith
