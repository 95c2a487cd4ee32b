#include "workspace/label_index.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace arcsmith {

void LabelIndex::make(const std::vector<FilePtr>& files) {
  for (const FilePtr& file : files) {
    for (const ObjectLabel& label : file->labels()) all_.push_back({file.get(), &label});
  }
  last_.assign(std::bit_ceil(all_.size() + 1), kNoRecord);
  previous_.reserve(all_.size());
  for (int index = 0; index <= last_index(all_); ++index)
    previous_.push_back(std::exchange(last_[all_[index].label->hash & (last_.size() - 1)], index));
}

std::vector<LabelInFile> LabelIndex::find(const std::vector<FilePtr>& files,
                                          std::string_view text) {
  std::call_once(made_, [&] { make(files); });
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
