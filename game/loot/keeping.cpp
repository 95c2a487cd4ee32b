#include "game/loot/keeping.hpp"

#include "world/objects/object_types.hpp"

namespace arcsmith {

bool holds_a_spell(int64_t type) {
  using namespace object_type;
  return type == kWand || type == kRod || type == kScroll || type == kSpellbook || type == kPotion;
}

bool holds_templates(const ObjectValues& holder) {
  const int64_t type = holder.number("type");
  return type == object_type::kCreator || type == object_type::kConverter ||
         (holder.flag("generator") && holder.flag("use_content_on_gen"));
}

Kept kept_for(const ObjectValues& object) {
  const int64_t type = object.number("type");
  if (type == object_type::kSpell) return Kept::spell;
  if (type == object_type::kSkill) return Kept::skill;
  if (type == object_type::kRune || type == object_type::kTrap) return Kept::trap;
  if (object.flag("invisible")) return Kept::invisible;
  if (object.flag("alive")) return Kept::alive;
  if (object.flag("no_pick")) return Kept::no_pick;
  if (object.flag("no_drop")) return Kept::no_drop;
  return object.flag("startequip") ? Kept::startequip : Kept::no;
}

}  // namespace arcsmith
