#include <algorithm>
#include <optional>

#include "bindings/boundary.hpp"
#include "riposte/net.hpp"

using namespace riposte;
using namespace riposte::detail::c;

/// Exactly one of `server`, `client` and `peer` is set. What they point to comes first, so that it outlives them.
struct riposte_session {
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<OwnedWorld> served;
  std::optional<Server> server;
  std::optional<Client> client;
  std::optional<Peer> peer;
  bool own_busy = false;
  bool* busy = &own_busy;
  InputBuffer inputs;
  riposte_world shown;
  riposte_world confirmed;

  [[nodiscard]] std::span<const Packet> outgoing() const {
    return server ? server->outgoing() : client ? client->outgoing() : peer->outgoing();
  }
  [[nodiscard]] std::span<const Notice> notices() const {
    return server ? std::span<const Notice>{} : client ? client->notices() : peer->notices();
  }
  [[nodiscard]] std::span<const Correction> corrections() const {
    return server ? std::span<const Correction>{} : client ? client->corrections() : peer->corrections();
  }
  [[nodiscard]] std::span<const Sighting> sightings() const {
    return client ? client->sightings() : std::span<const Sighting>{};
  }
  /// A client may replace its worlds whenever it runs.
  void find_worlds() {
    shown.readable = server ? &served->world : client ? &client->world() : &peer->world();
    confirmed.readable = server ? &served->world : client ? &client->confirmed() : &peer->confirmed();
    shown.busy = confirmed.busy = busy;
    shown.terrain = confirmed.terrain = server ? served->terrain : terrain;
  }
};

namespace {

riposte_status hand_out_session(std::unique_ptr<riposte_session> session, riposte_session** out) {
  if (out == nullptr) return fail_null();
  session->inputs.items.reserve(InputBuffer::capacity);
  session->find_worlds();
  *out = session.release();
  return RIPOSTE_OK;
}

template <class Body>
riposte_status read_session(const riposte_session* session, Body body) {
  if (session == nullptr) return fail_null();
  return *session->busy ? fail_busy() : guarded(body);
}

template <class Body>
riposte_status change_session(riposte_session* session, Body body) {
  return read_session(session, [&] {
    const Busy busy(*session->busy);
    const riposte_status status = guarded(body);
    session->find_worlds();
    return status;
  });
}

std::vector<UnitId> units_from_c(const riposte_unit_id* units, std::uint32_t count) {
  std::vector<UnitId> list;
  for (std::uint32_t i = 0; i < count; ++i) list.push_back({units[i]});
  return list;
}

bool attributes_from_c(const riposte_ref* refs, std::uint32_t count, std::vector<AttributeId>& into) {
  for (std::uint32_t i = 0; i < count; ++i) {
    if (!into.emplace_back(AttributeId::of(from_c(refs[i])))) return false;
  }
  return true;
}

riposte_status fail_not_peer() { return fail(RIPOSTE_INVALID_ARGUMENT, "the session is not a peer"); }
riposte_status fail_not_server() { return fail(RIPOSTE_INVALID_ARGUMENT, "the session is not a server"); }

}  // namespace

riposte_status riposte_server_create(riposte_world* world, const riposte_server_options* options,
                                     riposte_session** out) {
  return guarded([&] {
    riposte_server_options host;
    if (!read_sized(options, host)) return fail_size();
    const std::shared_ptr<void> user = hold_user(host.user, host.release);
    if (const riposte_status status = check_writable(world)) return status;
    if (host.public_attributes == nullptr && host.public_attribute_count != 0) return fail_null();
    if (host.ally_attributes == nullptr && host.ally_attribute_count != 0) return fail_null();
    ServerOptions with;
    set_unless_zero(with.orders_per_second, host.orders_per_second);
    set_unless_zero(with.send_interval.value, host.send_interval);
    set_unless_zero(with.event_history.value, host.event_history);
    if (!attributes_from_c(host.public_attributes, host.public_attribute_count, with.public_attributes) ||
        !attributes_from_c(host.ally_attributes, host.ally_attribute_count, with.ally_attributes)) {
      return fail(RIPOSTE_INVALID_ARGUMENT, "a public or ally attribute is not an attribute");
    }
    if (std::max(host.skills, host.items) > RIPOSTE_SHOWN_TO_EVERYONE)
      return fail(RIPOSTE_INVALID_ARGUMENT, "skills or items is not a riposte_shown_to");
    with.skills = static_cast<ShownTo>(host.skills);
    with.items = static_cast<ShownTo>(host.items);
    with.bytes_per_second = host.bytes_per_second;
    if (host.visible_place != nullptr) {
      with.visible_place = [visible = host.visible_place, user](std::uint32_t seat, Vec3 centre, Number radius) {
        const riposte_vec3 place = to_c(centre);
        return visible(user.get(), seat, &place, radius.raw) != 0;
      };
    }
    if (host.visible != nullptr) {
      with.visible = [visible = host.visible, user, served = world->readable](std::uint32_t seat,
                                                                              const UnitView& unit) {
        // The server asks between steps of the world, when it is safe to read.
        constexpr bool stepping = false;
        const riposte_world readable{.readable = served, .busy = &stepping};
        return visible(user.get(), seat, &readable, unit.id().value) != 0;
      };
    }
    auto session = std::make_unique<riposte_session>();
    session->served = world->owned;
    session->busy = &world->owned->busy;
    session->server.emplace(world->owned->world, std::move(with));
    return hand_out_session(std::move(session), out);
  });
}

