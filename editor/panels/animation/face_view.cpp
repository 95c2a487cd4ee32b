#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/shared/creation/picture_picker.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/playback.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/create/starting_points.hpp"
#include "edits/pictures/edit_face.hpp"
#include "report/records/picture_report.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "workspace/outside_files.hpp"
#include "workspace/snapshot.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

// Beside a face: the picture as it stands on a map, and the other faces of its name.
class FaceSide {
 public:
  void draw(Ui& ui, const std::string& face);

 private:
  void draw_stage(Ui& ui, const std::string& face);

  FloorChoice floor_;
  bool repeats_ = false;
  Derived<std::vector<std::string>, std::string> family_;
};

void FaceSide::draw_stage(Ui& ui, const std::string& face) {
  label("On the map", 0, Font::strong);
  same_line_at_right(check_box_width("Repeat"));
  toggle_box("Repeat", repeats_);
  tooltip("Lays it side by side, to show the seams of a floor or a wall.");
  ImGui::Dummy(
      {ImGui::GetContentRegionAvail().x, px(ImGui::GetWindowHeight() > px(500) ? 176 : 112)});
  const Appearance look{.tiles = {{.face = face}}, .one_picture = true};
  const auto [min, max] = item_box();
  const Stage stage(ui, ui.tree(), look, min, max);
  stage.paint_floor(floor_.face());
  if (repeats_) {
    stage.paint_floor(face);
  } else {
    stage.paint(Playback());
  }
  floor_.draw(ui);
}

void FaceSide::draw(Ui& ui, const std::string& face) {
  draw_stage(ui, face);
  const std::vector<std::string>& family =
      family_.get(ui.snapshot(), face, [&] { return faces_named_like(ui.tree(), face); });
  if (family.size() < 2) return;
  gap(8);
  horizontal_rule();
  label(fmt::format("{} of {}", counted_size(family, "face"), stem_of_face(face)), 0, Font::strong);
  const int across =
      std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / px(kFrameCellWidth)), 1);
  for (int index = 0; index < std::ssize(family); ++index) {
    const IdScope id(index);
    const std::string& other = family[index];
    if (index % across > 0) ImGui::SameLine(0, 0);
    if (frame_cell("##Face of that name", ui.sprites().of_face(ui.tree(), other), other,
                   other == face))
      ui.open(Kind::face, other);
  }
}

// At the right of a rectangle.
void paint_swatch(ImVec2 max, std::string_view colour) {
  const std::optional<Rgb> rgb = magic_map_colour(colour);
  if (!rgb) return;
  const ImVec2 corner = max - px(22, 22);
  canvas().AddRectFilled(corner, corner + px(16, 16),
                         IM_COL32(rgb->red, rgb->green, rgb->blue, 255), px(3));
  canvas().AddRect(corner, corner + px(16, 16), colours().dim, px(3));
}

std::optional<std::string> choose_magic_map_colour(const std::string& id, std::string_view colour,
                                                   bool is_default, float width) {
  std::optional<std::string> chosen;
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(width - px(20), px(28));
  if (begin_drop_down(id.c_str(), spoken(colour), width, is_default ? colours().dim : 0)) {
    for (const WordTable::Word& word : schema().table("magicmap").words) {
      if (choice_row(spoken(word.word), word.word == colour)) chosen = word.word;
      paint_swatch(ImGui::GetItemRectMax(), word.word);
    }
    ImGui::EndCombo();
  }
  paint_swatch(corner, colour);
  return chosen;
}

TakePictures replacing_image(std::string face, std::string set) {
  return [face = std::move(face), set = std::move(set)](Ui& ui,
                                                        const std::vector<std::string>& paths) {
    Disk& disk = ui.platform().disk;
    const Result<Picture> picture = read_picture(disk, paths.front());
    ui.submit(
        picture ? set_face_image(ui.tree(), face, set, picture->png(), images_from(disk, ui.tree()))
                : picture.error());
  };
}

