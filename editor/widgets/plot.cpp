#include "editor/widgets/plot.hpp"

#include <array>

#include "base/encoding.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {

Plot::Plot(const char* id, ImVec2 size) {
  ImPlotStyle& style = ImPlot::GetStyle();
  style.Colors[ImPlotCol_FrameBg] = {};
  style.Colors[ImPlotCol_PlotBorder] = {};
  style.Colors[ImPlotCol_PlotBg] = plot_colour(colours().window);
  style.Colors[ImPlotCol_AxisText] = plot_colour(colours().dim);
  style.Colors[ImPlotCol_AxisGrid] = plot_colour(faded(colours().dim, 0.18F));
  style.PlotPadding = px(4, 8);
  style.LabelPadding = px(6, 4);
  style.PlotMinSize = px(80, 60);
  style.LineWeight = px(2);
  style.MinorAlpha = 0;
  is_open_ = ImPlot::BeginPlot(id, size, ImPlotFlags_CanvasOnly);
}

Plot::~Plot() {
  if (is_open_) ImPlot::EndPlot();
}

void label_ticks(ImAxis axis, const std::vector<double>& places,
                 const std::vector<std::string>& texts) {
  std::vector<const char*> labels;
  labels.reserve(texts.size());
  for (const std::string& text : texts) labels.push_back(text.c_str());
  ImPlot::SetupAxisTicks(axis, places.data(), static_cast<int>(places.size()), labels.data());
}

ImU32 series_colour(size_t index) {
  constexpr std::array kSeries = {IM_COL32(74, 144, 245, 255),  IM_COL32(232, 140, 40, 255),
                                  IM_COL32(52, 178, 110, 255),  IM_COL32(226, 92, 140, 255),
                                  IM_COL32(156, 116, 240, 255), IM_COL32(34, 178, 196, 255),
                                  IM_COL32(190, 168, 36, 255),  IM_COL32(222, 88, 72, 255)};
  return kSeries.at(index % kSeries.size());
}

ImVec4 plot_colour(ImU32 colour) { return ImGui::ColorConvertU32ToFloat4(colour); }

void paint_legend(std::initializer_list<std::pair<std::string_view, size_t>> series) {
  ImVec2 corner = ImPlot::GetPlotPos() + px(8, 4);
  for (const auto& [text, index] : series) {
    ImPlot::GetPlotDrawList()->AddCircleFilled(corner + px(4, 10), px(4), series_colour(index));
    paint_text(corner + px(12, 0), corner + px(120, 20), text, colours().dim, Font::caption);
    corner.x += text_width(text, Font::caption) + px(24);
  }
}

void plot_tooltip(std::string_view text) {
  if (!ImGui::BeginTooltip()) return;
  ImGui::TextUnformatted(printable(text, "\n").c_str());
  ImGui::EndTooltip();
}

}  // namespace arcsmith
