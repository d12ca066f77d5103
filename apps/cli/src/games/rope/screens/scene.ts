import { formatPosition, TEAM_COLORS } from "@arcade/play/rope";
import type { MatchEvent, Snapshot, Team } from "@arcade/rope-sim";
import { TEAMS } from "@arcade/rope-sim/internal";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import type { Motion } from "./motion.js";
import { Pixels } from "./pixels.js";
import {
  CROWD_COLORS,
  DISTANT,
  FIELD_COLORS,
  PULLER,
  REFEREE,
  REFEREE_PALETTE,
  type Sprite,
  TEAM_PALETTES,
} from "./sprites.js";

/** The rows and columns that the scene needs for each step of scale. */
export const SCENE = { rows: 12, columns: 74 };

/** Distances in a sprite's dots: from the mark to the first puller, between pullers, and to the rope's end. */
const FIRST_PLACE = 8;
const PLACE_GAP = 7;
const ROPE_END = 27;
const ROPE_HEIGHT = 5;
const SEAT_GAP = 4;
/** One heave or one jump, in ms. */
const BEAT_MS = 280;
/** A knock out may go far past the line; the picture stops this many units beyond it. */
const OVERSHOOT = 0.5;

export interface SceneState {
  readonly event: Pick<MatchEvent, "snapshot"> & Partial<MatchEvent>;
  readonly motion: Motion;
  readonly knockOut: number;
}

/** Whoever has just won something. */
function celebrating({ referee, winner, games }: Snapshot): Team | null {
  return referee === "EOG" ? (games.at(-1)?.winner ?? null) : winner;
}

const sideOf = (team: Team): number => (team === 1 ? -1 : 1);

/** One frame of the field. Positions are in pixels from the area's top left; a row of text is two pixels high. */
class ScenePainter {
  private readonly pixels: Pixels;
  private readonly snapshot: Snapshot;
  private readonly middle: number;
  /** Where the pullers' feet are, and where those of the benches and the referee are. */
  private readonly front: number;
  private readonly back: number;
  private readonly unit: number;
  private readonly markX: number;
  private readonly beat: number;
  /** How far the mark still has to glide. */
  private readonly drift: number;
  private readonly labels: (() => void)[] = [];

  constructor(
    private readonly canvas: Canvas,
    private readonly area: Area,
    private readonly scale: number,
    private readonly state: SceneState,
  ) {
    const { event, motion, knockOut } = state;
    this.pixels = new Pixels(area, scale);
    this.snapshot = event.snapshot;
    this.middle = area.width >> 1;
    this.front = (area.height - 2) * 2;
    this.back = this.front - 12 * scale;
    this.unit = Math.max(knockOut, Math.min(this.middle - (ROPE_END + 1) * scale, 20 * scale)) / knockOut;
    this.beat = Math.floor(motion.clockMs / BEAT_MS);
    this.drift = this.snapshot.position - motion.mark;
    const straining = event.action === "getReady";
    const sway = straining ? Math.sin(motion.clockMs / 110) * scale * 0.9 : 0;
    const limit = knockOut + OVERSHOOT;
    this.markX = Math.round(this.middle + Math.max(-limit, Math.min(limit, motion.mark)) * this.unit + sway);
  }

  draw(): void {
    this.drawField();
    this.drawCrowd();
    this.drawReferee();
    for (const team of TEAMS) this.drawSideline(team);
    this.drawRope();
    for (const team of TEAMS) this.drawContestants(team);
    this.pixels.paint(this.canvas);
    for (const label of this.labels) label();
    this.drawRuler();
  }

  private get horizonRow(): number {
    return Math.max(0, this.back / 2 - this.scale);
  }

  private drawField(): void {
    const { canvas, area } = this;
    canvas.fill(area, { bg: FIELD_COLORS.stands });
    canvas.fill(
      { ...area, y: area.y + this.horizonRow, height: area.height - this.horizonRow },
      { bg: FIELD_COLORS.grass },
    );
    canvas.fill({ ...area, y: area.y + area.height - 1, height: 1 }, { bg: FIELD_COLORS.earth });
    for (const side of [-1, 0, 1]) {
      const x = area.x + Math.round(this.middle + side * this.state.knockOut * this.unit);
      const color = side === 0 ? FIELD_COLORS.chalk : TEAM_COLORS[side < 0 ? 0 : 1];
      for (let row = Math.max(0, this.back / 2 + 1); row < area.height - 1; row++) {
        canvas.put(x, area.y + row, side === 0 ? "┊" : "│", color);
      }
    }
  }

  /** Spectators fill whatever height is left above the field. */
  private drawCrowd(): void {
    const { scale } = this;
    const winner = celebrating(this.snapshot);
    for (let tier = 0, ground = this.back - 9 * scale; ground >= 3 * scale; tier++, ground -= 4 * scale) {
      for (let seat = 0, x = (tier % 2) * 2 * scale; x < this.area.width; seat++, x += 4 * scale) {
        const team = x < this.middle ? 1 : 2;
        const look = (seat * seat + tier * 3 + (seat >> 2)) % 3;
        const y = ground - (winner === team && (seat + tier + this.beat) % 2 === 0 ? scale : 0);
        this.pixels.rect(x + scale, y - 2 * scale, scale, scale, CROWD_COLORS.faces[(look + seat) % 3]);
        this.pixels.rect(x, y - scale, 3 * scale, scale, CROWD_COLORS.shirts[team - 1][look]);
      }
    }
  }

