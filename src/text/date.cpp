#include "text/date.hpp"

#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace boggle {

std::optional<Day> day_of(std::string_view date) {
  std::string_view rest = date;
  const auto take = [&] { return to_number<std::uint16_t>(take_until(rest, '-')).value_or(0); };
  const std::chrono::year_month_day day{std::chrono::year(take()), std::chrono::month(take()),
                                        std::chrono::day(take())};
  return day.ok() && date.size() == 10 && date_of(day) == date ? std::optional<Day>(day)
                                                               : std::nullopt;
}

Day parse_day(std::string_view date) {
  if (const std::optional<Day> day = day_of(date)) return *day;
  throw Error(in_quotes(date) + " is not a date such as 2027-01-31");
}

std::string date_of(std::chrono::year_month_day day) {
  return formatted("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                   unsigned{day.day()});
}

}  // namespace boggle
