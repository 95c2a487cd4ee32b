#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "report/words/json.hpp"

namespace arcsmith {

// A file that the client has open.
struct OpenDocument {
  std::string uri;  // As the client spells it.
  int64_t version = 0;
  std::string text;     // In UTF-8.
  uint64_t serial = 0;  // No two states of any documents have the same.
};

// They follow the client's notifications, whose `params` the functions take.
class OpenDocuments {
 public:
  Result<> open(const Json& params);
  Result<> change(const Json& params);
  // The text in a save notification repairs our copy if that is out of step.
  void save(const Json& params);
  void close(const Json& params);

  // By path.
  const std::map<std::string, OpenDocument>& all() const { return open_; }

 private:
  // Null if it is not open.
  OpenDocument* to_change(const Json& params);

  std::map<std::string, OpenDocument> open_;
  uint64_t serial_ = 0;
};

// The path of the `textDocument`. Empty if its URI is not a file's.
std::string path_of_document(const Json& params);

}  // namespace arcsmith
