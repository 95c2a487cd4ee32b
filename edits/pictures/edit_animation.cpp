#include "edits/pictures/edit_animation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "edits/pictures/edit_face.hpp"
#include "formats/splices/face_edit.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

void slide_frame(std::vector<std::string>& frames, int from, int to) {
  std::string moved = std::move(frames[from]);
  frames.erase(frames.begin() + from);
  frames.insert(frames.begin() + to, std::move(moved));
}

// The face that has this very file as an image. Empty for a picture from elsewhere.
std::string face_in_tree(const Snapshot& tree, const Picture& picture) {
  const std::optional<ImageName> name = image_name_of(file_name_of(picture.path));
  if (!name) return "";
  const auto is_it = [&](const File* image) {
    return tree.disk_path(image->origin()) == picture.path;
  };
  return std::ranges::any_of(images_of(tree, name->face, name->set), is_it) ? name->face : "";
}

// A name like that of the frame at `index`, with the first code of its row that is free.
std::string unused_face(const Snapshot& tree, const FrameGrid& grid, int index,
                        const std::set<std::string>& taken) {
  const std::string_view old = grid.frames[index];
  const size_t dot = std::min(old.rfind('.'), old.size());
  const char part = dot + 1 < old.size() ? old[dot + 1] : '1';
  const int row = std::min(index / std::max(grid.columns(), 1), grid.rows() - 1);
  if (images_of(tree, old, "").empty() && dot < old.size() && !taken.contains(std::string(old)))
    return std::string(old);
  for (int column = 0;; ++column) {
    std::string face = coded_face(old.substr(0, dot), part, grid.rows(), row, column);
    if (face.empty() || (images_of(tree, face, "").empty() && !taken.contains(face) &&
                         std::ranges::count(grid.frames, face) == 0)) {
      return face;
    }
  }
}

}  // namespace

Result<> AnimationEdits::check_index(int index, int count, std::string_view what) const {
  if (index >= 0 && index < count) return {};
  return Error{
      fmt::format("the animation '{}' has no {} {}; it has {}", name(), what, index + 1, count)};
}

Result<Change> AnimationEdits::finish(std::string_view verb, Splices splices, int frames) const {
  const File& file = *animation_.file;
  if (!is_closed(file, animation_.animation())) {
    return Error{fmt::format("{}:{}: this animation has no 'mina'; add that first", file.path(),
                             file.line_number(animation_.animation().whole))};
  }
  if (frames != grid_.count() && (frames == 0 || frames > grid_.count())) {
    if (const Result<> fits = check_frame_count(frames); !fits) return fits.error();
  }
  return Change(fmt::format("{} {}", verb, name())).edit(file, std::move(splices));
}

Result<Change> AnimationEdits::rewrite(std::string_view verb,
                                       const std::vector<std::string>& frames) const {
  return finish(verb, put_frames(*animation_.file, animation_.animation(), frames),
                static_cast<int>(frames.size()));
}

Result<Change> AnimationEdits::set_frame(int index, const std::string& face) const {
  if (const Result<> there = check_index(index, grid_.count(), "frame"); !there)
    return there.error();
  if (const Result<> usable = check_frame_name(face); !usable) return usable.error();
  std::vector<std::string> frames = grid_.frames;
  frames[index] = face;
  return rewrite(fmt::format("Show {} in", face), frames);
}

Result<Change> AnimationEdits::set_pictures(const Snapshot& tree, int index,
                                            const std::vector<Picture>& pictures) const {
  const int last = index + static_cast<int>(pictures.size()) - 1;
  for (const int end : {index, last}) {
    if (const Result<> there = check_index(end, grid_.count(), "frame"); !there)
      return there.error();
  }
  std::vector<std::string> frames = grid_.frames;
  std::set<std::string> taken;
  std::vector<std::pair<Origin, const Picture*>> images;
  for (const Picture& picture : pictures) {
    std::string& face = frames[index] = face_in_tree(tree, picture);
    if (face.empty()) {
      face = unused_face(tree, grid_, index, taken);
      if (face.empty()) return Error{"every frame code of that facing is taken"};
      const Result<Origin> origin = origin_for_image(tree, folder_of(animation_.file->path()), face,
                                                     tree.face_sets().front().name);
      if (!origin) return origin.error();
      taken.insert(face);
      images.emplace_back(*origin, &picture);
    }
    if (const Result<> usable = check_frame_name(face); !usable) return usable.error();
    ++index;
  }
  Result<Change> change = rewrite("Put new pictures into", frames);
  if (!change) return change;
  for (const auto& [origin, picture] : images)
    change->create(origin, Format::image, picture->png());
  return change;
}

