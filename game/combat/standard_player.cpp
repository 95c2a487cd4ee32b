#include "game/combat/standard_player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "assets/embedded.hpp"
#include "base/text.hpp"
#include "game/combat/gear_sum.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// Not among the maps, as most fights do not wait for those to load.
const File* own_player_plan(const Snapshot& tree) {
  const File* found = nullptr;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::plain && file_name_of(file->path()) == kPlayerPlanFile &&
        !tree.layers()[file->layer()].holds_maps)
      found = file.get();
  }
  return found;
}

int64_t type_of_archetype(const Snapshot& tree, std::string_view name) {
  const Record record = tree.find(Kind::archetype, name);
  return record ? Glance(tree, record).type() : 0;
}

std::unordered_set<std::string_view> archetypes_in_lists(const Snapshot& tree) {
  std::unordered_set<std::string_view> names;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::treasures) continue;
    for (const ReferredName& each : file->referred_names()) {
      if (each.kind == Kind::archetype) names.insert(file->text(each.name));
    }
  }
  return names;
}

}  // namespace

std::string_view built_in_player_plan() { return embedded::standard_player(); }

StandardPlayer::StandardPlayer(const Snapshot& tree, PlayerPlan plan)
    : tree_(&tree),
      plan_(std::move(plan)),
      levels_(std::make_unique<std::array<Level, kMostStandardLevel>>()) {}

Result<StandardPlayer> StandardPlayer::of(const Snapshot& tree) {
  const File* own = own_player_plan(tree);
  const std::string path = own != nullptr ? tree.shown_path(own->origin()) : "the built-in player";
  Result<PlayerPlan> plan =
      read_player_plan(own != nullptr ? own->bytes() : built_in_player_plan(), path);
  if (!plan) return plan.error();
  StandardPlayer player(tree, std::move(*plan));
  const Result<> fits =
      own != nullptr ? player.check_names(path) : player.keep_what_the_content_has();
  if (!fits) return fits.error();
  player.stock_shop();
  return player;
}

// Each piece has to fit by itself. What it pushes out stays off without a word.
Result<> StandardPlayer::check_names(const std::string& path) const {
  const auto check = [&](int line, const PlayerSpec& player) -> Result<> {
    const Result<Fighter> fighter = player_fighter(*tree_, player);
    if (fighter) return {};
    return Error{fmt::format("{}:{}: {}", path, line, fighter.error().message)};
  };
  const std::string race(plan_.race.text);
  if (Result<> fine = check(plan_.race.line, {race}); !fine) return fine;
  for (const PlayerPlan::Stage& stage : plan_.stages) {
    for (const auto& [name, line] : stage.gear) {
      if (Result<> fine =
              check(line, {.race = race, .level = stage.level, .gear = {std::string(name)}});
          !fine)
        return fine;
    }
  }
  return {};
}

// The built-in plan names the stock game's archetypes.
Result<> StandardPlayer::keep_what_the_content_has() {
  for (PlayerPlan::Stage& stage : plan_.stages) {
    std::erase_if(stage.gear, [&](const PlayerPlan::Name& name) {
      return !is_gear_type(type_of_archetype(*tree_, name.text));
    });
  }
  if (type_of_archetype(*tree_, plan_.race.text) == object_type::kPlayer) return {};
  const std::vector<NamedRecord> races = tree_->archetypes_of_type(object_type::kPlayer);
  if (races.empty())
    return Error{"there is no standard player, as no archetype is a player race (type 1)"};
  plan_.race.text =
      std::ranges::min(races, {}, [&](const NamedRecord& each) {
        const Glance race(*tree_, each.record);
        return std::tuple(!race.flag("can_use_weapon"), !race.flag("can_use_armour"), each.name);
      }).name;
  return {};
}

void StandardPlayer::stock_shop() {
  const auto listed = archetypes_in_lists(*tree_);
  for (const int64_t type : kGearTypes) {
    const auto is_of_type = [&](const PlayerPlan::Name& name) {
      return type_of_archetype(*tree_, name.text) == type;
    };
    if (std::ranges::any_of(plan_.stages.front().gear, is_of_type)) continue;
    const auto first = std::ssize(shop_);
    for (const auto& [name, record] : tree_->archetypes_of_type(type)) {
      if (!listed.contains(name)) continue;
      const ItemStats item = stats_of(load_without_inventory(*tree_, record));
      const int quality =
          type == object_type::kWeapon ? weapon_quality(item) : armour_quality(item);
      if (quality > 0 && item.value > 0 && !item.is_bad())
        shop_.push_back({std::string(name), type, item.value, quality});
    }
    std::ranges::sort(shop_.begin() + first, shop_.end(), {}, [](const Piece& each) {
      return std::tuple(-each.quality, each.value, std::string_view(each.name));
    });
  }
}

PlayerSpec StandardPlayer::spec_at(int level, const std::vector<std::string>& first,
                                   std::string_view without) const {
  const auto end = std::ranges::upper_bound(plan_.stages, level, {}, &PlayerPlan::Stage::level);
  const PlayerPlan::Stage& now = *std::prev(end);
  std::vector<std::string> wanted = first;
  std::set<int64_t> named_types;
  for (auto stage = std::reverse_iterator(end); stage != plan_.stages.rend(); ++stage) {
    for (const PlayerPlan::Name& name : stage->gear) {
      if (name.text == without) continue;
      wanted.emplace_back(name.text);
      named_types.insert(type_of_archetype(*tree_, name.text));
    }
  }
  for (const Piece& piece : shop_) {
    if (piece.value <= now.budget && !named_types.contains(piece.type) && piece.name != without)
      wanted.push_back(piece.name);
  }
  const std::string race(plan_.race.text);
  std::vector<std::string> gear = gear_that_fits(*tree_, race, level, std::move(wanted));
  // Pieces of `first` that did not fit stay in, so that the player is refused with the cause.
  for (const std::string& name : first) {
    if (std::ranges::count(gear, name) < std::ranges::count(first, name)) gear = first;
  }
  PlayerSpec player{race, level, level, now.attributes, std::move(gear)};
  assign(player.bonus.dam, plan_.bonus_at(level, 0));
  assign(player.bonus.wc, plan_.bonus_at(level, 1));
  assign(player.bonus.ac, plan_.bonus_at(level, 2));
  assign(player.bonus.resistances.front(), plan_.bonus_at(level, 3));
  return player;
}

const Result<Fighter>& StandardPlayer::at(int level) const {
  Level& known = levels_->at(level - 1);
  std::call_once(known.once, [&] { known.fighter = player_fighter(*tree_, spec_at(level)); });
  return known.fighter;
}

int StandardPlayer::level_to_afford(int64_t value) const {
  return std::ranges::max(
             plan_.stages, {},
             [&](const PlayerPlan::Stage& stage) { return std::min(stage.budget, value); })
      .level;
}

}  // namespace arcsmith
