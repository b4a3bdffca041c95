#include "cli/output/proof_journal.hpp"

#include "cli/output/search_journal.hpp"
#include "core/size.hpp"
#include "dictionary/fingerprint.hpp"
#include "generate/ranking.hpp"
#include "json/answers.hpp"
#include "text/format.hpp"

#include <cmath>

namespace boggle::cli {
namespace {

constexpr JournalFile::Format proof_journal{"parts.jsonl", "boggle-prove", 1, "proof"};

/// No board of 16 cells has more, with three sets of letters for each.
constexpr std::uint64_t most_parts = 43'046'721;

Json asked_settings(Setup& setup) {
  const Question question = setup.question();
  return {{"--size", size_text(setup.size())},
          {"--letters", question.letters},
          {"--by", name_of(question.goal)},
          {"figure", question.least ? Json(*question.least) : Json()},
          {"rules", {rules_setting(setup.rules()), setup.rules().plain_q}},
          {"words", fingerprint(setup.words())}};
}

/// The settings that an option decides.
std::vector<std::string> settings_of_option(const std::string& option) {
  const auto is_among = [&](std::string_view names) {
    return formatted(" {} ", names).find(formatted(" {} ", option.substr(2))) != std::string::npos;
  };
  if (is_among("size letters by")) return {option};
  if (is_among("min-points min-words")) return {"--by", "figure"};
  if (is_among("dict max-length") || is_among(topics::words)) return {"words"};
  if (is_among(topics::rules)) return {"rules"};
  return {};
}

ProvedPart part_in(const Json& entry, Folding folding) {
  ProvedPart part{entry.at("part"), {}, entry.at("seconds")};
  for (const Json& board : entry.at("boards"))
    part.boards.push_back(scored_board_in(board, folding));
  return part;
}

CollectedProof proof_of(const JournalFile& file) try {
  const Json& settings = file.settings();
  if (settings.at("parts") > most_parts) throw file.bad_start();
  return {{settings.at("parts").get<std::uint32_t>(),
           settings.at("--by") == name_of(Goal::points) ? Goal::points : Goal::words,
           settings.at("least"), settings.at("figure").is_null()},
          settings.at("--size"),
          !settings.at("--letters").get<std::string>().empty()};
} catch (const Json::exception&) {
  throw file.bad_start();
}

Folding folding_of(const JournalFile& file) try {
  const Json& language = file.settings().at("language");
  return {language_of(language.at(0).get<std::string>()), language.at(1)};
} catch (const Json::exception&) {
  throw file.bad_start();
}

}  // namespace

ProofJournal::ProofJournal(const std::string& folder, bool resume, Setup& setup,
                           const Prover& prover, Proof& proof)
    : file_(folder, proof_journal, resume) {
  const Folding folding = setup.folding();
  Json settings = asked_settings(setup);
  settings.update({{"--size", size_text(prover.size())},
                   {"language", {code_of(folding.language), folding.keep_accents}},
                   {"least", proof.least()},
                   {"parts", proof.part_count()},
                   {"numbering of parts", prover.fingerprint()}});
  if (!file_.settings().is_null()) require_same(settings, file_.settings(), file_, true);
  file_.begin(settings, [&](const Json& entry) {
    const ProvedPart part = part_in(entry, folding);
    for (const ScoredBoard& scored : part.boards) check_score(scored, setup.solver());
    proof.add(part);
  });
}

void ProofJournal::append(const ProvedPart& part) {
  file_.append(dump({{"part", part.number},
                     {"seconds", std::round(part.seconds * 1e6) / 1e6},
                     {"boards", json_list(part.boards)}}));
}

CollectedProof collect_parts(std::span<const std::string> folders, Setup& setup,
                             std::span<const std::string> given_options) {
  const Json asked = asked_settings(setup);
  Json wanted = Json::object();
  for (const std::string& option : given_options)
    for (const std::string& name : settings_of_option(option)) wanted[name] = asked[name];
  std::optional<CollectedProof> collected;
  for (const std::string& folder : folders) {
    const JournalFile file(folder, proof_journal);
    if (file.settings().is_null()) continue;
    require_same(wanted, file.settings(), file, false);
    wanted = file.settings();
    if (!collected) collected = proof_of(file);
    const Folding folding = folding_of(file);
    file.read([&](const Json& entry) { collected->proof.add(part_in(entry, folding)); });
  }
  if (!collected) throw Error("no proof has begun in these folders");
  return std::move(*collected);
}

}  // namespace boggle::cli