Result<Change> AnimationEdits::move_frame(int from, int to) const {
  for (const int index : {from, to}) {
    if (const Result<> there = check_index(index, grid_.count(), "frame"); !there)
      return there.error();
  }
  std::vector<std::string> frames = grid_.frames;
  const int columns = std::max(grid_.columns(), 1);
  if (from / columns == to / columns) {
    slide_frame(frames, from, to);
  } else {
    std::swap(frames[from], frames[to]);
  }
  return rewrite("Move a frame of", frames);
}

Result<Change> AnimationEdits::insert_column(std::string_view verb, int after,
                                             const std::vector<std::string>& faces) const {
  Splices splices;
  for (int row = 0; row < grid_.rows(); ++row) {
    splices.push_back(insert_frame(*animation_.file, animation_.animation(),
                                   grid_.index(row, after), true, faces[row]));
  }
  return finish(verb, std::move(splices), grid_.count() + grid_.rows());
}

Result<Change> AnimationEdits::add_column(const std::string& face) const {
  if (const Result<> usable = check_frame_name(face); !usable) return usable.error();
  const std::vector<std::string> faces(grid_.rows(), face);
  if (grid_.columns() > 0) return insert_column("Add a column to", grid_.columns() - 1, faces);
  std::vector<std::string> frames = grid_.frames;
  frames.resize(faces.size(), face);
  return rewrite("Add a column to", frames);
}

Result<Change> AnimationEdits::duplicate_column(int column) const {
  if (const Result<> there = check_index(column, grid_.columns(), "column"); !there)
    return there.error();
  std::vector<std::string> faces(grid_.rows());
  for (int row = 0; row < grid_.rows(); ++row) faces[row] = grid_.row(row)[column];
  return insert_column("Duplicate a column of", column, faces);
}

Result<Change> AnimationEdits::delete_column(int column) const {
  if (const Result<> there = check_index(column, grid_.columns(), "column"); !there)
    return there.error();
  Splices splices;
  for (int row = 0; row < grid_.rows(); ++row) {
    splices.push_back(
        remove_frame(*animation_.file, animation_.animation(), grid_.index(row, column)));
  }
  return finish("Delete a column of", std::move(splices), grid_.count() - grid_.rows());
}

Result<Change> AnimationEdits::move_column(int from, int to) const {
  for (const int column : {from, to}) {
    if (const Result<> there = check_index(column, grid_.columns(), "column"); !there)
      return there.error();
  }
  std::vector<std::string> frames = grid_.frames;
  for (int row = 0; row < grid_.rows(); ++row)
    slide_frame(frames, grid_.index(row, from), grid_.index(row, to));
  return rewrite("Move a column of", frames);
}

Result<Change> AnimationEdits::set_facings(int facings, bool keep_directions) const {
  if (const Result<> known = check_facings(facings); !known) return known.error();
  const File& file = *animation_.file;
  const Animation& animation = animation_.animation();
  constexpr std::string_view kVerb = "Change the facings of";
  Splices splices = put_facings(file, animation, facings);
  if (!keep_directions || splices.empty()) return finish(kVerb, std::move(splices), grid_.count());
  if (!grid_.left_over().empty())
    return Error{"the left-over frames belong to no direction; delete them first"};
  // Whole lines come and go, so that comments stay above their frames.
  const std::vector<int> kept = rows_kept_for(grid_, facings);
  for (int row = 0; row < grid_.rows(); ++row) {
    const int next_row = grid_.index(row + 1, 0);
    const auto times = std::ranges::count(kept, row);
    for (int index = grid_.index(row, 0); times == 0 && index < next_row; ++index)
      splices.push_back(remove_frame(file, animation, index));
    for (int copy = 1; copy < times; ++copy) {
      for (const std::string& face : grid_.row(row))
        splices.push_back(insert_frame(file, animation, next_row - 1, true, face));
    }
  }
  return finish(kVerb, std::move(splices), facings * grid_.columns());
}

Result<Change> AnimationEdits::delete_left_over() const {
  return rewrite("Delete the left-over frames of",
                 {grid_.frames.begin(), grid_.frames.end() - std::ssize(grid_.left_over())});
}

}  // namespace arcsmith
