#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.hpp"
#include "formats/syntax/schema.hpp"

// What a parse finds in one file. Records refer to each other by their index in Parsed.
namespace arcsmith {

inline constexpr int kNoRecord = -1;

// The kind of records that a file holds.
enum class Format : uint8_t {
  archetypes,
  artifacts,
  map,
  treasures,
  faces,
  materials,
  face_sets,
  image,
  // The side files, which hold no objects.
  plain,  // None, though it may refer to some.
  formulae,
  messages,
  races,
  quests,
  regions,
  citylife,
  bells,
  emergency,
  dialog,
  script,
  animator,
};

constexpr bool is_side_file(Format format) { return format >= Format::plain; }

// One key and its value. For msg, lore and an inline animation it is the whole block.
struct Line {
  Span whole;
  Span key;
  Span value;                    // What the server reads, which bad white space can make empty.
  const Field* field = nullptr;  // In an object: the built-in field that it sets. Null for a pair.
};

enum class Role : uint8_t { head, part, item, artifact, map_object };

// From "Object NAME" or "arch NAME" to "end".
struct Object {
  Role role = Role::head;
  Span name;
  Span opening;  // The line with the name.
  Span closing;  // The "end" line. If that is missing: empty, where it belongs.
  std::vector<Line> lines;
  std::vector<Line> header;  // An artifact's Allowed, chance and difficulty.
  int owner = kNoRecord;     // The head of a part, the holder of an item.
  std::vector<int> parts;
  std::vector<int> items;
  int inline_animation = kNoRecord;

  Span whole() const { return {opening.begin, closing.end}; }
};

struct Animation {
  Span name;
  Span whole;
  int facings = 1;
  std::vector<Span> frames;
};

// A "face" block, or a "smoothface" line of its own.
struct FaceBlock {
  Span name;
  Span whole;
  std::vector<Line> lines;

  bool is_smoothface_line() const { return lines.size() == 1 && lines.front().whole == whole; }
};

struct TreasureEntry {
  Span opening;  // The header, "more", "yes" or "no" line before it.
  Span body;     // From there to the "more" or "end" after it, comments and branches included.
  std::vector<Line> lines;
  int chain = kNoRecord;
  int yes = kNoRecord;  // Chains.
  int no = kNoRecord;
};

// Entries joined by "more": the top of a list, or a branch.
struct TreasureChain {
  std::vector<int> entries;  // Never empty.
  Span closing;              // The "end" line. If that is missing: empty, where it belongs.
  int owner = kNoRecord;     // The entry of which it is a branch.
};

struct TreasureList {
  Span name;
  Span keyword;
  Span whole;
  bool picks_one = false;
  int chain = kNoRecord;
};

// Lines of a side file that belong together: a quest or its step, a region, a formula, a book's
// text, a race, the people of a map, the bells of a region.
struct Block {
  Span keyword;  // The first word of its opening line.
  Span name;     // The rest of that line, trimmed.
  Span opening;
  Span closing;  // If there is no closing line: empty, after its last line.
  std::vector<Line> lines;
  int owner = kNoRecord;  // The quest of a step.
  std::vector<int> children;

  Span whole() const { return {opening.begin, closing.end}; }
};

struct Material {
  Span name;
  int64_t bits = 0;
};

struct FaceSet {
  std::string_view name;
  std::string_view fallback;  // Empty for none.
  std::string_view number;    // Only in the 2005 form.
};

// A name that a file defines, and the index of the record that does.
struct Definition {
  std::string_view name;
  uint32_t hash = 0;
  int record = 0;
  Kind kind = Kind::archetype;
  uint8_t type = 0;  // Of an archetype or artifact.
};

enum class Severity : uint8_t { error, warning, hint };

struct SyntaxProblem {
  std::string_view rule;
  Severity severity = Severity::error;
  Span span;
  std::string message;
};

struct Parsed {
  std::vector<Object> objects;  // In the order they open.
  std::vector<Animation> animations;
  std::vector<FaceBlock> faces;
  std::vector<TreasureList> lists;
  std::vector<TreasureChain> chains;
  std::vector<TreasureEntry> entries;
  std::vector<Material> materials;
  std::vector<FaceSet> face_sets;
  std::vector<Block> blocks;            // In the order they open.
  std::vector<SyntaxProblem> problems;  // In file order, once the parse is done.

  [[gnu::noinline]] void report(std::string_view rule, Span span, std::string message,
                                Severity severity = Severity::error) {
    problems.push_back({rule, severity, span, std::move(message)});
  }
};

// The index of the element that was added last.
template <typename Record>
int last_index(const std::vector<Record>& records) {
  return static_cast<int>(records.size()) - 1;
}

}  // namespace arcsmith
