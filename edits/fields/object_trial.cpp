#include "edits/fields/object_trial.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "world/objects/archetypes.hpp"

namespace arcsmith {

ObjectTrial::ObjectTrial(Record object, Splices splices)
    : before_(object.file->shared_from_this()) {
  const File& file = *object.file;
  const auto file_of = [&](std::string bytes) {
    return std::make_shared<const File>(file.origin(), file.format(), std::move(bytes));
  };
  if (file.format() == Format::map) {
    const Record outermost = outermost_object(object);
    const std::vector<Line>& lines = outermost.object().lines;
    Span own = outermost.object().whole();
    if (!lines.empty()) own.begin = std::min(own.begin, lines.front().whole.begin);
    const Span header{0, file.map_header().objects.begin};
    before_ = file_of(std::string(file.text(header)).append(file.text(own)))->all_objects();
    const uint32_t gap = own.begin - header.end;
    for (Splice& each : splices) each.span = {each.span.begin - gap, each.span.end - gap};
    object.index -= outermost.index;
  }
  file_ = file_of(*apply_splices(before_->bytes(), std::move(splices)));
  after_ = {file_.get(), object.index};
}

bool ObjectTrial::keeps_structure() const {
  const auto errors = [](const File& file) {
    return std::ranges::count(file.parsed().problems, Severity::error, &SyntaxProblem::severity);
  };
  return file_->parsed().objects.size() == before_->parsed().objects.size() &&
         errors(*file_) <= errors(*before_);
}

}  // namespace arcsmith
