#include "dictionary/fingerprint.hpp"
#include "generate/ranking.hpp"
#include "proof/cell_order.hpp"
#include "proof/checks.hpp"
#include "proof/class_search.hpp"
#include "proof/good_board.hpp"
#include "proof/parts.hpp"
#include "solver/parallel.hpp"
#include "text/utf8.hpp"

#include <boggle/prover.hpp>

#include <atomic>
#include <ctime>
#include <mutex>

namespace boggle {

using namespace proof;

namespace {

/// CPU time, so that a busy or sleeping machine does not spoil an estimate.
double thread_seconds() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

struct Prover::Work {
  Work(Dictionary its_dictionary, Rules its_rules, const Question& question,
       ProverOptions its_options)
      : dictionary(std::move(its_dictionary)),
        rules(std::move(its_rules)),
        goal(question.goal),
        options(its_options),
        board(read_letter_sets(question, dictionary), dictionary.alphabet(), rules),
        words(dictionary, rules, goal, board.tiles(), board.cells().size()),
        parts(board, words) {
    if (Solver solver(dictionary, rules); !question.least)
      good_board = find_good_board(board, solver, goal);
    // If no board has a word, all tie, and the good one stands for them.
    figure = good_board ? std::max<std::int64_t>(figure_of(good_board->totals, goal), 1)
                        : *question.least;
  }

  class Thread;

  Dictionary dictionary;
  Rules rules;
  Goal goal;
  ProverOptions options;
  OpenBoard board;
  TileWords words;
  Parts parts;
  std::optional<ScoredBoard> good_board;
  std::int64_t figure;
};

/// Does one part after another, in the same memory.
class Prover::Work::Thread {
public:
  Thread(const Work& work, std::function<void()> check_time)
      : work_(work),
        search_(work.words, work.options.bytes_per_thread, std::move(check_time)),
        solver_(work.dictionary, work.rules) {}

  ProvedPart prove(std::uint64_t number) {
    const double start = thread_seconds();
    found_.clear();
    figure_ = work_.figure;
    search(work_.parts[number - 1]);
    ProvedPart part{number, {}};
    for (const auto& [filling, totals] : found_)
      part.boards.push_back({work_.board.board_of(filling), totals});
    part.seconds = thread_seconds() - start;
    return part;
  }

private:
  void search(const BoardClass& cells) {
    const auto tile_count = [&](unsigned cell) { return std::popcount(cells[cell].tiles); };
    const std::vector<unsigned> order = cell_order(cells, work_.words);
    const unsigned widest = *std::ranges::max_element(order, {}, tile_count);
    if (tile_count(widest) > most_tiles_in_set) {
      search_halves(cells, widest);
      return;
    }
    const auto first_open =
        std::ranges::find_if(order, [&](unsigned cell) { return tile_count(cell) > 1; });
    Filling filling{};
    if (first_open == order.end()) {
      for (const unsigned cell : order)
        filling[cell] = static_cast<std::uint8_t>(std::countr_zero(cells[cell].tiles));
      score(filling);
      return;
    }

    try {
      search_.search(reordered(cells, order), units(), [&](const Filling& in_order) {
        for (std::size_t place = 0; place < order.size(); ++place)
          filling[order[place]] = in_order[place];
        score(filling);
        return units();
      });
    } catch (const TooLarge&) {
      search_halves(cells, *first_open);
    }
  }

  void search_halves(BoardClass cells, unsigned cell) {
    std::array<TileMask, 2> halves{};
    for_each_bit(cells[cell].tiles, [&](unsigned tile) {
      halves[0] |= TileMask{1} << tile;
      std::swap(halves[0], halves[1]);
    });
    for (const TileMask half : halves) {
      cells[cell].tiles = half;
      search(cells);
    }
  }

  void score(const Filling& filling) {
    const Totals totals = solver_.score(work_.board.board_of(filling));
    const std::int64_t reached = figure_of(totals, work_.goal);
    if (reached < figure_) return;
    if (work_.good_board && std::exchange(figure_, reached) < reached) found_.clear();
    found_.emplace(work_.board.first_turn(filling), totals);
    check_board_count(found_.size());
  }

  std::int64_t units() const { return figure_ <= 0 ? 0 : (figure_ - 1) / work_.words.unit + 1; }

  const Work& work_;
  std::int64_t figure_ = 0;  ///< If only the best are wanted, it rises within a part.
  ClassSearch search_;
  Solver solver_;
  std::map<Filling, Totals> found_;
};

Prover::Prover(Dictionary dictionary, Rules rules, const Question& question,
               ProverOptions options) {
  if (question.goal == Goal::points && !rules.letter_values.empty())
    throw Error("a proof cannot bound points with letter values, only points by length or words");
  if (options.threads < 1 || options.threads > limits::threads)
    throw Error(formatted("a proof takes from 1 to {} threads", with_commas(limits::threads)));
  options.bytes_per_thread = std::clamp<std::size_t>(options.bytes_per_thread, 1 << 16, UINT32_MAX);
  work_ = std::make_shared<Work>(std::move(dictionary), std::move(rules), question, options);
}

Size Prover::size() const { return work_->board.size(); }

std::string Prover::fingerprint() const {
  std::string text = to_string(work_->board.board_of({}));
  for (const std::u32string& tile : work_->board.tiles()) text += ' ' + to_utf8(tile);
  // The numbering follows from the sets, and so many parts show every set.
  for (std::uint64_t index = 0; index < std::min<std::uint64_t>(work_->parts.size(), 1000); ++index)
    for (const OpenCell cell : work_->parts[index]) text += formatted(" {}", cell.tiles);
  return boggle::fingerprint(text);
}

Proof Prover::begin() const {
  Proof proof(work_->parts.size(), work_->goal, work_->figure, work_->good_board.has_value());
  if (work_->good_board) proof.add(*work_->good_board);
  return proof;
}

std::vector<std::uint64_t> Prover::sample(std::uint64_t count, std::uint64_t seed) const {
  std::vector<std::uint64_t> parts = begin().missing();
  Random(seed, 1).shuffle(std::span(parts));
  parts.resize(std::min<std::size_t>(count, parts.size()));
  return parts;
}

void Prover::run(std::span<const std::uint64_t> parts, const Deadline& deadline,
                 const std::function<void(const ProvedPart&)>& finished) const {
  struct Stopped {};
  for (const std::uint64_t part : parts) check_part(part, work_->parts.size());
  if (parts.empty()) return;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::mutex mutex;
  const auto check_time = [&] {
    if (has_failed || deadline.has_passed()) throw Stopped();
  };
  const auto threads = std::min(static_cast<std::size_t>(work_->options.threads), parts.size());
  in_parallel(threads, [&](std::size_t) {
    try {
      Work::Thread thread(*work_, check_time);
      for (std::size_t index = 0; (index = next++) < parts.size();) {
        check_time();
        const ProvedPart part = thread.prove(parts[index]);
        const std::scoped_lock lock(mutex);
        finished(part);
      }
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the part is just left undone.
    } catch (...) {
      has_failed = true;
      throw;
    }
  });
}

Proof Prover::prove(PartRange range, const Deadline& deadline) const {
  Proof proof = begin();
  run(proof.missing(range), deadline, [&](const ProvedPart& part) { proof.add(part); });
  return proof;
}

}  // namespace boggle
