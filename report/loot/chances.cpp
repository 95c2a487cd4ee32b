#include "report/loot/chances.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// Sums of doubles miss 1, and a half in the last place, by about this much.
constexpr double kRoundingSlack = 1e-12;
constexpr double kLargestPlainFigure = 1e15;

std::string whole_figure(double number) {
  return std::abs(number) < kLargestPlainFigure ? with_thousands(std::llround(number))
                                                : fmt::format("{:.1e}", number);
}

// With no more decimals than the mean has, but never 0.
std::string margin_of_mean_text(const Estimate& mean) {
  const double size = std::abs(mean.value);
  if (size >= 1000) return whole_figure(std::max(mean.margin, 1.0));
  if (size >= 0.1 && mean.margin < 0.1) return fmt::format("{:.2f}", std::max(mean.margin, 0.01));
  return mean_text(mean.margin);
}

}  // namespace

std::string percent_text(double chance) {
  const std::string text = fmt::format("{:.2f}%", (chance + kRoundingSlack) * 100);
  if (text == "0.00%" && chance > 0) return "<0.01%";
  return text == "100.00%" && chance < 1 - kRoundingSlack ? ">99.99%" : text;
}

std::string one_in_text(double chance) {
  if (chance <= 0) return "never";
  if (chance >= 1 - kRoundingSlack) return "always";
  const double rolls = 1 / chance;
  return "1 in " + (rolls < 100 ? fmt::format("{:.3g}", rolls) : whole_figure(rolls));
}

std::string chance_text(double chance) {
  return chance > 0 && chance < 0.01 - kRoundingSlack ? one_in_text(chance) : percent_text(chance);
}

std::string precise_chance_text(double chance) {
  return fmt::format("{:.6g}% ({})", chance * 100, one_in_text(chance));
}

std::string mean_text(double mean) {
  const double size = std::abs(mean);
  if (size >= 1000) return whole_figure(mean);
  if (size >= 0.1 || size == 0) return fmt::format("{:.2f}", mean);
  return size >= 0.0001 ? fmt::format("{:.4f}", mean) : fmt::format("{:.1e}", mean);
}

std::string points_text(double difference) {
  const double points = (difference + std::copysign(kRoundingSlack, difference)) * 100;
  if (std::abs(points) >= 0.005) return fmt::format("{:+.2f}%", points);
  if (difference == 0) return "0";
  return std::abs(points) >= 0.00005 ? fmt::format("{:+.4f}%", points)
                                     : fmt::format("{:+.0e}%", difference * 100);
}

std::string chance_text(const Estimate& chance) {
  if (chance.margin == 0) return chance_text(chance.value);
  return percent_text(chance.value) + " ±" + percent_text(chance.margin);
}

std::string mean_text(const Estimate& mean) {
  return mean.margin == 0 ? mean_text(mean.value)
                          : mean_text(mean.value) + " ±" + margin_of_mean_text(mean);
}

std::string count_text(const DropCount& count) {
  if (count.least() == count.most()) return with_thousands(count.least());
  return fmt::format("{} to {}", with_thousands(count.least()), with_thousands(count.most()));
}

std::string drop_rate_text(double drops) {
  const std::string mean = fmt::format("{:.3g} drops a roll", drops);
  return drops > 0 && drops < 0.5 ? fmt::format("{}, or one in {:.0f} rolls", mean, 1 / drops)
                                  : mean;
}

std::string times_text(double before, double after) {
  return before > 0 && after > 0 ? fmt::format(" ×{:.2f}", after / before) : "";
}

}  // namespace arcsmith
