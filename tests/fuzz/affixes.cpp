#include "support.hpp"

#include "files/affixes.hpp"
#include "text/strings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace boggle;
  std::string_view aff(reinterpret_cast<const char*>(data), size);
  const std::string_view line = take_until(aff, '\n');
  const Affixes affixes(aff);
  const std::size_t stems = affixes.forms_of(line, 0, 1000).size();
  fuzz::require(stems <= 1 && affixes.forms_of(line, Affixes::most_on_a_word, 1000).size() >= stems,
                "affixes add to a stem");
  return 0;
}
