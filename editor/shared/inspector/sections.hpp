#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/name_picker.hpp"
#include "game/balance/peers.hpp"
#include "game/combat/abilities.hpp"
#include "report/records/artifact_report.hpp"

// The parts of a form that are no row of one key. Each has a source file of its own.
namespace arcsmith {

// What an object holds, to add to, reorder and remove from.
class InventorySection {
 public:
  // It returns the item that was clicked.
  Record draw(Ui& ui, Record holder, NamePicker& picker);
  // What stands for the section while the object holds nothing.
  void draw_button(Ui& ui, Record holder, NamePicker& picker);

 private:
  // True if it was clicked.
  bool draw_item(Ui& ui, Record holder, int position, bool takes_focus);
  void draw_item_buttons(Ui& ui, Record holder, int position);
  void move(Ui& ui, Record holder, int from, int to);

  std::optional<int> moved_to_;  // The keyboard follows an item there, once the edit is made.
};

// At the top of an item's form: the archetype that it is a copy of.
void draw_item_archetype(Ui& ui, Record item, const FormColumns& columns, NamePicker& picker);

// When an item becomes the artifact: its chance, its difficulty, and the items that it is allowed
// on.
void draw_artifact_section(Ui& ui, Record artifact, const FormColumns& columns,
                           FieldRefusal& refusal, NamePicker& picker);

// Each item that an artifact is allowed on, before and after.
void draw_artifact_outcomes(Ui& ui, const std::vector<ArtifactOutcome>& outcomes);

// The spells and skills of a monster, to add to and remove from.
void draw_abilities(Ui& ui, Record monster, const std::vector<Ability>& abilities,
                    NamePicker& picker);

// They go after the last item, and stand for that section while the monster has neither.
void draw_ability_buttons(Ui& ui, Record monster, NamePicker& picker);

// Where a value lies among its peers. A click lists them.
void draw_typical_bar(Ui& ui, const TypicalValue& typical, float width, NamePicker& picker);

}  // namespace arcsmith
