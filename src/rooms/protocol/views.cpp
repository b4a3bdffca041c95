#include "rooms/protocol/views.hpp"

#include "dictionary/as_spelled.hpp"
#include "game/hints.hpp"
#include "json/answers.hpp"
#include "rooms/protocol/puzzle_view.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

#include <algorithm>

namespace boggle::rooms {
namespace {

std::string_view phase_of(const Room& room, Moment now) {
  if (!room.current) return "lobby";
  if (room.current->results) return "results";
  const Round& round = room.current->round;
  return round.clock().paused_at ? "paused" : round.has_begun(now) ? "playing" : "countdown";
}

Json time_left(const Round& round, Moment now) {
  const auto left = round.time_left(now);
  return left ? Json(left->count()) : Json();
}

Json counts_of(const SeatedRound& seated, Moment now) {
  Json counts = Json::object();
  for (std::size_t list = 0; list < seated.seats.size(); ++list)
    counts[std::to_string(seated.seats[list].id)] = seated.round.words_so_far(list, now);
  return counts;
}

/// So that the page can light a path for "ä" without knowing any language's rules.
Json folds_of(Folding folding) {
  Json folds = Json::object();
  std::u32string typed = U"ßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœıάέήίόύώϊϋΐΰё";
  for (std::u32string_view table = facts_of(folding.language).variants; !table.empty();)
    typed += take_entry(table).first;
  for (const char32_t letter : typed)
    if (std::u32string tiles; fold_letter(letter, folding, tiles))
      folds[to_utf8({&letter, 1})] = to_utf8(tiles);
  return folds;
}

/// Only where it differs, since most words are spelled as their tiles are.
Json with_spelling(Json entry, const Dictionary& words) {
  const std::string word = entry["word"];
  if (const std::string spelled = as_spelled(word, words); spelled != word)
    entry["spelled"] = spelled;
  return entry;
}

Json entry_of(const Judgement& judged, const Round& round) {
  return with_spelling(
      {{"word", judged.word}, {"points", judged.points}, {"common", round.is_common(judged.word)}},
      round.vocabulary().words);
}

/// FNV-1a of each word's letters, in order of size. With them the page knows a word before it is
/// sent.
Json hashes_of(const Round& round) {
  std::set<std::uint32_t> hashes;
  for (const FoundWord& word : round.solution().words()) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char32_t letter : to_utf32(word.text)) hash = (hash ^ letter) * 0x01000193;
    hashes.insert(hash);
  }
  return hashes;
}

Json level_of(const Seat& seat) { return seat.is_person() ? Json() : Json(seat.level->name); }

Json hints_of(const Round& round, std::size_t list) {
  Json hints = Json::array();
  if (round.lists()[list].hints.empty()) return hints;
  for (const auto& [start, letters, cell] : open_hints(round, list))
    hints.push_back({{"start", start}, {"letters", letters}, {"cell", {cell.row, cell.col}}});
  return hints;
}

Json results_of(const Room& room) {
  const SeatedRound& seated = *room.current;
  const Round& round = seated.round;
  Json lists = Json::array();
  for (std::size_t list = 0; list < seated.seats.size(); ++list) {
    Json entry = list_view((*seated.results)[list], round.vocabulary().words);
    entry["level"] = level_of(seated.seats[list]);
    entry["seat"] = seated.seats[list].id;
    entry["total"] = room.total(seated.seats[list]);
    entry["computer"] = !seated.seats[list].is_person();
    entry["extra_points"] = seated.seats[list].handicap.extra_points;
    entry["refused"] = Json::array();
    for (const TimedWord& tried : round.lists()[list].refused)
      entry["refused"].push_back(as_spelled(tried.word, round.vocabulary().words));
    entry["hints"] = round.lists()[list].hints;
    lists.push_back(std::move(entry));
  }
  Settings settings = seated.settings;
  settings.target = room.target();
  return {{"lists", std::move(lists)},
          {"answers", answers_of(best_first(round.solution(), round.common_rarity()),
                                 round.vocabulary().words, round.common_rarity())},
          {"board", json_of(round.board())},
          {"bonuses", bonuses_json(round.board())},
          {"notation", to_string(round.board())},
          {"settings", json_of(settings)},
          {"cut_short", seated.is_cut_short},
          {"game_over", room.is_game_over()},
          {"winners", room.winners()}};
}

}  // namespace

Json answers_of(std::span<const FoundWord> found, const Dictionary& words, int common_rarity) {
  Json answers = Json::array();
  for (const FoundWord& word : found) {
    Json answer{{"word", word.text},
                {"points", word.points},
                {"common", word.rarity <= common_rarity},
                {"path", json_list(word.path)}};
    if (const auto spellings = words.spellings(word.text); !spellings.empty())
      answer["spellings"] = spellings;
    answers.push_back(with_spelling(std::move(answer), words));
  }
  return answers;
}

