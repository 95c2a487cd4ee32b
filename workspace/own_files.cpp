#include "workspace/own_files.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace arcsmith {

Disk::Is what_is_at(Disk& disk, const std::string& path) {
  const Result<Disk::Status> status = disk.stat(path);
  return status ? status->is : Disk::Is::missing;
}

bool exists_on_disk(Disk& disk, const std::string& path) {
  return what_is_at(disk, path) != Disk::Is::missing;
}

std::string set_file_aside(Disk& disk, const std::string& path) {
  std::string aside = path + ".old";
  for (int number = 2; exists_on_disk(disk, aside); ++number)
    aside = fmt::format("{}.old{}", path, number);
  const Result<> renamed = disk.rename(path, aside);
  return renamed ? fmt::format("The file is now {}.", aside) : renamed.error().message + ".";
}

Result<> replace_own_file(Disk& disk, const std::string& path, const Disk::Pieces& pieces) {
  const std::string folder(folder_of(path));
  const std::string temporary = path + ".new";
  if (exists_on_disk(disk, temporary)) (void)disk.remove(temporary);
  Result<> done = disk.make_private_folders(folder);
  if (done) done = disk.create_of_pieces(temporary, pieces, kForTheUserAlone);
  if (done) done = disk.rename(temporary, path);
  return done ? disk.sync_folder(folder) : done;
}

}  // namespace arcsmith
