#pragma once

#include <implot.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/context/look.hpp"

namespace arcsmith {

// An ImPlot plot in the editor's look, which neither pans nor zooms. Labels inside it are our own
// words, never content, so it has none of ImPlot's legends.
class Plot {
 public:
  Plot(const char* id, ImVec2 size);
  Plot(const Plot&) = delete;
  Plot& operator=(const Plot&) = delete;
  ~Plot();

  // False if it is out of view, and nothing may be plotted.
  explicit operator bool() const { return is_open_; }

 private:
  FontScope font_{Font::caption};
  bool is_open_ = false;
};

inline constexpr ImPlotAxisFlags kFixedAxis =
    ImPlotAxisFlags_Lock | ImPlotAxisFlags_NoHighlight | ImPlotAxisFlags_NoTickMarks;

// In place of the figures that ImPlot would choose. The texts are our own words.
void label_ticks(ImAxis axis, const std::vector<double>& places,
                 const std::vector<std::string>& texts);

// Colours that can be told apart on either theme.
ImU32 series_colour(size_t index);
ImVec4 plot_colour(ImU32 colour);
// In the top left corner: each text, with the index of its colour.
void paint_legend(std::initializer_list<std::pair<std::string_view, size_t>> series);
// At the mouse.
void plot_tooltip(std::string_view text);

}  // namespace arcsmith
