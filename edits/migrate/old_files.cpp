#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"

namespace arcsmith {
namespace {

// The old name was read before every other list file; the new one takes its turn among them.
void note_lists_that_would_win(ConversionRun& run, const File& file, const Origin& renamed) {
  for (const TreasureList& list : file.parsed().lists) {
    const Record winner = run.tree().find(Kind::list, file.text(list.name));
    if (winner.file == &file || !loads_before(winner.file->origin(), renamed)) continue;
    run.leave_to_person(*winner.file, winner.list().name,
                        fmt::format("this list replaced the one in 'treasures', but '{}' is read "
                                    "after it; delete one of the two",
                                    renamed.path));
  }
}

}  // namespace

Splices convert_face_set_numbers(const File& file) {
  const LineReader reader(file.bytes());
  Splices splices;
  for (const FaceSet& set : file.parsed().face_sets) {
    if (set.number.empty()) continue;
    const Span number = reader.span_of(set.number);
    const std::string_view fallback = split(line_at(file.bytes(), number.begin).text, ':')[3];
    splices.push_back({{number.begin, number.end + 1}, ""});
    splices.push_back({reader.span_of(fallback), std::string(set.fallback)});
  }
  return splices;
}

void convert_image_info(ConversionRun& run) {
  for (const File* file : run.files()) run.convert(*file, convert_face_set_numbers(*file));
}

void convert_blank_lines_in_lists(ConversionRun& run) {
  for (const File* file : run.files()) {
    if (file->format() != Format::treasures) continue;
    Splices splices;
    for (const SyntaxProblem& problem : file->problems()) {
      if (problem.rule == "stray-line" && trim(file->text(problem.span)).empty())
        splices.push_back({problem.span, ""});
    }
    run.convert(*file, std::move(splices));
  }
}

void convert_treasures_file(ConversionRun& run) {
  for (const File* file : run.files()) {
    if (file->path() != "treasures") continue;
    const Origin renamed{file->layer(), "treasures.trs"};
    note_lists_that_would_win(run, *file, renamed);
    run.rename(*file, renamed.path);
  }
}

}  // namespace arcsmith
