#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/credits.hpp"
#include "core/interrupt.hpp"

#include <exception>
#include <new>

int main(int argc, char** argv) {
  using namespace boggle::cli;
  try {
    Command program{"boggle", "Solve Boggle boards, referee bots, and play",
                    "  boggle solve NEEA BART TIEN TREF\n"
                    "  boggle roll --count 1000 | boggle score\n"
                    "  boggle solve --help"};
    for (const auto add : {add_solve, add_score, add_check, add_roll, add_dict, add_match,
                           add_tournament, add_grade, add_bot, add_bench})
      add(program);
    const std::string version = "boggle " BOGGLE_VERSION "\n\n" + std::string(word_credits);
    return static_cast<int>(dispatch(program, version, argc, argv));
  } catch (const boggle::Interrupted& interrupted) {
    boggle::die_of(interrupted);
  } catch (const std::bad_alloc&) {
    print_error("boggle: out of memory\n");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return static_cast<int>(Exit::error);
}
