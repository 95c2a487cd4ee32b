#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace arcsmith {

class Ui;

// A question over the whole window.
class Dialog {
 public:
  Dialog() = default;
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

  virtual const char* title() const = 0;
  // In logical pixels.
  virtual float width() const { return 560; }
  // False once it is answered. Escape closes it too.
  virtual bool draw(Ui& ui) = 0;
};

// A shortcut whose meaning depends on where the author is.
enum class Ask : uint8_t { find, duplicate, definition, uses, help };

// What is asked of the panels in this frame. The first to take a request has it, and the workbench
// answers those that are left.
struct Requests {
  bool take(Ask what) {
    if (asked != what) return false;
    asked.reset();
    return true;
  }

  std::optional<Ask> asked;
  std::vector<std::string> dropped_images;  // Paths of files that were let go over the window.
  std::unique_ptr<Dialog> dialog;           // To show from the next frame on.
};

}  // namespace arcsmith
