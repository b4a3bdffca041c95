// The built-in players, slowest first.

#include <boggle/player.hpp>

#include "dictionary/index.hpp"
#include "player/protocol.hpp"
#include "player/walker.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <variant>

namespace boggle {
namespace {

using Letters = std::u32string_view;

/// Take one: follow every path, and look each one up.
struct EveryPath {
  using State = std::monostate;

  explicit EveryPath(std::span<const std::string> words)
      : dictionary(Dictionary::of(words, protocol::literal)) {}

  static State start() { return {}; }
  static std::optional<State> step(State, Letters, Letters) { return State{}; }
  bool is_word(State, Letters word) const {
    const auto cursor = dictionary.cursor().step(word);
    return cursor && cursor->is_word();
  }

  Dictionary dictionary;
};

/// Take two: leave a path that starts no word. Each check begins again at the first letter.
struct PrefixCheck : EveryPath {
  using EveryPath::EveryPath;

  std::optional<State> step(State, Letters word, Letters) const {
    return dictionary.cursor().step(word) ? std::optional(State{}) : std::nullopt;
  }
};

/// Take three: carry the place in the trie along, so that a step costs one tile.
struct TrieCursor {
  using State = Dictionary::Cursor;

  explicit TrieCursor(std::span<const std::string> words)
      : dictionary(Dictionary::of(words, protocol::literal)) {}

  State start() const { return dictionary.cursor(); }
  static std::optional<State> step(State cursor, Letters, Letters tile) {
    return cursor.step(tile);
  }
  static bool is_word(State cursor, Letters) { return cursor.is_word(); }

  Dictionary dictionary;
};

/// The tuned solver. It sends its best words first, in case the deadline falls among
/// them.
class Champion final : public Player {
public:
  void set_rules(const Rules& rules) override { rules_ = rules; }
  void set_words(std::span<const std::string> words) override {
    const Dictionary dictionary = Dictionary::of(words, protocol::literal);
    // Now, since the clock has not started.
    trie_of(dictionary, Index::two_way);
    solver_.emplace(dictionary, rules_, SolverOptions{.paths = false});
  }

  void play(Master& master) override {
    // A search that is cut short must leave time to send what it has.
    const Deadline stop = Deadline::after(master.deadline().time_left() / 3);
    solver_->solve(master.board(), solution_, stop);
    master.add_all(best_first(solution_.words()));
  }

private:
  /// A pass for each figure of points. They are few, and a sort would take as long as the search.
  std::span<const std::string_view> best_first(std::span<const FoundWord> words) {
    texts_.resize(words.size() + 1);
    std::size_t count = 0;
    for (int points = INT_MAX; count < words.size();) {
      int next_points = 0;
      for (const FoundWord& word : words) {
        texts_[count] = word.text;
        count += word.points == points ? 1U : 0U;
        next_points = std::max(next_points, word.points < points ? word.points : 0);
      }
      points = next_points;
    }
    return std::span(texts_).first(count);
  }

  Rules rules_;
  std::optional<Solver> solver_;
  Solution solution_;

  std::vector<std::string_view> texts_;
};

struct BuiltIn {
  std::string_view name;
  std::unique_ptr<Player> (*make)();
};

template <class Kind>
std::unique_ptr<Player> make() {
  return std::make_unique<Kind>();
}

constexpr std::array<BuiltIn, 4> built_in{{{"take-one", make<Walker<EveryPath>>},
                                           {"take-two", make<Walker<PrefixCheck>>},
                                           {"take-three", make<Walker<TrieCursor>>},
                                           {"champion", make<Champion>}}};

}  // namespace

std::vector<std::string_view> builtin_player_names() {
  std::vector<std::string_view> names(built_in.size());
  std::ranges::transform(built_in, names.begin(), &BuiltIn::name);
  return names;
}

std::unique_ptr<Player> make_player(std::string_view name) {
  const auto player = std::ranges::find(built_in, name, &BuiltIn::name);
  if (player == built_in.end())
    throw Error(formatted("{} is not one of the built-in players {}", in_quotes(name),
                          joined(builtin_player_names(), ", ")));
  return player->make();
}

}  // namespace boggle
