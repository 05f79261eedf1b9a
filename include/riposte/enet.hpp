#pragma once

// Link `riposte::enet` to use this. It is built when ENet is found, and then defines RIPOSTE_WITH_ENET.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "riposte/net.hpp"

namespace riposte {

/// Carries a session's packets over UDP, unreliably. It does not encrypt.
class EnetLink {
 public:
  EnetLink();
  EnetLink(EnetLink&&) noexcept;
  EnetLink& operator=(EnetLink&&) noexcept;
  ~EnetLink();

  /// Accepts connections on an IPv4 address of this machine. Port 0 takes any free one. Each connection gets a peer
  /// number that was never used before, from 1 up.
  [[nodiscard]] Fault listen(const std::string& address, std::uint16_t port, std::uint32_t max_peers = 64);
  /// Starts to connect, and connects again whenever the connection is lost or has answered no packet for five
  /// seconds. The other end is peer 0.
  [[nodiscard]] Fault connect(const std::string& address, std::uint16_t port);
  /// The port that it listens on.
  [[nodiscard]] std::uint16_t port() const;

  /// A packet for a peer that is not connected is lost.
  void send(std::span<const Packet> packets);
  /// What has arrived. It does not wait.
  [[nodiscard]] std::vector<Packet> receive();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riposte
