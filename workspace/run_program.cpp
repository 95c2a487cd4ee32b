#include "run_program.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "text.hpp"

namespace arcsmith {
namespace {

// One of a child's two output streams.
class OutputPipe {
 public:
  OutputPipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) ends_ = {-1, -1};
  }
  OutputPipe(const OutputPipe&) = delete;
  OutputPipe& operator=(const OutputPipe&) = delete;
  ~OutputPipe() {
    close_end(0);
    close_end(1);
  }

  int reading_end() const { return ends_[0]; }
  int writing_end() const { return ends_[1]; }
  void close_end(size_t end) {
    if (ends_.at(end) >= 0) close(ends_.at(end));
    ends_.at(end) = -1;
  }
  void read_some() {
    std::array<char, 65536> buffer;
    const ssize_t count = read(reading_end(), buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), static_cast<size_t>(count));
    if (count == 0 || (count < 0 && errno != EINTR)) close_end(0);
  }

  std::string bytes;

 private:
  std::array<int, 2> ends_{};
};

// Both at once, or the child could block on the one that is not being read.
void drain_pipes(OutputPipe& out, OutputPipe& err) {
  out.close_end(1);
  err.close_end(1);
  while (out.reading_end() >= 0 || err.reading_end() >= 0) {
    std::array<pollfd, 2> waiting{{{out.reading_end(), POLLIN, 0}, {err.reading_end(), POLLIN, 0}}};
    if (poll(waiting.data(), waiting.size(), -1) < 0) continue;
    if (waiting[0].revents != 0) out.read_some();
    if (waiting[1].revents != 0) err.read_some();
  }
}

std::vector<char*> environment_without(const std::vector<std::string_view>& names) {
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    if (std::ranges::count(names, text.substr(0, text.find('='))) == 0) kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

}  // namespace

Result<std::string> run_program(std::vector<std::string> command,
                                const std::vector<std::string_view>& unset) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  OutputPipe out;
  OutputPipe err;
  if (out.reading_end() < 0 || err.reading_end() < 0) return Error{"too many files are open"};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out.writing_end(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err.writing_end(), STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(),
                                 environment_without(unset).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    return Error{
        fmt::format("cannot run {}: {}", command[0], std::generic_category().message(error))};
  }
  drain_pipes(out, err);
  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status == 0) return std::move(out.bytes);
  return Error{err.bytes.empty() ? command[0] + " failed"
                                 : std::string(trim(split(err.bytes, '\n').front()))};
}

}  // namespace arcsmith