void draw_face_in_set(Ui& ui, const std::string& face, const FaceInSet& shown, float width) {
  const bool is_own = shown.from == shown.set;
  const Result<Texture> texture = shown.image != nullptr
                                      ? ui.sprites().of_image(ui.tree(), *shown.image)
                                      : Error{"No image in this set"};
  ImGui::BeginGroup();
  label(shown.set, 0, Font::strong, width - 2 * ImGui::GetFrameHeight());
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kCopy, "Copy the path", shown.image != nullptr,
                  "Edit that file in a paint program, and the change shows here.") &&
      shown.image != nullptr) {
    ui.copy(ui.tree().disk_path(shown.image->origin()));
  }
  ImGui::SameLine(0, 0);
  const TakePictures replace = replacing_image(face, std::string(shown.set));
  if (icon_button(icon::kNewPicture, is_own ? "Replace the picture" : "Add a picture", true,
                  "Or drop a PNG file on it.")) {
    choose_pictures(ui, false, replace);
  }
  ImGui::Dummy({width, px(144)});
  const auto [min, max] = item_box();
  if (ui.dropped_image_count() == 1 && ImGui::IsMouseHoveringRect(min, max))
    replace(ui, ui.take_dropped_images());
  paint_checker(min, max);
  const ImVec2 size = texture ? texture->size * zoom_to_fit(texture->size, max - min) : px(64, 64);
  const ImVec2 corner = ImTrunc((min + max - size) / 2);
  if (texture) {
    canvas().AddImage(texture->id, corner, corner + size);
  } else {
    paint_crossed_box(corner, corner + size);
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, -px(8));
  label(texture ? fmt::format("{} x {} pixels", texture->size.x, texture->size.y)
                : texture.error().message,
        texture ? 0 : colours().warning, Font::caption, width);
  ImGui::PopStyleVar();
  if (shown.image != nullptr) {
    label(is_own ? std::string(file_name_of(shown.image->path()))
                 : fmt::format("Falls back to {}", shown.from),
          is_own ? colours().dim : colours().warning, Font::caption, width);
    tooltip(ui.tree().disk_path(shown.image->origin()));
  }
  ImGui::EndGroup();
}

// A key that is not known here is shown as its own label.
void draw_licence_line(std::string_view line) {
  constexpr auto kLabels =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"license", "Licensed as"},
                                                                    {"licenseurl", "Its terms"},
                                                                    {"sourcename", "Author"},
                                                                    {"sourceurl", "Source"},
                                                                    {"comment", "Comment"}});
  const std::string_view key = first_word(line);
  std::string_view name = key;
  for (const auto& [known, words] : kLabels) {
    if (equal_ignoring_case(known, key)) name = words;
  }
  label(name, colours().dim, Font::body, px(104));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  paragraph(trim(line.substr(key.size())));
}

void draw_licences(Ui& ui, const std::vector<FaceInSet>& sets) {
  std::vector<const File*> shown;
  for (const FaceInSet& set : sets) {
    if (set.licence == nullptr || std::ranges::count(shown, set.licence) > 0) continue;
    const IdScope id(static_cast<int>(shown.size()));
    shown.push_back(set.licence);
    label(file_name_of(set.licence->path()), 0, Font::mono);
    ImGui::SameLine();
    if (icon_button(icon::kEdit, "Edit the licence"))
      open_from_here(ui, place_of_file(*set.licence));
    for (const std::string_view line : words_of(set.licence->bytes(), "\r\n")) {
      if (!trim(line).empty()) draw_licence_line(trim(line));
    }
  }
  if (shown.empty()) paragraph("This picture has no .LICENSE file.", colours().dim);
}

class FaceView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override { side_.draw(ui, place.name); }

 private:
  void draw_form(Ui& ui, const std::string& face, bool is_shadowed);
  void draw_property(Ui& ui, const std::string& face, const FaceProperty& property);
  std::optional<std::string> draw_smoothing(Ui& ui, std::string_view value, float width);

  DocumentFrame frame_{DocumentFrame::Mode::both};
  Derived<std::vector<FaceInSet>, std::string> sets_;
  NamePicker picker_;
  FaceSide side_;
};

