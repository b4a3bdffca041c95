#include "pages/render.hpp"

#include "text/embedded.hpp"
#include "text/format.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>

namespace boggle {
namespace {

using Data = kainjow::mustache::data;

Data data_of(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number())
    return json.is_number_float() ? formatted("{:.2f}", json.get<double>()) : dump(json);
  if (!json.is_structured()) return json == true;
  Data data(json.is_array() ? Data::type::list : Data::type::object);
  for (const auto& item : json.items())
    if (json.is_array())
      data.push_back(data_of(item.value()));
    else
      data.set(item.key(), data_of(item.value()));
  return data;
}

}  // namespace

std::string render(std::string_view page, const Json& data) {
  return render_text(formatted("{{{{>{}.mustache}}}}", page), data);
}

std::string_view page_file(std::string_view name) {
  return std::ranges::find(page_files(), name, &EmbeddedFile::name)->bytes;
}

std::string render_text(const std::string& text, const Json& data) {
  Data context = data_of(data);
  for (const EmbeddedFile& file : page_files())
    context.set(std::string(file.name),
                kainjow::mustache::partial([&file] { return std::string(file.bytes); }));
  kainjow::mustache::mustache page(text);
  std::string filled = page.render(context);
  if (!page.is_valid()) throw Error("it is not a Mustache template: " + page.error_message());
  return filled;
}

}  // namespace boggle
