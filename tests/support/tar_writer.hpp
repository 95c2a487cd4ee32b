#pragma once

#include <fmt/core.h>

#include <numeric>
#include <string>

namespace arcsmith {

inline std::string tar_member(const std::string& name, const std::string& bytes, char type = '0',
                              const std::string& prefix = "") {
  std::string header(512, '\0');
  header.replace(0, name.size(), name);
  header.replace(124, 11, fmt::format("{:011o}", bytes.size()));
  header[156] = type;
  header.replace(257, 5, "ustar");
  header.replace(345, prefix.size(), prefix);
  header.replace(148, 8, 8, ' ');
  header.replace(148, 6, fmt::format("{:06o}", std::accumulate(header.begin(), header.end(), 0)));
  return header + bytes + std::string((512 - bytes.size() % 512) % 512, '\0');
}

inline std::string tar_end() {
  std::string blocks(1024, '\0');
  return blocks;
}

}  // namespace arcsmith
