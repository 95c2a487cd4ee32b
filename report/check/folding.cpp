#include "report/check/folding.hpp"

#include <map>
#include <string_view>
#include <tuple>

namespace arcsmith {

std::vector<EqualFindings> fold_equal(std::span<const Diagnostic* const> findings) {
  std::map<std::tuple<std::string_view, std::string_view, Severity>, size_t> places;
  std::vector<EqualFindings> folded;
  for (const Diagnostic* each : findings) {
    const auto [place, is_new] =
        places.try_emplace({each->message, each->rule, each->severity}, folded.size());
    if (is_new) folded.emplace_back();
    folded[place->second].push_back(each);
  }
  return folded;
}

}  // namespace arcsmith
