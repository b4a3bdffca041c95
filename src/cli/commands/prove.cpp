#include "cli/commands/commands.hpp"
#include "cli/output/proof_journal.hpp"
#include "cli/output/scored_boards.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "game/word_selection.hpp"
#include "generate/ranking.hpp"
#include "json/answers.hpp"
#include "os/interrupt.hpp"
#include "text/format.hpp"

#include <thread>

namespace boggle::cli {
namespace {

struct ProveArgs : GameOptions {
  std::optional<std::chrono::microseconds> time;
  std::optional<PartRange> parts;
  std::optional<std::uint64_t> sample;
  std::optional<std::string> out;
  bool resume = false;
  bool collect = false;
  std::vector<std::string> folders;
  std::vector<std::string> given_options;
};

struct TimeUnit {
  double seconds;
  std::string_view name;
};

TimeUnit unit_for(double seconds) {
  return seconds < 120    ? TimeUnit{1, "s"}
         : seconds < 7200 ? TimeUnit{60, "min"}
                          : TimeUnit{3600, "hours"};
}

std::string time_text(double seconds) {
  const TimeUnit unit = unit_for(seconds);
  return formatted("{:.1f} {}", seconds / unit.seconds, unit.name);
}

/// As "3..7" and "12".
std::vector<std::string> ranges_of(std::span<const std::uint64_t> numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : formatted("{}..{}", numbers[first], numbers[last]));
  }
  return ranges;
}

std::string verdict_on(const Proof& proof, std::span<const ScoredBoard> boards,
                       std::string_view scope) {
  const auto figure = [&](std::int64_t count) {
    return counted(static_cast<std::uint64_t>(count),
                   proof.goal() == Goal::points ? "point" : "word");
  };
  const std::string cost = formatted("{} of CPU time", time_text(proof.seconds()));
  const std::string leader =
      boards.empty() ? "" : "The best has " + summary_of(boards[0].totals) + '\n';
  if (!proof.is_complete())
    return formatted("No proof yet: {} of {} done, in {}\n{}", with_commas(proof.done_count()),
                     counted(proof.part_count(), "part"), cost, leader);
  const std::string claim =
      proof.wants_only_best() && !boards.empty()
          ? "no board has more than " + figure(figure_of(boards[0].totals, proof.goal()))
          : formatted("{} {} or more",
                      boards.empty() ? "no board has"
                                     : counted(boards.size(), "board has", "boards have"),
                      figure(proof.least()));
  return formatted("Proved for {}: {}\n{}It took {} and {}\n", scope, claim, leader,
                   counted(proof.part_count(), "part"), cost);
}

void print_proof(const ProveArgs& args, const Proof& proof, std::string_view size,
                 bool has_letters) {
  const std::string scope = formatted("{}{}", size, has_letters ? " with these letters" : "");
  const std::vector<ScoredBoard> boards = proof.boards();
  const std::vector<std::string> missing =
      args.collect ? ranges_of(proof.missing()) : std::vector<std::string>();
  // The parts that a stop leaves undone tend to be the slow ones.
  const bool estimates =
      args.sample && proof.done_count() == std::min(*args.sample, proof.part_count());
  const auto [seconds, error] = proof.estimate();
  if (args.json) {
    Json json{{"complete", proof.is_complete()}, {"boards", json_list(boards)},
              {"by", name_of(proof.goal())},     {"least", proof.least()},
              {"parts", proof.part_count()},     {"parts_done", proof.done_count()},
              {"seconds", proof.seconds()}};
    if (args.collect) json["missing"] = missing;
    if (estimates) json["estimate"] = {{"seconds", seconds}, {"error", error}};
    print(dump(json) + '\n');
  } else if (estimates) {
    print_error(verdict_on(proof, boards, scope));
    const TimeUnit unit = unit_for(seconds);
    print(formatted(
        "The whole has {}, and takes {:.1f} ± {:.1f} {} of CPU time, with 95% confidence\n",
        counted(proof.part_count(), "part"), seconds / unit.seconds, error / unit.seconds,
        unit.name));
  } else {
    print_boards(boards, verdict_on(proof, boards, scope));
  }
  if (!missing.empty()) note("these parts are missing: " + joined(missing, ", "));
}

