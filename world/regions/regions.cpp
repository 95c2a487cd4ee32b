#include "world/regions/regions.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

namespace {

Region region_of(const NamedRecord& named) {
  const Record record = named.record;
  Region region{.record = record,
                .name = named.name,
                .parent = trim_left(block_value(record, "parent")),
                .longname = trim_left(block_value(record, "longname")),
                .fallback = read_integer(block_value(record, "fallback"))};
  LineReader reader(block_value(record, "msg"));
  while (const auto line = reader.next()) region.msg.append(trim_left(line->text)).push_back('\n');
  if (const auto words = words_of(block_value(record, "jail")); words.size() >= 3)
    region.jail = {words[0], read_integer(words[1]), read_integer(words[2])};
  return region;
}

}  // namespace

Regions::Regions(const Snapshot& tree) {
  for (const NamedRecord& each : tree.all(Kind::region)) {
    if (all_.empty() || all_.front().record.file == each.record.file)
      all_.push_back(region_of(each));
  }
  for (Region& region : all_) {
    if (region.parent.empty() || find(region.parent) != nullptr) continue;
    region.parent = fallback() != nullptr ? fallback()->name : "";
  }
}

const Region* Regions::find(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &Region::name);
  return found == all_.end() ? nullptr : &*found;
}

const Region* Regions::fallback() const {
  const auto found =
      std::ranges::find_if(all_, [](const Region& each) { return each.fallback != 0; });
  return found == all_.end() ? nullptr : &*found;
}

const Region* Regions::of_map(const File& map) const {
  const Region* named = find(map.map_header().text(map.bytes(), "region"));
  return named != nullptr ? named : fallback();
}

}  // namespace arcsmith
