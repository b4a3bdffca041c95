#include <boggle/roller.hpp>

#include "generate/roll_search.hpp"

namespace boggle {

class Roller::Search : public RollSearch {
  using RollSearch::RollSearch;
};

Roller::Roller(Dice dice, const Dictionary& dictionary, Rules rules, Constraints constraints,
               const SolverOptions& options)
    : search_(std::make_unique<Search>(std::move(dice), dictionary, std::move(rules),
                                       std::move(constraints), options)) {}

Roller::~Roller() = default;
Roller::Roller(Roller&& other) noexcept = default;
Roller& Roller::operator=(Roller&& other) noexcept = default;

Roll Roller::roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline) {
  Random random(seed, number);
  return search_->roll(random, deadline);
}

Roll Roller::assess(const Board& board, const Deadline& deadline) {
  return search_->assess_one(board, deadline);
}

}  // namespace boggle
