#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/project/project_file.hpp"
#include "workspace/snapshot.hpp"

// Which folders belong together, and what is not reported in them.
namespace arcsmith {

// Reads the nearest project file in the folder or above it, up to the top of its git repository.
// Nothing if there is none.
Result<std::optional<Project>> find_project(Disk& disk, const std::string& folder);

// The project that a front end opens when it is started in the folder: the nearest, unless the
// folder is other content that only lies below it. Without one, a folder `maps` with `arch` beside
// it makes one too, whose `file` is empty.
Result<std::optional<Project>> project_around(Disk& disk, const std::string& folder);

// The folders of maps that go with a folder of archetypes: those of its project, or else a folder
// `maps` in it or beside it. Resolved.
std::vector<std::string> maps_that_go_with(Disk& disk, const std::string& archetypes);

// The folders of maps that may use the names in any folder: those that go with it or with the
// content around it, or else its own.
std::vector<std::string> maps_near(Disk& disk, const std::string& folder);

// Whether one of the first few files in the folder is a map.
bool holds_some_map(Disk& disk, const std::string& folder);

// Notes in each layer what the project files of the layers, and of `also_of`, ignore in it. Returns
// those projects.
Result<std::vector<Project>> apply_ignores(Disk& disk, std::vector<Layer>& layers,
                                           const std::vector<std::string>& also_of = {});
bool is_ignored(const Layer& layer, const Diagnostic& finding);

}  // namespace arcsmith
