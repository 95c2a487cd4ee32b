#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "copy_on_edit.hpp"
#include "editor.hpp"
#include "icons.hpp"
#include "load.hpp"
#include "panes.hpp"
#include "text.hpp"

// The part of Editor that opens, stacks and closes folders.

namespace arcsmith {

void Editor::remember_layout() {
  if (!workbench_) return;
  const Result<> kept =
      keep_layout(platform_.disk, platform_.settings_file, {stack_, workbench_->state()});
  if (!kept) notice_ = kept.error().message;
}

void Editor::load_folders(const std::vector<std::string>& given) {
  std::vector<std::string> real_folders;
  for (const std::string& folder : given) {
    const Result<std::string> real = platform_.disk.resolve(folder);
    real_folders.push_back(real ? *real : folder);
  }

  remember_layout();
  const Result<KeptLayout> layout =
      load_layout(platform_.disk, platform_.settings_file, real_folders);
  if (!layout) notice_ = layout.error().message;
  load_stack(layout ? *layout : plain_layout(real_folders));
  if (workbench_ && folders() == real_folders && !stack_.front().locked)
    variant_ = variant_over(platform_.disk, platform_.settings_file, real_folders);
}

void Editor::load_stack(const KeptLayout& layout) {
  const Result<SnapshotPtr> loaded =
      load_snapshot(platform_.disk, layers_that_are_on(layout.stack));
  if (!loaded) {
    notice_ = load_failure_ = capitalised(loaded.error().message) + ".";
    return;
  }
  if (notice_ == load_failure_) notice_.clear();
  workbench_.reset();
  welcome_ = {};
  stack_ = layout.stack;
  variant_.clear();
  workbench_ = std::make_unique<Workbench>(*this, *loaded, layout.workbench);
  change_settings([&](Settings& settings) { settings.remember(folders()); });
  remember_layout();
}

void Editor::change_stack(FolderStack stack) {
  const auto same_but_for_lock = [](const StackedFolder& one, const StackedFolder& other) {
    return one.root == other.root && one.on == other.on;
  };
  if (std::ranges::equal(stack, stack_, same_but_for_lock)) {
    ready_to_leave_ = [this, stack = std::move(stack)] { change_locks(stack); };
  } else {
    leaving_ = [this, stack = std::move(stack)] { load_stack({stack, workbench_->state()}); };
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
  stack_ = stack;
  workbench_->ui().set_layers(layers);
  remember_layout();  // At once, so that a crash unlocks nothing.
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

void Editor::open_folders(std::vector<std::string> folders) {
  leaving_ = [this, folders = std::move(folders)] { load_folders(folders); };
  if (!workbench_) ready_to_leave_ = std::exchange(leaving_, nullptr);
}

void Editor::drop_files(std::vector<std::string> paths) {
  const auto is_folder = [this](const std::string& path) {
    const auto status = platform_.disk.stat(path);
    return status && status->is == Disk::Is::folder;
  };
  if (std::ranges::all_of(paths, is_folder)) return open_folders(std::move(paths));
  if (workbench_) {
    workbench_->ui().requests.dropped_images = std::move(paths);
  } else {
    notice_ = "Open a content folder first, so that the pictures have somewhere to go.";
  }
}

void Editor::open_stack(FolderStack stack) {
  leaving_ = [this, stack = std::move(stack)] {
    remember_layout();
    // The work to recover needs exactly these layers, but keeps the locks that they had.
    const Result<KeptLayout> kept =
        load_layout(platform_.disk, platform_.settings_file, content_roots(stack));
    const bool is_same = kept && std::ranges::equal(layers_that_are_on(kept->stack), stack, {},
                                                    &Layer::root, &StackedFolder::root);
    load_stack(is_same ? *kept : KeptLayout{stack});
  };
  if (!workbench_) ready_to_leave_ = std::exchange(leaving_, nullptr);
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

void Editor::reload() {
  leaving_ = [this] { load_stack({stack_, workbench_->state()}); };
}

void Editor::close_folders() {
  leaving_ = [this] {
    remember_layout();
    workbench_.reset();
    stack_.clear();
  };
}

}  // namespace arcsmith
