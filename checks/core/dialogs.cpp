#include "checks/core/dialogs.hpp"

#include <utility>

namespace arcsmith {

std::optional<JsonDialog> sound_dialog_of(const Subject& object) {
  const Setting* msg = object.find("msg");
  if (msg == nullptr || !is_json_dialog(msg->value)) return std::nullopt;
  JsonDialog dialog = read_json_dialog(object.file().bytes(), msg->value_span);
  return dialog.problems.empty() ? std::optional(std::move(dialog)) : std::nullopt;
}

std::optional<JsonDialog> sound_dialog_of(const File& file) {
  if (file.format() != Format::dialog || !file.problems().empty()) return std::nullopt;
  return read_json_dialog(file.bytes());
}

}  // namespace arcsmith
