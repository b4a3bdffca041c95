#include <boggle/builtin.hpp>
#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
}

// Not inlined, or GCC sees `free` take what `new` gave.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace boggle {
namespace {

TEST(Solver, AllocatesNothingOnceItHasGrown) {
  std::vector<Board> boards{Dice::by_frequency({12, 12}).shake(1), parse_board("ca?/tes"),
                            Dice::by_frequency({20, 20}).shake(1)};
  for (const char* const dice : {"new", "super"})
    for (unsigned number = 0; number < 20; ++number)
      boards.push_back(Dice::named(dice).shake(1, number));
  std::vector<Totals> totals(boards.size());

  for (const std::string_view kernel : Solver::kernels()) {
    Solver solver(builtin_dictionary(), {}, {std::string(kernel)});
    Solution solution;
    const auto allocations_in_a_pass = [&] {
      const std::size_t before = allocations;
      solver.score(boards, totals);
      solver.score({4, 4}, boards[3].tiles(), std::span(totals).first(1));
      for (const Board& board : boards) solver.solve(board, solution);
      return allocations - before;
    };
    EXPECT_GT(allocations_in_a_pass(), 0U);
    EXPECT_EQ(allocations_in_a_pass(), 0U) << kernel;
  }
}

}  // namespace
}  // namespace boggle
