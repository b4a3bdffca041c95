#include <boggle/builtin.hpp>
#include <boggle/notation.hpp>
#include <boggle/solver.hpp>

#include <iostream>

int main() {
  boggle::Solver solver(boggle::builtin_dictionary());
  const boggle::Solution solution = solver.solve(boggle::parse_board("NEEA BART TIEN TREF"));
  for (const boggle::FoundWord& word : solution.words())
    std::cout << word.text << '\t' << word.points << '\n';
}
