#include "file_view.hpp"
#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_face_view() { return std::make_unique<FileView>(); }

}  // namespace arcsmith
