#include <enet/enet.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <optional>
#include <system_error>

#include "riposte/enet.hpp"

namespace riposte {
namespace {

constexpr std::size_t most_packet_bytes = std::size_t{4} << 20;
/// ENet can go on answering pings on a connection that no longer delivers anything.
constexpr enet_uint32 redial_after_ms = 5000;
/// So that a flood cannot keep `receive` from returning.
constexpr int most_events_at_once = 16384;
constexpr enet_uint32 give_up_after_ms = 3000;
/// ENet drops a peer whose pings go unanswered for this long, even while its packets arrive. It doubles the wait after
/// each lost ping, so on a lossy link a few seconds would be only a few losses in a row.
constexpr enet_uint32 drop_after_ms = 30000;

}  // namespace

struct EnetLink::Parts {
  Parts() = default;
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    for (const auto& [number, peer] : peers) enet_peer_disconnect_now(peer, 0);
    if (host != nullptr) enet_host_destroy(host);
    if (ready) enet_deinitialize();
  }

  Fault open(const std::string& name, std::uint16_t port, std::uint32_t max_peers, bool listens) {
    if (!ready) return {"the network cannot be started"};
    if (host != nullptr) return {"the link is open already"};
    address.port = port;
    if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0)
      return {"cannot find the address \"" + name + "\""};
    errno = 0;
    host = enet_host_create(listens ? &address : nullptr,
                            std::clamp<std::size_t>(max_peers, 1, ENET_PROTOCOL_MAXIMUM_PEER_ID), 1, 0, 0);
    if (host == nullptr) {
      const std::string cause = errno != 0 ? ": " + std::generic_category().message(errno) : "";
      return {(listens ? "cannot listen on " + name + ":" + std::to_string(port) : "cannot open a socket") + cause};
    }
    host->maximumPacketSize = most_packet_bytes;
    dials = !listens;
    return {};
  }

  void dial() {
    if (ENetPeer* peer = enet_host_connect(host, &address, 1, 0))
      enet_peer_timeout(peer, 0, give_up_after_ms, give_up_after_ms);
  }

  /// Starts afresh when packets have gone out for a while and none has come back.
  void redial_if_unanswered() {
    if (!dials || peers.empty() || !unanswered_since || enet_time_get() - *unanswered_since < redial_after_ms) return;
    enet_peer_disconnect_now(peers.begin()->second, 0);
    peers.clear();
    unanswered_since.reset();
    dial();
  }

  void handle(const ENetEvent& event, std::vector<Packet>& arrived) {
    const auto known =
        std::find_if(peers.begin(), peers.end(), [&](const auto& it) { return it.second == event.peer; });
    unanswered_since.reset();
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      if (known != peers.end())
        arrived.push_back(
            {known->first, {reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength}});
      enet_packet_destroy(event.packet);
      return;
    }
    if (known != peers.end()) peers.erase(known);
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      enet_peer_timeout(event.peer, 0, drop_after_ms, drop_after_ms);
      // ENet would drop packets whenever the round trip grows, and each tick's packet is needed.
      event.peer->packetThrottleDeceleration = 0;
      peers[dials ? 0 : ++last_number] = event.peer;
    } else if (dials) {
      dial();
    }
  }

  bool ready = enet_initialize() == 0;
  ENetHost* host = nullptr;
  ENetAddress address{};
  bool dials = false;
  std::map<std::uint32_t, ENetPeer*> peers;
  std::uint32_t last_number = 0;
  std::optional<enet_uint32> unanswered_since;
};

EnetLink::EnetLink() : parts_(std::make_unique<Parts>()) {}
EnetLink::EnetLink(EnetLink&&) noexcept = default;
EnetLink& EnetLink::operator=(EnetLink&&) noexcept = default;
EnetLink::~EnetLink() = default;

Fault EnetLink::listen(const std::string& address, std::uint16_t port, std::uint32_t max_peers) {
  return parts_->open(address, port, max_peers, true);
}

Fault EnetLink::connect(const std::string& address, std::uint16_t port) {
  Fault fault = parts_->open(address, port, 1, false);
  if (!fault) parts_->dial();
  return fault;
}

std::uint16_t EnetLink::port() const {
  ENetAddress bound{};
  return parts_->host != nullptr && enet_socket_get_address(parts_->host->socket, &bound) == 0 ? bound.port
                                                                                               : std::uint16_t{0};
}

void EnetLink::send(std::span<const Packet> packets) {
  for (const Packet& packet : packets) {
    const auto peer = parts_->peers.find(packet.peer);
    if (peer == parts_->peers.end()) continue;
    if (!parts_->unanswered_since) parts_->unanswered_since = enet_time_get();
    ENetPacket* copy =
        enet_packet_create(packet.bytes.data(), packet.bytes.size(), ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (copy != nullptr && enet_peer_send(peer->second, 0, copy) != 0) enet_packet_destroy(copy);
  }
  if (parts_->host != nullptr) enet_host_flush(parts_->host);
}

std::vector<Packet> EnetLink::receive() {
  std::vector<Packet> arrived;
  ENetEvent event{};
  for (int left = most_events_at_once;
       parts_->host != nullptr && left > 0 && enet_host_service(parts_->host, &event, 0) > 0; --left) {
    parts_->handle(event, arrived);
  }
  parts_->redial_if_unanswered();
  return arrived;
}

}  // namespace riposte
