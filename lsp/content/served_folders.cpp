#include "lsp/content/served_folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "platform/paths.hpp"
#include "workspace/project/project.hpp"

namespace arcsmith {

namespace {

bool are_same_folders(const std::vector<Layer>& a, const std::vector<Layer>& b) {
  const auto settings_of = [](const Layer& each) {
    return std::tie(each.real_root, each.holds_maps, each.ignored_rules, each.ignored_paths);
  };
  return std::ranges::equal(a, b, {}, settings_of, settings_of);
}

// A way that ends in "." or ".." would leave a '/' at the end.
std::string root_from(std::string_view folder, std::string_view way) {
  std::string root = normal_path(folder, way);
  if (root.ends_with('/') && root.size() > drive_of(root).size() + 1) root.pop_back();
  return root;
}

}  // namespace

Result<std::vector<Layer>> ServedFolders::layers_for(const std::string& folder) const {
  const Result<std::string> real = disk_.resolve(folder);
  if (!real)
    return Error{fmt::format("cannot open the folder '{}': {}", folder, real.error().message)};
  Result<std::vector<Layer>> layers = find_layers_(*real);
  if (!layers) return layers;
  for (Layer& layer : *layers) {
    layer.real_root = root_from(*real, layer.root);
    // A client that has come through a link would take the real path for another file.
    const std::string spelled = root_from(folder, layer.root);
    const Result<std::string> reached = disk_.resolve(spelled);
    layer.root = reached && *reached == layer.real_root ? spelled : layer.real_root;
  }
  if (const auto projects = apply_ignores(disk_, *layers, {folder}); !projects)
    return projects.error();
  return layers;
}

void ServedFolders::scan() {
  std::vector<std::vector<Layer>> wanted;
  const std::set<std::string> older = std::exchange(complaints_, {});
  for (const std::string& folder : paths) {
    Result<std::vector<Layer>> layers = layers_for(folder);
    if (layers) {
      wanted.push_back(std::move(*layers));
    } else if (const std::string& why = layers.error().message;
               complaints_.insert(why).second && !older.contains(why)) {
      complain_(why);
    }
  }
  // While a project file has a mistake, what it last named stays.
  std::erase_if(contents_, [&](const auto& content) {
    return complaints_.empty() &&
           std::ranges::none_of(wanted, [&](const std::vector<Layer>& layers) {
             return are_same_folders(layers, content->layers());
           });
  });
  for (const auto& content : contents_) content->scan_disk();
  for (std::vector<Layer>& layers : wanted) {
    const auto serves = [&](const auto& content) {
      return are_same_folders(layers, content->layers());
    };
    if (std::ranges::none_of(contents_, serves))
      contents_.push_back(std::make_unique<ServedContent>(disk_, std::move(layers), wake_));
  }
}

void ServedFolders::update(const OpenDocuments& documents) {
  for (const auto& content : contents_) {
    if (const Result<> done = content->update(documents); !done) complain_(done.error().message);
  }
}

bool ServedFolders::is_loading() {
  return std::ranges::any_of(contents_, [](const auto& content) { return content->is_loading(); });
}

const Progress* ServedFolders::checking() {
  for (const auto& content : contents_) {
    if (const Progress* progress = content->checking()) return progress;
  }
  return nullptr;
}

std::vector<const ServedContent*> ServedFolders::contents() const {
  std::vector<const ServedContent*> loaded;
  for (const auto& content : contents_) {
    if (content->tree()) loaded.push_back(content.get());
  }
  return loaded;
}

}  // namespace arcsmith
