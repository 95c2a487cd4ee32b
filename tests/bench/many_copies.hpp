#pragma once

#include <string>

#include "base/result.hpp"

namespace arcsmith {

enum class Joined : bool { no, yes };

// A temporary folder with `count` copies of arch-2026, in c0, c1 and so on. In c1 each archetype,
// list, animation, face and artifact has "c1_" before its name, wherever it stands; c0 keeps its
// names. If joined, all archetypes are in one file, as are all lists and all faces.
// It is written on first use, and lasts as long as the program.
Result<std::string> copies_of_stock_tree(int count, Joined joined = Joined::no);

}  // namespace arcsmith
