#include "workspace/workspace.hpp"

#include <algorithm>
#include <map>

namespace arcsmith {

namespace {

void forget_file_in_steps(std::vector<Workspace::Step>& steps, const Origin& origin) {
  for (Workspace::Step& step : steps)
    std::erase_if(step.files, [&](const FileDelta& file) { return file.origin() == origin; });
  std::erase_if(steps, [](const Workspace::Step& step) { return step.files.empty(); });
}

// The parse of a map is many times its size, and each step would keep one.
void drop_parses_of_past_maps(std::vector<Workspace::Step>& steps, const Snapshot& now) {
  std::map<FilePtr, FilePtr> bare;
  const auto drop_parse = [&](FilePtr& file) {
    if (!file || file->format() != Format::map || !file->is_parsed() ||
        file == now.file(file->origin()))
      return;
    FilePtr& twin = bare[file];
    if (!twin) twin = std::make_shared<const File>(file->origin(), Format::map, file->bytes());
    file = twin;
  };
  for (Workspace::Step& step : steps) {
    for (FileDelta& delta : step.files) {
      drop_parse(delta.before);
      drop_parse(delta.after);
    }
  }
}

}  // namespace

bool Workspace::is_unsaved(const Origin& origin) const {
  return std::ranges::binary_search(unsaved_, origin, loads_before, &FileDelta::origin);
}

Result<> Workspace::apply(const Change& change, uint64_t gesture, std::any place) {
  auto next = apply_change(current_, change);
  if (!next) return next.error();
  if (*next == current_) return {};
  current_ = with_loaded_images(current_, change);
  saved_ = with_loaded_images(saved_, change);
  if (before_gesture_) before_gesture_ = with_loaded_images(before_gesture_, change);
  if (gesture == 0 || gesture != gesture_) {
    drop_parses_of_past_maps(done_, *current_);
    before_gesture_ = current_;
    steps_before_gesture_ = done_.size();
  }
  gesture_ = gesture;
  done_.resize(steps_before_gesture_);
  undone_.clear();
  if (FileDeltas files = compare_files(*before_gesture_, **next); !files.empty()) {
    done_.push_back({change.label(), std::move(files), std::move(place)});
  }
  adopt(std::move(*next));
  return {};
}

void Workspace::cancel(uint64_t gesture) {
  if (gesture == 0 || gesture != gesture_) return;
  done_.resize(steps_before_gesture_);
  adopt(before_gesture_);
}

void Workspace::replace_files(const FileDeltas& deltas, std::string label) {
  Step step{std::move(label)};
  for (const FileDelta& delta : deltas) {
    const FileDelta from_now{current_->file(delta.origin()), delta.after};
    if (current_->is_read_only(delta.origin())) {
      // A read-only file gets no undo step, so older steps would silently undo this change.
      forget_file_in_steps(done_, delta.origin());
      forget_file_in_steps(undone_, delta.origin());
    } else if (from_now.differs() && !lacks_bytes(from_now.before) &&
               !lacks_bytes(from_now.after)) {
      step.files.push_back(from_now);
    }
  }
  std::ranges::sort(step.files, loads_before, &FileDelta::origin);
  // What was undone in other files can still be redone.
  const auto overlaps = [&](const Step& undone) {
    return std::ranges::any_of(undone.files, [&](const FileDelta& delta) {
      return std::ranges::binary_search(step.files, delta.origin(), loads_before,
                                        &FileDelta::origin);
    });
  };
  if (std::ranges::any_of(undone_, overlaps)) undone_.clear();
  if (!step.files.empty()) done_.push_back(std::move(step));
  gesture_ = 0;
  adopt(with_files(*current_, deltas));
}

void Workspace::undo() {
  if (done_.empty()) return;
  FileDeltas backwards = done_.back().files;
  for (FileDelta& delta : backwards) std::swap(delta.before, delta.after);
  undone_.push_back(std::move(done_.back()));
  done_.pop_back();
  gesture_ = 0;
  adopt(with_files(*current_, backwards));
}

void Workspace::redo() {
  if (undone_.empty()) return;
  done_.push_back(std::move(undone_.back()));
  undone_.pop_back();
  gesture_ = 0;
  adopt(with_files(*current_, done_.back().files));
}

void Workspace::note_on_disk(const FileDeltas& deltas) {
  saved_ = with_files(*saved_, deltas);
  gesture_ = 0;
  adopt(current_);
}

void Workspace::set_layers(const std::vector<Layer>& layers,
                           const std::vector<Diagnostic>& unreadable) {
  // The arguments may belong to either snapshot.
  const SnapshotPtr next = std::make_shared<const Snapshot>(layers, current_->files(), unreadable);
  saved_ = std::make_shared<const Snapshot>(layers, saved_->files(), unreadable);
  gesture_ = 0;
  adopt(next);
}

void Workspace::extend(const std::function<SnapshotPtr(const Snapshot&)>& extended) {
  const SnapshotPtr next = extended(*current_);
  saved_ = saved_ == current_ ? next : extended(*saved_);
  if (gesture_ != 0) before_gesture_ = extended(*before_gesture_);
  adopt(next);
}

void Workspace::adopt(SnapshotPtr next) {
  current_ = std::move(next);
  unsaved_ = compare_files(*saved_, *current_);
}

Change revert_files(const FileDeltas& deltas) {
  Change change("Revert " + deltas.back().origin().path);
  for (const auto& [before, after] : deltas) {
    if (before && after) {
      change.edit(*after, {splice_between(after->bytes(), before->bytes())});
    } else if (after) {
      change.remove(*after);
    } else {
      change.create(before->origin(), before->format(), before->bytes());
    }
  }
  return change;
}

Change revert_hunk(const File& edited, const Hunk& hunk) {
  Span span;
  for (int line = 1; line < hunk.front().new_number; ++line)
    span.begin = static_cast<uint32_t>(edited.bytes().find('\n', span.begin) + 1);
  span.end = span.begin;
  std::string saved;
  for (const DiffLine& line : hunk) {
    if (line.is != DiffLine::Is::added) saved += line.text;
    if (line.is != DiffLine::Is::removed) span.end += static_cast<uint32_t>(line.text.size());
  }
  return Change("Revert some lines of " + edited.path()).replace(edited, span, std::move(saved));
}

}  // namespace arcsmith
