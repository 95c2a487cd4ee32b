#include "workspace/record_extent.hpp"

namespace arcsmith {

Span extent_of(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().whole;
  if (kind == Kind::animation) return record.animation().whole;
  if (kind == Kind::face) return record.face().whole;
  if (kind != Kind::archetype && kind != Kind::artifact) return {};
  const Object& object = record.object();
  const Object& last = object.parts.empty() ? object : record.with(object.parts.back()).object();
  return {object.header.empty() ? object.opening.begin : object.header.front().whole.begin,
          last.closing.end};
}

}  // namespace arcsmith
