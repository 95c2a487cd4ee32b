#include "formats/referred_names.hpp"

#include <algorithm>
#include <utility>

#include "formats/labels.hpp"

namespace arcsmith {

[[gnu::flatten]] std::vector<ReferredName> count_names(std::string_view bytes,
                                                       const References& references,
                                                       std::span<const AlikeObjects> groups) {
  std::vector<ReferredName> names;
  names.reserve(references.size());
  for (const Reference& each : references) {
    const Span span = LineReader(bytes).span_of(each.name);
    const size_t group = group_at(groups, span.begin);
    const uint32_t count = group < groups.size() ? groups[group].count : 1;
    names.push_back({hash_name(each.kind, each.name), count, span, each.kind, each.labels != 0});
  }
  std::ranges::sort(names, {},
                    [](const ReferredName& each) { return std::pair(each.hash, each.name.begin); });
  std::vector<ReferredName> merged;
  merged.reserve(names.size());
  for (const ReferredName& each : names) {
    if (!merged.empty() && merged.back().hash == each.hash &&
        merged.back().name.in(bytes) == each.name.in(bytes)) {
      merged.back().count += each.count;
      merged.back().is_loose = merged.back().is_loose || each.is_loose;
    } else {
      merged.push_back(each);
    }
  }
  merged.shrink_to_fit();
  return merged;
}

}  // namespace arcsmith
