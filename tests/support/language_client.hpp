#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lsp/server.hpp"

namespace arcsmith {

// A text editor that talks to a language server in this process, on this thread. Paths are
// absolute.
class LanguageClient {
 public:
  // Those of an editor that can do everything.
  static const std::string_view kAllCapabilities;

  // It sends nothing yet.
  explicit LanguageClient(Disk& disk);
  // It initializes the server, and lets it settle.
  LanguageClient(Disk& disk, const std::string& folder,
                 std::string_view capabilities = kAllCapabilities);

  // It gives the request's id, and waits for nothing.
  int64_t send(std::string_view method, const Json& params);
  // The whole reply.
  Json reply_to(int64_t id);
  // The result, or the error's message as a text.
  Json request(std::string_view method, const Json& params);
  void notify(std::string_view method, const Json& params);
  // Until the server has nothing more to do.
  void settle();

  // Without a text, that on disk.
  void open(const std::string& path, std::optional<std::string> text = std::nullopt);
  // Replaces the first `old` in the open file.
  void type(const std::string& path, std::string_view old, std::string_view typed);
  void close(const std::string& path);
  // Applies the text edits of a WorkspaceEdit, and opens the files that they are for.
  void apply(const Json& edit);

  static Json document(const std::string& path);
  // The same with a position, and an empty range there: at the '|' of some words of the open file.
  Json at(const std::string& path, std::string_view words) const;
  // With the range of all of the open file.
  Json all_of(const std::string& path) const;

  std::map<std::string, std::string> texts;  // Of the open files.
  std::map<std::string, Json> findings;      // The last that were published, by path.
  std::vector<Json> heard;                   // The server's other notifications and requests.
  LanguageServer server;

 private:
  void hear(const Json& message);

  Disk& disk_;
  std::map<int64_t, Json> replies_;
  int64_t last_id_ = 0;
  int64_t last_version_ = 0;
};

// It throws if the text is no JSON.
Json json_of(std::string_view text);

}  // namespace arcsmith
