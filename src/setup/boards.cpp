// The boards that a setup makes: to order, as puzzles, for records and for statistics.

#include "setup/setup.hpp"
#include "solver/parallel.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <atomic>

namespace boggle {
namespace {

void require_match(const Board& nearest, const std::string& shortfall, bool is_complete) {
  require_complete(is_complete);
  if (shortfall.empty()) return;
  throw Error(ErrorCode::no_match,
              formatted("no such board was found; the nearest miss is {}, but {}",
                        nearest.tiles().size() <= 400 ? to_string(nearest) : "too large to show",
                        shortfall));
}

std::vector<std::string> words_in(std::span<const std::string> lists) {
  std::vector<std::string> words;
  for (std::string_view list : lists)
    while (!list.empty())
      if (const std::string_view word = trimmed(take_until(list, ',')); !word.empty())
        words.emplace_back(word);
  return words;
}

}  // namespace

void Setup::check_length(std::size_t letters, std::string_view what) const {
  if (request_.max_length && std::cmp_greater(letters, *request_.max_length))
    throw Error(formatted("{} is too long to count", what)).see("max-length");
}

void Setup::check_length(std::string_view word) const {
  std::u32string tiles;
  for (const char32_t letter : composed(word)) fold_letter(letter, folding(), tiles);
  check_length(tiles.size(), in_quotes(word));
}

Constraints Setup::order() const {
  Constraints wanted = request_.order.value_or(Constraints{});
  for (const std::string& word : wanted.include) check_length(word);
  check_length(static_cast<std::size_t>(wanted.longest), "the longest word asked for");
  return wanted;
}

Roller& Setup::roller() {
  if (roller_) return *roller_;
  return roller_.emplace(dice_for_words(), words(), rules(), order(),
                         SolverOptions{request_.solver.kernel});
}

ScoredBoard Setup::roll_to_order(std::uint64_t seed, std::uint64_t number,
                                 const Deadline& deadline) {
  Roll roll = roller().roll(seed, number, deadline);
  require_match(roll.board, roll.shortfall, roll.complete);
  return {std::move(roll.board), roll.totals};
}

Board Setup::roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline) {
  require_complete(!deadline.has_passed());
  return request_.order ? roll_to_order(seed, number, deadline).board : dice().shake(seed, number);
}

PuzzleMaker& Setup::puzzle_maker() {
  if (puzzle_maker_) return *puzzle_maker_;
  if (request_.shape && request_.size.value_or(request_.shape->size()) != request_.shape->size())
    throw Error("the shape is not of the size that was given").see("shape");
  PuzzleOptions options{.size = size(),
                        .dice = has_chosen_dice() ? std::optional(dice_for_words()) : std::nullopt,
                        .rarity = request_.rarity,
                        .constraints = order(),
                        .allow_offensive = request_.allow_offensive,
                        .shape = request_.shape,
                        .demoted = words_in(request_.demoted),
                        .required = words_in(request_.required)};
  options.constraints.exclude = words_in(request_.blocked);
  for (const std::string& word : options.required) {
    check_length(word);
    if (const auto tiles = folding()(word);
        tiles && std::ssize(to_utf32(*tiles)) < puzzle_rules().min_length)
      front_end_.tell(Note(in_quotes(word) + " is too short to be required").see("min-length"));
  }
  return puzzle_maker_.emplace(words(), puzzle_rules(), options);
}

Puzzle Setup::puzzle(PuzzlePlan plan, std::uint64_t seed, std::uint64_t number,
                     const Deadline& deadline) {
  check_length(plan.theme);
  if (plan.difficulty == 0) plan.difficulty = request_.difficulty;
  Puzzle made = puzzle_maker().make(plan, seed, number, deadline);
  require_match(made.board, made.shortfall, made.complete);
  for (const Note& note : made.notes)
    front_end_.tell(formatted("{}: {}", to_string(made.board), std::string_view(note)));
  return made;
}

Hunter& Setup::hunter() {
  if (hunter_) return *hunter_;
  const Dice dice = dice_or_any_letters();
  if (dice.size().cell_count() > 10'000)
    throw Error(ErrorCode::past_limit, "the board is past a hunt's limit of 10,000 cells");
  Hunter hunter(dice, words(), rules(), goal());
  if (const std::optional<Board> first = first_board()) hunter.start_from(*first);
  hunter.include(order().include);
  return hunter_.emplace(std::move(hunter));
}

Question Setup::question() const {
  const bool by_points = request_.min_points || request_.goal == Goal::points;
  if (by_points && (request_.min_words || goal() == Goal::words))
    throw Error("a proof goes by points or by words, not both");
  if (request_.min_words) return {request_.size, request_.letters, Goal::words, request_.min_words};
  return {request_.size, request_.letters, goal(), request_.min_points};
}

Surveys::Surveys(Setup& setup) : likeliest_words(setup.request().likeliest_words) {
  while (std::ssize(by_thread) < setup.request().solver.threads)
    by_thread.emplace_back(setup.words(), setup.rules(), setup.request().solver);
}

Statistics Surveys::statistics() && {
  for (; by_thread.size() > 1; by_thread.pop_back())
    by_thread[0].merge(std::move(by_thread.back()));
  return by_thread[0].statistics(likeliest_words);
}

Statistics survey_rolls(Setup& setup, std::uint64_t seed, std::uint64_t first,
                        std::optional<std::uint64_t> count, const Deadline& deadline,
                        const std::function<void(double)>& progress) {
  const std::uint64_t all = count.value_or(100'000);
  Request request = setup.request();
  request.own_dice = setup.dice_for_words();
  const std::uint64_t piece = request.order ? 16 : 16'384 / setup.dice().size().cell_count() + 1;
  Surveys surveys(setup);
  std::atomic<std::uint64_t> next = 0;
  in_parallel(surveys.by_thread.size(), [&](std::size_t thread) {
    Setup own = setup.with(request);
    std::vector<Board> boards;
    for (std::uint64_t done = 0; (done = next.fetch_add(piece)) < all; boards.clear()) try {
        while (boards.size() < std::min(piece, all - done))
          boards.push_back(own.roll(seed, first + done + boards.size(), deadline));
        require_complete(surveys.by_thread[thread].add(boards, deadline));
        if (progress) progress(static_cast<double>(done) / static_cast<double>(all));
      } catch (...) {
        next = all;
        throw;
      }
  });
  return std::move(surveys).statistics();
}

}  // namespace boggle
