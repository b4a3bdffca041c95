#include "console/dice_options.hpp"

#include "console/console.hpp"
#include "game/board_picker.hpp"
#include "os/process.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <filesystem>

namespace boggle::cli {

void DiceOptions::declare(Command& command, std::string_view by_default) {
  command.option("--seed", "N", "The same seed gives the same boards on every machine",
                 [this](std::string_view text) { given_seed = parse_number(text, 0, UINT64_MAX); });
  command
      .option(
          "--dice", "SET",
          formatted("{}, or a file with a die a line. {}", joined(Dice::names(), ", "), by_default),
          [this](std::string_view text) { name_or_path = text; })
      .suggest(Dice::names());
}

std::uint64_t DiceOptions::seed() const {
  if (given_seed) return *given_seed;

  // No more bits than a JSON reader keeps.
  return secure_random() >> 11;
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
    std::error_code missing;
    const bool is_path = name_or_path->find_first_of("./") != std::string::npos ||
                         *name_or_path == "-" || std::filesystem::exists(*name_or_path, missing);
    if (is_name || !is_path) return Dice::named(*name_or_path, notation);
    Notes notes;
    Dice dice = Dice::read(*name_or_path, notation, &notes);
    show(notes);
    return dice;
  }

  const Size size = boards.size.value_or(Size{4, 4});
  if (own_list) return usual_dice(*own_list, size, boards.plain_q);
  // Neither of these needs the list to be loaded.
  if (const auto usual = Dice::usual_set(folding.language, size))
    return Dice::named(*usual, notation);
  return Dice::by_frequency(
      size, words.is_builtin() ? Alphabet::english() : dictionary().alphabet(), notation);
}

void check_reads_back(const Dice& dice, Folding folding) {
  const TileSet& tiles = dice.tile_set();
  for (std::size_t tile = TileSet().size(); tile < tiles.size(); ++tile)
    if (const std::string face = to_utf8(tiles.code_points(static_cast<Tile>(tile)));
        folding(face) != face)
      throw Error(formatted("these dice have {}, which is no tile in {}; give their --language",
                            in_quotes(face), name_of(folding.language)));
}

}  // namespace boggle::cli
