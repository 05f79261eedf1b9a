// What all the drawing shares.
import icons from "built:icons";

export type Pen = CanvasRenderingContext2D;
export const fullTurn = 2 * Math.PI;
export const ink = "#0a0e14";

export function font(size: number, weight = 650): string {
  return `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
}

/** Allies are blue, enemies red, and those of neither side amber. */
export function teamColour(team: number, own: number): string {
  return team === own ? "#4db5ff" : team === 1 || team === 2 ? "#ff5f6d" : "#e3b45f";
}

export function outlineOf(icon: string): string | undefined {
  return Object.hasOwn(icons, icon) ? icons[icon] : undefined;
}

export function blank(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

/** Gives a canvas this size in CSS pixels, and clears it. */
export function fresh(pen: Pen, width: number, height: number): void {
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (pen.canvas.width !== size.width || pen.canvas.height !== size.height) Object.assign(pen.canvas, size);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
}

const stamps = new Map<string, HTMLCanvasElement>();
const mostStamps = 600;

/** Draws a picture about a point, and keeps it under its key: copying pixels is far cheaper than filling curves. */
export function stamp(pen: Pen, key: string, x: number, y: number, size: [number, number], draw: (pen: Pen) => void) {
  const [width, height] = size.map((side) => 2 * Math.ceil(side / 2));
  let picture = stamps.get(`${devicePixelRatio} ${width} ${key}`);
  if (!picture) {
    if (stamps.size > mostStamps) stamps.clear();
    const own = blank(Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio));
    own.scale(devicePixelRatio, devicePixelRatio);
    own.translate(width / 2, height / 2);
    draw(own);
    stamps.set(`${devicePixelRatio} ${width} ${key}`, (picture = own.canvas));
  }
  pen.drawImage(picture, Math.round(x) - width / 2, Math.round(y) - height / 2, width, height);
}

/** About the origin. An icon that the page lacks gives way to the first letter of the name. */
export function drawIcon(pen: Pen, icon: string, name: string, size: number, colour: string): void {
  const outline = outlineOf(icon);
  pen.save();
  pen.fillStyle = colour;
  if (outline) {
    pen.scale(size / 512, size / 512);
    pen.translate(-256, -256);
    pen.fill(new Path2D(outline));
  } else {
    Object.assign(pen, { font: font(0.8 * size), textAlign: "center", textBaseline: "middle" });
    pen.fillText([...name][0] ?? "", 0, 1);
  }
  pen.restore();
}

/** Centred, with a dark edge that keeps it legible on any ground. */
export function label(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  stamp(pen, `${size} ${colour} ${text}`, x, y, [size * text.length + 8, size + 10], (own) => {
    Object.assign(own, { font: font(size), textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(own, { lineWidth: 3.5, strokeStyle: ink, fillStyle: colour });
    own.strokeText(text, 0, 0);
    own.fillText(text, 0, 0);
  });
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, fullTurn);
}

export function polygon(pen: Pen, x: number, y: number, radius: number, sides: number, turn: number): void {
  pen.beginPath();
  for (let i = 0; i < sides; ++i) {
    pen.lineTo(
      x + radius * Math.cos(turn + (i * fullTurn) / sides),
      y + radius * Math.sin(turn + (i * fullTurn) / sides),
    );
  }
  pen.closePath();
}

export function fill(pen: Pen, colour: string, opacity = 1): void {
  pen.fillStyle = colour;
  pen.globalAlpha = opacity;
  pen.fill();
  pen.globalAlpha = 1;
}

export function stroke(pen: Pen, colour: string, width: number, opacity = 1): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.globalAlpha = opacity;
  pen.stroke();
  pen.globalAlpha = 1;
}
