#include "editor/stored/layouts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

KeptLayout layout_from_json(const Json& layout) {
  FolderStack stack;
  for (const Json& folder : layout.get("folders").elements()) {
    const Json is = folder.get("is");
    stack.push_back({folder.get("root").text().value_or(""), !has_word(is, "off"),
                     has_word(is, "locked"), has_word(is, "maps")});
  }
  std::ranges::stable_partition(stack,
                                [](const StackedFolder& folder) { return !folder.holds_maps; });
  return {std::move(stack), layout.get("workbench")};
}

Json layout_json(const KeptLayout& layout) {
  Json folders = Json::array();
  for (const StackedFolder& folder : layout.stack) {
    folders.push(Json::object()
                     .set("root", folder.root)
                     .set("is", true_words({{"off", !folder.on},
                                            {"locked", folder.locked},
                                            {"maps", folder.holds_maps}})));
  }
  return Json::object().set("folders", std::move(folders)).set("workbench", layout.workbench);
}

}  // namespace

Layouts::Layouts(Disk& disk, const std::string& settings_file)
    : file_{disk, settings_file.empty() ? "" : join_path(folder_of(settings_file), "layouts.json"),
            "layouts", kVersion} {
  const Result<Json> json = file_.load();
  if (!json) {
    was_read_ = json.error();
    return;
  }
  for (const Json& layout : json->get("layouts").elements())
    kept_.push_back(layout_from_json(layout));
}

KeptLayout Layouts::of(const std::vector<std::string>& folders) const {
  for (const KeptLayout& kept : kept_) {
    if (content_roots(kept.stack) != folders) continue;
    KeptLayout layout = kept;
    // Maps that have moved away must not keep the content from opening.
    for (StackedFolder& folder : layout.stack) {
      if (folder.holds_maps && what_is_at(file_.disk, folder.root) != Disk::Is::folder)
        folder.on = false;
    }
    return layout;
  }
  KeptLayout plain;
  for (const std::string& folder : folders) plain.stack.push_back({folder});
  return plain;
}

std::vector<std::string> Layouts::variant_over(const std::vector<std::string>& folders) const {
  for (const KeptLayout& layout : kept_) {
    std::vector<std::string> roots = content_roots(layout.stack);
    const auto top = std::ranges::find(layout.stack, folders.back(), &StackedFolder::root);
    if (roots.size() > folders.size() &&
        std::equal(folders.begin(), folders.end(), roots.begin()) && top->locked)
      return roots;
  }
  return {};
}

void Layouts::put(KeptLayout layout) {
  constexpr size_t kMostLayouts = 30;
  std::erase_if(kept_, [roots = content_roots(layout.stack)](const KeptLayout& other) {
    return content_roots(other.stack) == roots;
  });
  kept_.insert(kept_.begin(), std::move(layout));
  kept_.resize(std::min(kept_.size(), kMostLayouts));
}

Result<> Layouts::write() const {
  Json layouts = Json::array();
  for (const KeptLayout& layout : kept_) layouts.push(layout_json(layout));
  const Result<> saved = file_.save(file_.begin().set("layouts", std::move(layouts)));
  return was_read_ ? saved : was_read_;
}

}  // namespace arcsmith
