#include "formats/syntax/asset_rows.hpp"

#include "base/text.hpp"

namespace arcsmith {

std::vector<std::vector<std::string_view>> asset_rows(std::string_view tsv) {
  std::vector<std::vector<std::string_view>> rows;
  const std::vector<std::string_view> lines = words_of(tsv, "\r\n");
  const size_t columns = split(lines.front(), '\t').size();
  for (size_t i = 1; i < lines.size(); ++i) {
    rows.push_back(split(lines[i], '\t'));
    rows.back().resize(columns);
  }
  return rows;
}

}  // namespace arcsmith
