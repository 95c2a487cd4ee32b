#include "editor/shared/creation/picture_picker.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/pictures/picture.hpp"
#include "platform/process.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// The photos and screenshots of a folder on the way would stall the typing.
constexpr int64_t kMostThumbnailSide = 256;

struct PictureGlance {
  std::string detail;
  FilePtr thumbnail;
};

PictureGlance glance_at(Disk& disk, const std::string& path) {
  const Result<std::string> start = disk.read_start(path, kPngHeaderBytes);
  const Result<ImageSize> size = start ? read_png_size(*start) : start.error();
  if (!size) return {size.error().message};
  PictureGlance glance{fmt::format("{} x {}", size->width, size->height)};
  if (std::max(size->width, size->height) > kMostThumbnailSide) return glance;
  if (const Result<Picture> picture = read_picture(disk, path)) glance.thumbnail = picture->image;
  return glance;
}

class PicturePicker final : public Dialog {
 public:
  PicturePicker(bool several, TakePictures take, std::string folder)
      : several_(several), take_(std::move(take)), typed_(std::move(folder)) {}

  const char* title() const override { return several_ ? "Choose pictures" : "Choose a picture"; }
  bool draw(Ui& ui) override;

 private:
  struct Row {
    std::string name;
    bool is_folder = false;
    std::optional<PictureGlance> picture;  // Read when it comes into view.
  };

  void list_folder(Disk& disk);
  void draw_row(Ui& ui, Row& row);
  std::vector<std::string> chosen() const;

  bool several_;
  TakePictures take_;
  std::string typed_;
  std::optional<std::string> listed_;  // The text for which the rows were worked out.
  std::string folder_;
  std::vector<Row> rows_;
  std::set<std::string> ticked_;
};

void PicturePicker::list_folder(Disk& disk) {
  listed_ = typed_;
  const std::string path = typed_path(typed_);
  auto entries = disk.list(path);
  const std::string_view start = entries ? "" : trim_right(file_name_of(path), "*");
  folder_ = entries ? path : std::string(folder_of(path));
  if (folder_.empty()) folder_ = "/";
  if (const Result<std::string> real = disk.resolve(folder_)) folder_ = *real;
  if (!entries) entries = disk.list(folder_);
  rows_.clear();
  ticked_.clear();
  for (const Disk::Entry& entry : entries ? *entries : std::vector<Disk::Entry>()) {
    const bool is_folder = entry.is == Disk::Is::folder;
    const bool is_png = entry.is == Disk::Is::file && to_lower(entry.name).ends_with(".png");
    if ((is_folder || is_png) && !entry.name.starts_with('.') && entry.name.starts_with(start))
      rows_.push_back({entry.name, is_folder});
  }
  std::ranges::sort(rows_, {}, [](const Row& row) {
    return std::pair(row.is_folder, with_padded_numbers(row.name));
  });
}

std::vector<std::string> PicturePicker::chosen() const {
  std::vector<std::string> paths;
  for (const Row& row : rows_) {
    if (!row.is_folder && (ticked_.empty() || ticked_.contains(row.name)))
      paths.push_back(join_path(folder_, row.name));
  }
  if (!several_ && paths.size() > 1) paths.clear();
  return paths;
}

void PicturePicker::draw_row(Ui& ui, Row& row) {
  const std::string path = join_path(folder_, row.name);
  const bool is_ticked = ticked_.contains(row.name);
  if (list_row("##entry", is_ticked, px(36))) {
    if (row.is_folder) typed_ = path + "/";
    if (!several_) ticked_.clear();
    if (is_ticked) ticked_.erase(row.name);
    if (!is_ticked && !row.is_folder) ticked_.insert(row.name);
  }
  const auto [min, max] = item_box(4, 8);
  if (!row.picture)
    row.picture = row.is_folder ? PictureGlance() : glance_at(ui.platform().disk, path);
  const auto& [detail, thumbnail] = *row.picture;
  if (thumbnail) {
    paint_texture(ui.sprites().of_image(ui.tree(), *thumbnail), min + px(0, 2), px(32));
  } else {
    paint_text(min + px(7, 0), max, row.is_folder ? icon::kFolder : icon::kFace, colours().dim);
  }
  if (is_ticked) paint_text_right(min, max, icon::kCheck, colours().accent, Font::body);
  const float left = paint_text_right(min, max - px(28, 0), detail, colours().dim, Font::caption);
  if (paint_text(min + px(40, 0), {left - px(8), max.y}, row.name)) tooltip(row.name);
}

bool PicturePicker::draw(Ui& ui) {
  if (ImGui::IsWindowAppearing()) focus_next_field();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(8));
  const bool entered = ImGui::InputTextWithHint(
      "##Path", "Type or paste a path", &typed_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (icon_button(icon::kUp, "Up one folder")) typed_ = std::string(folder_of(folder_)) + "/";
  if (listed_ != typed_) list_folder(ui.platform().disk);
  dim_caption(several_
                  ? "Click the ones you want, or type the start of their names and take them all."
                  : "Click the one you want, or type its name.");
  {
    const Pane pane("entries", {0, std::min(px(296), ImGui::GetIO().DisplaySize.y * 0.4F)},
                    px(4, 4), colours().window);
    if (rows_.empty()) label("No PNG file or folder has such a path.", colours().dim);
    for_visible_rows(rows_.size(), px(36), [&](size_t row) { draw_row(ui, rows_[row]); });
  }
  gap(8);
  if (button("Cancel")) return false;
  std::vector<std::string> paths = chosen();
  const std::string take =
      fmt::format("Use {}###Use", paths.empty() ? "" : counted_size(paths, "picture"));
  same_line_at_right(button_width(take));
  if (!accent_button(take, !paths.empty()) && (!entered || paths.empty())) return true;
  ui.last_pictures.folder = folder_;
  take_(ui, std::move(paths));
  return false;
}

std::string likely_picture_folder(const Ui& ui) {
  if (!ui.last_pictures.folder.empty()) return ui.last_pictures.folder;
  // The user's copy of the samples lies in a hidden folder.
  const std::string& samples = ui.platform().sample_folder;
  return ui.tree().layers().front().root == samples ? join_path(folder_of(samples), "pictures")
                                                    : ui.platform().start_folder;
}

}  // namespace

void choose_pictures(Ui& ui, bool several, TakePictures take, const std::string& folder) {
  const std::string start = folder.empty() ? likely_picture_folder(ui) : folder;
  ui.show_dialog(std::make_unique<PicturePicker>(several, std::move(take),
                                                 std::string(trim_right(start, "/")) + "/"));
}

}  // namespace arcsmith
