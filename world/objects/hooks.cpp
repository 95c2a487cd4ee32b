#include "world/objects/hooks.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/map/map_paths.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// What the name of such a hook is if nobody has set it.
constexpr std::string_view kDialogHookName = "npc_dialog";

}  // namespace

bool Hook::is_alive() const {
  return handler == "citylife" ||
         ((handler == "Python" || handler == "Animator") && !script.empty());
}

std::optional<QuestArguments> Hook::quest_arguments() const {
  if (folder_of(script) != "/python/quests") return std::nullopt;
  const std::string_view name = file_name_of(script);
  if (name == "QuestAdvance.py") return QuestArguments::advances;
  if (name == "QuestApplyIf.py") return QuestArguments::ranges;
  if (name == "QuestEssentialUntil.py") return QuestArguments::until;
  if (name == "QuestTriggerConnect.py") return QuestArguments::connects;
  return std::nullopt;
}

std::optional<Hook> hook_of(const Glance& item) {
  if (item.type() != object_type::kEventHook) return std::nullopt;
  Hook hook{item.record(), item.number("subtype"), item.text("title"), "", item.shown_name()};
  if (const std::string_view path = item.text("slaying");
      !path.empty() && hook.handler != "citylife")
    hook.script = resolve_map_path("/", path);
  if (hook.speaks_dialog() && hook.arguments == kDialogHookName) hook.arguments = {};
  return hook;
}

std::vector<Hook> hooks_of(const Snapshot& tree, Record holder) {
  std::vector<Hook> hooks;
  for (const int item : holder.object().items) {
    // A glance would tie the answer to all of the archetype, and holders have any kind of item.
    const Record each = holder.with(item);
    if (own_number(each.file->bytes(), each.object(), "type") != object_type::kEventHook &&
        tree.type_of_archetype(each.object_name()) != object_type::kEventHook)
      continue;
    if (std::optional<Hook> hook = hook_of(Glance(tree, each))) hooks.push_back(std::move(*hook));
  }
  return hooks;
}

std::optional<DialogPlace> json_dialog_of(const Snapshot& tree, Record speaker) {
  for (const Hook& hook : hooks_of(tree, speaker)) {
    if (!hook.speaks_dialog() || hook.arguments.empty()) continue;
    const File* file = tree.find(Kind::dialog, resolve_map_path("/", hook.arguments)).file;
    if (file == nullptr) return std::nullopt;
    return DialogPlace{
        file, {LineReader(file->bytes()).offset(), static_cast<uint32_t>(file->bytes().size())}};
  }
  const Glance glance(tree, speaker);
  const std::string_view msg = glance.text("msg");
  if (!is_json_dialog(msg)) return std::nullopt;
  const File* file = glance.own_line("msg") != nullptr ? speaker.file : glance.archetype().file;
  return DialogPlace{&file->whole(), file->span_of(msg)};
}

}  // namespace arcsmith
