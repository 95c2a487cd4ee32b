#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "editor/widgets/name_picker.hpp"
#include "edits/records/new_record.hpp"

// The rows of the forms that create something, or describe a face.
namespace arcsmith {

// A label in the left column. It returns the width for the control, which comes next.
float form_label(std::string_view text, std::string_view help = "");
// A label and a field, which has the label as its id.
void form_text(const char* name, std::string& text, const char* hint, std::string_view help = "");
// The same for a folder of the content, with a list of those that there are.
void form_folder(Ui& ui, NamePicker& picker, const char* name, std::string& path, const char* hint);
// A label, and a button that picks a floor or none.
void form_floor(Ui& ui, NamePicker& picker, const char* name, std::string& archetype);
// A number between two buttons, after a caption that is also its id. It stays within its range.
void form_stepper(const char* name, int64_t& number, int64_t least, int64_t most);
// A button that picks an archetype or list for a new list's first entry.
void form_first_drop(Ui& ui, NamePicker& picker, std::vector<FirstEntry>& drops,
                     std::string_view hint);

enum class FormAnswer : uint8_t { none, cancel, create };
// Where the new thing goes or why it cannot be made, and the two buttons. `is_begun` makes the
// reason an error, and `entered` stands for a click on Create.
FormAnswer form_footer(const Result<Change>& change, bool is_begun, bool entered);

// For NamePicker::among. Each has its number as its tag.
std::vector<SearchList::Choice> type_choices();
// The folder of what is open, or nothing.
std::string folder_at_hand(const Ui& ui);

}  // namespace arcsmith
