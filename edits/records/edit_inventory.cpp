#include "edits/records/edit_inventory.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/input_limits.hpp"
#include "edits/records/object_draft.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {
namespace {

Result<std::string> spell_item_name(const File& file, std::string_view archetype) {
  const Result<std::string> name = spell_value({.key = "arch"}, archetype, "");
  return name ? in_encoding_of(file, *name) : name;
}

Span item_with_comments(Record item) {
  return with_comments_above(*item.file, item.object().whole());
}

}  // namespace

Result<Change> add_item(Record holder, std::string_view archetype, std::string_view own_lines) {
  if (const Result<> closed = check_is_closed(holder); !closed) return closed.error();
  const File& file = *holder.file;
  const Result<std::string> name = spell_item_name(file, archetype);
  if (!name) return name.error();
  const Result<std::string> lines = in_encoding_of(file, own_lines);
  if (!lines) return lines.error();
  size_t depth = 1;
  for (Record at = holder; at.object().role == Role::item && at.object().owner != kNoRecord;
       at = at.with(at.object().owner)) {
    ++depth;
  }
  if (depth > kMaxInventoryDepth)
    return Error{fmt::format("inventories nest at most {} deep", kMaxInventoryDepth)};
  return Change(fmt::format("Give {} to {}", *name, holder.object_name()))
      .edit(file, {insert_lines(file.bytes(), last_place_in(file, holder.object()),
                                fmt::format("arch {}\n{}end\n", *name, *lines))});
}

Result<Change> remove_item(Record item) {
  if (const Result<> closed = check_is_closed(item); !closed) return closed.error();
  return Change(fmt::format("Remove the item {}", item.object_name()))
      .replace(*item.file, item.object().whole(), "");
}

Result<Change> move_item(Record item, size_t position) {
  const Record holder = item.with(item.object().owner);
  if (const Result<> closed = check_is_closed(holder); !closed) return closed.error();
  const std::vector<int>& items = holder.object().items;
  std::vector<int> order = items;
  std::erase(order, item.index);
  order.insert(order.begin() + static_cast<ptrdiff_t>(std::min(position, order.size())),
               item.index);
  Change change(fmt::format("Move the item {}", item.object_name()));
  for (size_t place = 0; place < items.size(); ++place) {
    if (order[place] == items[place]) continue;
    const Record arriving = item.with(order[place]);
    if (const Result<> closed = check_is_closed(arriving); !closed) return closed.error();
    change.replace(*item.file, item_with_comments(item.with(items[place])),
                   std::string(item.file->text(item_with_comments(arriving))));
  }
  return change;
}

Result<Change> set_item_archetype(Record item, std::string_view archetype) {
  const Result<std::string> name = spell_item_name(*item.file, archetype);
  if (!name) return name.error();
  return Change(fmt::format("Replace the item {} by {}", item.object_name(), *name))
      .replace(*item.file, item.object().name, *name);
}

}  // namespace arcsmith
