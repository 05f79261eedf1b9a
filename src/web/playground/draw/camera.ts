// Which part of the ground the stage shows. +x is to the right, and +y is up.
import type { Vec3 } from "riposte";

export class Camera {
  middle: Vec3 = { x: 0, y: 0, z: 0 };
  /** A place that the player has turned to. With none, it follows the hero. */
  lookingAt?: Vec3;
  /** Pixels for a unit of distance. */
  zoom = 0.6;
  width = 1;
  height = 1;

  /** The hero stands a little above the middle, clear of the HUD. */
  private get horizon(): number {
    return this.height / 2 - 40;
  }

  x(x: number): number {
    return Math.round(this.width / 2 - this.middle.x * this.zoom) + x * this.zoom;
  }

  y(y: number): number {
    return Math.round(this.horizon + this.middle.y * this.zoom) - y * this.zoom;
  }

  toWorld(x: number, y: number): Vec3 {
    return { x: (x - this.x(0)) / this.zoom, y: (this.y(0) - y) / this.zoom, z: 0 };
  }

  shows({ x, y }: Vec3, margin: number): boolean {
    const [across, down] = [this.x(x), this.y(y)];
    return across > -margin && across < this.width + margin && down > -margin && down < this.height + margin;
  }
}
