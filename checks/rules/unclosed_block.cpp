#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// The closing words that are missing, and where they belong.
struct Closing {
  uint32_t offset = 0;
  std::string_view word;
  int count = 0;
};

// Without its "mina" the block has swallowed the fields after it. A frame is a single word.
uint32_t end_of_frames(const File& file, Span body) {
  LineReader reader(file.text(body));
  uint32_t end = body.begin;
  while (const auto line = reader.next_significant()) {
    if (words_of(line->text).size() > 1 && !line->text.starts_with("facings")) break;
    end = body.begin + line->whole.end;
  }
  return end;
}

Closing closing_in_objects(const File& file, uint32_t opening) {
  const std::vector<Object>& objects = file.parsed().objects;
  for (const Object& object : objects) {
    if (object.opening.contains(opening)) {
      const auto open = std::ranges::count(objects, object.closing, &Object::closing);
      return {object.closing.begin, "end", object.closing.empty() ? static_cast<int>(open) : 0};
    }
    for (const Line& line : object.lines) {
      if (line.whole.begin == opening) return {end_of_frames(file, line.value), "mina", 1};
    }
  }
  return {};
}

Closing closing_in_lists(const Parsed& parsed, uint32_t opening) {
  for (const TreasureList& list : parsed.lists) {
    const Span closing = parsed.chains[list.chain].closing;
    if (!list.whole.contains(opening) || !closing.empty()) continue;
    const auto open = std::ranges::count(parsed.chains, closing, &TreasureChain::closing);
    return {closing.begin, "end", static_cast<int>(open)};
  }
  return {};
}

Closing closing_in_faces(const File& file, uint32_t opening) {
  const Parsed& parsed = file.parsed();
  const uint32_t line_end = line_at(file.bytes(), opening).whole.end;
  for (const Animation& animation : parsed.animations) {
    if (animation.whole.begin == opening) return {animation.whole.end, "mina", 1};
  }
  for (const FaceBlock& face : parsed.faces) {
    if (face.whole.begin != opening) continue;
    return {face.lines.empty() ? line_end : face.lines.back().whole.end, "end", 1};
  }
  return {};
}

Closing missing_closing(const File& file, uint32_t opening) {
  if (file.format() == Format::treasures) return closing_in_lists(file.parsed(), opening);
  if (file.format() == Format::faces) return closing_in_faces(file, opening);
  return closing_in_objects(file, opening);
}

void complete_unclosed_block(Finding& finding) {
  const Closing closing = missing_closing(finding.file(), finding.span().begin);
  if (closing.count == 0) return;
  const Splice line =
      insert_lines(finding.file().bytes(), closing.offset, fmt::format("{}\n", closing.word));
  Splices splices(closing.count, line);
  // A block with an animation inside it has its "end", but too late.
  for (const FaceBlock& face : finding.file().parsed().faces) {
    if (face.whole.begin != finding.span().begin || face.whole == finding.span()) continue;
    splices.push_back({line_at(finding.file().bytes(), face.whole.end - 1).whole, ""});
  }
  finding.unsafe_fix(fmt::format("Insert '{}'", closing.word), std::move(splices));
}

}  // namespace

Rule unclosed_block_rule() {
  return {.name = "unclosed-block",
          .severity = Severity::error,
          .fires_when =
              "An object, list, branch or `face` block has no `end`, or an animation no `mina`, "
              "before the next definition or the end of the file. An animation inside a `face` "
              "block that does get its `end` is a warning.",
          .in_game =
              "The definition is lost or swallows the next one. An unclosed list stops the server.",
          .in_map = "The object is lost, and so are those after it, which become its inventory.",
          .fix = "Inserts the closing word (a guess).",
          .complete = complete_unclosed_block};
}

}  // namespace arcsmith
