#pragma once

/* Prediction: the Server, Client and Peer of riposte/net.hpp behind one handle. Once a tick, pass each packet that
 * arrived to `receive`, call `step`, and send the packets that it made. Its lists last until the next step. */

#include "riposte/c/host.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a seat may know of a unit that is not its own. `world` serves the riposte_unit_ functions, for this call. */
typedef riposte_bool (*riposte_visible_fn)(void* user, uint32_t seat, const riposte_world* world, riposte_unit_id unit);

/* Whether a seat sees any of a circle, for the projectiles and zones of casters that it does not see. */
typedef riposte_bool (*riposte_visible_place_fn)(void* user, uint32_t seat, const riposte_vec3* centre,
                                                 riposte_number radius);

/* Zero means the default. With no `visible`, a seat knows of every unit that its team sees by the rules. */
typedef struct riposte_server_options {
  uint32_t size;
  uint32_t orders_per_second;
  int32_t send_interval;
  int32_t event_history;
  uint32_t public_attribute_count;
  const riposte_ref* public_attributes;
  riposte_visible_fn visible;
  riposte_release_fn release;
  void* user;
  riposte_visible_place_fn visible_place;
  const riposte_ref* ally_attributes;
  uint32_t ally_attribute_count;
  uint32_t bytes_per_second;
  riposte_shown_to skills;
  riposte_shown_to items;
} riposte_server_options;

/* Zero means the default. The terrain must answer as the server's does. */
typedef struct riposte_client_options {
  uint32_t size;
  int32_t margin;
  int32_t max_prediction;
  const char* ticket;
  const riposte_terrain* terrain;
} riposte_client_options;

/* The units that a peer commands. An authority may give any input to any unit. With `absent` not 0, the game starts
 * without it, and it may join later. */
typedef struct riposte_player {
  uint32_t size;
  uint32_t unit_count;
  const riposte_unit_id* units;
  riposte_bool authority;
  uint64_t absent; /* wide, so as to lie past the padding that the struct once ended with */
} riposte_player;

/* Here zero is meant: no delay, and no prediction, which is lockstep. Only `checksum_interval` has a default. */
typedef struct riposte_peer_options {
  uint32_t size;
  uint32_t player_count;
  const riposte_player* players;
  uint32_t local;
  int32_t input_delay;
  int32_t max_prediction;
  int32_t checksum_interval;
  int32_t drop_after;
  riposte_bool joining;
} riposte_peer_options;

/* The lengths of its lists, and how a client or a peer is faring. The refusal lasts until the session next runs. */
typedef struct riposte_session_view {
  uint32_t size;
  uint32_t packet_count;
  uint32_t notice_count;
  uint32_t correction_count;
  riposte_connection connection;
  const char* refusal;
  riposte_unit_id unit;
  int32_t missed;
  int32_t lead;
  riposte_bool disagreed;
  int32_t disagreed_at;
  uint32_t disagreed_with;
  uint32_t sighting_count;
} riposte_session_view;

/* Bytes to send to the other end, which is the host's number for a connection, or a player's index. */
typedef struct riposte_packet {
  uint32_t size;
  uint32_t peer;
  uint64_t count;
  const void* bytes;
} riposte_packet;

/* A unit is not as it was predicted to be. Each blend says what that animation should do about it. */
typedef struct riposte_correction {
  uint32_t size;
  riposte_unit_id unit;
  riposte_blend state;
  riposte_blend action;
  riposte_blend weapon;
  riposte_vec3 moved;
} riposte_correction;

/* A unit has come into a client's world, or left it. */
typedef struct riposte_sighting {
  uint32_t size;
  riposte_unit_id unit;
  riposte_bool appeared;
} riposte_sighting;

/* What a server knows of one seat. */
typedef struct riposte_seat_status {
  uint32_t size;
  riposte_bool connected;
  uint32_t peer;
  uint32_t joins;
  uint64_t orders_run;
  uint64_t orders_late;
  uint64_t orders_refused;
  uint64_t bytes_sent;
  uint64_t bytes_received;
} riposte_seat_status;

/* From now on, step the session and not the world. The host may still spawn and despawn between steps. */
riposte_status riposte_server_create(riposte_world* world, const riposte_server_options* options,
                                     riposte_session** out);
/* Whoever shows the ticket commands these units, and predicts the first. */
riposte_status riposte_server_seat(riposte_session* server, const char* ticket, const riposte_unit_id* units,
                                   uint32_t count, uint32_t* seat);
/* Whoever shows the ticket watches, `delay` ticks late, as an ally of the team, or with a null one of every team. */
riposte_status riposte_server_spectate(riposte_session* server, const char* ticket, const int16_t* team, int32_t delay,
                                       uint32_t* seat);
/* How one seat is faring. */
riposte_status riposte_server_status(const riposte_session* server, uint32_t seat, riposte_seat_status* out);
/* Predicts one unit from a server's updates. It starts to join with its first step. */
riposte_status riposte_client_create(const riposte_rules* rules, const riposte_client_options* options,
                                     riposte_session** out);
/* Where to draw a unit when `fraction`, from 0 to 1, of a tick has passed since the last step. It moves smoothly. */
riposte_status riposte_client_place(const riposte_session* client, riposte_unit_id unit, riposte_number fraction,
                                    riposte_vec3* out);
/* Copies the world, which must be the same on every peer. */
riposte_status riposte_peer_create(const riposte_world* start, const riposte_peer_options* options,
                                   riposte_session** out);
/* Goes on without a player. NOT_FOUND for this peer itself, or for one who is not playing. */
riposte_status riposte_peer_drop(riposte_session* peer, uint32_t player);
/* False for a player who is absent or was dropped, and for this peer while it is joining. */
riposte_status riposte_peer_is_playing(const riposte_session* peer, uint32_t player, riposte_bool* out);
void riposte_session_destroy(riposte_session* session);

/* REFUSED for a bad packet, which changes nothing. A client ignores `peer`. */
riposte_status riposte_session_receive(riposte_session* session, uint32_t peer, const void* bytes, uint64_t count);
/* WAITING when a client dropped the orders, or a peer kept the inputs and waits for another player. */
riposte_status riposte_session_step(riposte_session* session, const riposte_input* inputs, uint32_t count);
/* The lengths of the lists that the next four functions read. */
riposte_status riposte_session_get(const riposte_session* session, riposte_session_view* out);
riposte_status riposte_session_packet(const riposte_session* session, uint32_t index, riposte_packet* out);
/* Each event is shown once, and then either confirmed or retracted once. */
riposte_status riposte_session_notice(const riposte_session* session, uint32_t index, riposte_fate* fate,
                                      riposte_event* out);
riposte_status riposte_session_correction(const riposte_session* session, uint32_t index, riposte_correction* out);
riposte_status riposte_session_sighting(const riposte_session* session, uint32_t index, riposte_sighting* out);
/* What to draw, and the last state with nothing predicted. Both belong to the session, and last as long as it. */
const riposte_world* riposte_session_world(const riposte_session* session);
const riposte_world* riposte_session_confirmed(const riposte_session* session);

#ifdef __cplusplus
}
#endif
