#include <boggle/rules.hpp>

#include "text/format.hpp"
#include "text/letters.hpp"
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

LetterValues parse_letter_values(std::string_view text, LetterValues values) {
  constexpr std::string_view gaps = " \t\n,;";
  if (trimmed(text, gaps).empty()) throw Error("give letter values such as A=1,B=3");
  while (!(text = trimmed(text, gaps)).empty()) {
    const std::size_t digits = std::min(text.find_first_of("0123456789"), text.size());
    const std::string_view entry = text.substr(0, text.find_first_of(gaps, digits));
    const auto value = to_number<int>(entry.substr(digits));
    std::u32string letter;
    if (!fold(trimmed(entry.substr(0, digits), " =:"), {.keep_accents = true}, letter) ||
        letter.size() != 1 || !value || *value > limits::points_figure)
      throw Error(formatted("{} is not one letter and its value from 0 to {}, such as A=1",
                            in_quotes(entry), with_commas(limits::points_figure)));
    values[letter[0]] = *value;
    text.remove_prefix(entry.size());
  }
  return values;
}

std::vector<std::string_view> Rules::preset_names() {
  return {"classic", "big", "super", "word-hunt", "ruzzle"};
}

Rules Rules::preset(std::string_view name) {
  using std::chrono::seconds;
  if (name == "classic") return {};
  if (name == "big") return {.min_length = 4};
  if (name == "super")
    return {.min_length = 4, .table{{1, 1, 1, 1, 2, 3, 5, 11, 18}, 2}, .round_time = seconds(240)};
  if (name == "word-hunt")
    return {.table{{100, 100, 100, 400, 800, 1400, 1800, 2200}, 400},
            .round_time = seconds(80),
            .plain_q = true,
            .cancels = false};
  if (name == "ruzzle")
    return {.min_length = 2,
            .table{{0, 0, 0, 0}, 5},
            .round_time = seconds(120),
            .letter_values = parse_letter_values(
                "A1 B4 C4 D2 E1 F4 G3 H4 I1 J10 K5 L1 M3 N1 O1 P4 Q10 R1 S1 T1 U2 V4 W4 X8 Y4 Z8"),
            .plain_q = true,
            .cancels = false};
  throw Error(
      formatted("{} is not one of the rules {}", in_quotes(name), joined(preset_names(), ", ")));
}

}  // namespace boggle
