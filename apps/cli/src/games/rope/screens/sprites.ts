import { TEAM_COLORS } from "@arcade/play/rope";
import type { Pair } from "@arcade/rope-sim";
import type { Color } from "../../../terminal/color.js";

/** Rows of pixels. A letter is a key of a palette; a dot is clear. Figures face right. */
export type Sprite = readonly string[];
export type Palette = Readonly<Record<string, Color>>;

export const FIELD_COLORS = {
  stands: 0x303030,
  grass: 0x005f00,
  earth: 0x262626,
  bench: 0xaf875f,
  chalk: 0x5f875f,
  seatNumber: 0x87af87,
  rope: [0xd7af5f, 0xaf875f],
  mark: 0xff005f,
};

/** Muted, so that the crowd stays in the background. */
export const CROWD_COLORS = {
  faces: [0xaf875f, 0xaf8787, 0x875f5f],
  shirts: [
    [0x005f87, 0x5f5f87, 0x585858],
    [0x875f5f, 0xaf5f5f, 0x585858],
  ],
};

/** h hair, o skin, S shirt, L legs, b boots. */
const BODY = { h: 0x875f00, o: 0xffd7af, L: 0xdadada, b: 0x1c1c1c };
export const TEAM_PALETTES: Pair<Palette> = [
  { ...BODY, S: TEAM_COLORS[0] },
  { ...BODY, S: TEAM_COLORS[1] },
];
export const REFEREE_PALETTE: Palette = { ...BODY, S: 0xffffff, L: 0x080808, F: 0xffd700 };

const sprite = (rows: string): Sprite => rows.trim().split(/\s+/);

/** At the rope, which runs through the sixth row. */
export const PULLER = {
  stand: sprite(`
    ..hh...
    ..oo...
    ..oo...
    .SSS...
    .SSSS..
    .SSS.o.
    .LLL...
    .L.L...
    .L.L...
    .b.bb..`),
  lean: sprite(`
    .......
    .hh....
    .oo....
    .oo....
    .SSSS..
    .SSS.oo
    ..LLL..
    ..L.LL.
    .LL..L.
    .b...bb`),
  heave: sprite(`
    .......
    .......
    hh.....
    oo.....
    oSSS...
    .SSSoo.
    ..SLL..
    ..LLLL.
    ..L..LL
    .bb...b`),
  stumble: sprite(`
    .......
    ....hh.
    ....oo.
    ...Soo.
    ..SSSS.
    ..SSS.o
    .LLL...
    LL.LL..
    b...L..
    ....bb.`),
};

/** At the back of the field. */
export const DISTANT = {
  sit: sprite("... ... .o. SSS SSS .LL ..L"),
  stand: sprite("... .o. SSS SSS .L. L.L L.L"),
  cheer: sprite("o.o SoS SSS .S. L.L L.L ..."),
  coach: sprite(".SSS. .oo.. SSS.. SSS.. SSS.. L.L.. L.L.."),
  coachCalling: sprite(".SSS. .oo.o SSSS. SSS.. SSS.. L.L.. L.L.."),
};

export const REFEREE = {
  rest: sprite("......... ....o.... ...SLS... ..oSLSo.. ...SLS... ...L.L... ...L.L..."),
  flagUp: sprite("......FF. ....o.FF. ...SLSo.. ..oSLS... ...SLS... ...L.L... ...L.L..."),
  point: sprite("......... ....o.... ...SLSoFF ..oSLS.FF ...SLS... ...L.L... ...L.L..."),
};
