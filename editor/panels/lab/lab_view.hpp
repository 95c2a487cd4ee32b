#pragma once

#include <array>
#include <memory>

#include "editor/panels/documents/view.hpp"
#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// The loot lab: six views of one list, monster, chest or shop.
class LabView final : public View {
 public:
  explicit LabView(const Place& place);

  void draw(Ui& ui, Place& place) override;

 private:
  void draw_subject(Ui& ui);
  void draw_settings(Ui& ui);
  bool draw_god_list(Ui& ui);

  Lab lab_;
  std::array<std::unique_ptr<LabPage>, 6> pages_;
  NamePicker picker_;
  ExportMenu export_;
  Derived<std::string, std::string> god_;
  DataTable god_table_;
};

// Opens the lab on the active tab's list or archetype. For an item that rolls no list, it shows the
// item's sources.
void open_lab(Ui& ui, std::optional<Lab::Page> page = std::nullopt);

}  // namespace arcsmith
