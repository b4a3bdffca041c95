#include "console/dice_options.hpp"

#include "console/console.hpp"
#include "files/installed.hpp"
#include "game/board_picker.hpp"
#include "os/process.hpp"
#include "os/text_reader.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <filesystem>
#include <map>

namespace boggle::cli {

namespace {

constexpr std::string_view by_frequency = "frequency";

/// The letters of the language's own list, without loading it if they are known.
Alphabet own_letters(const WordOptions& words, Folding folding,
                     const std::function<Dictionary()>& dictionary) {
  if (words.is_builtin()) return Alphabet::english();
  if (const std::optional<Dictionary> first = first_release_words(words.list))
    return first->alphabet();
  return folding.keep_accents ? dictionary().alphabet() : Alphabet::of(folding.language);
}

/// The share of a list's letters that would have to change for it to look like its language.
double distance_from_language(const Dictionary& words) {
  std::map<char32_t, double> excess;
  for (const auto& [alphabet, sign] :
       {std::pair(words.alphabet(), 1), {Alphabet::of(words.folding().language), -1}}) {
    double total = 0;
    for (const auto [symbol, count] : alphabet.letters()) total += count;
    for (const auto [symbol, count] : alphabet.letters()) excess[symbol] += sign * (count / total);
  }
  double distance = 0;
  for (const auto& [symbol, share] : excess) distance += std::max(share, 0.0);
  return distance;
}

void note_unsuitable_dice(const Dictionary& words) {
  const bool has_accents =
      words.folding().keep_accents && words.alphabet().letters().back().symbol > U'Z';
  if (has_accents || (words.size() >= 100 && distance_from_language(words) > 0.14))
    note(
        formatted("these are {} dice, and the list's letters are unlike theirs; give its "
                  "--language, or --dice {}",
                  name_of(words.folding().language), by_frequency));
}

}  // namespace

void DiceOptions::declare(Command& command, std::string_view by_default) {
  command.option("--seed", "N", "The same seed gives the same boards on every machine",
                 [this](std::string_view text) { given_seed = parse_number(text, 0, UINT64_MAX); });
  command
      .option("--dice", "SET",
              formatted("{}; {}, for the list's own letters; or a file with a die a line. {}",
                        joined(Dice::names(), ", "), by_frequency, by_default),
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

  const Size size = boards.size.value_or(Size{4, 4});
  if (name_or_path == by_frequency)
    return Dice::by_frequency(
        size, own_list ? own_list->alphabet() : own_letters(words, folding, dictionary), notation);
  if (name_or_path) {
    const auto names = Dice::names();
    const bool is_name = std::ranges::find(names, *name_or_path) != names.end();
    std::error_code missing;
    const bool is_path = name_or_path->find_first_of("./") != std::string::npos ||
                         *name_or_path == "-" || std::filesystem::exists(*name_or_path, missing);
    if (is_name || !is_path) return Dice::named(*name_or_path, notation);
    Notes notes;
    Dice dice =
        parse_file(InputFile(*name_or_path, words.list.encoding), limits::dice_file_bytes, &notes,
                   [&](std::string_view text) { return Dice::parse(text, notation, &notes); });
    show(notes);
    return dice;
  }

  if (own_list) {
    Dice usual = usual_dice(*own_list, size, notation.plain_q);
    if (!usual.is_by_frequency()) note_unsuitable_dice(*own_list);
    return usual;
  }
  if (const auto usual = Dice::usual_set(folding.language, size))
    return Dice::named(*usual, notation);
  return Dice::by_frequency(size, own_letters(words, folding, dictionary), notation);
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
