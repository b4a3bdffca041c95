// solver.wasm, for the npm package. An instance of the module is one solver, so all its memory goes
// when JavaScript lets go of it.

#include "core/notation/board_lines.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/pack.hpp"
#include "exchange.hpp"
#include "json/answers.hpp"
#include "json/fields.hpp"
#include "json/options.hpp"
#include "json/solution.hpp"
#include "setup/letter_arrays.hpp"
#include "setup/setup.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace boggle::js {
namespace {

std::vector<std::string> texts_in(const Json& list, std::string_view name) {
  if (!list.is_array() || !std::ranges::all_of(list, &Json::is_string))
    throw Error(formatted("\"{}\" must be a list of strings", name));
  return list;
}

/// Such a list is often a file that was split into lines, so it may have blanks and phrases.
Dictionary dictionary_of_list(const std::vector<std::string>& words, Folding folding,
                              Notes& notes) {
  LexiconBuilder builder(folding, words.size());
  std::vector<std::string_view> skipped;
  for (const std::string& entry : words) {
    std::string_view word = trimmed(entry, " \t\r\n");
    if (constexpr std::string_view mark = "\ufeff"; word.starts_with(mark))
      word.remove_prefix(mark.size());
    if (!word.empty() && !builder.add(word)) skipped.push_back(word);
  }
  if (!skipped.empty())
    notes.emplace_back(formatted("skipped {} with more than letters, such as {}",
                                 counted(skipped.size(), "entry", "entries"),
                                 in_quotes(skipped[0])));
  return builder.build();
}

/// JavaScript sends these as text, since they may have 64 bits.
std::uint64_t long_number(const Json& request, const std::string& name) try {
  return parse_number(text_field(request, name.c_str(), "0"), 0, UINT64_MAX);
} catch (const Error& error) {
  throw error.after(name + ": ");
}

std::string settings_for(std::string_view call) {
  if (call == "roll") return formatted("size dice {} {}", topics::order, topics::rolls);
  if (call == "stats") return settings_for("roll") + " top";
  if (call == "puzzle") return formatted("size dice {} {}", topics::order, topics::puzzles);
  return call == "best" ? formatted("size dice {}", topics::hunts) : "size";
}

std::vector<Board> boards_in(const Json& request, const Notation& notation) {
  const std::size_t first = request.value("first", 0U);
  if (first == 0 && request.at("boards").size() < 8)
    refuse_rows_of_one_board(request["boards"].get<std::vector<std::string>>(), notation);
  std::vector<Board> boards;
  for (const Json& text : request.at("boards")) try {
      boards.push_back(parse_board(text.get_ref<const std::string&>(), notation));
    } catch (const Error& error) {
      throw error.at(0).after(formatted("boards[{}]: ", first + boards.size()));
    }
  return boards;
}

/// Two doubles for each board: its words, and its points.
std::string score_many(Setup& setup, Solver& solver, const Json& request, std::string_view letters,
                       const Deadline& deadline) {
  std::vector<Totals> totals;
  if (request.contains("boards")) {
    const std::vector<Board> boards = boards_in(request, setup.notation());
    totals.resize(boards.size());
    solver.score(boards, totals, deadline);
  } else {
    const std::vector<Tile> tiles =
        LetterArrays(setup.notation())
            .tiles_of({reinterpret_cast<const std::uint8_t*>(letters.data()), letters.size()});
    totals.resize(tiles.size() / setup.size().cell_count());
    solver.score(setup.size(), tiles, totals, {}, deadline);
  }
  std::vector<double> figures;
  for (const Totals& one : totals) {
    require_complete(one.complete);
    figures.push_back(static_cast<double>(one.words));
    figures.push_back(static_cast<double>(one.points));
  }
  return {reinterpret_cast<const char*>(figures.data()), figures.size() * sizeof(double)};
}

Json tally_of(Setup& setup, const Board& board, const Json& players, const Deadline& deadline) {
  std::vector<PlayerList> lists;
  if (!players.is_array()) throw Error("the players must be a list, each with a name and words");
  for (const Json& player : players) {
    const std::string name = text_field(player, "name");
    if (std::ranges::count(lists, name, &PlayerList::name) > 0)
      throw Error("two players are named " + in_quotes(name));
    lists.push_back({name, texts_in(player.value("words", Json()), "words")});
  }
  return tally_json(tally(lists, setup.rules(), [&](std::string_view word) {
    return setup.judge(word, board, deadline);
  }));
}

Json ask_of_words(std::string_view call, const Json& request, const Dictionary& words) {
  if (call == "describe")
    return {{"size", words.size()},
            {"language", code_of(words.folding().language)},
            {"notices", words.notices()}};
  if (call == "words") {
    Json all = Json::array();
    words.for_each([&](std::string_view word, int) { all.push_back(word); });
    return all;
  }
  const std::string word = text_field(request, "word");
  if (call == "hasPrefix") return words.has_prefix(word);
  if (call == "spellings") return words.spellings(word);
  const std::optional<int> rarity = words.rarity(word);
  return rarity ? Json(*rarity) : Json();
}

Json make_boards(std::string_view call, const Json& request, Setup& setup,
                 const Deadline& deadline) {
  const std::uint64_t seed = long_number(request, "seed");
  const std::uint64_t number = long_number(request, "number");
  if (call == "best") return json_of(setup.hunter().run(seed, number, deadline).best);
  if (call == "puzzle")
    return json_of(setup.puzzle(plan_in(request.at("plan"), setup), seed, number, deadline));
  if (request.contains("boards")) {
    Surveys surveys(setup);
    require_complete(surveys.by_thread[0].add(boards_in(request, setup.notation()), deadline));
    return json_of(std::move(surveys).statistics());
  }
  const auto count = static_cast<unsigned>(
      number_field(request, "count", 0, call == "roll" ? 10'000'000 : INT32_MAX));
  if (call == "stats") return json_of(survey_rolls(setup, seed, number, count, deadline));
  Json boards = Json::array();
  while (boards.size() < count)
    boards.push_back(to_string(setup.roll(seed, number + boards.size(), deadline)));
  return boards;
}

class Engine {
public:
  Notes notes;

