import type { CellView, FoodView, Point } from "@arcade/agar-engine";
import { formatSize, pelletColor, teamCoat } from "@arcade/play/agar";
import { cssColor } from "../../../common/dom.js";
import type { Pen } from "../../../common/surface.js";
import { findEmblem } from "./teams.js";

/** Where something round is on the screen, in CSS pixels. */
export interface Spot extends Point {
  readonly radius: number;
}

const INK = "#10131f";
export const SPIKE_RIM = "#7dff8f";
const TEETH = 18;
/** Enough corners for the curve through them to look round at any size. */
const OUTLINE_POINTS = 32;
/** How far a cell's skin ripples, in pixels. More would mislead about who touches whom. */
const MOST_RIPPLE = 2.2;
/** Below this radius in pixels, a cell has room for its emblem alone. */
const LABEL_RADIUS = 17;
const LEAST_NAME_PIXELS = 11;
/** Where drops leave a melting cell, in radians from its lowest point. */
const DRIP_ANGLES = [0.15, -0.45, 0.65, -0.15, -0.85, 0.4, 0.95, -0.65];

export function findFoodColor({ id, team }: FoodView): string {
  return cssColor(team === null ? pelletColor(id) : teamCoat(team).body);
}

/** A path round the spot that ripples slowly, each cell in its own phase. */
function skin(pen: Pen, { x, y, radius }: Spot, phase: number): void {
  const ripple = Math.min(radius * 0.014, MOST_RIPPLE) / 2;
  const at = (step: number): Point => {
    const angle = (2 * Math.PI * step) / OUTLINE_POINTS;
    const reach = radius + ripple * (Math.sin(3 * angle + phase) + Math.sin(5 * angle - 1.3 * phase));
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  };
  pen.beginPath();
  let from = at(0);
  for (let step = 0; step <= OUTLINE_POINTS; step++) {
    const to = at(step + 1);
    if (step === 0) pen.moveTo((from.x + to.x) / 2, (from.y + to.y) / 2);
    else pen.quadraticCurveTo(from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2);
    from = to;
  }
  pen.closePath();
}

function drawEmblem(pen: Pen, team: number, { x, y, radius }: Spot): void {
  pen.beginPath();
  for (const corner of findEmblem(team)) pen.lineTo(x + corner.x * radius, y + corner.y * radius);
  pen.fill();
}

export function drawCell(pen: Pen, cell: CellView, spot: Spot, own: boolean, seconds: number): void {
  const { x, y, radius } = spot;
  const { body, rim } = teamCoat(cell.team);
  const rimWidth = Math.min(1.5 + radius * 0.05, 7, radius);
  const shading = pen.createRadialGradient(x - radius / 3, y - radius / 3, radius / 2, x, y, radius * 1.5);
  shading.addColorStop(0, cssColor(body));
  shading.addColorStop(1, cssColor(rim));
  skin(pen, { x, y, radius: radius - rimWidth / 2 }, cell.id + 2.5 * seconds);
  pen.fillStyle = shading;
  pen.fill();
  pen.strokeStyle = own ? "#fff" : cssColor(rim);
  pen.lineWidth = rimWidth;
  pen.stroke();

  pen.fillStyle = `${INK}b3`;
  if (radius < LABEL_RADIUS) {
    drawEmblem(pen, cell.team, { x, y, radius: radius * 0.55 });
    return;
  }
  drawEmblem(pen, cell.team, { x, y: y - radius * 0.52, radius: radius * 0.24 });
  drawName(pen, cell.name, spot);
  if (radius < 2 * LABEL_RADIUS) return;
  pen.fillStyle = INK;
  pen.font = `600 ${Math.round(radius * 0.23)}px system-ui, sans-serif`;
  pen.fillText(formatSize(cell.size), x, y + radius * 0.42);
}

/** A name shrinks to fit its cell, but only as far as it can be read. Past that it stands above the cell. */
function drawName(pen: Pen, name: string, { x, y, radius }: Spot): void {
  pen.font = `800 ${LEAST_NAME_PIXELS}px system-ui, sans-serif`;
  const fitting = (LEAST_NAME_PIXELS * radius * 1.7) / pen.measureText(name).width;
  if (fitting < LEAST_NAME_PIXELS) {
    const above = y - radius - LEAST_NAME_PIXELS * 0.75;
    pen.strokeStyle = INK;
    pen.lineWidth = 3;
    pen.strokeText(name, x, above);
    pen.fillStyle = "#fff";
    pen.fillText(name, x, above);
    return;
  }
  const height = Math.floor(Math.max(LEAST_NAME_PIXELS, Math.min(fitting, radius * 0.32)));
  pen.font = `800 ${height}px system-ui, sans-serif`;
  pen.fillStyle = INK;
  pen.fillText(name, x, y + radius * 0.04);
}

/** A dial inside the rim that fills while a cell waits to merge, and is a bold ring once it may. */
export function drawMergeDial(pen: Pen, { x, y, radius }: Spot, progress: number): void {
  pen.beginPath();
  pen.arc(x, y, radius * 0.8, -Math.PI / 2, (2 * progress - 0.5) * Math.PI);
  pen.lineWidth = progress < 1 ? Math.max(1, radius * 0.04) : Math.max(2.5, radius * 0.11);
  pen.strokeStyle = progress < 1 ? `${INK}99` : INK;
  pen.stroke();
}

/** Drops that fall from a melting cell: the faster it melts, the more. */
export function drawDrips(pen: Pen, cell: CellView, { x, y, radius }: Spot, perSecond: number, seconds: number): void {
  const drops = Math.min(DRIP_ANGLES.length, 2 + Math.floor(Math.log2(perSecond)));
  pen.fillStyle = cssColor(teamCoat(cell.team).body);
  for (const [drop, angle] of DRIP_ANGLES.slice(0, drops).entries()) {
    const fall = (0.9 * seconds + 0.37 * (drop + cell.id)) % 1;
    const width = Math.min(9, 1.5 + radius * 0.09) * (1 - 0.5 * fall);
    const [across, down] = [x + radius * Math.sin(angle), y + radius * Math.cos(angle) + fall ** 2 * (12 + radius / 2)];
    pen.globalAlpha = 1 - fall ** 3;
    pen.beginPath();
    pen.arc(across, down, width, -Math.PI / 6, (7 * Math.PI) / 6);
    pen.lineTo(across, down - 2.2 * width);
    pen.fill();
  }
  pen.globalAlpha = 1;
}

export function drawSpike(pen: Pen, { x, y, radius }: Spot, turn: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * TEETH; corner++) {
    const angle = turn + (Math.PI * corner) / TEETH;
    const reach = radius * (corner % 2 ? 0.84 : 1.04);
    pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  pen.closePath();
  const shading = pen.createRadialGradient(x, y, 0, x, y, radius);
  shading.addColorStop(0.2, "#0f6b2f");
  shading.addColorStop(1, "#2fc653");
  pen.fillStyle = shading;
  pen.fill();
  pen.strokeStyle = SPIKE_RIM;
  pen.lineWidth = Math.max(1, radius * 0.045);
  pen.stroke();
}