std::optional<std::string> FaceView::draw_smoothing(Ui& ui, std::string_view value, float width) {
  const bool clicked = record_button(ui, "##Smoothing face", Kind::face, value, "None", width);
  const auto dropped = dropped_record({Kind::face});
  std::optional<std::string> chosen = picker_.for_field(ui, clicked, schema().field("face"));
  if (!value.empty()) {
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::kJump, "Open the smoothing face")) open_definition(ui, Kind::face, value);
  }
  return dropped ? dropped->name : chosen;
}

void FaceView::draw_property(Ui& ui, const std::string& face, const FaceProperty& property) {
  using Holds = FaceProperty::Holds;
  const IdScope id(property.key);
  const std::string_view value = face_property(ui.tree(), face, property.key);
  const std::string field = fmt::format("##{}", property.label);
  const float room = form_label(property.label, fmt::format("{}\n{}", property.key, property.help));
  const float width = std::clamp(room - 2 * ImGui::GetFrameHeight() - px(8), px(60), px(240));
  std::optional<std::string> wanted;
  if (property.holds == Holds::colour) {
    wanted = choose_magic_map_colour(field, value.empty() ? property.default_text : value,
                                     value.empty(), width);
  } else if (property.holds == Holds::on_or_off) {
    const bool is_on = read_integer(value) != 0;
    if (check_box(field, is_on)) wanted = is_on ? "" : "1";
  } else if (property.holds == Holds::face) {
    wanted = draw_smoothing(ui, value, width);
  } else {
    const Typed typed =
        value_input(field.c_str(), value, property.default_text, InputKind::integer, px(64));
    if (typed.is == Typed::Is::pending) ui.cancel_gesture();
    if (typed.is == Typed::Is::value || typed.is == Typed::Is::cleared) wanted = typed.text;
  }
  if (!value.empty() && property.holds != Holds::on_or_off) {
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::kReset, "Reset", true, "Removes the line.")) wanted = "";
  }
  if (wanted) ui.submit(set_face_property(ui.tree(), face, property.key, *wanted));
}

void FaceView::draw_form(Ui& ui, const std::string& face, bool is_shadowed) {
  const std::vector<FaceInSet>& sets =
      sets_.get(ui.snapshot(), face, [&] { return face_in_sets(ui.tree(), face); });
  const Pane pane("face", {}, {});
  for (const FaceInSet& set : sets) {
    if (set.image != nullptr && set.from == set.set)
      draw_whole_file_problems(ui, set.image->origin());
  }
  const float width = std::clamp((ImGui::GetContentRegionAvail().x - px(20)) / 2, px(96), px(240));
  for (int index = 0; index < std::ssize(sets); ++index) {
    const IdScope id(index);
    if (index % 2 == 1) ImGui::SameLine(0, px(12));
    draw_face_in_set(ui, face, sets[index], std::floor(width));
  }
  if (folding_heading("Properties")) {
    if (is_shadowed) {
      paragraph("These are of a later block, in " +
                    ui.tree().shown_path(ui.tree().find(Kind::face, face).file->origin()) +
                    ", which the server uses.",
                colours().warning, Font::caption);
    }
    for (const FaceProperty& property : kFaceProperties) draw_property(ui, face, property);
  }
  if (folding_heading("Licence")) draw_licences(ui, sets);
}

void FaceView::draw(Ui& ui, Place& place) {
  Record block = find_record(ui.tree(), place);
  if (!block) {
    place = place_of_face(ui.tree(), place.name);
    block = find_record(ui.tree(), place);
  }
  if (block) place.follow(block);
  const Record winner = ui.tree().find(Kind::face, place.name);
  const auto form = [&] {
    draw_form(ui, place.name, block && winner && winner.file != block.file);
  };
  if (block)
    return frame_.draw(ui, place, {place.name, "Face", extent_of(Kind::face, block)}, form);
  frame_.draw_without_text(ui, place,
                           {place.name, place.origin ? "Face" : "Face, with no image yet"}, form);
}

}  // namespace

std::unique_ptr<View> make_face_view() { return std::make_unique<FaceView>(); }

}  // namespace arcsmith
