#pragma once

#include "console/command.hpp"

namespace boggle::cli {

void add_solve(Command& program);
void add_score(Command& program);
void add_check(Command& program);
void add_roll(Command& program);
void add_puzzle(Command& program);
void add_stats(Command& program);
void add_dict(Command& program);
void add_bench(Command& program);
void add_bot(Command& program);
void add_tally(Command& program);
void add_best(Command& program);
void add_prove(Command& program);
void add_manual(Command& program);
void add_play(Command& program);

}  // namespace boggle::cli
