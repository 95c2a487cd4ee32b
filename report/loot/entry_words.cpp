#include "report/loot/entry_words.hpp"

#include <fmt/core.h>

#include <vector>

#include "base/text.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

std::string entry_details_in_words(const EntryValues& entry) {
  std::vector<std::string> words;
  if (!entry.artifact.empty()) words.push_back(fmt::format("of {}", entry.artifact));
  if (!entry.change_name.empty()) words.push_back(fmt::format("named {}", entry.change_name));
  if (!entry.change_title.empty()) words.push_back(fmt::format("titled {}", entry.change_title));
  if (!entry.change_slaying.empty())
    words.push_back(fmt::format("slaying {}", entry.change_slaying));
  if (entry.is_list() && entry.list_magic_value != 0) {
    words.push_back(fmt::format("at difficulty {}", entry.list_magic_value));
  } else if (entry.is_list() && entry.list_magic_adjustment != 0) {
    words.push_back(fmt::format("at difficulty {}", with_sign(entry.list_magic_adjustment)));
  }
  return join(words, ", ");
}

}  // namespace arcsmith