  Reply answer(const Json& request, std::string bytes) {
    const std::string call = text_field(request, "call");
    if (call == "create") return {dump(create(request, std::move(bytes)))};
    if (call == "describe") pack_ = std::exchange(bytes, {});
    if (!request.contains("options")) return {dump(ask_of_words(call, request, setup_->words()))};

    const Deadline deadline = request.contains("timeout")
                                  ? Deadline::after(std::chrono::milliseconds(
                                        number_field(request, "timeout", 0, INT32_MAX)))
                                  : Deadline();
    Setup& setup = setup_for(call, request);
    if (call == "scoreMany")
      return {"null", score_many(setup, setup_->solver(), request, bytes, deadline)};
    if (call == "cells") return {dump(setup.size().cell_count())};
    if (!request.contains("board")) return {dump(make_boards(call, request, setup, deadline))};

    const std::string text = text_field(request, "board");
    const Board board =
        call == "tiles" ? parse_board(text, setup.notation(), &notes) : setup.board(text);
    if (call == "tiles") return {dump(json_of(board, setup.notation()))};
    if (call == "check")
      return {dump(json_of(setup.judge(text_field(request, "word"), board, deadline)))};
    if (call == "checkPath")
      return {dump(json_of(setup.judge_path(path_in(request.value("path", Json())), board)))};
    if (call == "tally")
      return {dump(tally_of(setup, board, request.value("players", Json()), deadline))};
    if (call == "solve") setup_->solver().solve(board, solution_, deadline);
    const Totals totals =
        call == "solve" ? solution_.totals() : setup_->solver().score(board, deadline);
    require_complete(totals.complete);
    return {call == "solve"
                ? solution_json(board, totals, solution_.words(), setup.words(), setup.notation())
                : dump(json_of(totals))};
  }

private:
  /// Returns the language whose pack must follow, or null.
  Json create(const Json& request, std::string bytes) {
    Request asked =
        with_options({}, request.at("options"), formatted("{} {}", topics::words, topics::rules));
    if (request.at("form") == "file")
      asked.own_words = Dictionary::from_bytes(std::move(bytes), asked.list, &notes);
    else if (request.at("form") == "list")
      asked.own_words = dictionary_of_list(texts_in(Json::parse(bytes), "words"),
                                           Setup(asked, {}).folding(), notes);
    const auto load = [this](Folding folding) {
      const Dictionary words = unpack(std::exchange(pack_, {}));
      return folding.keep_accents ? with_accents(words) : words;
    };
    setup_
        .emplace(asked, Setup::FrontEnd{load, [this](const Note& note) { notes.push_back(note); }})
        .rules();
    if (asked.own_words && !Setup::needs_english(*asked.own_words)) return nullptr;
    return code_of(setup_->folding().language);
  }

  /// The last one is kept, since a roller can take far longer to make than to use.
  Setup& setup_for(std::string_view call, const Json& request) {
    Json options = request.at("options");
    if (options.empty()) return *setup_;
    const Json key = Json::array({call, options});
    if (key == last_key_) return *last_;
    const Json faces = options.value("dice", Json());
    if (faces.is_array()) options["dice"] = nullptr;
    Request asked = with_options(setup_->request(), options, settings_for(call));
    if (faces.is_array())
      asked.own_dice = Dice::parse(joined(texts_in(faces, "dice"), "\n"),
                                   setup_->with(asked).notation(), &notes);
    last_key_ = key;
    return last_.emplace(setup_->with(asked));
  }

  std::string pack_;
  std::optional<Setup> setup_, last_;
  Json last_key_;
  Solution solution_;
};

}  // namespace

Reply answer(const Json& request, std::string bytes) {
  static Engine engine;
  engine.notes.clear();
  Reply reply = engine.answer(request, std::move(bytes));
  reply.json.insert(0, formatted(R"({{"notes":{},"answer":)", dump(engine.notes))) += '}';
  return reply;
}

}  // namespace boggle::js
