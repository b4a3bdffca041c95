#include "game/round.hpp"

#include "core/scoring.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <tuple>

namespace boggle {
namespace {

/// For one list. Without a limit, a script could fill the memory with paths that spell nothing.
constexpr std::size_t most_refused = 100;

void move_word(const std::string& word, std::vector<TimedWord>& from, std::vector<TimedWord>& to) {
  const auto entry = std::ranges::find(from, word, &TimedWord::word);
  if (entry == from.end()) return;
  to.push_back(*entry);
  from.erase(entry);
}

}  // namespace

void check_playable(const Board& board) {
  constexpr int longest_side = 12;
  if (board.wildcard_count() > 0) throw Error("the game has no wildcards").as({"no-wildcards"});
  if (std::max(board.rows(), board.cols()) > longest_side)
    throw Error(ErrorCode::past_limit, "the game takes boards of up to 12 by 12");
}

Round::Round(const Vocabulary& vocabulary, Rules rules, Board board, Solution solution, Clock clock,
             int common_rarity)
    : vocabulary_(&vocabulary),
      rules_(std::move(rules)),
      board_(std::move(board)),
      solution_(std::make_shared<Solution>(std::move(solution))),
      clock_(clock),
      common_rarity_(common_rarity) {}

void Round::add_person(std::string name, Handicap handicap) {
  lists_.push_back({.name = std::move(name), .handicap = handicap});
}

void Round::add_computer(std::string name, std::vector<TimedWord> plan) {
  lists_.push_back({std::move(name), true, std::move(plan)});
}

std::vector<TimedWord> Round::plan(const Level& level, Random random) const {
  return plan_round(level, *solution_, clock_.length.value_or(rules_.round_time), random);
}

Round::Reply Round::submit(std::size_t list, std::string_view typed, Moment now,
                           std::span<const Cell> dragged, const Deadline& deadline) {
  if (is_over(now)) throw Error(ErrorCode::round_over, "the round is over").as({"round-over"});
  if (!has_begun(now))
    throw Error(ErrorCode::round_not_begun, "the round has not begun").as({"round-not-begun"});
  if (clock_.paused_at) throw Error(ErrorCode::round_paused, "the game is paused");
  return enter(list, typed, dragged, deadline);
}

Round::Reply Round::enter(std::size_t list, std::string_view typed, std::span<const Cell> dragged,
                          const Deadline& deadline) {
  auto& [name, is_computer, words, refused, hints, handicap] = lists_.at(list);
  Reply reply{judge(list, typed, dragged, deadline)};
  const std::string& word = reply.judged.word;
  const TimedWord entry{word, {}, board_.has_bonuses() ? reply.judged.path : std::vector<Cell>()};
  if (reply.judged.verdict == Verdict::valid) {
    reply.is_repeat = std::ranges::count(words, word, &TimedWord::word) > 0;
    reply.is_entered = !reply.is_repeat;
    if (reply.is_entered) words.push_back(entry);
    if (reply.is_repeat) {
      reply.judged.reason = "you have it already";
      reply.judged.phrase = {"repeat"};
    }
  } else if (reply.judged.verdict == Verdict::not_a_word && !vocabulary_->bans(word)) {
    reply.is_entered =
        refused.size() < most_refused && std::ranges::count(refused, word, &TimedWord::word) == 0;
    if (reply.is_entered) refused.push_back(entry);
  }
  return reply;
}

void Round::withdraw(std::size_t list, const Reply& reply) {
  if (reply.is_accepted())
    lists_.at(list).words.pop_back();
  else
    lists_.at(list).refused.pop_back();
}

void Round::allow(const std::string& word) {
  allowed_.insert(word);
  for (List& list : lists_) move_word(word, list.refused, list.words);
}

void Round::disallow(const std::string& word) {
  allowed_.erase(word);
  for (List& list : lists_) move_word(word, list.words, list.refused);
}

void Round::pause(Moment now) {
  if (!clock_.paused_at && !is_over(now)) clock_.paused_at = now;
}

void Round::resume(Moment now) {
  clock_.start = now - played(now);
  clock_.paused_at.reset();
}

void Round::postpone(milliseconds time) {
  clock_.start += time;
  if (clock_.paused_at) *clock_.paused_at += time;
}

std::optional<milliseconds> Round::time_left(Moment now) const {
  if (!clock_.length) return std::nullopt;
  return std::clamp(*clock_.length - played(now), milliseconds(0), *clock_.length);
}

std::size_t Round::words_so_far(std::size_t list, Moment now) const {
  const std::vector<TimedWord>& words = lists_.at(list).words;
  if (!lists_[list].is_computer || is_over(now)) return words.size();
  return static_cast<std::size_t>(
      std::ranges::upper_bound(words, played(now), {}, &TimedWord::time) - words.begin());
}

int Round::min_length(std::size_t list) const {
  const int own = lists_.at(list).handicap.min_length;
  return own == 0 ? rules_.min_length : own;
}

Judgement Round::judge(std::size_t list, std::string_view typed, std::span<const Cell> dragged,
                       const Deadline& deadline) const {
  std::optional<Rules> own_rules;
  if (min_length(list) != rules_.min_length)
    own_rules.emplace(rules_).min_length = min_length(list);
  const Rules& rules = own_rules ? *own_rules : rules_;
  Judgement judged = vocabulary_->judge(typed, board_, rules, deadline);
  if (judged.path.empty()) return judged;
  const std::u32string letters = to_utf32(judged.word);
  if (!dragged.empty()) {
    const Judgement spelled = judge_path(dragged, board_, vocabulary_->words, rules);
    if (spelled.path.empty() || spelled.word != judged.word)
      throw Error("that path does not spell the word");
    judged.path.assign(dragged.begin(), dragged.end());
  }
  if (judged.verdict != Verdict::valid && !allowed_.contains(judged.word)) return judged;
  return {judged.word,
          Verdict::valid,
          {},
          judged.path,
          path_points(letters, judged.path, board_, rules)};
}

bool Round::is_common(std::string_view word) const {
  const auto found = std::ranges::lower_bound(solution_->words(), word, {}, &FoundWord::text);
  return found != solution_->words().end() && found->text == word &&
         found->rarity <= common_rarity_;
}

std::size_t Round::common_words(std::size_t list) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(solution_->words(), [&](const FoundWord& word) {
        return word.rarity <= common_rarity_ && word.letters >= min_length(list);
      }));
}

std::vector<TalliedList> Round::settle() const {
  std::vector<TalliedList> judged;
  for (const List& list : lists_) {
    judged.push_back({.name = list.name, .points = list.handicap.extra_points});
    for (const TimedWord& entry : list.words)
      judged.back().words.push_back({judge(judged.size() - 1, entry.word, entry.path)});
  }
  return tally(std::move(judged), rules_);
}

std::vector<FoundWord> best_first(const Solution& solution, int common_rarity) {
  std::vector<FoundWord> words(solution.words().begin(), solution.words().end());
  std::erase_if(words, Vocabulary::is_sensitive);
  std::ranges::stable_sort(words, {}, [&](const FoundWord& word) {
    return std::tuple(word.rarity > common_rarity, -word.points, -word.letters, word.rarity);
  });
  return words;
}

}  // namespace boggle
