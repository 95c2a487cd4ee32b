#include "platform/process.hpp"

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
#include "platform/porting.hpp"

namespace arcsmith {
namespace {

struct CloseStream {
  void operator()(FILE* stream) const { (void)std::fclose(stream); }
};
using OwnedStream = std::unique_ptr<FILE, CloseStream>;

// It does not move the file's offset, which it shares with a child that may still be writing.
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

std::vector<char*> environment_for_child() {
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (is_passed_to_programs(*variable)) kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

}  // namespace

void survive_file_size_limit() { (void)std::signal(SIGXFSZ, SIG_IGN); }

bool is_terminal(StandardStream stream) {
  return isatty(stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

std::vector<std::string> words_of_command_line(int count, char** arguments) {
  return {arguments + 1, arguments + count};
}

void prepare_standard_streams() {}

std::istream& binary_standard_input() {
  std::cin.tie(nullptr);
  return std::cin;
}

std::string program_beside(std::string_view name) {
  std::error_code ignored;
  return join_path(folder_of(std::filesystem::read_symlink("/proc/self/exe", ignored).string()),
                   name);
}

Result<std::string> run_program(std::vector<std::string> words, std::string_view input,
                                const ProgramWatch& watch) {
  const auto failure = [&](int code) {
    return failure_to_start(words[0], std::generic_category().message(code));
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
  return failure_of_program(words[0], all_of_stream(streams[STDERR_FILENO].get()));
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string home_folder() { return absolute_path_in("HOME"); }

std::string usual_folder_for(UserFiles files) {
  const std::string home = home_folder();
  if (home.empty()) return "";
  if (files == UserFiles::config) return join_path(home, ".config");
  return join_path(home, files == UserFiles::data ? ".local/share" : ".local/state");
}

}  // namespace arcsmith
