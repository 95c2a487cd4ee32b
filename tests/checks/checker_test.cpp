#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "checks/check_tree.hpp"
#include "checks/checked_migration.hpp"
#include "edits/names/rearranging.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/small_world.hpp"
#include "workspace/load.hpp"
#include "world/names/uses.hpp"
#include "world/reading_problems.hpp"

namespace arcsmith {
namespace {

constexpr const char* kMapHeader = "arch map\nwidth 9\nheight 9\nend\n";

std::vector<Layer> world_and_maps() {
  return {{Fixture::kRoot}, {.root = "/maps", .holds_maps = true}};
}

// All that a user could tell two findings apart by, and whether their fixes apply.
std::vector<std::string> findings_in_full(const SnapshotPtr& tree,
                                          const std::vector<Diagnostic>& findings) {
  std::vector<std::string> lines;
  for (const Diagnostic& each : findings) {
    std::string& line = lines.emplace_back(
        fmt::format("{}:{}:{} {} {} {} {}", each.origin.path, each.line, each.span.begin, each.rule,
                    severity_name(each.severity), each.message, each.effect));
    if (!each.fix) continue;
    line += fmt::format(" {} {}", each.fix->change.label(), each.fix->safe);
    for (const Change::Edit& edit : each.fix->change.edits())
      line += tree->file(edit.file->origin()) == edit.file ? "" : " STALE";
  }
  return lines;
}

// Copies of the archetypes, some with lines that other archetypes have.
std::string random_map(const Snapshot& tree, std::mt19937& random) {
  const std::vector<NamedRecord> archetypes = tree.winners(Kind::archetype);
  std::string map = kMapHeader;
  for (int i = 0; i < 12; ++i) {
    std::string lines = fmt::format("arch {}\n", archetypes[random() % archetypes.size()].name);
    const Record donor = archetypes[random() % archetypes.size()].record;
    for (const Line& line : donor.object().lines) {
      if (random() % 8 == 0) lines += donor.file->text(line.whole);
    }
    for (auto copies = random() % 3 + 1; copies > 0; --copies)
      map += fmt::format("{}x {}\nend\n", lines, random() % 9);
  }
  return map;
}

Fixture& with_random_maps(Fixture& folder, std::mt19937& random) {
  folder.copy_in(samples_folder() + "/world");
  const SnapshotPtr world = folder.load();
  for (int i = 0; i < 6; ++i) folder.write(fmt::format("/maps/m{}", i), random_map(*world, random));
  return folder;
}

// A line is deleted, mistyped or replaced by one of another file; or a whole file goes, or is
// copied.
Change random_edit(const Snapshot& tree, std::mt19937& random, int first_layer = 0) {
  std::vector<FilePtr> texts = tree.files();
  std::erase_if(texts, [&](const FilePtr& file) {
    return file->bytes().empty() || file->layer() < first_layer;
  });
  const auto any_line = [&](const File& file) {
    return line_at(file.bytes(), static_cast<uint32_t>(random() % file.bytes().size()));
  };
  const File& file = *texts[random() % texts.size()];
  const File& other = *texts[random() % texts.size()];
  const Span line = any_line(file).whole;
  switch (random() % 8) {
    case 0:
      return Change().remove(file);
    case 1:
      return Change().create({file.layer(), fmt::format("z{}/{}", random(), file.path())},
                             file.format(), file.bytes());
    case 2:
    case 3:
      return Change().replace(file, line, "");
    case 4:
    case 5:
      return Change().replace(file, {line.end - 1, line.end - 1}, "1");
    default:
      return Change().replace(file, line, std::string(other.text(any_line(other).whole)));
  }
}

SnapshotPtr freshly_read(const Snapshot& tree) {
  std::vector<FilePtr> files;
  for (const FilePtr& file : tree.files()) {
    files.push_back(
        file->format() == Format::image
            ? file
            : std::make_shared<const File>(file->origin(), file->format(), file->bytes()));
  }
  return std::make_shared<const Snapshot>(tree.layers(), std::move(files), tree.unreadable());
}

TEST(Checker, FindsAfterAnyEditsWhatAFreshLoadFinds) {
  std::mt19937 random(14);
  Fixture folder;
  SnapshotPtr tree = *load_snapshot(with_random_maps(folder, random).disk, world_and_maps());
  const ImageHeaders headers = ImageHeaders::read(folder.disk, *tree);
  Checker checker;
  for (int round = number_from_environment("ARCSMITH_DAMAGE_ROUNDS", 120); round > 0; --round) {
    tree = *apply_change(tree, random_edit(*tree, random));
    const SnapshotPtr fresh = freshly_read(*tree);
    ASSERT_EQ(findings_in_full(tree, checker.check(*tree, headers)),
              findings_in_full(fresh, check_tree(*fresh, headers)))
        << round;
  }
}

TEST(Checker, FollowsEditsOfTheTownAndItsSideFiles) {
  std::mt19937 random(17);
  Fixture folder;
  folder.copy_in(samples_folder());
  const SnapshotPtr town = *load_snapshot(
      folder.disk, {{join_path(Fixture::kRoot, "world")},
                    {.root = join_path(Fixture::kRoot, "maps"), .holds_maps = true}});
  const ImageHeaders headers = ImageHeaders::read(folder.disk, *town);
  Checker checker;
  EXPECT_THAT(findings_in_full(town, checker.check(*town, headers)), testing::IsEmpty());
  SnapshotPtr tree = town;
  for (int round = 0; round < 40; ++round) {
    // Starting again is an edit too, as an undo is.
    tree = round % 10 == 9 ? town : *apply_change(tree, random_edit(*tree, random, 1));
    const SnapshotPtr fresh = freshly_read(*tree);
    ASSERT_EQ(findings_in_full(tree, checker.check(*tree, headers)),
              findings_in_full(fresh, check_tree(*fresh, headers)))
        << round;
  }
}

// Exits, walls and keys on so few tiles that each edit bears on the other maps.
std::string crowded_objects(std::mt19937& random, int count) {
  std::string objects;
  for (; count > 0; --count) {
    const std::array<std::string, 8> kinds = {"turf",
                                              "wall",
                                              "hut",
                                              "door / slaying inn_celar",
                                              "key / slaying inn_cellar",
                                              fmt::format("stair_up / slaying m{} / hp {} / sp {}",
                                                          random() % 4, random() % 4, random() % 2),
                                              fmt::format("stair / slaying m{} / hp {} / sp {}",
                                                          random() % 3, random() % 4, random() % 2),
                                              "pad"};
    objects += fmt::format("arch {} / x {} / y {} / end / ", kinds.at(random() % kinds.size()),
                           random() % 4, random() % 2);
  }
  return replace_all(objects, " / ", "\n");
}

TEST(Checker, FollowsEditsOfWhereExitsLand) {
  std::mt19937 random(18);
  SmallWorld world;
  world.put("b.arc", "Object wall / move_block all / end / Object stair_up / type 66 / end");
  for (int map = 0; map < 3; ++map)
    world.put_map(fmt::format("/m{}", map), crowded_objects(random, 9));
  SnapshotPtr tree = world.open();
  Checker checker;
  std::set<std::string_view> rules;
  for (int round = 0; round < 150; ++round) {
    const FilePtr map = tree->file({1, fmt::format("m{}", random() % 3)})->all_objects();
    const Span object = map->parsed().objects[random() % map->parsed().objects.size()].whole();
    tree = *apply_change(tree, Change().replace(*map, object, crowded_objects(random, 1)));
    const SnapshotPtr fresh = freshly_read(*tree);
    const std::vector<Diagnostic> found = checker.check(*tree, {});
    ASSERT_EQ(findings_in_full(tree, found), findings_in_full(fresh, check_tree(*fresh, {})))
        << round;
    for (const Diagnostic& each : found) rules.insert(each.rule);
  }
  EXPECT_THAT(
      rules, testing::IsSupersetOf({"exit-into-wall", "exit-misses-way-back", "lock-without-key"}));
}

TEST(Checker, ReadsAMapAgainOnlyIfTheTileThatItLeadsToChanges) {
  SmallWorld world;
  world.put_map("/town", "arch stair / end / arch tinker / x 3 / hp 5 / end");
  world.put_map("/house", "arch stair / slaying town / hp 0 / sp 0 / end");
  SnapshotPtr tree = world.open();
  Checker checker;
  checker.check(*tree, {});
  const auto files_checked_after = [&](std::string_view from, std::string_view to) {
    const File& file = *tree->file({1, "town"});
    tree = *apply_change(
        tree,
        Change().edit(file, {splice_between(file.bytes(), replace_all(file.bytes(), from, to))}));
    checker.check(*tree, {});
    return checker.files_checked();
  };
  EXPECT_EQ(files_checked_after("hp 5", "hp 6"), 1U);
  EXPECT_EQ(files_checked_after("x 3", "x 0"), 2U);
  EXPECT_EQ(files_checked_after("width 6", "width 7"), 2U);
}

TEST(Checker, TiesAHolderToNoMoreThanTheTypeOfItsItems) {
  SmallWorld world;
  world.put("moss.arc", "Object moss / type 67 / smoothlevel 1 / end");
  world.put("artifacts", "Allowed moss / chance 1 / Object luck / type 21 / end");
  world.put_map("/town", "arch lever / connected 1 / arch moss / end / end");
  SnapshotPtr tree = world.open();
  Checker checker;
  checker.check(*tree, {});
  for (const auto& [lines, files] : {std::pair("type 67\nsmoothlevel 2", 1U), {"type 21", 3U}}) {
    const File& file = *tree->file({0, "moss.arc"});
    tree = *apply_change(
        tree, Change().edit(file, {splice_between(file.bytes(),
                                                  fmt::format("Object moss\n{}\nend\n", lines))}));
    checker.check(*tree, {});
    EXPECT_EQ(checker.files_checked(), files) << lines;
  }
}

TEST(Checker, ReadsOnlyTheUsersOfTheListThatIsEdited) {
  Fixture folder{{"a.arc", "Object newt\nrandomitems wet\nend\n"},
                 {"b.arc", "Object egg\nrandomitems dry\nend\n"},
                 {"c.trs", "treasure wet\narch egg\nend\ntreasure dry\narch newt\n"}};
  SnapshotPtr tree = folder.load();
  Checker checker;
  checker.check(*tree, {});
  // The second list has no end.
  for (const std::string line : {"arch egg\n", "arch newt\n"}) {
    const File& file = *tree->file({0, "c.trs"});
    const std::string edited = replace_all(file.bytes(), line, line + "chance 5\n");
    tree = *apply_change(tree, Change().edit(file, {splice_between(file.bytes(), edited)}));
    checker.check(*tree, {});
    EXPECT_EQ(checker.files_checked(), 2U) << line;
  }
}

TEST(Checker, JudgesThePlaceOfAnObjectThatIsSoundInAnotherMap) {
  SmallWorld world;
  world.put("pit.arc", "Object pit / type 94 / end");
  const std::string objects = "arch turf / x 5 / end / arch pit / hp 5 / end";
  world.put_map("/a", objects);
  world.put_map("/b", objects, "width 3");
  for (const std::string rule : {"outside-map", "exit-off-map"})
    EXPECT_THAT(world.run_with_maps("check --only " + rule).out, testing::HasSubstr("maps/b:"));
}

TEST(Checker, ReadsOnlyTheFilesThatAnEditTouches) {
  Fixture folder{{"newt.arc", "Object newt\nmonster 1\nmove_type walk\nmaxhp 9\nend\n"},
                 {"egg.arc", "Object egg\nend\n"},
                 {"/maps/pond", kMapHeader + std::string("arch newt\nhp 5\nend\n")},
                 {"/maps/nest", kMapHeader + std::string("arch egg\nend\n")}};
  SnapshotPtr tree = *load_snapshot(folder.disk, world_and_maps());
  Checker checker;
  const auto check_after = [&](const Origin& origin, std::string_view from, std::string_view to) {
    const File& file = *tree->file(origin);
    tree = *apply_change(
        tree,
        Change().edit(file, {splice_between(file.bytes(), replace_all(file.bytes(), from, to))}));
    return checker.check(*tree, {}).size();
  };
  EXPECT_EQ(checker.check(*tree, {}).size(), 0U);
  EXPECT_EQ(check_after({0, "newt.arc"}, "maxhp 9", "maxhp 2"), 1U);
  EXPECT_EQ(checker.files_checked(), 2U);
  EXPECT_EQ(check_after({1, "pond"}, "hp 5", "hp 1"), 0U);
  EXPECT_EQ(checker.files_checked(), 1U);
  // No rule asks what a placed newt weighs.
  EXPECT_EQ(check_after({0, "newt.arc"}, "maxhp 2", "weight 7\nmaxhp 2"), 0U);
  EXPECT_EQ(checker.files_checked(), 1U);
  EXPECT_EQ(check_after({0, "egg.arc"}, "Object egg", "Object roe"), 1U);
}

// A "More" at the end makes a map irregular, so that all of it is parsed.
TEST(MapExcerpts, GiveWhatTheWholeParseGives) {
  std::mt19937 random(15);
  Fixture folder;
  with_random_maps(folder, random);
  for (const char* odd : {"x 1\nx 2", "X 1\nx 2", "x 2\nX 1", "x 99999", "x 1.5",
                          "elevation 1\nelevation 1", "y", "msg\nend\nx 1\nendmsg",
                          "arch amber\nx 1\nx 1\nend", "END\narch amber", "MSG\nend\nendmsg", ""}) {
    const std::string objects = fmt::format(
        "arch amber\nx 2\nend\narch amber\nX 1\nend\narch amber\n{0}\nend\n# note\narch "
        "amber\n{0}\nend\n",
        odd);
    folder.write(fmt::format("/maps/odd{}", random()), kMapHeader + objects);
  }
  const SnapshotPtr quick = *load_snapshot(folder.disk, world_and_maps());
  Change spoil;
  for (const FilePtr& file : quick->files()) {
    const auto end = static_cast<uint32_t>(file->bytes().size());
    if (file->format() == Format::map) spoil.replace(*file, {end, end}, "More\n");
  }
  const SnapshotPtr whole = *apply_change(quick, spoil);
  EXPECT_EQ(findings_in_full(quick, check_tree(*quick, {})),
            findings_in_full(whole, check_tree(*whole, {})));
  EXPECT_EQ(quick->reference_counts(Kind::archetype), whole->reference_counts(Kind::archetype));
  for (const std::string_view name : quick->names(Kind::archetype)) {
    const auto places = [&](const Snapshot& tree) {
      std::vector<std::pair<std::string, int>> found;
      for (const Use& use : find_uses(tree, {Kind::archetype, std::string(name)}))
        found.emplace_back(use.reference.file->path(), use.line);
      return found;
    };
    EXPECT_EQ(places(*quick), places(*whole)) << name;
  }
  const File& first = *quick->file({1, "m0"});
  EXPECT_LT(first.samples()->parsed().objects.size(), first.all_objects()->parsed().objects.size());
}

TEST(MapExcerpts, LeaveNoMapParsed) {
  std::mt19937 random(16);
  Fixture folder;
  folder.write("/maps/old", kMapHeader + std::string("arch amber\nno_pass 1\nend\n"));
  const SnapshotPtr tree = *load_snapshot(with_random_maps(folder, random).disk, world_and_maps());
  MigrationChoice choice{.target = MigrationTarget::maps};
  choice.choose_all();
  EXPECT_FALSE(plan_checked_migration(tree, choice)->change.empty());
  EXPECT_FALSE(check_tree(*tree, {}).empty());
  EXPECT_TRUE(reading_problems(*tree).empty());
  EXPECT_TRUE(rename_record(*tree, {Kind::archetype, "amber"}, "resin", false, {}));
  for (const FilePtr& file : tree->files())
    EXPECT_FALSE(file->format() == Format::map && file->is_parsed()) << file->path();
}

TEST(MapExcerpts, KeepToTheLimitOfRecords) {
  std::string map = kMapHeader;
  for (size_t i = 0; i <= kMaxRecordsInFile; ++i) map += "arch a\nend\n";
  const File file({}, Format::map, std::move(map));
  ASSERT_EQ(file.problems().size(), 1U);
  EXPECT_EQ(file.problems().front().rule, "unreadable-file");
}

TEST(MapExcerpts, LetARecipeSetAnyText) {
  Fixture tree{
      {"a.arc", "Object turf\nend\nObject newt\nend\n"},
      {"/maps/pond", kMapHeader + std::string("arch turf\nend\narch newt\nname bob\nend\n")},
      {"/up.recipe", "arcsmith recipe 1\nset name \u00D6rk where named:newt\n"}};
  EXPECT_EQ(tree.run("migrate --maps /maps --recipe /up.recipe --write").status, 0);
  EXPECT_THAT(tree.on_disk("/maps/pond"), testing::HasSubstr("arch newt\nname \u00D6rk\n"));
}

}  // namespace
}  // namespace arcsmith
