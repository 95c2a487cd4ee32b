#include "edits/maps/tile_draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "edits/records/record_text.hpp"

namespace arcsmith {
namespace {

// These say something of the tile rather than of its floor, so the next floor takes them over.
constexpr std::array<std::string_view, 4> kKeysOfTile = {"unique", "no_magic", "damned",
                                                         "elevation"};

void take_over_tile_lines(Record old_floor, std::string& text) {
  const File& file = *old_floor.file;
  for (const Line& line : old_floor.object().lines) {
    const std::string_view key = file.text(line.key);
    if (std::ranges::count(kKeysOfTile, key) > 0 &&
        text.find(fmt::format("\n{} ", key)) == std::string::npos)
      text.insert(line_at(text, static_cast<uint32_t>(text.size() - 1)).whole.begin,
                  as_lf_lines(file.text(line.whole)));
  }
}

}  // namespace

bool is_plain_copy(Record object) {
  return object.object().items.empty() &&
         std::ranges::all_of(object.object().lines, [&](const Line& line) {
           return is_place_key(object.file->text(line.key));
         });
}

void TileDraft::move(const WrittenObject& object, MapTile to) {
  const Span whole = with_comments_above(map_.file(), object.span());
  const std::string_view comments = map_.file().text({whole.begin, object.span().begin});
  leaving_.insert(&object);
  removals_.push_back({whole, ""});
  newcomers_.push_back({to, replace_all(comments, "\r\n", "\n") + object.text_at(to),
                        is_ground(tree_, object.head)});
}

bool TileDraft::add(const WrittenObject& model, MapTile to) {
  Newcomer newcomer{to, model.text_at(to), is_ground(tree_, model.head)};
  const auto is_its_like = [&](const WrittenObject* there) {
    if (there == nullptr || there->head.object_name() != model.head.object_name()) return false;
    return (newcomer.is_ground && is_plain_copy(model.head)) || there->text_at(to) == newcomer.text;
  };
  if (newcomer.is_ground ? is_its_like(top_ground(to))
                         : std::ranges::any_of(map_.at(to), is_its_like))
    return false;
  newcomers_.push_back(std::move(newcomer));
  return true;
}

const WrittenObject* TileDraft::top_ground(MapTile tile) const {
  const auto stack = map_.at(tile);
  const auto found = std::find_if(stack.rbegin(), stack.rend(), [&](const WrittenObject* each) {
    return !leaving_.contains(each) && is_ground(tree_, each->head);
  });
  return found == stack.rend() ? nullptr : *found;
}

void TileDraft::insert(uint32_t offset, std::span<const Newcomer> newcomers) {
  if (newcomers.empty()) return;
  if (insertions_.empty() || insertions_.back().span.begin != offset)
    insertions_.push_back({{offset, offset}, ""});
  for (const Newcomer& each : newcomers) insertions_.back().bytes += each.text;
}

// All up to the last floor among them take the place of the tile's floor, and the rest go on top.
void TileDraft::settle(std::span<Newcomer> newcomers) {
  const MapTile tile = newcomers.front().tile;
  if (laying_ == Laying::on_floor) {
    const WrittenObject* floor = top_ground(tile);
    return insert(floor != nullptr ? floor->span().end : map_.bottom_of(tile), newcomers);
  }
  const auto floors = static_cast<size_t>(
      newcomers.rend() - std::find_if(newcomers.rbegin(), newcomers.rend(),
                                      [](const Newcomer& each) { return each.is_ground; }));
  if (const WrittenObject* old_floor = floors > 0 ? top_ground(tile) : nullptr) {
    take_over_tile_lines(old_floor->head, newcomers[floors - 1].text);
    removals_.push_back({old_floor->span(), ""});
    insert(old_floor->span().begin, newcomers.first(floors));
  } else {
    insert(map_.bottom_of(tile), newcomers.first(floors));
  }
  insert(map_.top_of(tile), newcomers.subspan(floors));
}

Result<Change> TileDraft::change(std::string label) && {
  const File& file = map_.file();
  if (const Result<> whole = check_map_is_whole(file); !whole) return whole.error();
  std::ranges::stable_sort(newcomers_, [&](const Newcomer& one, const Newcomer& other) {
    return map_.comes_before(one.tile, other.tile);
  });
  for (auto first = newcomers_.begin(); first != newcomers_.end();) {
    const auto last = std::find_if(first, newcomers_.end(),
                                   [&](const Newcomer& each) { return each.tile != first->tile; });
    settle({first, last});
    first = last;
  }
  if (file.parsed().objects.size() + newcomers_.size() > kMaxRecordsInFile + removals_.size())
    return Error{fmt::format("a map holds at most {} objects", kMaxRecordsInFile)};
  for (Splice& each : insertions_) each = insert_lines(file.bytes(), each.span.begin, each.bytes);
  return Change(std::move(label))
      .edit(file, std::move(insertions_))
      .edit(file, std::move(removals_));
}

Result<FilePtr> loose_objects(std::string_view text) {
  constexpr std::string_view kHeader = "arch map\nend\n";
  const bool has_header = looks_like_map(text).value_or(false);
  const FilePtr file = std::make_shared<const File>(
      Origin(), Format::map, std::string(has_header ? "" : kHeader) + as_lf_lines(text));
  const bool is_sound = std::ranges::none_of(file->problems(), [](const SyntaxProblem& each) {
    return each.rule.starts_with("unclosed-") || each.rule == "unreadable-file";
  });
  if (is_sound && !file->parsed().objects.empty()) return file;
  return Error{"that text is not objects of a map, each from 'arch NAME' to 'end'"};
}

}  // namespace arcsmith
