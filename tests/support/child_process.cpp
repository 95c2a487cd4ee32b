#include "tests/support/child_process.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <thread>

namespace arcsmith {
namespace {

pid_t fork_child() {
  (void)std::fflush(nullptr);  // Or both would print what is buffered.
  const pid_t id = ::fork();
  if (id < 0) throw std::runtime_error("cannot start a process");
  return id;
}

}  // namespace

ChildProcess::ChildProcess(const std::function<int()>& body) : id_(fork_child()) {
  if (id_ != 0) return;
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  int status = 99;
  try {
    status = body();
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
  }
  (void)std::fflush(nullptr);
  ::_exit(status);
}

ChildProcess::ChildProcess(const std::string& command)
    : ChildProcess([&] { return ::execl("/bin/sh", "sh", "-c", command.c_str(), nullptr); }) {}

void ChildProcess::reap(int options) {
  int status = 0;
  if (!status_ && ::waitpid(id_, &status, options) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool ChildProcess::has_ended() {
  reap(WNOHANG);
  return status_.has_value();
}

int ChildProcess::wait() {
  reap(0);
  return status_.value_or(-1);
}

void ChildProcess::kill() {
  if (!status_) ::kill(id_, SIGKILL);
  reap(0);
}

bool ChildProcess::runs_until(const std::function<bool()>& condition) {
  // Only so that a fault ends in a failed test.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(10);
  while (!condition()) {
    if (has_ended() || std::chrono::steady_clock::now() > deadline) return condition();
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  return true;
}

std::string arcsmith_program() {
  if (const char* named = std::getenv("ARCSMITH_PROGRAM")) return named;
  return std::filesystem::read_symlink("/proc/self/exe").parent_path() / "arcsmith";
}

}  // namespace arcsmith
