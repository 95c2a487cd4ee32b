#include "editor/context/folder_stack.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

std::vector<Layer> layers_that_are_on(const FolderStack& stack) {
  std::vector<Layer> layers;
  for (const StackedFolder& folder : stack) {
    if (folder.on) layers.push_back({folder.root, folder.holds_maps, folder.locked});
  }
  const auto name_of = [](const Layer& layer) { return file_name_of(layer.root); };
  for (Layer& layer : layers) {
    if (!layer.holds_maps && content_roots(stack).size() == 1) {
      layer.short_root = "";
    } else if (std::ranges::count(layers, name_of(layer), name_of) == 1) {
      layer.short_root = std::string(name_of(layer));
    }
  }
  return layers;
}

std::vector<std::string> content_roots(const FolderStack& stack) {
  std::vector<std::string> roots;
  for (const StackedFolder& folder : stack) {
    if (folder.on && !folder.holds_maps) roots.push_back(folder.root);
  }
  return roots;
}

FolderStack with_folder(FolderStack stack, StackedFolder folder) {
  if (const auto known = std::ranges::find(stack, folder.root, &StackedFolder::root);
      known != stack.end()) {
    known->on = true;
    return stack;
  }
  const auto place =
      folder.holds_maps ? stack.end() : std::ranges::find(stack, true, &StackedFolder::holds_maps);
  stack.insert(place, std::move(folder));
  return stack;
}

FolderStack as_wanted(FolderStack stack, const WantedFolders& wanted) {
  for (StackedFolder& folder : stack) {
    const bool is_lower = folder.on && !folder.holds_maps && folder.root != wanted.content.back();
    folder.locked = folder.locked || (wanted.locks_lower && is_lower);
  }
  for (const std::string& maps : wanted.maps)
    stack = with_folder(std::move(stack), {.root = maps, .holds_maps = true});
  return stack;
}

}  // namespace arcsmith
