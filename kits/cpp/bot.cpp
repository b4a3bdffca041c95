// A bot. `MyPlayer` finds the words, and `run_bot` speaks to the referee.
//
//   cmake -S . -B build && cmake --build build
//   boggle match build/bot

#include <boggle/player.hpp>
#include <boggle/trail.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace {

class MyPlayer : public boggle::Player {
public:
  void set_rules(const boggle::Rules& rules) override { rules_ = rules; }

  void set_words(std::span<const std::string> words) override {
    words_.assign(words.begin(), words.end());
  }

  /// Searches master.board(), and calls master.add with each word.
  void play([[maybe_unused]] boggle::Master& master) override {
    // The search begins. `boggle kit` leaves it out.
    boggle::Trail trail(master.board());
    for (int row = 0; row < master.board().rows(); ++row)
      for (int col = 0; col < master.board().cols(); ++col) search(master, trail, {row, col}, "");
  }

  void search(boggle::Master& master, boggle::Trail& trail, boggle::Cell cell, std::string word) {
    if (trail.is_visited(cell) || master.deadline().has_passed()) return;
    word += master.board().spelling(cell);  // "QU" is one tile.

    const auto next_word = std::ranges::lower_bound(words_, word);
    if (next_word == words_.end() || !next_word->starts_with(word)) return;
    if (*next_word == word && std::ssize(word) >= rules_.min_length) master.add(word);

    trail.visit(cell);
    for (const boggle::Cell next : master.board().neighbours(cell, rules_.diagonals))
      search(master, trail, next, word);
    trail.unvisit(cell);
    // The search ends.
  }

private:
  boggle::Rules rules_;
  std::vector<std::string> words_;
};

}  // namespace

int main() {
  MyPlayer player;
  return boggle::run_bot(player);
}
