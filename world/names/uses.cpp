#include "world/names/uses.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "formats/script/python.hpp"
#include "world/names/unread_text.hpp"
#include "world/names/use_finder.hpp"

namespace arcsmith {

Record definition_of(const Snapshot& tree, const Named& named) {
  return named.only ? named.only : tree.find(named.kind, named.name);
}

Certainty certainty_of(const Use& use) {
  const Reference::Match match = use.reference.match;
  if (match >= Reference::Match::possible) return Certainty::computed;
  return match == Reference::Match::loose || match >= Reference::Match::shown ? Certainty::loose
                                                                              : Certainty::exact;
}

void visit_uses(const Snapshot& tree, const Named& named,
                const std::function<void(const std::vector<Use>&)>& visit) {
  UseFinder finder(tree, named);
  for (const FilePtr& file : tree.files()) {
    if (const std::vector<Use> uses = finder.uses_in(*file, Alike::each); !uses.empty())
      visit(uses);
  }
}

std::vector<Use> find_uses(const Snapshot& tree, const Named& named) {
  constexpr size_t kMostUnfolded = 20'000;
  std::vector<Use> uses;
  UseFinder finder(tree, named);
  for (const FilePtr& file : tree.files()) {
    std::ranges::move(
        finder.uses_in(*file, uses.size() < kMostUnfolded ? Alike::each : Alike::folded),
        std::back_inserter(uses));
  }
  return uses;
}

std::vector<Use> find_computed_calls(const Snapshot& tree, Kind kind) {
  std::vector<Use> calls;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::script) continue;
    for (const NamingCall& call : read_python(file->bytes()).calls) {
      if (call.kind == kind && call.is_computed && !call.argument.empty())
        calls.push_back(
            use_in_script(*file, kind, call.argument, call.function, Reference::Match::computed));
    }
  }
  return calls;
}

UsesInMap sum_up_uses(std::span<const Use> uses) {
  UsesInMap sum{uses.front().reference.file, uses.front().line};
  std::set<std::array<int16_t, 2>> tiles;
  std::set<std::string_view> names{""};
  for (const Use& use : uses) {
    sum.count += use.count;
    if (use.tile && tiles.insert(*use.tile).second) sum.tiles.push_back(*use.tile);
    if (names.insert(use.custom_name).second) sum.custom_names.push_back(use.custom_name);
  }
  return sum;
}

std::vector<CommentLine> find_comments(const Snapshot& tree, std::string_view name) {
  std::vector<CommentLine> comments;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image || file->format() == Format::dialog || name.empty())
      continue;
    if (file->is_deferred() && File::assembled(file)->bytes().find('#') == std::string::npos)
      continue;
    const std::string_view bytes = file->bytes();
    // Comments are far rarer than most names.
    for (size_t at = bytes.find('#'); at != std::string_view::npos; at = bytes.find('#', at)) {
      const TextLine line = line_at(bytes, static_cast<uint32_t>(at));
      at = line.whole.end;
      if (trim_left(line.text).starts_with('#') &&
          find_whole_word(line.text, name) != std::string_view::npos)
        comments.push_back({file.get(), file->line_number(line.whole), trim(line.text)});
    }
  }
  return comments;
}

bool has_maps(const Snapshot& tree) {
  return std::ranges::any_of(tree.layers(), &Layer::holds_maps);
}

}  // namespace arcsmith
