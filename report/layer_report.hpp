#pragma once

#include <optional>
#include <string>

#include "edits/layers/layer_survey.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// The last piece of the folder's path, or all of it if another layer ends the same.
std::string layer_name(const Snapshot& tree, int layer);
// "overrides 3, adds 12"
std::string layer_summary(const Snapshot& tree, const LayerSurvey& survey, int layer);

Table layers_table(const Snapshot& tree, const LayerSurvey& survey);
// A row for each field, of one layer or of all.
Table overrides_table(const Snapshot& tree, const LayerSurvey& survey, std::optional<int> layer);
Table collisions_table(const Snapshot& tree, const LayerSurvey& survey, std::optional<int> layer);

}  // namespace arcsmith
