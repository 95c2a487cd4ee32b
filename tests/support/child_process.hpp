#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>

namespace arcsmith {

// A process that a test can kill. It does not outlive the object.
class ChildProcess {
 public:
  // Runs `body` in a copy of this process, which must have no other thread. It returns the status.
  explicit ChildProcess(const std::function<int()>& body);
  // Runs a line of sh. Start it with "exec" if the program is to be killed.
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { kill(); }

  bool has_ended();
  // The exit status, or -1 if a signal ended it.
  int wait();
  // With SIGKILL, and waits.
  void kill();
  // Asks often, until the condition holds or the process has ended. It returns the last answer.
  bool runs_until(const std::function<bool()>& condition);

 private:
  void reap(int options);

  pid_t id_;
  std::optional<int> status_;
};

inline int status_of_shell(const std::string& command) { return ChildProcess(command).wait(); }

// The `arcsmith` that was built with this test program, or the one that ARCSMITH_PROGRAM names.
std::string arcsmith_program();

}  // namespace arcsmith
