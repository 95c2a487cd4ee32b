#include "platform/process.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <system_error>
#include <thread>

#include "base/text.hpp"

namespace arcsmith {
namespace {

struct CloseStream {
  void operator()(FILE* stream) const { (void)std::fclose(stream); }
};
using OwnedStream = std::unique_ptr<FILE, CloseStream>;

// It leaves the stream's place alone, as a child may be writing there.
std::string all_of_stream(FILE* stream) {
  std::string bytes;
  std::array<char, 65536> block{};
  while (true) {
    const ssize_t count = pread(fileno(stream), block.data(), block.size(), std::ssize(bytes));
    if (count <= 0) return bytes;
    bytes.append(block.data(), static_cast<size_t>(count));
  }
}

bool wait_for_child(pid_t child, int& status, FILE* complaints, const ProgramWatch& watch) {
  while (true) {
    const pid_t ended = waitpid(child, &status, watch ? WNOHANG : 0);
    if (ended < 0) return false;
    const bool goes_on = !watch || watch(all_of_stream(complaints));
    if (ended == child) return true;
    if (!goes_on) kill(child, SIGTERM);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

// A git hook has these set for its own folder, and they would mislead git in any other.
std::vector<char*> environment_for_child() {
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name =
        std::string_view(*variable).substr(0, std::string_view(*variable).find('='));
    if (name != "GIT_DIR" && name != "GIT_WORK_TREE" && name != "GIT_INDEX_FILE")
      kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

// The specification has us ignore a relative path.
std::string absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

std::string own_folder_in(const char* variable, std::string_view usual_folder) {
  std::string folder = absolute_path_in(variable);
  if (const std::string home = absolute_path_in("HOME"); folder.empty() && !home.empty())
    folder = join_path(home, usual_folder);
  return folder.empty() ? "" : join_path(folder, "arcsmith");
}

}  // namespace

void survive_file_size_limit() { (void)std::signal(SIGXFSZ, SIG_IGN); }

bool is_terminal(StandardStream stream) {
  return isatty(stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool user_allows_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return refusal == nullptr || *refusal == '\0';
}

std::istream& binary_standard_input() {
  std::cin.tie(nullptr);
  return std::cin;
}

std::string working_folder() {
  std::error_code ignored;
  return std::filesystem::current_path(ignored).string();
}

std::string program_beside(std::string_view name) {
  std::error_code ignored;
  return join_path(folder_of(std::filesystem::read_symlink("/proc/self/exe", ignored).string()),
                   name);
}

Result<std::string> run_program(std::vector<std::string> words, std::string_view input,
                                const ProgramWatch& watch) {
  const auto failure = [&](int code) {
    return Error{fmt::format("cannot run {}: {}", words[0], std::generic_category().message(code))};
  };
  // Files and not pipes, so that neither side can wait for the other.
  const std::array streams = {OwnedStream(std::tmpfile()), OwnedStream(std::tmpfile()),
                              OwnedStream(std::tmpfile())};
  if (!streams[0] || !streams[1] || !streams[2]) return failure(errno);
  FILE* in = streams[STDIN_FILENO].get();
  if (std::fwrite(input.data(), 1, input.size(), in) != input.size() ||
      std::fseek(in, 0, SEEK_SET) != 0)
    return failure(errno);

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < std::ssize(streams); ++number)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[number].get()), number);
  pid_t child = 0;
  const int code = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(),
                                environment_for_child().data());
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) return failure(code);
  int status = 0;
  if (!wait_for_child(child, status, streams[STDERR_FILENO].get(), watch)) return failure(errno);
  if (status == 0) return all_of_stream(streams[STDOUT_FILENO].get());
  const std::string complaint = all_of_stream(streams[STDERR_FILENO].get());
  return Error{
      fmt::format("{}: {}", words[0],
                  complaint.empty() ? "it failed" : complaint.substr(0, complaint.find('\n')))};
}

std::string local_time_text(int64_t seconds) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(seconds)));
}

std::string config_folder_of_user() { return own_folder_in("XDG_CONFIG_HOME", ".config"); }

std::string data_folder_of_user() { return own_folder_in("XDG_DATA_HOME", ".local/share"); }

std::string state_folder_of_user() { return own_folder_in("XDG_STATE_HOME", ".local/state"); }

std::string with_home_expanded(std::string_view path) {
  const std::string home = absolute_path_in("HOME");
  const bool starts_at_home = !home.empty() && (path == "~" || path.starts_with("~/"));
  return starts_at_home ? home + std::string(path.substr(1)) : std::string(path);
}

std::string typed_path(std::string_view typed) {
  return with_home_expanded(trim(typed, " \t\r\n\"'"));
}

}  // namespace arcsmith
