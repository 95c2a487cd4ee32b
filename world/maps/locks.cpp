#include "world/maps/locks.hpp"

#include "world/objects/object_roles.hpp"

namespace arcsmith {

LockPart lock_part_of(const Snapshot& tree, Record object) {
  const int64_t type = Glance(tree, object).type();
  if (type == object_type::kSpecialKey) return LockPart::key;
  return is_lock_type(type) ? LockPart::lock : LockPart::none;
}

bool are_lock_and_key(const Snapshot& tree, Record one, Record other) {
  const LockPart first = lock_part_of(tree, one);
  const LockPart second = lock_part_of(tree, other);
  return first != LockPart::none && second != LockPart::none && first != second;
}

LockOrKey lock_or_key_of(const Snapshot& tree, Record object) {
  const Glance glance(tree, object);
  LockOrKey found{lock_part_of(tree, object), glance.text("slaying"),
                  glance.type() == object_type::kDoor};
  if (found.part == LockPart::none || found.code.empty()) return found;
  const auto fits = [&](const File& file, int index) {
    const Record each{&file, index};
    return Glance(tree, each).text("slaying") == found.code && are_lock_and_key(tree, object, each);
  };
  found.excerpt = object.file->whole().objects_where(fits);
  if (!found.excerpt) return found;
  for (int index = 0; index < std::ssize(found.excerpt->parsed().objects); ++index) {
    if (fits(*found.excerpt, index)) found.counterparts.push_back({found.excerpt.get(), index});
  }
  return found;
}

}  // namespace arcsmith
