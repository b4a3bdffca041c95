#include "cli/stats/report.hpp"
#include "text/format.hpp"
#include "text/markup.hpp"
#include "text/quoting.hpp"

#include <array>

namespace boggle::cli {
namespace {

constexpr std::array<std::string_view, 2> set_colours{"#2b57c9", "#d96c00"};
constexpr double plot_left = 56;
constexpr double plot_width = 640;
constexpr double plot_height = 190;

std::string chart_text(double x, double y, std::string_view anchor, std::string_view text,
                       std::string_view colour = "#21263a") {
  return formatted(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", x, y,
                   anchor, colour, escaped(text)) +
         '\n';
}

std::string plot(Surveyed sets, Distribution Statistics::* figure, std::string_view title,
                 double top) {
  const Histogram histogram(sets, figure, 48);
  const double pitch = plot_width / static_cast<double>(histogram.bins());
  const double bottom = top + plot_height;
  std::string svg = chart_text(plot_left, top - 14, "start", title);
  for (const double part : {0.0, 0.5, 1.0}) {
    const double y = bottom - part * plot_height;
    svg += formatted(R"(<path d="M{} {}h{}" stroke="#ccc"/>)", plot_left, y, plot_width) +
           chart_text(plot_left - 6, y + 4, "end",
                      formatted("{:.1f}%", 100 * part * histogram.tallest));
  }
  const double bar = 0.85 * pitch / static_cast<double>(sets.size());
  for (std::size_t bin = 0; bin < histogram.bins(); ++bin) {
    const double x = plot_left + pitch * static_cast<double>(bin);
    for (std::size_t set = 0; set < sets.size(); ++set) {
      const double height = plot_height * histogram.shares[set][bin] / histogram.tallest;
      svg += formatted(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)",
                       x + bar * static_cast<double>(set), bottom - height, bar, height,
                       set_colours.at(set));
    }
    if (bin % 5 == 0)
      svg += chart_text(x, bottom + 16, "middle", std::to_string(histogram.start_of(bin)));
  }
  for (std::size_t set = 0; set < sets.size(); ++set) {
    const Statistics& all = sets[set].statistics;
    svg += chart_text(
        plot_left + plot_width, top + 18 * static_cast<double>(set + 1), "end",
        formatted("{}: mean {:.1f} ± {:.1f} over {}", printable(sets[set].name),
                  (all.*figure).mean(), (all.*figure).error(), counted(all.boards, "board")),
        set_colours.at(set));
  }
  return svg;
}

}  // namespace

std::string statistics_svg(Surveyed sets) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" width="720" height="540" viewBox="0 0 720 540" font-family="sans-serif" font-size="13">)"
         "\n"
         R"(<rect width="720" height="540" fill="#fff"/>)" +
         plot(sets, &Statistics::points,
              "Share of boards by their points; the last bar has all beyond it", 40) +
         plot(sets, &Statistics::count, "Share of boards by their words", 310) + "</svg>\n";
}

}  // namespace boggle::cli
