#pragma once

#include <cstdint>
#include <string>

#include "edits/fields/placed_copies.hpp"
#include "report/words/table.hpp"

// The review of an edit of many cells.
namespace arcsmith {

// A row for each outcome, those that do not fit first.
Table before_and_after_table(const Snapshot& tree, const CellReview& review,
                             size_t most_rows = SIZE_MAX);

// "2 values do not fit"
std::string misfits_in_words(const CellReview& review);
// "12 placed copies in 3 maps override hp, and will not follow."
std::string copies_in_words(const PlacedCopies& copies);
Json copies_json(const PlacedCopies& copies);

}  // namespace arcsmith
