#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_face_view() { return nullptr; }

}  // namespace arcsmith
