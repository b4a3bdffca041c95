#include "cli/commands/commands.hpp"
#include "cli/output/screen.hpp"
#include "cli/output/tally_text.hpp"
#include "console/console.hpp"
#include "console/drawing.hpp"
#include "console/options.hpp"
#include "game/board_picker.hpp"
#include "game/round.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

namespace boggle::cli {
namespace {

using namespace std::chrono_literals;

struct PlayArgs : GameOptions {
  std::optional<std::string> board;
  std::optional<milliseconds> time;
  bool is_untimed = false;
  const Level* opponent = nullptr;
  Density density = Density::normal;
};

constexpr std::size_t you = 0;

Moment now() {
  return std::chrono::floor<Moment>(std::chrono::steady_clock::now().time_since_epoch());
}

class Game {
public:
  explicit Game(Round& round) : round_(round) {}

  void play() {
    Screen screen;
    while (!round_.is_over(now())) {
      screen.draw(picture());
      for (const char key : Screen::keys(100ms)) press(key);
    }
  }

private:
  void press(char key) {
    constexpr char ctrl_d = 4;
    constexpr char ctrl_u = 21;
    const bool is_paused = round_.clock().paused_at.has_value();
    if (key == ctrl_d) {
      round_.end();
    } else if (is_paused) {
      if (key == '\t') round_.resume(now());
    } else if (key == '\t') {
      round_.pause(now());
    } else if (key == '\n' || key == '\r' || key == ' ') {
      submit(std::exchange(typed_, {}));
    } else if (key == '\x7f' || key == '\b' || key == ctrl_u) {
      const std::u32string letters = key == ctrl_u ? U"" : to_utf32(typed_);
      typed_ = to_utf8(letters.substr(0, letters.size() - 1));
    } else if (static_cast<unsigned char>(key) > ' ' && typed_.size() < 60) {
      typed_ += key;
    }
  }

  void submit(const std::string& typed) {
    const Moment moment = now();
    if (typed.empty() || round_.is_over(moment)) return;
    const Round::Reply reply = round_.submit(you, typed, moment);
    const Judgement& judged = reply.judged;
    if (!reply.is_accepted()) {
      last_verdict_ = formatted("{} {}: {}", styled("✗", Style::red), judged.word, judged.reason);
      return;
    }
    last_verdict_ = formatted("{} {} +{}", styled("✓", Style::green), judged.word, judged.points);
    found_.insert(found_.begin(), judged.word);
    points_ += static_cast<unsigned>(judged.points);
    common_found_ += round_.is_common(judged.word) ? 1 : 0;
  }

  std::string picture() const {
    if (round_.clock().paused_at) return "Paused. Tab goes on.\n";
    std::string status;
    if (const auto left = round_.time_left(now())) {
      const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left).count();
      status = styled(formatted("{}:{:02}", seconds / 60, seconds % 60),
                      seconds <= 10 ? Style::red : Style::bold) +
               "   ";
    }
    status += formatted("{}   {} of {} common words", counted(points_, "point"), common_found_,
                        round_.common_words(you));
    if (round_.lists().size() > 1)
      status += "   Computer: " + counted(round_.words_so_far(1, now()), "word");

    const std::size_t width = terminal_width();
    const auto latest = std::span(found_).first(std::min(found_.size(), width / 3));
    return formatted("{}\n{}{}\n{}\n{}\n> {}", status, draw_board(round_.board(), width),
                     styled("Enter sends a word, Tab pauses, Ctrl-D ends the round.", Style::dim),
                     in_columns(latest, width), last_verdict_, printable(typed_));
  }

  Round& round_;
  std::string typed_;
  std::string last_verdict_;
  std::vector<std::string> found_;  ///< Newest first.
  std::uint64_t points_ = 0;
  int common_found_ = 0;
};

std::string missed_words(const Round& round) {
  constexpr std::size_t most = 40;
  std::vector<std::string> missed;
  for (const FoundWord& word : best_first(round.solution(), round.common_rarity()))
    if (round.is_common(word.text) && missed.size() < most &&
        std::ranges::count(round.lists()[you].words, word.text, &TimedWord::word) == 0)
      missed.emplace_back(word.text);
  return missed.empty()
             ? "You missed no common word.\n"
             : "The best common words that you missed:\n" + in_columns(missed, terminal_width());
}

Exit play(const PlayArgs& args) {
  Setup setup = args.setup();
  const Vocabulary vocabulary(setup.words(), args.request.allow_offensive);
  const Dictionary& words = vocabulary.words;
  const Rules& rules = setup.rules();
  const std::uint64_t seed = args.seed();
  if (!args.board) check_playable(setup.dice().shake(seed));
  const Board board = args.board ? board_of(setup, {&*args.board, 1})
                                 : BoardPicker(setup.dice(), words, rules).pick(args.density, seed);
  check_playable(board);

  Round::Clock clock{now()};
  if (!args.is_untimed) clock.length = args.time.value_or(rules.round_time);
  Round round(vocabulary, rules, board, Solver(words, rules).solve(board), clock,
              args.request.rarity);
  round.add_person("You");
  if (args.opponent != nullptr)
    round.add_computer("Computer", round.plan(*args.opponent, Random(seed)));
  Game(round).play();

  print(formatted("{}\n{}{}\nTo play it again, give the same options and\n  --board '{}'\n",
                  draw_board(board, terminal_width()),
                  tally_text(round.settle()) + (args.opponent != nullptr ? "\n" : ""),
                  missed_words(round), to_string(board)));
  return Exit::done;
}

}  // namespace

void add_play(Command& program) {
  Command& command = program.add("play", "Play a round in the terminal",
                                 "  boggle play\n"
                                 "  boggle play --opponent keen --size 5x5 --rules big --time 4m");
  PlayArgs& args = command.runs(play);
  command
      .option("--opponent", "LEVEL", "child, casual, keen, expert or perfect",
              [&args](std::string_view name) { args.opponent = &level_named(name); })
      .suggest(levels, &Level::name);
  command.option("--time", "TIME", "The round's length, or none; by default that of the rules",
                 [&args](std::string_view text) {
                   args.is_untimed = text == "none";
                   if (!args.is_untimed)
                     args.time = std::chrono::ceil<milliseconds>(parse_duration(text));
                 });
  command
      .option(
          "--density", "NAME", "How many common words: sparse, normal (the default) or rich",
          [&args](std::string_view name) { args.density = one_of<Density>(name, density_names); })
      .suggest(density_names);
  command.option("--board", "BOARD", "This board, in place of a rolled one", args.board);
  args.declare(command, {"seed", "size dice", topics::common_words, topics::rules});
}

}  // namespace boggle::cli
