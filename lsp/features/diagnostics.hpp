#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lsp/content/served_content.hpp"

namespace arcsmith {

Json protocol_diagnostic(const ClientText& text, std::string_view bytes, const Diagnostic& finding);

// Remembers what the client has been told of each file, so that it hears only what differs.
class PublishedFindings {
 public:
  // The parameters of each `publishDiagnostics` that is due. Hints are only for open files. The
  // first of the contents that has findings in a file speaks for it.
  std::vector<Json> news(const std::vector<const ServedContent*>& contents);

 private:
  std::map<std::string, size_t> fingerprints_;  // By URI.
};

}  // namespace arcsmith
