#include "game/dialogue/gifts.hpp"

#include <algorithm>
#include <array>

#include "formats/dialog/json_dialog.hpp"
#include "formats/map/map_paths.hpp"
#include "world/objects/hooks.hpp"

namespace arcsmith {

namespace {

// As the game's scripts look for it: by archetype, else by the start of its name, else by
// `slaying`.
Record item_called(const Snapshot& tree, Record holder, std::string_view name) {
  for (int way = 0; way < 3; ++way) {
    for (const int index : holder.object().items) {
      const Glance item(tree, holder.with(index));
      const std::array fits{item.record().object_name() == name,
                            item.shown_name().starts_with(name), item.text("slaying") == name};
      if (fits.at(way)) return item.record();
    }
  }
  return {};
}

void add_gifts_of_call(const Snapshot& tree, Record speaker, const JsonPiece& call,
                       std::vector<Gift>& gifts) {
  const std::string_view verb = call.item(0).text;
  const std::string_view name = call.item(1).text;
  if ((verb != "giveitem" && verb != "givecontents") || name.empty() || name == "money") return;
  const Record item = item_called(tree, speaker, name);
  if (!item) return;
  if (verb == "giveitem")
    return gifts.push_back({item, parse_integer(call.item(2).text).value_or(1)});
  for (const int index : item.object().items) {
    const Record content = item.with(index);
    gifts.push_back({content, std::max<int64_t>(Glance(tree, content).number("nrof"), 1)});
  }
}

}  // namespace

std::vector<Gift> gifts_of(const Snapshot& tree, Record speaker) {
  std::vector<Gift> gifts;
  std::vector<DialogPlace> dialogs;
  if (const std::optional<DialogPlace> own = json_dialog_of(tree, speaker)) dialogs.push_back(*own);
  for (size_t next = 0; next != dialogs.size();) {
    const auto [file, span] = dialogs[next++];
    const JsonDialog dialog = read_json_dialog(file->bytes(), span);
    const std::string_view from = file->format() == Format::dialog ? file->game_path() : "/";
    for (const JsonPiece& rule : dialog.rules()) {
      for (const JsonPiece& call : rule.member("post").items)
        add_gifts_of_call(tree, speaker, call, gifts);
      const std::string_view path = rule.member("include").item(0).text;
      const File* included = tree.find(Kind::dialog, resolve_map_path(from, path)).file;
      if (included != nullptr && std::ranges::count(dialogs, included, &DialogPlace::file) == 0)
        dialogs.push_back({included, included->span_of(included->bytes())});
    }
  }
  return gifts;
}

}  // namespace arcsmith
