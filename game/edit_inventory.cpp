#include "edit_inventory.hpp"

#include <fmt/core.h>

#include "arc_edit.hpp"
#include "field_value.hpp"
#include "input_limits.hpp"

namespace arcsmith {
namespace {

Result<> check_well_closed(Record object) {
  if (!object.object().closing.empty() && unclosed_block_of(object.object()) == nullptr) return {};
  return Error{fmt::format("{}:{}: it is not clear where '{}' ends; add its closing line first",
                           object.file->path(), object.file->line_number(object.object().opening),
                           object.object_name())};
}

Result<std::string> spell_item_name(const File& file, std::string_view archetype) {
  const Result<std::string> name = spell_value({.key = "arch"}, archetype, "");
  return name ? in_encoding_of(file, *name) : name;
}

}  // namespace

Result<Change> add_item(Record holder, std::string_view archetype) {
  if (const Result<> closed = check_well_closed(holder); !closed) return closed.error();
  const File& file = *holder.file;
  const Result<std::string> name = spell_item_name(file, archetype);
  if (!name) return name.error();
  size_t depth = 1;
  for (Record at = holder; at.object().role == Role::item && at.object().owner != kNoRecord;
       at = at.with(at.object().owner)) {
    ++depth;
  }
  if (depth > kMaxInventoryDepth)
    return Error{fmt::format("inventories nest at most {} deep", kMaxInventoryDepth)};
  return Change(fmt::format("Give {} to {}", *name, holder.object_name()))
      .edit(file, {insert_lines(file.bytes(), last_place_in(file, holder.object()),
                                fmt::format("arch {}\nend\n", *name))});
}

Result<Change> remove_item(Record item) {
  if (const Result<> closed = check_well_closed(item); !closed) return closed.error();
  return Change(fmt::format("Remove the item {}", item.object_name()))
      .replace(*item.file, item.object().whole(), "");
}

Result<Change> set_item_archetype(Record item, std::string_view archetype) {
  const Result<std::string> name = spell_item_name(*item.file, archetype);
  if (!name) return name.error();
  return Change(fmt::format("Replace the item {} by {}", item.object_name(), *name))
      .replace(*item.file, item.object().name, *name);
}

}  // namespace arcsmith
