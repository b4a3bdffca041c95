// The built-in players, slowest first.

#include <boggle/player.hpp>

#include "player/protocol.hpp"
#include "player/walker.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"

#include <algorithm>
#include <array>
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

/// The tuned solver. It sends its best words first, in case the deadline falls among them.
class Champion final : public Player {
public:
  void set_rules(const Rules& rules) override { rules_ = rules; }
  void set_words(std::span<const std::string> words) override {
    solver_.emplace(Dictionary::of(words, protocol::literal), rules_,
                    SolverOptions{.paths = false});
  }

  void play(Master& master) override {
    // A search that is cut short must leave time to send what it has.
    const Deadline stop = Deadline::after(master.deadline().time_left() / 3);
    solver_->solve(master.board(), solution_, stop);
    ranked_.assign(solution_.words().begin(), solution_.words().end());
    std::ranges::sort(ranked_, std::greater(), &FoundWord::points);
    texts_.resize(ranked_.size());
    std::ranges::transform(ranked_, texts_.begin(), &FoundWord::text);
    master.add_all(texts_);
  }

private:
  Rules rules_;
  std::optional<Solver> solver_;
  Solution solution_;
  std::vector<FoundWord> ranked_;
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
  const auto* const player = std::ranges::find(built_in, name, &BuiltIn::name);
  if (player == built_in.end())
    throw Error(formatted("{} is not one of the built-in players {}", in_quotes(name),
                          joined(builtin_player_names(), ", ")));
  return player->make();
}

}  // namespace boggle
