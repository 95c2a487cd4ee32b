#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The text of one archetype that is in no file yet, edited line by line. Its line ends are LF.
class ObjectDraft {
 public:
  // With no line but its name.
  explicit ObjectDraft(std::string_view name);
  // A copy of a head or part under another name, without its parts.
  ObjectDraft(Record model, std::string_view name);

  bool has(std::string_view key) const;
  ObjectDraft& put(std::string_view key, std::string_view value);
  // 0 needs no line.
  ObjectDraft& put_number(std::string_view key, int64_t value);
  ObjectDraft& remove(std::string_view key);
  ObjectDraft& remove_inline_animation();

  // Valid until the next edit.
  Record record() const { return {file_.get(), 0}; }
  const std::string& text() const { return file_->bytes(); }

 private:
  void adopt(std::string text);
  ObjectDraft& splice(Splices splices);

  FilePtr file_;
};

// The "More" lines among the whole lines of `span`, but for those in a text of the object.
std::vector<Span> more_lines_in(const File& file, const Object& object, Span span);

// Refuses a head or part whose end is not clear.
Result<> check_is_closed(Record object);

}  // namespace arcsmith
