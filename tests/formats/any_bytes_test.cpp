#include <gtest/gtest.h>

#include "formats/splices/arc_edit.hpp"
#include "formats/splices/trs_edit.hpp"
#include "tests/formats/parsed_spans.hpp"
#include "tests/support/parsing.hpp"
#include "tests/support/random_content.hpp"

// Parsing never fails, and whatever was parsed can be edited.
namespace arcsmith {
namespace {

TEST(AnyBytes, ParseIntoSpansInsideThem) {
  RandomContent random(3);
  for (int round = 0; round < 500; ++round) {
    const std::string bytes = random.jumble(40);
    for (const Format format :
         {Format::archetypes, Format::artifacts, Format::map, Format::treasures, Format::faces,
          Format::materials, Format::face_sets}) {
      const FilePtr file = parse_as(format, bytes);
      ASSERT_EQ(file->bytes(), bytes);
      for (const Span span : spans_found_in(file->parsed())) {
        ASSERT_TRUE(span.begin <= span.end && span.end <= bytes.size())
            << testing::PrintToString(bytes);
      }
    }
  }
}

TEST(AnyBytes, SettingAKeyOfAClosedObjectReadsBackAndSparesTheRest) {
  RandomContent random(4);
  for (int round = 0; round < 1000; ++round) {
    const FilePtr file = parse_as(Format::archetypes, "Object a\n" + random.jumble(10) + "\nend\n");
    if (syntax_problems_of(*file).find("unclosed") != std::string::npos) continue;
    const std::string key = random.one_of({"hp", "name", "body_arm", "move_type", "mine"});
    SCOPED_TRACE(key + " in " + testing::PrintToString(file->bytes()));
    const Object& object = file->parsed().objects[0];
    const FilePtr edited =
        parse_as(Format::archetypes, spliced(*file, put_line(*file, object, key, "7")));

    ASSERT_EQ(edited->parsed().objects.size(), file->parsed().objects.size());
    const Line* line = find_line(*edited, edited->parsed().objects[0], key);
    ASSERT_NE(line, nullptr);
    ASSERT_EQ(read_integer(edited->text(line->value)), 7);
    const Line* old_line = find_line(*file, object, key);
    ASSERT_EQ(spliced(*edited, {{line->whole, ""}}),
              old_line == nullptr ? file->bytes() : spliced(*file, {{old_line->whole, ""}}));
  }
}

TEST(AnyBytes, EditsOfAListNeverOverlapOrLeaveTheFile) {
  RandomContent random(5);
  for (int round = 0; round < 300; ++round) {
    const FilePtr file = parse_as(Format::treasures, "treasure t\n" + random.jumble(30));
    const int entry = static_cast<int>(random.below(file->parsed().entries.size()));
    const int chain = file->parsed().entries[entry].chain;
    for (const Splices& edit :
         {put_entry_line(*file, entry, "chance", "7"), retarget_entry(*file, entry, {"list", "x"}),
          insert_entry(*file, chain, 1, {"arch", "x"}),
          insert_branch(*file, entry, Branch::no, EntryTarget{"arch", "x"}),
          remove_entries(*file, run_of_entry(*file, entry)), move_entry(*file, entry, 0)}) {
      ASSERT_TRUE(apply_splices(file->bytes(), edit)) << testing::PrintToString(file->bytes());
    }
  }
}

TEST(AnyEdits, KeepAListWellFormed) {
  RandomContent random(6);
  FilePtr file = parse_as(Format::treasures, "treasure t\n\tarch a\nend\n");
  for (int round = 0; round < 400; ++round) {
    const int index = static_cast<int>(random.below(file->parsed().entries.size()));
    const TreasureEntry& entry = file->parsed().entries[index];
    const size_t position = random.below(file->parsed().chains[entry.chain].entries.size() + 1);
    const std::vector<Splices> edits{
        insert_entry(*file, entry.chain, position, {"arch", "b"}),
        entry.yes == kNoRecord ? insert_branch(*file, index, Branch::yes, EntryTarget{"arch", "y"})
                               : Splices(),
        entry.no == kNoRecord ? insert_branch(*file, index, Branch::no, EntryTarget{"arch", "n"})
                              : Splices(),
        put_entry_line(*file, index, "chance", "5"),
        move_entry(*file, index, position),
        remove_entries(*file, run_of_entry(*file, index))};
    file = parse_as(Format::treasures, spliced(*file, edits[random.below(edits.size())]));

    ASSERT_EQ(syntax_problems_of(*file), "") << file->bytes();
    for (const TreasureEntry& each : file->parsed().entries) {
      ASSERT_EQ(keys_and_values(*file, each.lines).rfind("arch="), 0U) << file->bytes();
    }
  }
}

}  // namespace
}  // namespace arcsmith
