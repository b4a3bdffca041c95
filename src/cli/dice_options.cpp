#include "cli/dice_options.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <random>

namespace boggle::cli {

void DiceOptions::declare(Command& command) {
  command.option("--seed", "N", "The same seed gives the same boards on every machine",
                 [this](std::string_view text) { given_seed = parse_number(text, 0, UINT64_MAX); });
  command.option("--dice", "SET",
                 fmt::format("{}, or a file with a die a line. By default the language's dice for "
                             "the size, or else letters by frequency",
                             fmt::join(Dice::names(), ", ")),
                 [this](std::string_view text) { name_or_path = text; });
}

std::uint64_t DiceOptions::seed() const {
  if (given_seed) return *given_seed;
  std::random_device device;
  // No more bits than a JSON reader keeps.
  return (std::uint64_t{device()} << 32 | device()) >> 11;
}

Dice DiceOptions::dice(const BoardOptions& boards, const WordOptions& words,
                       const std::function<Dictionary()>& dictionary) const {
  // A compiled dictionary knows its own language.
  std::optional<Dictionary> own_list;
  if (words.path) own_list = dictionary();
  const Folding folding =
      own_list ? own_list->folding()
               : Folding{words.list.language.value_or(Language::english), words.list.keep_accents};
  const Notation notation = boards.notation(folding);

  if (name_or_path) {
    const auto names = Dice::names();
    const bool is_name = std::ranges::find(names, *name_or_path) != names.end();
    const bool is_path = name_or_path->find_first_of("./") != std::string::npos ||
                         *name_or_path == "-" || ::access(name_or_path->c_str(), F_OK) == 0;
    if (is_name || !is_path) return Dice::named(*name_or_path, notation);
    Notes notes;
    Dice dice = Dice::read(*name_or_path, notation, &notes);
    show(notes);
    return dice;
  }

  const Size size = boards.size.value_or(Size{4, 4});
  const auto usual = Dice::usual_set(folding.language, size);
  // Retail dice are no use for a list in another script.
  const bool is_latin = !own_list || own_list->alphabet().symbol(0) <= U'Z';
  if (usual && is_latin) return Dice::named(*usual, notation);
  if (words.is_builtin()) return Dice::by_frequency(size, Alphabet::english(), notation);
  return Dice::by_frequency(size, (own_list ? *own_list : dictionary()).alphabet(), notation);
}

}  // namespace boggle::cli
