#pragma once

#include <span>
#include <string>
#include <string_view>

#include "world/maps/exits.hpp"

namespace arcsmith {

// A key of a map's header, as an author thinks of it.
struct HeaderRow {
  std::string_view group;
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

// In the order of a form. That of `width` stands for `height` too.
std::span<const HeaderRow> header_rows();

// "/town/inn at 3, 4", "a random map"
std::string destination_in_words(const MapExit& exit, const Arrival& arrival);

}  // namespace arcsmith
