#pragma once

#include "base/splice.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// An object as it would be after some splices, which must apply. The rest of the content stays as
// it is. Of a map only the header and the object itself are read again.
class ObjectTrial {
 public:
  ObjectTrial(Record object, Splices splices);

  Record record() const { return after_; }
  // A text can hold lines that would end the object, or start another.
  bool keeps_structure() const;

 private:
  FilePtr before_;
  FilePtr file_;
  Record after_;
};

}  // namespace arcsmith
