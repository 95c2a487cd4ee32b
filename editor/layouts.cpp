#include "layouts.hpp"

#include <algorithm>

#include "stored_json.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

StoredJson layouts_beside(Disk& disk, const std::string& settings_file) {
  return {disk, settings_file.empty() ? "" : join_path(folder_of(settings_file), "layouts.json"),
          "layouts", KeptLayout::kVersion};
}

FolderStack stack_in(const Json& layout) {
  FolderStack stack;
  for (const Json& folder : layout.get("folders").elements()) {
    const Json is = folder.get("is");
    stack.push_back({folder.get("root").text().value_or(""), !has_word(is, "off"),
                     has_word(is, "locked"), has_word(is, "maps")});
  }
  std::ranges::stable_partition(stack,
                                [](const StackedFolder& folder) { return !folder.holds_maps; });
  return stack;
}

}  // namespace

KeptLayout plain_layout(const std::vector<std::string>& folders) {
  KeptLayout layout;
  for (const std::string& folder : folders) layout.stack.push_back({folder});
  return layout;
}

Result<KeptLayout> load_layout(Disk& disk, const std::string& settings_file,
                               const std::vector<std::string>& folders) {
  const Result<Json> json = layouts_beside(disk, settings_file).load();
  if (!json) return json.error();
  for (const Json& layout : json->get("layouts").elements()) {
    FolderStack stack = stack_in(layout);
    if (content_roots(stack) != folders) continue;
    // Maps that have moved away must not keep the content from opening.
    for (StackedFolder& folder : stack) {
      const auto status = disk.stat(folder.root);
      if (folder.holds_maps && (!status || status->is != Disk::Is::folder)) folder.on = false;
    }
    return KeptLayout{std::move(stack), layout.get("workbench")};
  }
  return plain_layout(folders);
}

std::vector<std::string> variant_over(Disk& disk, const std::string& settings_file,
                                      const std::vector<std::string>& folders) {
  const Result<Json> json = layouts_beside(disk, settings_file).load();
  for (const Json& layout : (json ? *json : Json()).get("layouts").elements()) {
    const FolderStack stack = stack_in(layout);
    std::vector<std::string> roots = content_roots(stack);
    const auto top = std::ranges::find(stack, folders.back(), &StackedFolder::root);
    if (roots.size() > folders.size() &&
        std::equal(folders.begin(), folders.end(), roots.begin()) && top->locked)
      return roots;
  }
  return {};
}

Result<> keep_layout(Disk& disk, const std::string& settings_file, const KeptLayout& layout) {
  constexpr int kMostLayouts = 30;
  const StoredJson stored = layouts_beside(disk, settings_file);
  // Another editor may have written since this one read.
  const Result<Json> older = stored.load();
  Json folders = Json::array();
  for (const StackedFolder& folder : layout.stack) {
    folders.push(Json::object()
                     .set("root", folder.root)
                     .set("is", true_words({{"off", !folder.on},
                                            {"locked", folder.locked},
                                            {"maps", folder.holds_maps}})));
  }
  Json layouts = Json::array();
  layouts.push(
      Json::object().set("folders", std::move(folders)).set("workbench", layout.workbench));
  int count = 1;
  for (Json& other : (older ? *older : Json()).get("layouts").elements()) {
    if (content_roots(stack_in(other)) != content_roots(layout.stack) && ++count <= kMostLayouts)
      layouts.push(std::move(other));
  }
  const Result<> saved = stored.save(stored.begin().set("layouts", std::move(layouts)));
  return older ? saved : older.error();
}

}  // namespace arcsmith