/// Shows the progress, and turns Ctrl-C into a request to stop.
void watch_parts(const std::stop_token& over, std::stop_source& stop,
                 const std::atomic<std::size_t>& done, std::size_t all) {
  const auto start = std::chrono::steady_clock::now();
  ProgressBar bar("Proving");
  while (!over.stop_requested()) {
    if (is_interrupted()) stop.request_stop();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const std::size_t count = done;
    const double share =
        static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(all, 1));
    std::string detail = formatted("{} of {}", with_commas(count), counted(all, "part"));
    if (count > 0) detail += formatted(", {} left", time_text(elapsed.count() * (1 / share - 1)));
    bar.show(share, detail);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void check_options(const ProveArgs& args) {
  if (args.resume && !args.out) throw Error("--resume needs the --out of the proof");
  if (args.sample && (args.parts || args.resume))
    throw Error("--sample draws its own parts, so it goes with neither --parts nor --resume");
  if (args.collect && (args.parts || args.sample || args.out))
    throw Error("--collect only reads, so it goes with none of --parts, --sample and --out");
  if (args.collect && args.folders.empty()) throw Error("--collect needs the folders of the parts");
  if (!args.collect && !args.folders.empty())
    throw Error("folders are for --collect; letters with spaces need quotes, as --letters 'ab cd'");
}

Exit prove(const ProveArgs& args) {
  check_options(args);
  Setup setup = args.setup();
  if (args.collect) {
    const auto [proof, size, has_letters] = collect_parts(args.folders, setup, args.given_options);
    print_proof(args, proof, size, has_letters);
    return proof.is_complete() ? Exit::done : Exit::no;
  }

  const Prover prover(setup.words(), setup.rules(), setup.question(),
                      {args.request.solver.threads});
  Proof proof = prover.begin();
  std::optional<ProofJournal> journal;
  if (args.out) journal.emplace(*args.out, args.resume, setup, prover, proof);
  const std::vector<std::uint64_t> parts = args.sample
                                               ? prover.sample(*args.sample, args.seed())
                                               : proof.missing(args.parts.value_or(PartRange{}));
  catch_interrupts();
  survive_failed_writes();
  std::stop_source stop;
  std::atomic<std::size_t> done = 0;
  {
    const std::jthread watcher(
        [&](const std::stop_token& over) { watch_parts(over, stop, done, parts.size()); });
    const Deadline deadline(
        args.time ? Deadline::Clock::now() + *args.time : Deadline::Clock::time_point::max(),
        stop.get_token());
    prover.run(parts, deadline, [&](const ProvedPart& part) {
      proof.add(part);
      if (journal) journal->append(part);
      ++done;
    });
  }
  if (journal) journal->flush();
  print_proof(args, proof, formatted("{}x{}", prover.size().rows, prover.size().cols),
              !args.request.letters.empty());
  if (args.parts && args.parts->first > proof.part_count()) note("those parts are past the last");
  if (done == parts.size()) return Exit::done;
  note(args.sample ? "cut short, so there is no estimate"
       : args.out  ? "cut short; go on with --resume"
                   : "cut short; --out DIR would keep the finished parts");
  return Exit::no;
}

}  // namespace

void add_prove(Command& program) {
  Command& command =
      program.add("prove", "List every board that reaches a figure, or prove the best",
                  "  boggle prove --size 3x3\n"
                  "  boggle prove --size 3x4 --min-points 1500 --out proof --resume\n"
                  "  boggle prove --letters 'PERS/L**G/S**E/TERS'\n"
                  "  boggle prove --min-points 3500 --sample 50\n"
                  "  boggle prove --collect parts/*");
  ProveArgs& args = command.runs(prove);
  command.time("--time", "Stop after this long", args.time);
  command.option("--parts", "A..B", "Do just these parts, which are numbered from 1",
                 [&args](std::string_view text) {
                   const auto [first, last] = parse_range(text);
                   args.parts = {first, last};
                 });
  command.number("--sample", "Do this many random parts, and estimate the time of the whole",
                 args.sample, 2, INT32_MAX);
  command.option("--out", "DIR", "Keep each finished part in this folder", args.out);
  command.flag("--resume", "Go on with the proof in --out; give the same options", args.resume);
  command.flag("--collect", "Join the parts in these folders, and name those that are missing",
               args.collect);
  command.operands = {"DIR", "For --collect: the --out of each job", &args.folders};
  args.declare(command, {"json", "seed", topics::proofs, topics::rules, "threads"});
  for (Command::Option& option : command.options)
    option.set = [&args, name = option.names, set = option.set](std::string_view value) {
      args.given_options.push_back(name);
      set(value);
    };
}

}  // namespace boggle::cli
