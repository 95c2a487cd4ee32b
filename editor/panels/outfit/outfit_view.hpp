#pragma once

#include <string>
#include <vector>

#include "editor/panels/documents/view.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/name_picker.hpp"
#include "game/items/outfit.hpp"

namespace arcsmith {

// A body to put items on. Nothing here changes a file.
class OutfitView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  void draw_settings(Ui& ui);
  void draw_figure(Ui& ui, const Outfit& outfit);
  void draw_items(Ui& ui, const Outfit& outfit);
  // Offers what takes the slot, or with none all equipment.
  void offer_items(Ui& ui, bool clicked, const Field* slot);
  const std::vector<Equipment>& equipment(Ui& ui);

  std::string body_;
  int64_t level_ = 1;
  std::vector<std::string> items_;
  NamePicker picker_;
  ExportMenu export_;
  Derived<std::vector<std::string>> bodies_;
  Derived<std::vector<Equipment>> equipment_;
};

}  // namespace arcsmith
