#include "batches.hpp"

#include "core/size.hpp"
#include "setup/letter_arrays.hpp"
#include "text/format.hpp"
#include "word_columns.hpp"

#include <algorithm>

namespace boggle::python {
namespace {

/// The items of an array of one dimension.
template <class Item>
std::span<Item> items_of(const py::buffer_info& array) {
  if (array.ndim != 1 || array.itemsize != sizeof(Item) ||
      (array.size > 1 && array.strides[0] != array.itemsize))
    throw Error("the array is not contiguous");
  return {static_cast<Item*>(array.ptr), static_cast<std::size_t>(array.size)};
}

/// Reads the boards of a batch, in either form, without the GIL.
class BoardReader {
public:
  BoardReader(const Boards& boards, const Notation& notation)
      : notation_(notation), arrays_(notation), list_(std::get_if<0>(&boards)) {
    if (list_ != nullptr) return;
    const auto& [shape, letters] = std::get<Letters>(boards);
    size_ = checked_size(shape.first, shape.second);
    array_ = letters.request();
    letters_ = items_of<const std::uint8_t>(array_);
  }

  /// Calls `work(first, count)` without the GIL, a part at a time so that Ctrl-C is heard.
  void in_parts(const auto& work) const {
    constexpr std::size_t most_cells = 1 << 19;
    const std::size_t all = list_ != nullptr ? list_->size() : letters_.size() / size_.cell_count();
    const std::size_t largest = list_ != nullptr ? 8192 : most_cells / size_.cell_count() + 1;
    for (std::size_t done = 0, part = 1; done < all;) {
      hear_interrupts();
      const WithoutGil released;
      const Deadline soon = Deadline::after(std::chrono::milliseconds(50));
      const std::size_t count = std::min(part, all - done);
      work(std::exchange(done, done + count), count);
      if (!soon.has_passed()) part = std::min(2 * part, largest);
    }
  }

  Board board(std::size_t number) const try {
    if (list_ == nullptr) return {size_, tiles(number, 1)};
    const auto* const text = std::get_if<std::string>(&(*list_)[number]);
    return text != nullptr ? parse_board(*text, notation_) : std::get<Board>((*list_)[number]);
  } catch (const Error& error) {
    throw error.at(0).after(formatted("boards[{}]: ", number));
  }

  void score(Solver& solver, std::size_t first, std::span<Totals> totals,
             const Deadline& deadline) const {
    if (list_ == nullptr) {
      solver.score(size_, tiles(first, totals.size()), totals, {}, deadline);
      return;
    }
    std::vector<Board> boards;
    while (boards.size() < totals.size()) boards.push_back(board(first + boards.size()));
    solver.score(boards, totals, deadline);
  }

private:
  std::vector<Tile> tiles(std::size_t first, std::size_t count) const {
    return arrays_.tiles_of(
        letters_.subspan(first * size_.cell_count(), count * size_.cell_count()));
  }

  const Notation notation_;
  const LetterArrays arrays_;
  const std::variant_alternative_t<0, Boards>* list_;
  Size size_;
  py::buffer_info array_;
  std::span<const std::uint8_t> letters_;
};

}  // namespace

void score_many(Setup& setup, const Boards& boards, const py::buffer& words,
                const py::buffer& points, Seconds timeout) {
  const py::buffer_info words_array = words.request(true);
  const py::buffer_info points_array = points.request(true);
  const std::span all_words = items_of<std::int64_t>(words_array);
  const std::span all_points = items_of<std::int64_t>(points_array);
  const Deadline deadline = deadline_after(timeout);
  const BoardReader reader(boards, setup.notation());
  std::vector<Totals> totals;
  reader.in_parts([&](std::size_t first, std::size_t count) {
    totals.resize(count);
    reader.score(setup.solver(), first, totals, deadline);
    for (const Totals& one : totals) {
      require_complete(one.complete);
      all_words[first] = one.words;
      all_points[first++] = one.points;
    }
  });
}

py::dict solve_many(Setup& setup, const Boards& boards, const py::function& make, Seconds timeout) {
  const Deadline deadline = deadline_after(timeout);
  const BoardReader reader(boards, setup.notation());
  SolverOptions options = setup.request().solver;
  options.paths = false;
  Solver solver(setup.words(), setup.rules(), options);
  Solution solution;
  WordColumns columns(setup.words());
  reader.in_parts([&](std::size_t first, std::size_t count) {
    for (std::size_t number = first; number < first + count; ++number) {
      const Board board = reader.board(number);
      solver.solve(board, solution, deadline);
      require_complete(solution.totals().complete);
      columns.add(board, solution);
    }
  });
  return columns.fill(make);
}

void shake_into(Setup& setup, const Dice& dice, std::uint64_t seed, std::uint64_t first,
                const py::buffer& letters) {
  const py::buffer_info array = letters.request(true);
  const WithoutGil released;
  LetterArrays(setup.notation()).shake(dice, seed, first, items_of<std::uint8_t>(array));
}

}  // namespace boggle::python
