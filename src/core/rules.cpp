#include <boggle/rules.hpp>

#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
#include <utility>

namespace boggle {

PointsTable::PointsTable(std::vector<int> figures, int extra)
    : figures_(std::move(figures)), extra_(extra) {
  const auto in_range = [](int figure) { return figure >= 0 && figure <= limits::points_figure; };
  if (figures_.empty()) throw Error("a table of points needs a figure for one letter at least");
  if (!std::ranges::all_of(figures_, in_range) || !in_range(extra_))
    throw Error(formatted("points must be from 0 to {}", with_commas(limits::points_figure)));
}

PointsTable PointsTable::parse(std::string_view text) {
  std::vector<int> figures;
  int extra = 0;
  while (!text.empty()) {
    const std::string_view field = trimmed(take_until(text, ','));
    const bool is_extra = field.starts_with('+') && text.empty();
    const auto number = to_number<int>(field.substr(is_extra ? 1 : 0));
    if (!number)
      throw Error(formatted("{} does not fit a table of points such as 0,0,1,1,2 or 0,0,1,+1",
                            in_quotes(field)));
    if (is_extra)
      extra = *number;
    else
      figures.push_back(*number);
  }
  return {std::move(figures), extra};
}

int PointsTable::operator()(int letters) const {
  letters = std::clamp(letters, 1, limits::word_letters);
  const int listed = std::min(letters, static_cast<int>(figures_.size()));
  return figures_[static_cast<std::size_t>(listed - 1)] + (letters - listed) * extra_;
}

std::vector<std::string_view> Rules::preset_names() {
  return {"classic", "big", "super", "word-hunt"};
}

Rules Rules::preset(std::string_view name) {
  using std::chrono::seconds;
  if (name == "classic") return {};
  if (name == "big") return {.min_length = 4};
  if (name == "super")
    return {.min_length = 4, .table{{1, 1, 1, 1, 2, 3, 5, 11, 18}, 2}, .round_time = seconds(240)};
  if (name == "word-hunt")
    return {.table{{100, 100, 100, 400, 800, 1400, 1800, 2200}, 400}, .round_time = seconds(80)};
  throw Error(
      formatted("{} is not one of the rules {}", in_quotes(name), joined(preset_names(), ", ")));
}

}  // namespace boggle
