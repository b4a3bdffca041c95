#include "console/serve_options.hpp"

#include "console/console.hpp"
#include "text/format.hpp"

namespace boggle::cli {

Command& ServeOptions::add_command(Command& program, Exit (*action)(const ServeOptions&)) {
  Command& command = program.add(
      "serve", "Play in the browser, alone or with others",
      "  boggle serve\n"
      "  boggle serve --lan --port 8080 --db family.db\n"
      "  boggle serve --public-url https://boggle.example/play --trusted-proxy 127.0.0.1");
  ServeOptions& options = command.runs(action);
  command.number("--port", "8642 by default; 0 takes any that is free", options.port, 0,
                 UINT16_MAX);
  command.flag("--lan", "Let others on the home network join", options.lan);
  command.option("--listen", "ADDRESS",
                 "An IP address of this machine to listen on; :: is all of them", options.listen);
  command.option("--public-url", "URL", "Where players find the game, through a proxy or a tunnel",
                 options.public_url);
  command.option("--trusted-proxy", "ADDRESS",
                 "An address, or a range such as 10.0.0.0/8, whose X-Forwarded-For is believed",
                 options.trusted_proxies);
  command.option(
      "--puzzles", "FILE",
      "Your own puzzles, from `boggle puzzle --json`; other sites may show them in a frame",
      options.puzzles);
  options.db.declare(command);
  command.number("--max-rooms", "2000 by default", options.most_rooms, 1, 100'000);
  command.number("--max-connections", "12000 by default", options.most_connections, 1, 1'000'000);
  command.time("--idle-time", "Close a room that nobody has had open for this long; 24h by default",
               options.idle_time);
  options.words.declare(command);
  return command;
}

Command& BackupOptions::add_command(Command& program, Exit (*action)(const BackupOptions&)) {
  Command& command = program.add("backup", "Copy the server's games, even while it runs",
                                 "  boggle backup games-copy.db\n"
                                 "  boggle backup --db family.db family-copy.db");
  BackupOptions& options = command.runs(action);
  command.operands = {"FILE", "The copy to make", &options.files};
  declare_force(command, options.force);
  options.db.declare(command);
  return command;
}

void DatabaseOption::declare(Command& command) {
  command.option("--db", "FILE", "Where games are kept; by default ~/.local/share/boggle/games.db",
                 given);
}

std::string DatabaseOption::path() const {
  if (given) return *given;
  if (const auto data = environment("XDG_DATA_HOME"); !data.empty())
    return formatted("{}/boggle/games.db", data);
  if (const auto data = environment("LOCALAPPDATA"); !data.empty())
    return formatted("{}\\boggle\\games.db", data);
  if (const auto home = environment("HOME"); !home.empty())
    return formatted("{}/.local/share/boggle/games.db", home);
  throw Error("there is no home folder to keep games in; give --db FILE");
}

}  // namespace boggle::cli
