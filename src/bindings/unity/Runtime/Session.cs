using System;
using System.Runtime.InteropServices;

namespace Riposte {
  /// <summary>Bytes to send. They last until the session next runs.</summary>
  public unsafe struct Packet {
    internal RawPacket Raw;
    /// <summary>The host's number for a connection, or a player's index.</summary>
    public uint Peer => Raw.Peer;
    public ReadOnlySpan<byte> Bytes => new ReadOnlySpan<byte>(Raw.Bytes, (int)Raw.Count);
  }

  /// <summary>Each event is shown once, and then either confirmed or retracted once.</summary>
  public struct Notice {
    public Fate Fate;
    public WorldEvent Event;
  }

  /// <summary>
  /// A server, client or peer, with no transport of its own. Once a tick, Receive each packet that arrived, Step, and
  /// send what is Outgoing. Its lists last until the next step.
  /// </summary>
  public abstract unsafe class Session : NativeObject {
    private readonly InputBuffer buffer = new InputBuffer();
    /// <summary>What to draw. It belongs to the session, and can only be read.</summary>
    public World World { get; }
    /// <summary>The last state with nothing predicted, on the same terms.</summary>
    public World Confirmed { get; }

    internal Session(Rules rules, IntPtr handle) : base(handle) {
      World = new World(rules, Native.riposte_session_world(handle), this);
      Confirmed = new World(rules, Native.riposte_session_confirmed(handle), this);
    }
    internal override void Destroy(IntPtr destroyed) => Native.riposte_session_destroy(destroyed);

    /// <summary>Null when the packet was taken, and otherwise why not. A client ignores the peer.</summary>
    public string Receive(uint peer, ReadOnlySpan<byte> bytes) {
      fixed (byte* first = &MemoryMarshal.GetReference(bytes)) {
        bool taken = Native.Check(Native.riposte_session_receive(Handle, peer, first, (ulong)bytes.Length), Status.Refused);
        return taken ? null : Native.Text(Native.riposte_last_error());
      }
    }

    /// <summary>False when a client dropped the orders, or a peer kept the inputs and waits for another player.</summary>
    public bool Step(ReadOnlySpan<WorldInput> inputs = default(ReadOnlySpan<WorldInput>)) {
      fixed (WorldInput* first = buffer.Fill(inputs)) {
        return Native.Check(Native.riposte_session_step(Handle, first, (uint)inputs.Length), Status.Waiting);
      }
    }

    public SessionView Read() {
      var read = new SessionView { Size = (uint)sizeof(SessionView) };
      Native.Check(Native.riposte_session_get(Handle, &read));
      return read;
    }
    public Items<Session, Packet> Outgoing => new Items<Session, Packet>(this, Read().PacketCount, (it, i) => it.GetPacket(i));
    public Items<Session, Notice> Notices => new Items<Session, Notice>(this, Read().NoticeCount, (it, i) => it.GetNotice(i));
    public Items<Session, Correction> Corrections =>
        new Items<Session, Correction>(this, Read().CorrectionCount, (it, i) => it.GetCorrection(i));

    private Packet GetPacket(uint index) {
      var read = new RawPacket { Size = (uint)sizeof(RawPacket) };
      Native.Check(Native.riposte_session_packet(Handle, index, &read));
      return new Packet { Raw = read };
    }
    private Notice GetNotice(uint index) {
      var read = new Notice { Event = new WorldEvent { Size = (uint)sizeof(WorldEvent) } };
      Native.Check(Native.riposte_session_notice(Handle, index, &read.Fate, &read.Event));
      return read;
    }
    private Correction GetCorrection(uint index) {
      var read = new Correction { Size = (uint)sizeof(Correction) };
      Native.Check(Native.riposte_session_correction(Handle, index, &read));
      return read;
    }
  }

  /// <summary>Zero means the default.</summary>
  public struct ServerOptions {
    public uint OrdersPerSecond;
    public int SendInterval;
    public int EventHistory;
    /// <summary>What others may read of a unit besides its health.</summary>
    public Ref[] PublicAttributes;
    /// <summary>Whether a seat may know of a unit that is not its own. The unit lasts for the call.</summary>
    public Func<int, Unit, bool> Visible;
    /// <summary>Whether a seat sees any of a circle, for what casters that it does not see have made.</summary>
    public Func<int, Vec3, Number, bool> VisiblePlace;
    /// <summary>What a unit's allies may also read of it.</summary>
    public Ref[] AllyAttributes;
    /// <summary>Who is told a unit's skills and cooldowns: usually its owner.</summary>
    public ShownTo Skills;
    /// <summary>Who is told a unit's items: usually everyone.</summary>
    public ShownTo Items;
    /// <summary>For each seat; 0 is no limit.</summary>
    public uint BytesPerSecond;
  }

  /// <summary>The authority over a world, which it steps. The host may still spawn and despawn between steps.</summary>
  public sealed unsafe class Server : Session {
    public Server(World world, ServerOptions options = default(ServerOptions)) : base(world.Rules, Create(world, options)) {
      world.Reloaded += World.Follow;
      world.Reloaded += Confirmed.Follow;
    }

    /// <summary>Whoever shows the ticket commands these units, and predicts the first. Gives the seat's number.</summary>
    public int Seat(string ticket, params UnitId[] units) {
      uint seat;
      fixed (byte* text = Native.Utf8(ticket))
      fixed (UnitId* first = units) Native.Check(Native.riposte_server_seat(Handle, text, (uint*)first, (uint)units.Length, &seat));
      return (int)seat;
    }

