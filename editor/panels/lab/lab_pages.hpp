#pragma once

#include <memory>

#include "editor/panels/lab/lab_page.hpp"

namespace arcsmith {

// Each is in the file of its name.
std::unique_ptr<LabPage> make_drops_page();
std::unique_ptr<LabPage> make_histograms_page();
std::unique_ptr<LabPage> make_curves_page();
std::unique_ptr<LabPage> make_compare_page();
std::unique_ptr<LabPage> make_replay_page();
std::unique_ptr<LabPage> make_sources_page();

}  // namespace arcsmith
