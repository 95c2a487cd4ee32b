#pragma once

#include <chrono>
#include <iosfwd>
#include <string>
#include <string_view>

#include "platform/disk.hpp"
#include "report/words/style.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// All that a command touches outside itself, so that tests can run it in process.
struct Console {
  struct Stream {
    std::ostream& sink;
    bool is_terminal = false;
    Style style;

    void write(std::string_view text) const;
    void line(std::string_view text) const;
  };

  Stream out;
  Stream err;
  Disk& disk;
  std::string state_folder;              // For recovery files. Empty if there is none.
  std::chrono::milliseconds patience{};  // With another arcsmith that writes in the same folder.
  // The last content that was loaded. The program ends without freeing its thousands of files.
  mutable SnapshotPtr loaded;

  // One line on `err`. The message may quote any bytes.
  void error(std::string_view message) const;
  void warning(std::string_view message) const;
  void note(std::string_view message) const;
};

}  // namespace arcsmith