  private drawReferee(): void {
    const gliding = this.snapshot.referee === "WTC" && Math.abs(this.drift) > 0.02;
    const pointsAt = celebrating(this.snapshot) ?? (gliding ? (this.drift < 0 ? 1 : 2) : null);
    const pose = pointsAt ? REFEREE.point : this.snapshot.referee === "WTC" ? REFEREE.flagUp : REFEREE.rest;
    this.pixels.figure(pose, REFEREE_PALETTE, this.middle, this.back, pointsAt === 1);
  }

  private seatX(team: Team, index: number): number {
    const benchMiddle = this.middle + sideOf(team) * Math.min(this.middle - 12 * this.scale, 36 * this.scale);
    return benchMiddle + (index - 2) * SEAT_GAP * this.scale;
  }

  private drawSideline(team: Team): void {
    const { scale } = this;
    this.pixels.rect(this.seatX(team, 0) - 2 * scale, this.back - 2 * scale, 21 * scale, scale, FIELD_COLORS.bench);
    const pose = this.snapshot.teams[team - 1].coach === "AETM" ? DISTANT.coachCalling : DISTANT.coach;
    const x = this.seatX(team, 2) - sideOf(team) * 15 * scale;
    this.pixels.figure(pose, TEAM_PALETTES[team - 1], x, this.back, team === 2);
  }

  /** The rope lies on the grass until someone lifts it; its twist moves with it. */
  private drawRope(): void {
    const { scale, markX } = this;
    const [left, right] = this.state.motion.walkers.map((team) => Math.max(...team.map(({ share }) => share)));
    const heightAt = (dot: number): number => {
      const lift = left + ((right - left) * (dot + ROPE_END)) / (2 * ROPE_END);
      return this.front - scale * (1 + (ROPE_HEIGHT - 1) * lift ** 3);
    };
    const shift = scale >> 1;
    for (let dot = -ROPE_END; dot <= ROPE_END; dot++) {
      this.pixels.rect(markX + dot * scale - shift, heightAt(dot), scale, scale, FIELD_COLORS.rope[(dot >> 1) & 1]);
    }
    const ribbonTop = Math.min(heightAt(0) - scale, this.front - 3 * scale);
    this.pixels.rect(markX - shift, ribbonTop, scale, 3 * scale, FIELD_COLORS.mark);
  }

  private drawContestants(team: Team): void {
    const { scale } = this;
    for (const [index, { share, place }] of this.state.motion.walkers[team - 1].entries()) {
      const seatX = this.seatX(team, index);
      const placeX = this.markX + sideOf(team) * (FIRST_PLACE + place * PLACE_GAP) * scale;
      const x = seatX + (placeX - seatX) * share;
      const ground = Math.round(this.back + (this.front - this.back) * share);
      this.pixels.figure(this.choosePose(team, index, share), TEAM_PALETTES[team - 1], x, ground, team === 2);
      if (share > 0 && share < 1) continue;
      const style = { fg: share === 1 ? THEME.text : FIELD_COLORS.seatNumber, bold: share === 1 };
      const [column, row] = [this.area.x + Math.round(x), this.area.y + ground / 2];
      if (ground >= 0) this.labels.push(() => this.canvas.text(column, row, String(index + 1), style));
    }
  }

  private choosePose(team: Team, index: number, share: number): Sprite {
    if (share === 0) {
      if (celebrating(this.snapshot) !== team) return DISTANT.sit;
      return (this.beat + index) % 2 === 0 ? DISTANT.cheer : DISTANT.stand;
    }
    if (share < 0.5) return DISTANT.stand;
    if (share < 1 || this.snapshot.teams[team - 1].contestants[index].state !== "DYB") return PULLER.stand;
    if (Math.abs(this.drift) > 0.05) return this.drift * sideOf(team) > 0 ? PULLER.heave : PULLER.stumble;
    return (this.beat + team) % 2 === 0 ? PULLER.heave : PULLER.lean;
  }

  private drawRuler(): void {
    const { canvas, area, unit } = this;
    const { knockOut } = this.state;
    const y = area.y + area.height - 1;
    const xOf = (position: number): number => area.x + Math.round(this.middle + position * unit);
    const labelled = (position: number): boolean =>
      unit >= String(knockOut).length + 2 || position === 0 || Math.abs(position) === knockOut;
    for (let position = -knockOut; position <= knockOut; position++) {
      if (!labelled(position)) continue;
      const label = formatPosition(position);
      const style = position === this.snapshot.position ? { fg: THEME.accent, bold: true } : { fg: THEME.dim };
      canvas.text(xOf(position) - label.length + 1, y, label, style);
    }
    canvas.text(xOf(-knockOut) - 15, y, "← knock out", { fg: TEAM_COLORS[0] });
    canvas.text(xOf(knockOut) + 4, y, "knock out →", { fg: TEAM_COLORS[1] });
    canvas.put(area.x + this.markX, y - 1, "▼", THEME.accent);
  }
}

/** Draws the field: the benches and the referee at the back, the rope in front, and a ruler below. */
export function drawScene(canvas: Canvas, area: Area, scale: number, state: SceneState): void {
  new ScenePainter(canvas, area, scale, state).draw();
}