riposte_status riposte_server_seat(riposte_session* server, const char* ticket, const riposte_unit_id* units,
                                   uint32_t count, uint32_t* seat) {
  return change_session(server, [&]() -> riposte_status {
    if (!server->server) return fail_not_server();
    if (ticket == nullptr || (units == nullptr && count != 0) || seat == nullptr) return fail_null();
    *seat = server->server->seat(ticket, units_from_c(units, count));
    return RIPOSTE_OK;
  });
}

riposte_status riposte_server_spectate(riposte_session* server, const char* ticket, const int16_t* team, int32_t delay,
                                       uint32_t* seat) {
  return change_session(server, [&]() -> riposte_status {
    if (!server->server) return fail_not_server();
    if (ticket == nullptr || seat == nullptr) return fail_null();
    *seat = server->server->spectate(ticket, {team != nullptr ? std::optional(*team) : std::nullopt, Ticks{delay}});
    return RIPOSTE_OK;
  });
}

riposte_status riposte_server_status(const riposte_session* server, uint32_t seat, riposte_seat_status* out) {
  return read_session(server, [&] {
    if (!server->server) return fail_not_server();
    const SeatStatus v = server->server->status(seat);
    return write_sized(out, {.connected = v.connected,
                             .peer = v.peer,
                             .joins = v.joins,
                             .orders_run = v.orders_run,
                             .orders_late = v.orders_late,
                             .orders_refused = v.orders_refused,
                             .bytes_sent = v.bytes_sent,
                             .bytes_received = v.bytes_received});
  });
}

riposte_status riposte_client_create(const riposte_rules* rules, const riposte_client_options* options,
                                     riposte_session** out) {
  return guarded([&] {
    auto session = std::make_unique<riposte_session>();
    riposte_client_options host;
    if (!read_sized(options, host) || !read_terrain(host.terrain, session->terrain)) return fail_size();
    if (rules == nullptr) return fail_null();
    ClientOptions with{.ticket = host.ticket != nullptr ? host.ticket : "", .terrain = session->terrain.get()};
    set_unless_zero(with.margin.value, host.margin);
    set_unless_zero(with.max_prediction.value, host.max_prediction);
    session->client.emplace(rules->rules, std::move(with));
    return hand_out_session(std::move(session), out);
  });
}

riposte_status riposte_client_place(const riposte_session* client, riposte_unit_id unit, riposte_number fraction,
                                    riposte_vec3* out) {
  return read_session(client, [&]() -> riposte_status {
    if (!client->client) return fail(RIPOSTE_INVALID_ARGUMENT, "the session is not a client");
    if (out == nullptr) return fail_null();
    const std::optional<Vec3> place = client->client->place({unit}, Number::from_raw(fraction));
    if (!place) return fail(RIPOSTE_NOT_FOUND, "the unit is not in the client's world");
    *out = to_c(*place);
    return RIPOSTE_OK;
  });
}

riposte_status riposte_peer_create(const riposte_world* start, const riposte_peer_options* options,
                                   riposte_session** out) {
  return guarded([&] {
    if (const riposte_status status = check_writable(start)) return status;
    riposte_peer_options host;
    if (!read_sized(options, host)) return fail_size();
    if (host.players == nullptr) return fail_null();
    PeerOptions with{.local = host.local, .input_delay = {host.input_delay}, .max_prediction = {host.max_prediction}};
    set_unless_zero(with.checksum_interval.value, host.checksum_interval);
    with.drop_after = {host.drop_after};
    with.joining = host.joining != 0;
    for (std::uint32_t i = 0; i < host.player_count; ++i) {
      riposte_player player;
      if (!read_sized(host.players, player, i)) return fail_size();
      if (player.units == nullptr && player.unit_count != 0) return fail_null();
      with.players.push_back(
          {units_from_c(player.units, player.unit_count), player.authority != 0, player.absent != 0});
    }
    auto session = std::make_unique<riposte_session>();
    session->terrain = start->owned->terrain;
    session->peer.emplace(*start->readable, std::move(with));
    return hand_out_session(std::move(session), out);
  });
}

riposte_status riposte_peer_drop(riposte_session* peer, uint32_t player) {
  return change_session(peer, [&]() -> riposte_status {
    if (!peer->peer) return fail_not_peer();
    return peer->peer->drop(player) ? RIPOSTE_OK : fail(RIPOSTE_NOT_FOUND, "that is no other player who is playing");
  });
}

