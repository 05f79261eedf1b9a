#pragma once

// An update that is longer than a packet travels in parts.

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/wire.hpp"

namespace riposte::detail {

/// Which parts of its newest split update a client has.
struct PartsReceipt {
  static constexpr std::uint32_t window = 256;
  std::uint32_t update = 0;         ///< its number, or 0
  std::uint32_t first_missing = 0;  ///< it has all earlier parts
  std::bitset<window> later{};      ///< which it has, from that one on

  void write(ByteWriter& out) const;
  static PartsReceipt read(ByteReader& in);
};

/// Splits one client's updates. An update of a few parts is sent once, like any other. A longer one would seldom arrive
/// whole that way, so it is sent a few parts a tick, and those that are lost are sent again until the client has all.
class PartSender {
 public:
  PartSender();
  /// Not while it is `busy`.
  void start(std::string_view update);
  [[nodiscard]] bool busy() const { return !parts_.empty(); }
  void acknowledge(const PartsReceipt& receipt);
  /// Adds this tick's packets.
  void send(std::uint32_t peer, std::uint32_t session, std::int32_t tick_rate, Outbox& out);

 private:
  struct Part {
    std::int64_t due = 0;  ///< on `clock_`
    bool received = false;
  };
  std::string update_;
  ByteWriter packet_;
  std::vector<Part> parts_;
  std::uint32_t number_ = 0;
  std::uint32_t first_missing_ = 0;
  std::int64_t clock_ = 0;
};

class PartReceiver {
 public:
  /// Reads the rest of a part's packet, after the session. Gives the whole update if this completes it.
  [[nodiscard]] std::optional<std::string> take(ByteReader& in);
  [[nodiscard]] PartsReceipt receipt() const;
  /// Call it once a later update has come whole, which shows that the sender needs no receipt.
  void clear();

 private:
  struct Update {
    std::uint32_t count = 0;
    std::uint32_t first_missing = 0;
    std::map<std::uint32_t, std::string> parts;  ///< empty once it is complete
  };
  std::map<std::uint32_t, Update> updates_;  ///< the newest few, by number
};

}  // namespace riposte::detail
