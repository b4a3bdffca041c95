#include <boggle/player.hpp>

#include "player/claims.hpp"

namespace boggle {
namespace {

class LocalMaster final : public Master {
public:
  LocalMaster(const Board& board, Claims& claims, Deadline::Clock::duration time)
      : board_(board), claims_(claims), deadline_(Deadline::after(time)) {}

  const Board& board() const override { return board_; }
  const Deadline& deadline() const override { return deadline_; }
  void add(std::string_view word) override {
    if (!deadline_.has_passed()) claims_.add(word);
  }

private:
  const Board& board_;
  Claims& claims_;
  Deadline deadline_;
};

}  // namespace

LocalMatch::LocalMatch(Player& player, const Dictionary& dictionary, const Rules& rules)
    : player_(&player),
      folding_(dictionary.folding()),
      solver_(dictionary, rules, {.paths = false}) {
  std::vector<std::string> words;
  words.reserve(dictionary.size());
  dictionary.for_each([&](std::string_view word, int) { words.emplace_back(word); });
  player.set_rules(rules);
  player.set_words(words);
}

LocalMatch::Result LocalMatch::play(const Board& board, Deadline::Clock::duration time) {
  const AnswerKey key(solver_.solve(board));
  Claims claims(key, folding_);
  LocalMaster master(board, claims, time);
  player_->play(master);
  return {claims.totals(), key.totals(), claims.illegal()};
}

}  // namespace boggle
