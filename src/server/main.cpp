// The program that `boggle serve` hands over to, so that `boggle solve` carries no server.

#include "console/console.hpp"
#include "console/serve_options.hpp"
#include "server/http/network.hpp"
#include "server/http/routes.hpp"
#include "server/installed_words.hpp"
#include "server/storage/sqlite_storage.hpp"
#include "server/system.hpp"
#include "text/format.hpp"

namespace boggle::server {
namespace {

cli::Exit run(const cli::ServeOptions& options) {
  SqliteStorage storage(options.database());
  const InstalledWords words(options.words.load(), options.words.list);
  const SystemClock clock;
  SystemEntropy entropy;
  const rooms::Platform platform{clock, entropy, words, storage};
  Notes notes;
  rooms::Api api(platform, {options.most_rooms, options.idle_time}, notes);
  api.prepare();
  cli::show(notes);

  Routes routes(api, platform, options.lan);
  const auto announce = [&](std::uint16_t port) {
    std::string text = formatted("Boggle is at http://127.0.0.1:{}/\n", port);
    if (options.lan) {
      const std::vector<std::string> addresses = network_addresses();
      for (const std::string& address : addresses)
        text += formatted("On your network: http://{}:{}/\n", address, port);
      if (addresses.empty())
        cli::note("this machine is on no network, so nobody else can join");
      else
        api.set_network_url(formatted("http://{}:{}", addresses.front(), port));
    }
    cli::print(text);
  };
  serve(routes, {options.lan, options.port, options.most_connections, announce});
  return cli::Exit::done;
}

}  // namespace
}  // namespace boggle::server

int main(int argc, char** argv) {
  using namespace boggle;
  cli::Command program{"boggle", {}};
  cli::ServeOptions::add_command(program, server::run);
  return cli::run_program(program, argc, argv);
}
