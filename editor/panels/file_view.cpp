#include "editor/context/view.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/playback.hpp"
#include "editor/widgets/sprite_view.hpp"

namespace arcsmith {
namespace {

// A whole file as text, which is all there is for one that has no form. Of an image that is no
// face, and of a file that was not read, it shows what is wrong.
class FileView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  DocumentFrame frame_{DocumentFrame::Mode::text};
  int lit_line_ = 0;
};

void draw_lone_image(Ui& ui, const File& image) {
  const Result<Texture> texture = ui.sprites().of_image(ui.tree(), image);
  if (!texture) return paragraph(texture.error().message, colours().warning);
  ImGui::Dummy(texture->size * zoom_to_fit(texture->size, px(240, 144)));
  paint_checker(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  canvas().AddImage(texture->id, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void draw_file_without_text(Ui& ui, const Origin& origin, const FilePtr& image) {
  const bool has_problems = draw_whole_file_problems(ui, origin);
  gap(8);
  if (image) draw_lone_image(ui, *image);
  if (image && !has_problems) paragraph("No face shows this image.", colours().dim);
  const std::string path = ui.tree().disk_path(origin);
  if (empty_view(path, "Copy the path")) ui.copy(path);
}

void FileView::draw(Ui& ui, Place& place) {
  const FilePtr file = ui.tree().file(*place.origin);
  // A layout may be from before maps had a view.
  if (file && file->format() == Format::map) {
    place = place_of_file(*file);
    return redraw_in(0);
  }
  if (file ? file->format() == Format::image
           : !ui.problems().of_whole_file(*place.origin).empty()) {
    return frame_.draw_without_text(ui, place, {.what = file ? "Image" : "Not read"},
                                    [&] { draw_file_without_text(ui, *place.origin, file); });
  }
  if (place.line > 0) lit_line_ = place.line;
  frame_.draw(ui, place, {.what = "File", .lit_line = lit_line_}, nullptr);
  if (frame_.caret_line() > 0) lit_line_ = 0;
}

}  // namespace

std::unique_ptr<View> make_file_view() { return std::make_unique<FileView>(); }

}  // namespace arcsmith
