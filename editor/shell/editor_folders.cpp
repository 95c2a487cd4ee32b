#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "editor/shell/editor.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "workspace/content_top.hpp"
#include "workspace/own_files.hpp"
#include "workspace/project/project.hpp"
#include "workspace/samples.hpp"

// The part of Editor that opens, stacks and closes folders.

namespace arcsmith {
namespace {

std::string not_a_folder_message(const std::string& file) {
  return fmt::format(
      "{} is a file. Open the top folder of its content; Ctrl+P then finds what the file defines.",
      file);
}

// A lone folder that is the top of a project, or one of its folders, stands for all its archetypes.
// It gives the maps that go with them.
Result<std::vector<std::string>> take_in_project(Disk& disk, WantedFolders& wanted) {
  if (wanted.content.empty()) return std::vector<std::string>();
  const std::string folder = wanted.content.back();
  const Result<std::optional<Project>> found =
      wanted.content.size() == 1 ? project_around(disk, folder) : std::optional<Project>();
  if (!found) return found.error();
  if (const std::optional<Project>& project = *found) {
    const std::vector<std::string> maps = project->maps.value_or(std::vector<std::string>());
    if (folder == folder_of(project->file) || folder == project->archetypes.back() ||
        std::ranges::count(maps, folder) > 0) {
      wanted.content = project->archetypes;
      if (project->maps) return maps;
    }
  }
  return maps_that_go_with(disk, wanted.content.back());
}

}  // namespace

Layouts Editor::layouts_with_present() const {
  Layouts layouts(platform_.disk, platform_.settings_file);
  if (workbench_) layouts.put({stack_, workbench_->state()});
  return layouts;
}

void Editor::leave_for(std::function<void()> next) {
  (workbench_ ? leaving_ : before_next_frame_) = std::move(next);
}

void Editor::load_folders(WantedFolders wanted) {
  for (Folders* folders : {&wanted.content, &wanted.maps}) {
    for (std::string& folder : *folders) {
      if (what_is_at(platform_.disk, folder) == Disk::Is::file) {
        notice_ = load_failure_ = not_a_folder_message(folder);
        return;
      }
      if (const Result<std::string> real = platform_.disk.resolve(folder)) folder = *real;
    }
  }
  const Result<Folders> maps = take_in_project(platform_.disk, wanted);
  if (!maps) {
    notice_ = load_failure_ = maps.error().message + ".";
    return;
  }
  Layouts layouts = layouts_with_present();
  KeptLayout layout = layouts.of(wanted.content);
  // Maps that the user has chosen before, or switched off, stay so.
  if (wanted.maps.empty() && std::ranges::none_of(layout.stack, &StackedFolder::holds_maps))
    wanted.maps = *maps;
  layout.stack = as_wanted(std::move(layout.stack), wanted);
  load_stack(layout, layouts);
  if (!workbench_ || folders() != wanted.content) return;
  if (!stack_.front().locked) variant_ = layouts.variant_over(wanted.content);
  if (stack_.size() == 1) top_ = top_above(platform_.disk, stack_.front().root).value_or("");
}

void Editor::load_with_same_tabs(const FolderStack& stack) {
  Layouts layouts(platform_.disk, platform_.settings_file);
  load_stack({stack, workbench_->state()}, layouts);
}

void Editor::load_stack(const KeptLayout& layout, Layouts& layouts) {
  std::vector<Layer> layers = layers_that_are_on(layout.stack);
  const Result<std::vector<Project>> projects = apply_ignores(platform_.disk, layers);
  const Result<SnapshotPtr> loaded = load_all_but_maps(platform_.disk, std::move(layers));
  if (!loaded) {
    notice_ = load_failure_ = capitalised(loaded.error().message) + ".";
    if (!layouts.was_read()) notice_ += " " + layouts.was_read().error().message;
    return;
  }
  if (notice_ == load_failure_) notice_.clear();
  if (!projects) notice_ = projects.error().message + ".";
  workbench_.reset();
  welcome_ = {};
  stack_ = layout.stack;
  variant_.clear();
  top_.clear();
  workbench_ = std::make_unique<Workbench>(*this, *loaded, layout.workbench);
  workbench_->shell().stack = stack_;
  for (const Action& action : actions_of(*this)) {
    if (action.keys != 0)
      workbench_->shell().shortcuts.push_back({action.menu, action.name, action.keys});
  }
  change_settings([&](Settings& settings) { settings.remember(folders()); });
  layouts.put({stack_, workbench_->state()});
  report(layouts.write());
}

void Editor::change_stack(FolderStack stack) {
  const auto same_but_for_lock = [](const StackedFolder& one, const StackedFolder& other) {
    return one.root == other.root && one.on == other.on;
  };
  if (std::ranges::equal(stack, stack_, same_but_for_lock)) {
    before_next_frame_ = [this, stack = std::move(stack)] { change_locks(stack); };
  } else {
    leaving_ = [this, stack = std::move(stack)] { load_with_same_tabs(stack); };
  }
  redraw_in(0);
}

void Editor::change_locks(const FolderStack& stack) {
  std::vector<Layer> layers = workbench_->ui().tree().layers();
  for (size_t i = 0; i < stack.size(); ++i) {
    const auto layer = std::ranges::find(layers, stack[i].root, &Layer::root);
    if (layer != layers.end() && stack[i].locked != stack_[i].locked)
      layer->read_only = stack[i].locked;
  }
  workbench_->shell().stack = stack_ = stack;
  workbench_->session().set_layers(layers);
  report(layouts_with_present().write());  // At once, so that a crash unlocks nothing.
}

void Editor::use_picked(FolderPicker::Picked picked) {
  if (picked.purpose == FolderPicker::Purpose::open || !workbench_)
    return open_folders(std::move(picked.folders));
  const std::string& root = picked.folders.back();
  for (const std::string& open :
       picked.purpose == FolderPicker::Purpose::add_layer ? folders() : Folders()) {
    if (open == root || (!lies_within(root, open) && !lies_within(open, root))) continue;
    notice_ = fmt::format(
        "{} and {} lie one inside the other, so files would be read twice. Choose a folder beside "
        "the content.",
        root, open);
    return;
  }
  change_stack(with_folder(
      stack_, {.root = root, .holds_maps = picked.purpose == FolderPicker::Purpose::add_maps}));
}

void Editor::open_wanted(WantedFolders wanted) {
  leave_for([this, wanted = std::move(wanted)] { load_folders(wanted); });
}

void Editor::open_samples() {
  const std::string& world = platform_.sample_folder;
  const std::string folder(folder_of(world));
  const bool is_there = what_is_at(platform_.disk, world) == Disk::Is::folder;
  Result<> copied = platform_.disk.make_private_folders(std::string(folder_of(folder)));
  if (copied && !is_there) copied = copy_samples(platform_.disk, folder);
  if (copied) return open_folders({world});
  notice_ = load_failure_ =
      world.empty() ? "There is no home folder for the samples. 'arcsmith samples FOLDER' writes "
                      "them where you like."
                    : fmt::format("The samples cannot be copied: {}. Remove {} and try again.",
                                  copied.error().message, folder);
}

void Editor::drop_files(std::vector<std::string> paths) {
  const auto is_folder = [this](const std::string& path) {
    return what_is_at(platform_.disk, path) == Disk::Is::folder;
  };
  if (paths.empty()) return;
  if (std::ranges::all_of(paths, is_folder)) return open_folders(std::move(paths));
  if (workbench_) {
    workbench_->ui().drop_images(std::move(paths));
  } else if (format_of(paths.front()).value_or(Format::image) == Format::image) {
    notice_ = load_failure_ =
        "Open a content folder first, so that the pictures have somewhere to go.";
  } else {
    notice_ = load_failure_ = not_a_folder_message(paths.front());
  }
}

void Editor::open_stack(FolderStack stack) {
  leave_for([this, stack = std::move(stack)] {
    Layouts layouts = layouts_with_present();
    // The work to recover needs exactly these layers, but keeps the locks that they had.
    const KeptLayout kept = layouts.of(content_roots(stack));
    const bool is_same = std::ranges::equal(layers_that_are_on(kept.stack), stack, {}, &Layer::root,
                                            &StackedFolder::root);
    load_stack(is_same ? kept : KeptLayout{stack}, layouts);
  });
}

void Editor::offer_variant() {
  if (variant_.empty()) return;
  const std::string clicked = banner(icon::kLayers, colours().accent,
                                     fmt::format("This folder has been locked under the layer {}. "
                                                 "As it is open now, edits change its own files.",
                                                 file_name_of(variant_.back())),
                                     {"Open with that layer", "Dismiss"});
  if (clicked == "Open with that layer") open_folders(variant_);
  if (!clicked.empty()) variant_.clear();
}

void Editor::offer_top() {
  if (top_.empty()) return;
  const std::string clicked = banner(
      icon::kWarning, colours().accent,
      fmt::format("This folder is a part of {}. Names that are defined elsewhere in it are unknown "
                  "here, and a rename misses their uses.",
                  top_),
      {"Open all of it", "Dismiss"});
  if (clicked == "Open all of it") open_folders({top_});
  if (!clicked.empty()) top_.clear();
}

void Editor::reload() {
  leaving_ = [this] { load_with_same_tabs(stack_); };
}

void Editor::close_folders() {
  leaving_ = [this] {
    report(layouts_with_present().write());
    workbench_.reset();
    stack_.clear();
  };
}

}  // namespace arcsmith
