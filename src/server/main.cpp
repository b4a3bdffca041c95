// The program that `boggle serve` hands over to, so that `boggle solve` carries no server.

#include "console/console.hpp"
#include "console/serve_options.hpp"
#include "server/network.hpp"
#include "server/site.hpp"

#include <fmt/format.h>

namespace boggle::server {
namespace {

cli::Exit run(const cli::ServeOptions& options) {
  Site site(options);
  const auto announce = [&](std::uint16_t port) {
    std::string text = fmt::format("Boggle is at http://127.0.0.1:{}/\n", port);
    if (options.lan) {
      const std::vector<std::string> addresses = network_addresses();
      for (const std::string& address : addresses)
        text += fmt::format("On your network: http://{}:{}/\n", address, port);
      if (addresses.empty())
        cli::note("this machine is on no network, so nobody else can join");
      else
        site.set_network_url(fmt::format("http://{}:{}", addresses.front(), port));
    }
    cli::print(text);
  };
  serve(site, {options.lan, options.port, options.most_connections, announce});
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
