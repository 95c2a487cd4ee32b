#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/panels/inspector/form_subject.hpp"
#include "game/dialogue/dialogue.hpp"

namespace arcsmith {

// Takes what a player says, and lights the "@match" block that answers. It draws nothing for a msg
// that has none.
class DialogueTester {
 public:
  // It returns the line of that block while the author types here, or else 0.
  int draw(const Ui& ui, Record object, const FormRow& msg);

 private:
  struct Tried {
    std::vector<DialogueBlock> blocks;
    std::optional<size_t> answering;
  };

  std::string said_;
  Derived<Tried, std::pair<std::string, std::string>> tried_;
};

}  // namespace arcsmith
