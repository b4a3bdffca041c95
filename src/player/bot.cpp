// The bot's half of the protocol.

#include <boggle/player.hpp>

#include "core/size.hpp"
#include "os/file.hpp"
#include "player/protocol.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <array>
#include <optional>

namespace boggle {
namespace {

class Connection {
public:
  /// Takes standard output for itself, so that a player's debugging cannot break the protocol.
  Connection() : output_(duplicate(standard_output)) { redirect(standard_output, standard_error); }

  void send(std::string_view lines) const {
    if (!write_all(output_.get(), lines)) throw Error("cannot answer: " + system_reason());
  }

  /// Valid until the next call. Nothing at the end of the input.
  std::optional<std::string_view> line() {
    while (buffer_.find('\n', taken_) == std::string::npos) {
      buffer_.erase(0, std::exchange(taken_, 0));
      const std::size_t count = input_.read(piece_);
      if (count == 0) return std::nullopt;
      buffer_.append(piece_.data(), count);
    }
    const std::size_t start = std::exchange(taken_, buffer_.find('\n', taken_) + 1);
    return trimmed(std::string_view(buffer_).substr(start, taken_ - start), " \r\n");
  }

  std::vector<std::string> lines(std::size_t count) {
    std::vector<std::string> taken;
    while (taken.size() < count) {
      const auto next = line();
      if (!next) throw Error("the input ended in the middle of a message");
      taken.emplace_back(*next);
    }
    return taken;
  }

private:
  InputFile input_{"-"};
  Descriptor output_;
  std::array<char, 1 << 16> piece_{};
  std::string buffer_;
  std::size_t taken_ = 0;
};

/// Sends each word at once, so that a player that later hangs or crashes keeps it.
class RemoteMaster final : public Master {
public:
  RemoteMaster(const Connection& connection, Board board, Deadline deadline)
      : connection_(connection), board_(std::move(board)), deadline_(std::move(deadline)) {}

  const Board& board() const override { return board_; }
  const Deadline& deadline() const override { return deadline_; }
  void add(std::string_view word) override { add_all({&word, 1}); }

  void add_all(std::span<const std::string_view> words) override {
    lines_.clear();
    for (const std::string_view word : words)
      lines_.append("add ").append(word.substr(0, word.find('\n'))) += '\n';
    connection_.send(lines_);
  }

private:
  const Connection& connection_;
  Board board_;
  Deadline deadline_;
  std::string lines_;
};

std::int64_t take_number(std::string_view& fields) {
  const std::string_view field = take_until(fields, ' ');
  const auto number = to_number<std::int64_t>(field);
  if (!number || *number < 0) throw Error(in_quotes(field) + " is not a count");
  return *number;
}

void play_board(Player& player, Connection& connection, std::string_view fields) {
  const std::int64_t rows = take_number(fields);
  const Size size = checked_size(rows, take_number(fields));
  const Deadline deadline = Deadline::after(std::chrono::microseconds(take_number(fields)));
  const auto lines = connection.lines(static_cast<std::size_t>(size.rows));
  RemoteMaster master(connection, protocol::parse_rows(size, lines), deadline);
  player.play(master);
  connection.send("done\n");
}

}  // namespace

int run_bot(Player& player) {
  try {
    Connection connection;
    while (auto fields = connection.line()) {
      const std::string_view keyword = take_until(*fields, ' ');
      if (keyword == "quit") break;
      if (keyword == "rules") {
        player.set_rules(protocol::parse_rules(*fields));
      } else if (keyword == "words") {
        player.set_words(connection.lines(static_cast<std::size_t>(take_number(*fields))));
        connection.send("ready\n");
      } else if (keyword == "board") {
        play_board(player, connection, *fields);
      }
    }
    return 0;
  } catch (const std::exception& error) {
    write_all(standard_error, printable(error.what()) + '\n');
    return 2;
  }
}

}  // namespace boggle