    /// <summary>Whoever shows the ticket watches, so many ticks late, as an ally of one team or of all.</summary>
    public int Spectate(string ticket, short? team = null, int delay = 0) {
      uint seat;
      short side = team ?? 0;
      fixed (byte* text = Native.Utf8(ticket))
        Native.Check(Native.riposte_server_spectate(Handle, text, team.HasValue ? &side : null, delay, &seat));
      return (int)seat;
    }

    public SeatStatus GetStatus(int seat) {
      var read = new SeatStatus { Size = (uint)sizeof(SeatStatus) };
      Native.Check(Native.riposte_server_status(Handle, (uint)seat, &read));
      return read;
    }

    private static IntPtr Create(World world, ServerOptions options) {
      IntPtr handle, served = world.Handle;
      fixed (Ref* attributes = options.PublicAttributes, allied = options.AllyAttributes) {
        var raw = new RawServerOptions {
          Size = (uint)sizeof(RawServerOptions), OrdersPerSecond = options.OrdersPerSecond,
          SendInterval = options.SendInterval, EventHistory = options.EventHistory, PublicAttributes = attributes,
          PublicAttributeCount = (uint)(options.PublicAttributes?.Length ?? 0), AllyAttributes = allied,
          AllyAttributeCount = (uint)(options.AllyAttributes?.Length ?? 0), Skills = options.Skills,
          Items = options.Items, BytesPerSecond = options.BytesPerSecond
        };
        Callbacks.SetFilter(&raw, options, world.Rules.Names);
        Native.Check(Native.riposte_server_create(served, &raw, &handle));
      }
      return handle;
    }
  }

  /// <summary>Predicts one unit from a server's updates. The terrain must answer as the server's does.</summary>
  public sealed unsafe class Client : Session {
    public Client(Rules rules, string ticket, ITerrain terrain = null, int margin = 2, int maxPrediction = 60)
        : base(rules, Create(rules.Handle, ticket, terrain, margin, maxPrediction)) {}

    public Connection Connection => Read().Connection;
    /// <summary>Why it was refused.</summary>
    public string Refusal => Native.Text(Read().RefusalText);
    /// <summary>The predicted unit; none while joining.</summary>
    public UnitId Unit => Read().Unit;
    /// <summary>The units that came into World or left it in the last step.</summary>
    public Items<Client, Sighting> Sightings => new Items<Client, Sighting>(this, Read().SightingCount, (it, i) => it.GetSighting(i));

    /// <summary>Where to draw a unit, when a fraction of a tick has passed since the last step. Null if it is not in World.</summary>
    public Vec3? Place(UnitId unit, Number fraction) {
      Vec3 place;
      return Native.Check(Native.riposte_client_place(Handle, unit.Value, fraction.Raw, &place), Status.NotFound) ? place : (Vec3?)null;
    }

    private Sighting GetSighting(uint index) {
      var read = new Sighting { Size = (uint)sizeof(Sighting) };
      Native.Check(Native.riposte_session_sighting(Handle, index, &read));
      return read;
    }

    private static IntPtr Create(IntPtr rules, string ticket, ITerrain terrain, int margin, int maxPrediction) {
      IntPtr handle;
      using (var scratch = new Scratch()) {
        var raw = new RawClientOptions {
          Size = (uint)sizeof(RawClientOptions), Margin = margin, MaxPrediction = maxPrediction,
          TicketText = scratch.Pin(ticket), Terrain = Callbacks.Of(terrain, scratch)
        };
        Native.Check(Native.riposte_client_create(rules, &raw, &handle));
      }
      return handle;
    }
  }

  /// <summary>The units that a peer commands. An authority may give any input to any unit.</summary>
  public struct Player {
    public UnitId[] Units;
    public bool Authority;
    /// <summary>The game starts without it, and it may join later.</summary>
    public bool Absent;
  }

  /// <summary>One player of a game in which all share their inputs. It copies the world. No prediction is lockstep.</summary>
  public sealed unsafe class Peer : Session {
    public Peer(World start, Player[] players, int local, int inputDelay = 2, int maxPrediction = 30, int checksumInterval = 8,
                int dropAfter = 0, bool joining = false)
        : base(start.Rules, Create(start, players, new RawPeerOptions {
          Local = (uint)local, InputDelay = inputDelay, MaxPrediction = maxPrediction, ChecksumInterval = checksumInterval,
          DropAfter = dropAfter, Joining = joining
        })) {}

    /// <summary>Goes on without a player. False for this peer itself, or for one who is not playing.</summary>
    public bool Drop(int player) => Native.Check(Native.riposte_peer_drop(Handle, (uint)player), Status.NotFound);
    /// <summary>False for a player who is absent or was dropped, and for this peer while it is joining.</summary>
    public bool IsPlaying(int player) {
      byte playing;
      Native.Check(Native.riposte_peer_is_playing(Handle, (uint)player, &playing));
      return playing != 0;
    }

    private static IntPtr Create(World start, Player[] players, RawPeerOptions raw) {
      IntPtr handle;
      using (var scratch = new Scratch()) {
        raw.Size = (uint)sizeof(RawPeerOptions);
        raw.PlayerCount = (uint)players.Length;
        raw.Players = (RawPlayer*)scratch.Reserve(players.Length * sizeof(RawPlayer));
        for (int i = 0; i < players.Length; ++i) {
          UnitId[] units = players[i].Units ?? new UnitId[0];
          raw.Players[i] = new RawPlayer {
            Size = (uint)sizeof(RawPlayer), UnitCount = (uint)units.Length, Units = (uint*)scratch.Pin(units),
            Authority = players[i].Authority, Absent = players[i].Absent ? 1UL : 0UL
          };
        }
        Native.Check(Native.riposte_peer_create(start.Handle, &raw, &handle));
      }
      return handle;
    }
  }
}
