#include "tests/windows/regex.h"

#include <regex>

int regcomp(regex_t* compiled, const char* pattern, int /*flags*/) {
  // Without the second flag, libstdc++ recurses for each character of the text.
  *compiled = std::make_shared<std::regex>(
      pattern, std::regex::extended | std::regex_constants::__polynomial);
  return 0;
}

int regexec(const regex_t* compiled, const char* text, size_t /*count*/, regmatch_t* /*matches*/,
            int /*flags*/) {
  return std::regex_search(text, *static_cast<const std::regex*>(compiled->get())) ? 0 : 1;
}

void regfree(regex_t* compiled) { compiled->reset(); }
