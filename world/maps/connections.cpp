#include "world/maps/connections.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/names/targets.hpp"
#include "world/objects/hooks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

constexpr int64_t kTriggerEvent = 10;

bool sends_signals(const Snapshot& tree, const Glance& object) {
  using namespace object_type;
  constexpr std::array kSenderTypes = {kPedestal,
                                       kAltar,
                                       kTrigger,
                                       kMagicEar,
                                       kTriggerButton,
                                       kTriggerAltar,
                                       kTriggerPedestal,
                                       kDetector,
                                       kInventoryChecker,
                                       kButton,
                                       kHandle,
                                       kRune,
                                       kTrap};
  const auto is_spell = [&](int item) {
    return Glance(tree, object.record().with(item)).type() == kSpell;
  };
  if (object.type() == kAltar)
    return std::ranges::none_of(object.record().object().items, is_spell);
  return std::ranges::count(kSenderTypes, object.type()) > 0;
}

bool receives_signals(const Glance& object, const std::vector<Hook>& hooks) {
  using namespace object_type;
  constexpr std::array kReceiverTypes = {kTimedGate, kTeleporter, kCreator,    kTriggerMarker,
                                         kMagicWall, kMoodFloor,  kDuplicator, kGate,
                                         kPit,       kSign,       kDirector};
  if (!object.flag("activate_on_push") && !object.flag("activate_on_release")) return false;
  return std::ranges::count(kReceiverTypes, object.type()) > 0 ||
         std::ranges::count(hooks, kTriggerEvent, &Hook::event) > 0;
}

// With the files that it includes, each once.
void add_groups_of_dialog(const Snapshot& tree, DialogPlace first, std::set<int64_t>& groups) {
  std::vector<DialogPlace> waiting{first};
  std::set<const File*> seen{first.file};
  while (!waiting.empty()) {
    const DialogPlace place = waiting.back();
    waiting.pop_back();
    const bool is_file = place.file->format() == Format::dialog;
    References found;
    add_json_dialog_references(read_json_dialog(place.file->bytes(), place.span),
                               {.object = is_file ? kNoRecord : 0, .file = place.file}, found);
    for (const Reference& each : found) {
      if (each.kind == Kind::group) groups.insert(read_integer(each.name));
      const File* included =
          each.kind == Kind::dialog ? tree.find(each.kind, name_of_target(each)).file : nullptr;
      if (included != nullptr && seen.insert(included).second)
        waiting.push_back({included, {0, static_cast<uint32_t>(included->bytes().size())}});
    }
  }
}

void add_connected_object(const Snapshot& tree, const Glance& object, ConnectionsOfMap& found) {
  const Record record = object.record();
  const std::vector<Hook> hooks = hooks_of(tree, record);
  const MapTile tile = tile_of(object);
  for (const Line* line : lines_with_key(*record.file, record.object(), "connected")) {
    const int64_t group = read_integer(record.file->text(line->value));
    found.groups[group].push_back(
        {record, tile, group, sends_signals(tree, object), receives_signals(object, hooks)});
  }
  std::set<int64_t> signalled;
  if (const auto dialog = json_dialog_of(tree, record))
    add_groups_of_dialog(tree, *dialog, signalled);
  for (const Hook& hook : hooks) {
    const std::vector<std::string_view> words = words_of(hook.arguments);
    if (hook.quest_arguments() == QuestArguments::connects && words.size() > 2)
      signalled.insert(read_integer(words[2]));
    if (!hook.script.empty() && !hook.speaks_dialog() && !hook.quest_arguments())
      found.has_other_scripts = true;
  }
  for (const int64_t group : signalled)
    found.groups[group].push_back({record, tile, group, true, false, true});
}

}  // namespace

ConnectionsOfMap connections_of(const Snapshot& tree, const File& map) {
  const ObjectsOnTiles placed = objects_on_tiles(tree, map, [&](const Glance& each) {
    return each.own_line("connected") != nullptr || is_json_dialog(each.text("msg")) ||
           !hooks_of(tree, each.record()).empty();
  });
  return connections_among(tree, placed);
}

ConnectionsOfMap connections_among(const Snapshot& tree, const ObjectsOnTiles& placed) {
  ConnectionsOfMap found{placed.excerpt};
  for (const Record object : placed.objects)
    add_connected_object(tree, Glance(tree, object), found);
  return found;
}

bool uses_signals(const Snapshot& tree, const Glance& object) {
  return sends_signals(tree, object) || receives_signals(object, hooks_of(tree, object.record()));
}

}  // namespace arcsmith
