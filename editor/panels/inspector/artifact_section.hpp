#pragma once

#include "editor/panels/inspector/form_subject.hpp"
#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// When an item becomes the artifact: its chance, its difficulty, and the items that it is allowed
// on.
void draw_artifact_section(Ui& ui, Record artifact, FieldRefusal& refusal, NamePicker& picker);

}  // namespace arcsmith