riposte_status riposte_peer_is_playing(const riposte_session* peer, uint32_t player, riposte_bool* out) {
  return read_session(peer, [&]() -> riposte_status {
    if (!peer->peer) return fail_not_peer();
    if (out == nullptr) return fail_null();
    *out = peer->peer->is_playing(player) ? 1 : 0;
    return RIPOSTE_OK;
  });
}

void riposte_session_destroy(riposte_session* session) { delete session; }

riposte_status riposte_session_receive(riposte_session* session, uint32_t peer, const void* bytes, uint64_t count) {
  return change_session(session, [&]() -> riposte_status {
    if (bytes == nullptr && count != 0) return fail_null();
    const std::string_view packet = bytes_from_c(bytes, count);
    const Fault fault = session->server   ? session->server->receive(peer, packet)
                        : session->client ? session->client->receive(packet)
                                          : session->peer->receive(peer, packet);
    return fault ? fail(RIPOSTE_REFUSED, fault.reason) : RIPOSTE_OK;
  });
}

riposte_status riposte_session_step(riposte_session* session, const riposte_input* inputs, uint32_t count) {
  return change_session(session, [&]() -> riposte_status {
    std::vector<Input>& items = session->inputs.items;
    items.clear();
    if (const riposte_status status = session->inputs.append(inputs, count)) return status;
    if (session->client && !session->client->step(items))
      return fail(RIPOSTE_WAITING, "the client is joining, was refused, or has too many orders unacknowledged");
    if (session->peer && !session->peer->step(items)) return fail(RIPOSTE_WAITING, "another player is too far behind");
    if (!session->server) return RIPOSTE_OK;
    session->server->step(items);
    session->served->stepped_with.assign(session->server->inputs().begin(), session->server->inputs().end());
    return RIPOSTE_OK;
  });
}

riposte_status riposte_session_get(const riposte_session* session, riposte_session_view* out) {
  return read_session(session, [&] {
    riposte_session_view view{.packet_count = count_to_c(session->outgoing().size()),
                              .notice_count = count_to_c(session->notices().size()),
                              .correction_count = count_to_c(session->corrections().size()),
                              .connection = RIPOSTE_CONNECTION_PLAYING,
                              .refusal = "",
                              .sighting_count = count_to_c(session->sightings().size())};
    if (const auto& client = session->client) {
      view.connection = static_cast<riposte_connection>(client->connection());
      view.refusal = client->refusal().c_str();
      view.unit = client->unit().value;
      view.missed = client->missed().value;
    } else if (const auto& peer = session->peer) {
      const Disagreement disagreement = peer->disagreement().value_or(Disagreement{});
      view.lead = peer->lead().value;
      view.disagreed = peer->disagreement().has_value();
      view.disagreed_at = disagreement.tick.value;
      view.disagreed_with = disagreement.player;
    }
    return write_sized(out, view);
  });
}

riposte_status riposte_session_packet(const riposte_session* session, uint32_t index, riposte_packet* out) {
  return read_session(session, [&] {
    if (index >= session->outgoing().size()) return fail_index();
    const Packet& packet = session->outgoing()[index];
    return write_sized(out, {.peer = packet.peer, .count = packet.bytes.size(), .bytes = packet.bytes.data()});
  });
}

riposte_status riposte_session_notice(const riposte_session* session, uint32_t index, riposte_fate* fate,
                                      riposte_event* out) {
  return read_session(session, [&] {
    if (fate == nullptr) return fail_null();
    if (index >= session->notices().size()) return fail_index();
    const Notice& notice = session->notices()[index];
    *fate = static_cast<riposte_fate>(notice.fate);
    return write_sized(out, to_c(notice.event));
  });
}

riposte_status riposte_session_correction(const riposte_session* session, uint32_t index, riposte_correction* out) {
  return read_session(session, [&] {
    if (index >= session->corrections().size()) return fail_index();
    const Correction& v = session->corrections()[index];
    return write_sized(out, {.unit = v.unit.value,
                             .state = static_cast<riposte_blend>(v.state),
                             .action = static_cast<riposte_blend>(v.action),
                             .weapon = static_cast<riposte_blend>(v.weapon),
                             .moved = to_c(v.moved)});
  });
}

riposte_status riposte_session_sighting(const riposte_session* session, uint32_t index, riposte_sighting* out) {
  return read_session(session, [&] {
    if (index >= session->sightings().size()) return fail_index();
    const Sighting& v = session->sightings()[index];
    return write_sized(out, {.unit = v.unit.value, .appeared = v.appeared});
  });
}

const riposte_world* riposte_session_world(const riposte_session* session) {
  return session != nullptr ? &session->shown : nullptr;
}
const riposte_world* riposte_session_confirmed(const riposte_session* session) {
  return session != nullptr ? &session->confirmed : nullptr;
}
