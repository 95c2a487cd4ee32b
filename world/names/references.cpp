#include "world/names/references.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/names/targets.hpp"
#include "world/names/typed_references.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

using ReferenceTest = std::function<bool(const Reference&)>;

References wanted_references(const Snapshot& tree, const File& excerpt,
                             const ReferenceTest& wanted) {
  References found = settled_references(tree, excerpt);
  if (wanted) std::erase_if(found, [&](const Reference& each) { return !wanted(each); });
  std::ranges::stable_sort(found, {}, [](const Reference& each) { return each.span.begin; });
  return found;
}

}  // namespace

References settled_references(const Snapshot& tree, const File& excerpt) {
  References found = excerpt.references();
  std::erase_if(found, [&](const Reference& each) {
    return each.only_on_exits && !is_exit_type(Glance(tree, {&excerpt, each.object}).type());
  });
  for (int index = 0; index <= last_index(excerpt.parsed().objects); ++index)
    add_typed_references(tree, {&excerpt, index}, found);
  return found;
}

ReferencesInExcerpt references_with_objects(const Snapshot& tree, const File& file,
                                            const ReferenceTest& wanted, Alike alike,
                                            std::span<const std::string_view> words) {
  if (file.is_parsed()) return {file.shared_from_this(), wanted_references(tree, file, wanted)};
  ReferencesInExcerpt found{words.empty() ? file.samples() : file.samples_with(words)};
  found.references = wanted_references(tree, *found.excerpt, wanted);
  const auto stands_for_many = [&](const Reference& each) {
    return each.object != kNoRecord &&
           found.excerpt->count_of(found.excerpt->parsed().objects[each.object]) > 1;
  };
  if (alike == Alike::folded || std::ranges::none_of(found.references, stands_for_many))
    return found;
  std::vector<uint32_t> offsets;
  for (const Reference& each : found.references) offsets.push_back(each.span.begin);
  found.excerpt = file.objects_like(offsets);
  found.references = wanted_references(tree, *found.excerpt, wanted);
  return found;
}

References references_in(const Snapshot& tree, const File& file, const ReferenceTest& wanted) {
  auto [excerpt, found] = references_with_objects(tree, file, wanted, Alike::each);
  if (excerpt.get() != &file.whole()) {
    for (Reference& each : found) forget_excerpt(each);
  }
  return std::move(found);
}

void forget_excerpt(Reference& reference) {
  reference.object = kNoRecord;
  reference.holder_kind.reset();
}

Record holder_of(const Reference& reference) {
  return reference.holder_kind ? Record{reference.file, reference.holder} : Record();
}

std::string holder_in_words(const Reference& reference) {
  return std::string(reference.holder_kind ? kind_name(*reference.holder_kind)
                                           : reference.holder_noun)
      .append(" ")
      .append(reference.holder_name);
}

std::string_view line_of(const Reference& reference) {
  std::string_view line = line_at(reference.file->bytes(), reference.span.begin).text;
  // UTF-16 cannot be shown, and a file whose lines end in a lone CR would be shown whole.
  if (line.find('\0') != std::string_view::npos) return {};
  const size_t place = reference.span.begin - reference.file->span_of(line).begin;
  line = line.substr(0, line.find('\r', place));
  return trim(line.substr(line.rfind('\r') + 1));
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  const std::string_view core = trim(pattern, "*");
  if (!pattern.starts_with('*')) return name.starts_with(core);
  return pattern.ends_with('*') ? name.find(core) != std::string_view::npos : name.ends_with(core);
}

Span span_of_name(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().name;
  if (kind == Kind::animation) return record.animation().name;
  if (kind == Kind::face) return record.face().name;
  if (kind == Kind::material) return record.material().name;
  if (is_block_kind(kind)) return record.block().name;
  return kind == Kind::image || is_file_kind(kind) ? Span() : record.object().name;
}

std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset) {
  if (file.format() == Format::image || offset > file.bytes().size()) return std::nullopt;
  const auto holds = [&](Span span) { return span.begin <= offset && offset <= span.end; };
  file.parsed();  // Unlike an excerpt, it has every place.
  for (const Reference& each :
       references_in(tree, file, [&](const Reference& one) { return holds(one.span); })) {
    if (each.kind == Kind::step) return NameAt{Kind::quest, std::string(each.quest), each.span};
    if (each.match < Reference::Match::shown && each.kind != Kind::group)
      return NameAt{each.kind, name_of_target(each), each.span};
  }
  for (const Definition& each : file.definitions()) {
    const Span span = span_of_name(each.kind, {&file, each.record});
    if (!span.empty() && holds(span) && each.kind != Kind::material && each.kind != Kind::formula)
      return NameAt{each.kind, std::string(each.name), span, true};
  }
  return std::nullopt;
}

}  // namespace arcsmith
