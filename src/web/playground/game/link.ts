// A Server and a Client in one page, with a poor network between them.
import { Session, type Input, type Rules, type UnitId, type World, type WorldEvent } from "riposte";

export interface Conditions {
  /** There and back, in milliseconds. */
  latency: number;
  /** The percentage of packets that are lost, each way. */
  loss: number;
}

const ticket = "player";

export class Link {
  corrections = 0;
  private readonly server: Session;
  private readonly client: Session;
  private inFlight: { to: Session; due: number; bytes: Uint8Array }[] = [];
  private steps = 0;
  private bytesDown = 0;

  constructor(
    world: World,
    private readonly rules: Rules,
    hero: UnitId,
  ) {
    this.server = Session.createServer(world);
    this.server.serverSeat(ticket, [hero]);
    this.client = Session.createClient(rules, { ticket });
  }

  /** What the player sees, or undefined until the client has joined. */
  get world(): World | undefined {
    return this.client.view().unit === 0 ? undefined : this.client.world();
  }

  get bytesDownPerSecond(): number {
    return (this.bytesDown * this.rules.tickRate()) / Math.max(this.steps, 1);
  }

  /** One tick at both ends. Gives the events that the client shows for the first time. */
  step(serverInputs: Input[], orders: Partial<Input>[], conditions: Conditions): WorldEvent[] {
    ++this.steps;
    this.run(this.client, this.server, orders, conditions);
    this.bytesDown += this.run(this.server, this.client, serverInputs, conditions);
    this.corrections += this.client.view().correctionCount;
    return this.client.notices().flatMap(({ fate, event }) => (fate === "shown" ? [event] : []));
  }

  destroy(): void {
    this.server.destroy();
    this.client.destroy();
  }

  /** Gives the number of bytes that this end sent. */
  private run(end: Session, to: Session, inputs: Partial<Input>[], { latency, loss }: Conditions): number {
    const arrived = this.inFlight.filter((packet) => packet.to === end && packet.due <= this.steps);
    this.inFlight = this.inFlight.filter((packet) => !arrived.includes(packet));
    for (const { bytes } of arrived) end.receive(0, bytes);
    end.step(inputs);
    const due = this.steps + Math.round((latency / 2000) * this.rules.tickRate());
    const packets = end.packets();
    for (const { bytes } of packets) if (Math.random() * 100 >= loss) this.inFlight.push({ to, due, bytes });
    return packets.reduce((sum, { bytes }) => sum + bytes.length, 0);
  }
}