Json list_view(const TalliedList& list, const Dictionary& words) {
  Json view = json_of(list);
  for (std::size_t place = 0; Json & entry : view["words"]) {
    entry = with_spelling(std::move(entry), words);
    if (const Phrase& phrase = list.words[place++].judged.phrase; !phrase.empty())
      entry["phrase"] = phrase;
  }
  return view;
}

RoomView::RoomView(const Room& room, Moment now) : room_(room), now_(now) {
  Json players = Json::array();
  for (const Seat& seat : room.seats)
    players.push_back({{"id", seat.id},
                       {"name", seat.name},
                       {"computer", !seat.is_person()},
                       {"level", level_of(seat)},
                       {"present", !seat.is_person() || seat.connections > 0},
                       {"min_length", seat.handicap.min_length},
                       {"extra_points", seat.handicap.extra_points},
                       {"total", room.total(seat)}});
  Json view{{"type", "room"},
            {"code", room.code},
            {"solo", room.is_solo},
            {"day", room.settings.day},
            {"host", room.host},
            {"locked", room.is_locked},
            {"settings", json_of(room.settings)},
            {"players", std::move(players)},
            {"phase", phase_of(room, now)},
            {"round", room.round_number},
            {"round_of_game", room.round_number - room.first_round_of_game + 1}};
  if (room.settings.is_puzzle && room.current) view["puzzle"] = puzzle_view(*room.current);
  if (room.is_playing()) {
    const Round& round = room.current->round;
    view["starts_in_ms"] = std::max(round.clock().start - now, milliseconds(0)).count();
    view["left_ms"] = time_left(round, now);
    view["counts"] = counts_of(*room.current, now);
  } else if (room.current) {
    view["results"] = results_of(room);
  }
  shared_ = dump(view);
  shared_.pop_back();
}

std::string RoomView::for_seat(const Seat& seat) const {
  Json hand;
  if (const auto list = room_.is_playing() ? room_.current->list_of(seat.id) : std::nullopt) {
    const Round& round = room_.current->round;
    Json words = Json::array();
    for (const TimedWord& entry : round.lists()[*list].words)
      words.push_back(entry_of(round.judge(*list, entry.word, entry.path), round));
    const bool is_shown = phase_of(room_, now_) == "playing";
    hand = {{"board", is_shown ? json_of(round.board()) : Json()},
            {"bonuses", is_shown ? bonuses_json(round.board()) : Json()},
            {"rows", round.board().rows()},
            {"cols", round.board().cols()},
            {"words", std::move(words)},
            {"hints", is_shown ? hints_of(round, *list) : Json::array()},
            {"word_hashes", room_.is_solo && is_shown ? hashes_of(round) : Json()},
            {"common_words", round.common_words(*list)},
            {"min_length", round.min_length(*list)},
            {"diagonals", round.rules().diagonals},
            {"folds", folds_of(round.vocabulary().words.folding())}};
  }
  Json claims = Json::array();
  for (const Claim& claim : room_.claims)
    if (seat.id == room_.host && room_.may_answer(claim))
      claims.push_back({{"claim", claim.number}, {"seat", claim.seat}});
  return formatted(R"({},"you":{},"claims":{},"hand":{}}})", shared_, seat.id, dump(claims),
                   dump(hand));
}

Json open_game_of(const Room& room, const std::string& player, Moment now) {
  const auto list =
      room.is_playing() ? room.current->list_of(room.seat_of(player)->id) : std::nullopt;
  return {{"code", room.code},
          {"solo", room.is_solo},
          {"day", room.settings.day},
          {"puzzle", room.settings.is_puzzle},
          {"phase", phase_of(room, now)},
          {"settings", json_of(room.settings)},
          {"words", list ? room.current->round.words_so_far(*list, now) : 0}};
}

std::string progress_message(const Room& room, Moment now) {
  if (!room.is_playing()) return R"({"type":"progress","left_ms":null,"counts":{}})";
  return dump({{"type", "progress"},
               {"left_ms", time_left(room.current->round, now)},
               {"counts", counts_of(*room.current, now)}});
}

std::string verdict_message(const Round::Reply& reply, const Round& round, int id) {
  Json message = entry_of(reply.judged, round);
  message["type"] = "verdict";
  message["id"] = id;
  message["verdict"] = reply.is_repeat ? "repeat" : name_of(reply.judged.verdict);
  message["reason"] = reply.judged.reason;
  if (!reply.judged.phrase.empty()) message["phrase"] = reply.judged.phrase;
  return dump(message);
}

std::string trouble_message(std::string_view type, const Error& error, std::optional<int> id) {
  Json message{{"type", type}, {"message", error.what()}, {"code", name_of(error.code())}};
  if (!error.phrase().empty()) message["phrase"] = error.phrase();
  if (id) message["id"] = *id;
  return dump(message);
}

}  // namespace boggle::rooms
