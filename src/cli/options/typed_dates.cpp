#include "cli/options/typed_dates.hpp"

#include "pages/sheet_texts.hpp"
#include "text/date.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::cli {
namespace {

/// The runs of characters of one kind.
std::vector<std::string> runs_in(std::string_view text, bool (*is_of_kind)(char32_t)) {
  std::vector<std::string> runs(1);
  for (const char32_t c : composed(text))
    if (is_of_kind(c))
      runs.back() += to_utf8({&c, 1});
    else
      runs.emplace_back();
  std::erase(runs, "");
  return runs;
}

/// 0 if there is none. The last counts, since a weekday may begin as a month does.
int month_in(std::string_view text, Language language) {
  int found = 0;
  for (const std::string& word : runs_in(text, is_letter))
    for (const Language its : {Language::english, language})
      for (int month = 1; const std::string& name : month_names(its)) {
        const auto tiles = [&](const std::string& one) { return Folding{its}(one).value_or(""); };
        if (to_utf32(word).size() >= 3 &&
            tiles(runs_in(name, is_letter).back()).starts_with(tiles(word)))
          found = month;
        ++month;
      }
  return found;
}

std::string_view without_time(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == npos || colon + 1 == text.size() || !is_digit(text[colon + 1])) return text;
  return text.substr(0, text.find_last_of(" T", colon));
}

/// Nothing from the first date on that is none in this reading.
std::vector<Day> days_of(std::span<const TypedDate> dates, bool is_swapped) {
  using namespace std::chrono;
  const auto place_in_year = [&](const TypedDate& date) {
    const bool swaps = is_swapped && date.may_swap;
    return month(static_cast<unsigned>(swaps ? date.day : date.month)) /
           day(static_cast<unsigned>(swaps ? date.month : date.day));
  };
  const auto first_with_year = std::ranges::find_if(dates, &TypedDate::year);
  std::vector<Day> days;
  for (const TypedDate& date : dates) {
    const month_day in_year = place_in_year(date);
    year_month_day whole =
        year(date.year != 0
                 ? date.year
                 : first_with_year->year - int{in_year > place_in_year(*first_with_year)}) /
        in_year;
    if (date.year == 0 && !days.empty()) {
      whole = year_month_day(days.back()).year() / in_year;
      if (whole < year_month_day(days.back())) whole += years(1);
    }
    if (!whole.ok() || std::max(date.day, date.month) > 31) break;
    days.emplace_back(whole);
  }
  return days;
}

/// No two that follow each other are more than a week apart.
bool is_schedule(const std::vector<Day>& days) {
  return days.size() > 2 && std::ranges::adjacent_find(days, [](Day a, Day b) {
                              return b <= a || b - a > std::chrono::weeks(1);
                            }) == days.end();
}

}  // namespace

std::optional<TypedDate> typed_date(std::string_view text, Language language) {
  const std::string_view date = without_time(text);
  std::vector<std::string> figures = runs_in(date, is_figure);
  if (figures.size() == 1 && figures[0].size() == 8)
    figures = {figures[0].substr(0, 4), figures[0].substr(4, 2), figures[0].substr(6)};
  if (figures.empty() ||
      std::ranges::any_of(figures, [](const std::string& one) { return one.size() > 4; }))
    return std::nullopt;
  const bool starts_with_year = figures[0].size() == 4;
  const int named_month = figures.size() < 3 ? month_in(date, language) : 0;
  const std::size_t without_year = named_month != 0 ? 1 : 2;
  if (figures.size() != without_year + 1 && (figures.size() != without_year || starts_with_year))
    return std::nullopt;

  const auto number = [&](std::size_t place) { return to_number<int>(figures[place]).value_or(0); };
  int year = figures.size() == without_year ? 0 : number(starts_with_year ? 0 : without_year);
  if (year > 0 && year < 100) year += 2000;
  const int day = number(starts_with_year ? without_year : 0);
  // Wherever dates are written with dots, the day comes first.
  const bool may_swap = named_month == 0 && !starts_with_year && !has_any(date, ".");
  return TypedDate{year, named_month != 0 ? named_month : number(1), day, may_swap,
                   std::string(text)};
}

std::vector<std::string> settled(std::span<const TypedDate> dates, Notes* notes) {
  const auto refuse = [](const TypedDate& date, std::string_view why) {
    throw Error(formatted("{} {}; write it as 2027-01-31", in_quotes(date.text), why), date.line);
  };
  if (dates.empty()) return {};
  if (std::ranges::none_of(dates, &TypedDate::year)) refuse(dates[0], "has no year");
  std::vector<Day> days = days_of(dates, false);
  const std::vector<Day> swapped = days_of(dates, true);
  if (const std::size_t sound = std::max(days.size(), swapped.size()); sound < dates.size())
    refuse(dates[sound], "is not a date");
  if (days.size() < swapped.size()) days = swapped;
  if (days.size() == swapped.size() && days != swapped) {
    const auto place =
        static_cast<std::size_t>(std::ranges::mismatch(days, swapped).in1 - days.begin());
    if (is_schedule(days) == is_schedule(swapped))
      refuse(dates[place], "could have its day or its month first");
    if (is_schedule(swapped)) days = swapped;
    notes->emplace_back(formatted("{} was read as {}, since the dates then follow one another",
                                  in_quotes(dates[place].text), date_of(days[place])));
  }
  std::vector<std::string> texts(days.size());
  std::ranges::transform(days, texts.begin(), date_of);
  return texts;
}

}  // namespace boggle::cli
