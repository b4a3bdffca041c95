#include "pages/sheet_texts.hpp"

#include "pages/render.hpp"
#include "text/date.hpp"
#include "text/table.hpp"

namespace boggle {

const Json& sheet_texts(Language language) {
  static const Json all = Json::parse(page_file("sheet_texts.json"));
  return all.at(code_of(language));
}

std::vector<std::string> month_names(Language language) {
  return cells_of(sheet_texts(language).at("months").get<std::string>(), ',');
}

std::string long_date(std::string_view date, Language language) {
  if (date.empty()) return {};
  const std::chrono::year_month_day day(parse_day(date));
  std::string text = sheet_texts(language).at("date");
  const auto fill = [&](std::string_view field, const std::string& value) {
    text.replace(text.find(field), field.size(), value);
  };
  fill("{day}", std::to_string(unsigned{day.day()}));
  fill("{month}", month_names(language).at(unsigned{day.month()} - 1));
  fill("{year}", std::to_string(int{day.year()}));
  return text;
}

}  // namespace boggle
