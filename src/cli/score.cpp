#include "cli/board_list.hpp"
#include "cli/commands.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "core/json.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <utility>

namespace boggle::cli {
namespace {

struct Args {
  std::vector<std::string> files;
  bool json = false;
  WordOptions words;
  RuleOptions rules;
  BoardOptions boards;
  SearchOptions search;
  TimeLimit time;
};

/// What became of some lines of the input.
struct Scored {
  std::string text;
  std::vector<Error> bad_lines;
  std::exception_ptr failure;  ///< Ends the run, once all before it is printed.
};

/// Threads take the input a piece at a time, and the pieces are printed in order. None may run far
/// ahead of the oldest unfinished piece, which bounds the memory.
class Pipeline {
public:
  Pipeline(const Args& args, const std::string& path)
      : args_(args),
        dictionary_(args.words.load()),
        rules_(args.rules.rules()),
        reader_(open_board_list(path, &notes_)),
        deadline_(args.time.deadline()) {}

  Exit run() {
    in_parallel(static_cast<std::size_t>(args_.search.solver.threads),
                [this](std::size_t) { work(); });
    show(notes_);
    if (failure_) std::rethrow_exception(failure_);
    if (looks_like_one_grid())
      note("the input looks like one grid, a row a line; `boggle solve` reads that");
    return has_bad_line_ ? Exit::error : Exit::done;
  }

private:
  static constexpr std::size_t most_grid_bytes = 2048;

  bool looks_like_one_grid() const {
    if (opening_.size() > most_grid_bytes || !has_any(trimmed(opening_), "\n")) return false;
    try {
      const Board grid = parse_board(opening_, {dictionary_.folding(), args_.boards.plain_q});
      return grid.rows() == grid.cols() || has_bad_line_;
    } catch (const Error&) {
      return false;
    }
  }

  void work() {
    Solver solver(dictionary_, rules_, {args_.search.solver.kernel});
    std::string text;
    BoardLines parsed;
    for (bool more = true; more;) {
      Scored scored;
      std::size_t piece = 0;
      try {
        std::unique_lock lock(input_mutex_);
        piece = pieces_read_++;
        if (!wait_for_room(piece)) return;
        text = reader_.next();
        const std::size_t first_line = reader_.line();
        if (opening_.size() <= most_grid_bytes) opening_.append(text, 0, most_grid_bytes + 1);
        lock.unlock();

        more = !text.empty();
        parsed.parse(text, first_line, args_.boards.notation(dictionary_.folding()));
        score(solver, parsed, scored);
      } catch (...) {
        scored.failure = std::current_exception();
        more = false;
      }
      finish(piece, std::move(scored));
    }
  }

  void score(Solver& solver, const BoardLines& parsed, Scored& scored) const {
    std::vector<Totals> totals(parsed.boards.size());
    solver.score(parsed.boards, totals, deadline_);
    scored.bad_lines = parsed.errors;
    for (std::size_t i = 0; i < totals.size(); ++i) {
      const auto& [text, line] = parsed.sources[i];
      if (!totals[i].complete) throw TimeLimit::error(line, reader_.name());
      if (args_.json) {
        scored.text +=
            dump({{"board", text}, {"count", totals[i].words}, {"points", totals[i].points}}) +
            '\n';
        continue;
      }
      const std::size_t start = scored.text.size();
      std::array<char, 48> figures{};
      char* const end = fmt::format_to(figures.data(), FMT_COMPILE("\t{}\t{}\n"), totals[i].words,
                                       totals[i].points);
      scored.text.append(text).append(figures.data(), end);
      // A tab between tiles would shift the columns.
      if (has_any(text, "\t"))
        std::replace(&scored.text[start], &scored.text[start + text.size()], '\t', ',');
    }
  }

  bool wait_for_room(std::size_t piece) {
    const std::size_t lead = 8 * static_cast<std::size_t>(args_.search.solver.threads);
    std::unique_lock lock(output_mutex_);
    printed_.wait(lock, [&] { return failure_ || piece < pieces_printed_ + lead; });
    return !failure_;
  }

  void finish(std::size_t piece, Scored scored) {
    const std::scoped_lock lock(output_mutex_);
    waiting_.emplace(piece, std::move(scored));
    for (; !failure_ && waiting_.contains(pieces_printed_); ++pieces_printed_) {
      const Scored next = std::move(waiting_.extract(pieces_printed_).mapped());
      failure_ = next.failure;
      try {
        print(next.text);
      } catch (const Error&) {
        failure_ = std::current_exception();
      }
      for (const Error& error : next.bad_lines) note(error.in(reader_.name()).what());
      has_bad_line_ = has_bad_line_ || !next.bad_lines.empty();
    }
    printed_.notify_all();
  }

  const Args& args_;
  const Dictionary dictionary_;
  const Rules rules_;

  std::mutex input_mutex_;
  Notes notes_;
  TextReader reader_;
  std::size_t pieces_read_ = 0;
  std::string opening_;  ///< The start of the input.
  const Deadline deadline_;

  std::mutex output_mutex_;
  std::condition_variable printed_;
  std::map<std::size_t, Scored> waiting_;
  std::size_t pieces_printed_ = 0;
  std::exception_ptr failure_;
  bool has_bad_line_ = false;
};

Exit score(const Args& args) {
  const std::string path = only_operand(args.files, "file").value_or("-");
  if (path == "-" && input_is_terminal()) note("type a board a line, and Ctrl-D to end");
  return Pipeline(args, path).run();
}

}  // namespace

void add_score(Command& program) {
  Command& command =
      program.add("score", "Count the words and points of many boards",
                  "  boggle score boards.txt\n"
                  "  boggle roll --count 1000000 | boggle score | sort -nrk3 | head");
  Args& args = command.runs(score);
  command.operands = {"FILE",
                      "One board a line; by default standard input. Each comes back with "
                      "its words and points, between tabs",
                      &args.files};
  command.flag("--json", "Print a JSON object a line", args.json);
  args.words.declare(command);
  args.rules.declare(command);
  args.boards.declare(command);
  args.search.declare(command);
  args.time.declare(command);
}

}  // namespace boggle::cli
