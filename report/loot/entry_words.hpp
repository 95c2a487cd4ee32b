#pragma once

#include <string>

#include "world/lists/treasure_entry.hpp"

namespace arcsmith {

// What an entry changes about its item or list: "of Frost, named icicle". Empty for most.
std::string entry_details_in_words(const EntryValues& entry);

}  // namespace arcsmith
