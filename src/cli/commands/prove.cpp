#include "cli/commands/commands.hpp"
#include "cli/output/proof_journal.hpp"
#include "cli/output/proof_text.hpp"
#include "cli/output/scored_boards.hpp"
#include "console/console.hpp"
#include "console/long_search.hpp"
#include "console/options.hpp"
#include "core/size.hpp"
#include "generate/ranking.hpp"
#include "json/answers.hpp"
#include "text/format.hpp"

#include <atomic>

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
    print(estimate_text(proof));
  } else {
    print_boards(boards, verdict_on(proof, boards, scope));
  }
  if (!missing.empty()) note("these parts are missing: " + joined(missing, ", "));
}

void show_progress(ProgressBar& bar, std::size_t done, std::size_t all, double seconds) {
  const double share =
      static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(all, 1));
  std::string detail = formatted("{} of {}", with_commas(done), counted(all, "part"));
  if (done > 0) detail += formatted(", {} left", time_text(seconds * (1 / share - 1)));
  bar.show(share, detail);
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
  LongSearch search(args.time);
  std::atomic<std::size_t> done = 0;
  {
    ProgressBar bar("Proving");
    const std::jthread watcher =
        search.watch([&](double seconds) { show_progress(bar, done, parts.size(), seconds); });
    prover.run(parts, search.deadline, [&](const ProvedPart& part) {
      proof.add(part);
      if (journal) journal->append(part);
      ++done;
    });
  }
  if (journal) journal->flush();
  print_proof(args, proof, size_text(prover.size()), !args.request.letters.empty());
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
      program.add("prove", "Prove which boards score most",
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
