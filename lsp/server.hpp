#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "lsp/content/served_folders.hpp"
#include "lsp/features/diagnostics.hpp"
#include "lsp/methods.hpp"
#include "lsp/protocol/inbox.hpp"
#include "lsp/protocol/progress_bar.hpp"

namespace arcsmith {

// What the program around it gives a server.
struct LanguageHost {
  Disk& disk;
  FindLayers find_layers;
  std::string_view version;
};

// The Language Server Protocol 3.17. One thread takes turns, in which it handles the messages in
// their order and sends what is due. Loading and checking go on beside it.
class LanguageServer {
 public:
  LanguageServer(const LanguageHost& host, std::function<void(const Json&)> send);

  // For any thread. An error stands for input that was no message.
  void receive(Result<Json> message);

  // It waits for a message, for the end of some work, or for the time to look at the disk.
  void take_turn();
  // Whether a turn would have nothing to do until the next message.
  bool is_idle();
  // Set once it has ended.
  std::optional<int> exit_status() const { return exit_status_; }

 private:
  enum class Stage : uint8_t { uninitialized, running, shut_down };

  // False if nothing has come within that time.
  bool take_arrivals(std::chrono::milliseconds patience);
  void cancel(const Json& id);
  bool must_wait(const Result<Json>& message);
  void handle(const Result<Json>& message);
  void handle_request(const Json& id, const std::string& method, const Json& params);
  void handle_notification(const std::string& method, const Json& params);
  void answer_about_file(const Json& id, const FileMethod& method, const Json& params);
  void execute_command(const Json& id, const Json& params);
  Json initialize(const Json& params);
  void change_folders(const Json& added, const Json& removed);
  void catch_up();
  void publish();

  std::string_view version_;
  Inbox in_;
  Outbox out_;
  ClientProgressBar progress_{out_};
  std::deque<Result<Json>> waiting_;
  Stage stage_ = Stage::uninitialized;
  std::optional<int> exit_status_;
  ClientWishes client_;
  OpenDocuments documents_;
  PublishedFindings published_;
  bool has_unpublished_ = false;
  bool wants_scan_ = false;
  ServedFolders folders_;  // Last, as its threads use the rest.
};

// Serves until the client says `exit` or the input ends, and gives the exit status.
int serve_language(std::istream& input, std::ostream& output, const LanguageHost& host);

}  // namespace arcsmith
