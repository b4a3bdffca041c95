#include "console/hints.hpp"

#include "text/advice.hpp"

#include <array>
#include <utility>

namespace boggle::cli {

std::string with_hint(std::string_view message) {
  constexpr auto hints = std::to_array<std::pair<std::string_view, std::string_view>>({
      {advice::give_size, "give --size RxC"},
      {advice::size_given, "the --size that was given"},
      {advice::one_board, "`boggle score` takes many boards, one a line"},
      {advice::one_board_or_size, "`boggle score` takes many, and --size RxC reads them as one"},
      {advice::language_given, "the --language that was given"},
      {advice::keeping_accents, "--keep-accents"},
      {advice::keep_names, "--keep-capitalized keeps names"},
      {advice::give_letter_values, "give --rules ruzzle or --letter-values"},
      {advice::free_letters, "give --dice frequency, or use `boggle puzzle`"},
      {advice::allow_offensive, "choose another, or give --allow-offensive"},
      {advice::other_list, "name another list with --dict"},
      {advice::give_language, "unless it is English, give its --language"},
      {advice::give_encoding, "if that is wrong, name its --encoding"},
      {advice::fewer_threads, "ask for fewer with --threads or --jobs"},
  });
  for (const auto& [ending, hint] : hints)
    if (message.ends_with(ending))
      return std::string(message.substr(0, message.size() - ending.size())).append(hint);
  return std::string(message);
}

}  // namespace boggle::cli
