#include "world/objects/carrying.hpp"

#include <map>

#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// How far we follow items that are copies of archetypes that have items.
constexpr int kMostCopiesOfCopies = 32;

class InventoryScales {
 public:
  explicit InventoryScales(const Snapshot& tree) : tree_(tree) {}

  int64_t carrying(Record object, const ObjectValues& values, int depth) {
    return Width{}.wrap(values.number("carrying") + inherited(object, depth) +
                        inventory(object, values, depth));
  }

 private:
  int64_t inventory(Record holder, const ObjectValues& values, int depth) {
    const bool lightens = values.number("type") == object_type::kContainer;
    const int64_t percent = 100 - (lightens ? values.number("str") : 0);
    int64_t total = 0;
    for (const int index : holder.object().items) {
      const Record item = holder.with(index);
      if (archetype_came_first(tree_, item)) total += weight(item, depth) * percent / 100;
    }
    return total;
  }

  int64_t weight(Record item, int depth) {
    const ObjectValues values = load_without_inventory(tree_, item);
    const int64_t each = values.number("weight");
    const int64_t count = values.number("nrof");
    return Width{}.wrap(count > 0 ? each * count : each + carrying(item, values, depth));
  }

  // A copy has the "carrying" of its archetype, though not the inventory that explains it.
  int64_t inherited(Record item, int depth) {
    if (item.object().role != Role::item || depth > kMostCopiesOfCopies) return 0;
    if (!archetype_came_first(tree_, item)) return 0;
    const Record archetype = tree_.find(Kind::archetype, item.object_name());
    const Object* key = &archetype.object();
    if (key->items.empty() || find_line(*item.file, item.object(), "carrying") != nullptr) return 0;
    if (!weighed_.contains(key)) {
      weighed_[key] = inventory(archetype, load_without_inventory(tree_, archetype), depth + 1);
    }
    return weighed_[key];
  }

  const Snapshot& tree_;
  std::map<const Object*, int64_t> weighed_;
};

}  // namespace

int64_t carrying_of(const Snapshot& tree, Record object, const ObjectValues& values) {
  return InventoryScales(tree).carrying(object, values, 0);
}

}  // namespace arcsmith
