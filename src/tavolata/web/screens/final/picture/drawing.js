// The picture of a finished game, drawn on a canvas.
import { Creature } from "../../../art/creatures.js";
import { h, render } from "../../../vendor/preact.js";
import { fit, LEADING } from "./fitting.js";

/**
 * @typedef {object} Poster
 * @property {string} caption The game and its date.
 * @property {(readonly number[])[]} creatures
 * @property {boolean} hasCrowns
 * @property {string} headline
 * @property {string} score
 * @property {string} title Of the rows.
 * @property {{mark: string, text: string, note: string}[]} rows The mark is a letter or an emoji.
 */
/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const SCENE_HEIGHT = 860;
const TITLE_HEIGHT = 100;
const ROW_HEIGHT = 136;
const FOOT_HEIGHT = 110;
const RAYS = 20;
const CROWN = "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z";
// The light theme's, whichever this device has.
const [CLOTH, PAPER, COCOA, SOFT, BLUE, GOLD, RED] = [
  "#fdf0d9",
  "#fffcf5",
  "#35200f",
  "#6d5138",
  "#1f54d6",
  "#ffc63d",
  "#cf3520",
];

/** @param {"display" | "text"} face @param {number} size */
function font(face, size) {
  const family = getComputedStyle(document.documentElement).getPropertyValue(`--font-${face}`);
  return `${face === "display" ? 800 : 600} ${size}px ${family}`;
}

/** @type {(poster: Poster) => Promise<Blob>} */
export async function drawPoster(poster) {
  const [figures] = await Promise.all([
    Promise.all(poster.creatures.map(imageOf)),
    document.fonts.load(font("display", 100)),
  ]);
  const rowsTop = SCENE_HEIGHT + (poster.rows.length ? TITLE_HEIGHT : 0);
  const height = rowsTop + poster.rows.length * ROW_HEIGHT + FOOT_HEIGHT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const centre = { x: WIDTH / 2, width: INNER, isCentred: true };

  drawLimelight(pen);
  write(pen, poster.caption, { ...centre, y: 30, height: 64, size: 48, colour: "#fff" });
  drawFigures(pen, figures, poster.hasCrowns);
  write(pen, poster.headline, { ...centre, y: 600, height: 140, size: 110, colour: "#fff" });
  write(pen, poster.score, { ...centre, y: 740, height: 104, size: 36, colour: "#fff", face: "text" });

  pen.fillStyle = CLOTH;
  pen.fillRect(0, SCENE_HEIGHT, WIDTH, height);
  if (poster.rows.length) write(pen, poster.title, { ...centre, y: SCENE_HEIGHT + 10, height: 80, size: 52 });
  for (const [at, row] of poster.rows.entries()) drawRow(pen, row, rowsTop + at * ROW_HEIGHT);
  write(pen, "Tavolata", { ...centre, y: height - FOOT_HEIGHT, height: FOOT_HEIGHT, size: 56, colour: RED });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))),
  );
}

/** @param {readonly number[]} parts */
async function imageOf(parts) {
  const holder = document.createElement("div");
  render(h(Creature, { parts, width: 500, height: 700 }), holder);
  const svg = new Blob([new XMLSerializer().serializeToString(holder.children[0])], { type: "image/svg+xml" });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {Pen} pen */
function drawLimelight(pen) {
  const [x, y] = [WIDTH / 2, 370];
  pen.fillStyle = BLUE;
  pen.fillRect(0, 0, WIDTH, SCENE_HEIGHT);
  pen.fillStyle = "#ffffff1c";
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, WIDTH, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
  }
  pen.fill();
  const glow = pen.createRadialGradient(x, y, 70, x, y, 280);
  glow.addColorStop(0, GOLD);
  glow.addColorStop(1, `${GOLD}00`);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, SCENE_HEIGHT);
}

/** @type {(pen: Pen, figures: HTMLImageElement[], hasCrowns: boolean) => void} */
function drawFigures(pen, figures, hasCrowns) {
  const width = Math.min(310, INNER / figures.length);
  const top = 380 - width * 0.7;
  for (const [at, figure] of figures.entries()) {
    const left = (WIDTH - figures.length * width) / 2 + at * width;
    pen.drawImage(figure, left, top, width, width * 1.4);
    if (hasCrowns) drawCrown(pen, left + width * 0.23, top - width * 0.15, width * 0.44);
  }
}

/** @type {(pen: Pen, x: number, y: number, width: number) => void} */
function drawCrown(pen, x, y, width) {
  const crown = new Path2D(CROWN);
  pen.save();
  pen.translate(x, y);
  pen.rotate(-0.17);
  pen.scale(width / 24, width / 24);
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: COCOA, lineWidth: 1.2, lineJoin: "round" });
  pen.fill(crown);
  pen.stroke(crown);
  pen.restore();
}

/** @type {(pen: Pen, row: Poster["rows"][0], y: number) => void} */
function drawRow(pen, { mark, text, note }, y) {
  drawTile(pen, PAPER, [MARGIN, y, INNER, ROW_HEIGHT - 12]);
  drawTile(pen, BLUE, [MARGIN + 16, y + 14, 80, 96]);
  write(pen, mark, { x: MARGIN + 56, y: y + 16, width: 76, height: 96, size: 56, colour: "#fff", isCentred: true });
  const words = { x: MARGIN + 120, width: INNER - 140 };
  write(pen, text, { ...words, y: y + 8, height: 66, size: 52 });
  write(pen, note, { ...words, y: y + 68, height: 52, size: 30, colour: SOFT, face: "text" });
}

/** A thick outline with round joins gives it round corners. @type {(pen: Pen, colour: string, box: number[]) => void} */
function drawTile(pen, colour, [x, y, width, height]) {
  const radius = 16;
  const inside = new Path2D();
  inside.rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * radius, lineJoin: "round" });
  pen.fill(inside);
  pen.stroke(inside);
}

/**
 * Halfway down its box, as large as fits. `x` is its left edge, or its middle if it is centred.
 * @param {Pen} pen
 * @param {string} text
 * @param {{x: number, y: number, width: number, height: number, size: number, colour?: string, face?: "display" | "text", isCentred?: boolean}} style
 */
function write(pen, text, { x, y, colour = COCOA, face = "display", isCentred = false, ...box }) {
  pen.font = font(face, 100);
  const { size, lines } = fit(text, { ...box, least: 22 }, (line) => pen.measureText(line).width / 100);
  pen.font = font(face, size);
  Object.assign(pen, { fillStyle: colour, textAlign: isCentred ? "center" : "left", textBaseline: "middle" });
  for (const [at, line] of lines.entries()) {
    pen.fillText(line, x, y + box.height / 2 + (at - (lines.length - 1) / 2) * size * LEADING, box.width);
  }
}
