#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "lsp/content/served_content.hpp"

namespace arcsmith {

// The layers that a command would open in a folder. Their roots are relative to it.
using FindLayers = std::function<Result<std::vector<Layer>>(const std::string& folder)>;

// The content of each of the client's workspace folders. Folders of one project share it.
class ServedFolders {
 public:
  // `complain` tells the user why a folder cannot be served.
  ServedFolders(Disk& disk, FindLayers find_layers, std::function<void()> wake,
                std::function<void(const std::string&)> complain)
      : disk_(disk),
        find_layers_(std::move(find_layers)),
        wake_(std::move(wake)),
        complain_(std::move(complain)) {}

  // Reads the project files again, and looks for what other programs have changed.
  void scan();
  void update(const OpenDocuments& documents);

  bool is_loading();
  // The progress of the first check that is under way, or null.
  const Progress* checking();
  // The contents that have finished loading.
  std::vector<const ServedContent*> contents() const;

  std::vector<std::string> paths;  // A change counts from the next scan.

 private:
  Result<std::vector<Layer>> layers_for(const std::string& folder) const;

  Disk& disk_;
  FindLayers find_layers_;
  std::function<void()> wake_;
  std::function<void(const std::string&)> complain_;
  std::vector<std::unique_ptr<ServedContent>> contents_;
  std::set<std::string> complaints_;  // Of the last scan, so that none is made twice.
};

}  // namespace arcsmith
