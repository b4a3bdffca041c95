#pragma once

#include "game/board_picker.hpp"
#include "game/vocabulary.hpp"
#include "rooms/limits.hpp"
#include "rooms/model/settings.hpp"
#include "rooms/platform.hpp"
#include "setup/setup.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace boggle::rooms {

/// All that a round needs and that takes time to make.
struct Deal {
  Settings settings;
  std::shared_ptr<const Vocabulary> vocabulary;
  Board board;
  Solution solution;
  bool is_replay = false;  ///< The player may know the board.
};

/// The word lists, dice and solvers that games need, each made when it is first asked for. Threads
/// may share it. Only `languages` and `check_offered` are sure to be quick.
class WordLists {
public:
  explicit WordLists(const WordSource& source);

  std::vector<Language> languages() const;
  bool is_offered(Language language) const;
  /// Throws `Error` if the language has no list here.
  void check_offered(Language language) const;

  /// Throws `Error` if the language has no list here.
  std::shared_ptr<const Vocabulary> vocabulary(const Settings& settings);

  /// Rolls a board. The board of the day needs no seed.
  Deal roll(const Settings& settings, std::uint64_t seed);

  /// Reads a board that a user typed. Throws `Error` if it is too much work for a server.
  Board read_board(std::string_view text, const Settings& settings, Notes* notes = nullptr);

  /// Throws `Error` if it takes more than `time`.
  Deal deal(Board board, const Settings& settings,
            std::chrono::milliseconds time = limits::paper_time);

private:
  /// By whether offensive words are allowed, and the rules.
  using Setups = std::map<std::pair<bool, std::string>, Setup>;

  /// Each mutex guards what follows it.
  struct OfLanguage {
    std::atomic<bool> is_loaded = false;

    std::mutex loading;
    std::map<bool, std::shared_ptr<const Vocabulary>> vocabularies;

    std::mutex rolling;
    std::map<std::tuple<bool, std::string, int>, BoardPicker> pickers;
    Setups for_rolled;

    std::mutex solving;
    Setups for_typed;
  };

  Setup setup_for(const Settings& settings, Notes* notes = nullptr);
  Setup& setup_in(Setups& setups, const Settings& settings);
  BoardPicker& picker_for(OfLanguage& its, const Settings& settings);

  const WordSource& source_;
  std::map<Language, OfLanguage> languages_;
};

}  // namespace boggle::rooms
