#include "search/edited_values.hpp"

#include <algorithm>

#include "workspace/record_extent.hpp"

namespace arcsmith {
namespace {

// Then each row keeps its place, and no other definition comes to win.
bool defines_the_same(const FileDelta& delta) {
  if (!delta.before || !delta.after) return false;
  const auto role_of = [](const FilePtr& file, const Definition& each) {
    return each.kind == Kind::archetype ? file->parsed().objects[each.record].role : Role::head;
  };
  return std::ranges::equal(delta.before->definitions(), delta.after->definitions(),
                            [&](const Definition& was, const Definition& is) {
                              return was.kind == is.kind && was.name == is.name &&
                                     was.record == is.record &&
                                     role_of(delta.before, was) == role_of(delta.after, is);
                            });
}

}  // namespace

bool can_reach_other_files(const FileDelta& delta) {
  const auto defines_only_for_itself = [](const FilePtr& file) {
    return !file || file->format() == Format::treasures ||
           (file->format() == Format::map && file->definitions().empty()) ||
           (file->format() == Format::archetypes && file->parsed().animations.empty());
  };
  return !defines_only_for_itself(delta.before) || !defines_only_for_itself(delta.after);
}

bool ReplacedArchetype::differs() const {
  const auto text_of = [](Record record) {
    return record.file->text(extent_of(Kind::archetype, record));
  };
  return text_of(was.record) != text_of(is.record);
}

std::optional<std::vector<ReplacedArchetype>> archetypes_after_values(const Snapshot& before,
                                                                      const Snapshot& after) {
  const std::optional<std::vector<size_t>> places = replaced_places(before.files(), after.files());
  if (!places) return std::nullopt;
  std::vector<ReplacedArchetype> archetypes;
  for (const size_t place : *places) {
    const FileDelta delta{before.files()[place], after.files()[place]};
    if (!defines_the_same(delta) || can_reach_other_files(delta)) return std::nullopt;
    auto was = delta.before->definitions().begin();
    for (const Definition& is : delta.after->definitions()) {
      if (is.kind == Kind::archetype) {
        archetypes.push_back({{was->name, {delta.before.get(), was->record}},
                              {is.name, {delta.after.get(), is.record}}});
      }
      ++was;
    }
  }
  return archetypes;
}

}  // namespace arcsmith
