// Sends one packet to itself over loopback. The Windows leg of `./dev cross` runs it.
#include <chrono>
#include <cstdio>
#include <thread>

#include "riposte/enet.hpp"

int main() {
  riposte::EnetLink server;
  riposte::EnetLink client;
  riposte::Fault fault = server.listen("127.0.0.1", 0);
  if (!fault) fault = client.connect("127.0.0.1", server.port());
  const riposte::Packet sent{0, "riposte"};
  for (int attempt = 0; !fault && attempt < 500; ++attempt) {
    client.send({&sent, 1});
    static_cast<void>(client.receive());
    for (const riposte::Packet& packet : server.receive()) {
      if (packet.bytes == sent.bytes) return 0;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  std::fprintf(stderr, "no packet arrived over ENet. %s\n", fault.reason.c_str());
  return 1;
}
