#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "site/page.hpp"

namespace arcsmith {

// The files of site/web: templates, and what browsers get as it is. Any thread may use it.
class PageTemplates {
 public:
  PageTemplates(const Wiki& wiki, std::string_view site_title, bool has_world);
  PageTemplates(const PageTemplates&) = delete;
  PageTemplates& operator=(const PageTemplates&) = delete;
  ~PageTemplates();

  std::string html_of(const WikiPage& page) const;

 private:
  class Renderer;
  std::unique_ptr<Renderer> renderer_;
};

// Styles and scripts, each with its path in the site.
std::vector<std::pair<std::string, std::string_view>> static_site_files();

}  // namespace arcsmith
