#pragma once

#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

inline std::vector<Span> spans_found_in(const Parsed& parsed) {
  std::vector<Span> spans;
  const auto add_lines = [&](const std::vector<Line>& lines) {
    for (const Line& line : lines) spans.insert(spans.end(), {line.whole, line.key, line.value});
  };
  for (const Object& object : parsed.objects) {
    spans.insert(spans.end(), {object.name, object.opening, object.closing, object.whole()});
    add_lines(object.lines);
    add_lines(object.header);
  }
  for (const Animation& animation : parsed.animations) {
    spans.insert(spans.end(), {animation.name, animation.whole});
    spans.insert(spans.end(), animation.frames.begin(), animation.frames.end());
  }
  for (const FaceBlock& face : parsed.faces) add_lines(face.lines);
  for (const TreasureList& list : parsed.lists) spans.insert(spans.end(), {list.name, list.whole});
  for (const TreasureEntry& entry : parsed.entries) {
    spans.insert(spans.end(), {entry.opening, entry.body});
    add_lines(entry.lines);
  }
  for (const Block& block : parsed.blocks) {
    spans.insert(spans.end(), {block.keyword, block.name, block.closing, block.whole()});
    add_lines(block.lines);
  }
  for (const Material& material : parsed.materials) spans.push_back(material.name);
  for (const SyntaxProblem& problem : parsed.problems) spans.push_back(problem.span);
  return spans;
}

}  // namespace arcsmith
