#include "workspace/label_index.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace arcsmith {

LabelIndex::LabelIndex(Files files, const std::shared_ptr<LabelIndex>& earlier)
    : files_(std::move(files)) {
  constexpr size_t kMostReplaced = 32;
  if (!earlier) return;
  const std::shared_ptr<LabelIndex>& base = earlier->base_ ? earlier->base_ : earlier;
  std::optional<std::vector<size_t>> places = replaced_places(*base->files_, *files_);
  if (!places || places->size() > kMostReplaced) return;
  base_ = base;
  replaced_ = std::move(*places);
}

std::vector<LabelInFile> LabelIndex::find_beside_base(std::string_view text) const {
  const uint32_t hash = hash_name(Kind::label, text);
  std::vector<LabelInFile> found = base_->find(text);
  const auto is_before = [](const LabelInFile& a, const LabelInFile& b) {
    return loads_before(a.file->origin(), b.file->origin());
  };
  for (const size_t place : replaced_) {
    const File* old = (*base_->files_)[place].get();
    const File& file = *(*files_)[place];
    std::erase_if(found, [&](const LabelInFile& each) { return each.file == old; });
    for (const ObjectLabel& label :
         std::ranges::equal_range(file.labels(), hash, {}, &ObjectLabel::hash)) {
      const LabelInFile own{&file, &label};
      if (file.text(label.text) == text)
        found.insert(std::ranges::upper_bound(found, own, is_before), own);
    }
  }
  return found;
}

void LabelIndex::make() {
  for (const FilePtr& file : *files_) {
    for (const ObjectLabel& label : file->labels()) all_.push_back({file.get(), &label});
  }
  last_.assign(std::bit_ceil(all_.size() + 1), kNoRecord);
  previous_.reserve(all_.size());
  for (int index = 0; index <= last_index(all_); ++index)
    previous_.push_back(std::exchange(last_[all_[index].label->hash & (last_.size() - 1)], index));
}

std::vector<LabelInFile> LabelIndex::find(std::string_view text) {
  if (base_) return find_beside_base(text);
  std::call_once(made_, [&] { make(); });
  const uint32_t hash = hash_name(Kind::label, text);
  std::vector<LabelInFile> found;
  for (int index = last_[hash & (last_.size() - 1)]; index != kNoRecord; index = previous_[index]) {
    const LabelInFile& each = all_[index];
    if (each.label->hash == hash && each.file->text(each.label->text) == text)
      found.push_back(each);
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace arcsmith
