// Bodies reach from the neck at y = -26 to the hips at 24.
import {
  BLUE,
  ball,
  CREAM,
  GOLD,
  INK,
  icing,
  limb,
  line,
  mould,
  oval,
  PINK,
  pair,
  RED,
  shape,
} from "./creature-marks.js";

const ROUND = oval(0, -1, 28, 25);
const PEAR = "M0-26c20 0 28 20 28 32q0 18-28 18t-28-18c0-12 8-32 28-32z";
const BARREL = "M-14-26h28q10 0 10 12v26q0 12-12 12h-24q-12 0-12-12v-26q0-12 10-12z";
const DOWN = pair(limb("M20-12q14 4 16 18"));
const UP = pair(limb("M20-8q17 0 19-15"));
const WAVE = [limb("M20-8q17 0 19-15"), limb("M-20-12q-14 4-16 18")];
const AKIMBO = pair(limb("M20-14l17 10-13 11"));
const BOW = "M0-11l-12-6v12l24-12v12z";

export const BODIES = [
  // 0 bear
  mould(ROUND, WAVE, icing(oval(0, 3, 17, 16), "#e8c495"), line("M-2 8l4 4m0-4l-4 4")),
  // 1 rabbit
  mould(PEAR, [DOWN], limb("M8-4l9-5M8-4l3-9", "#5cb338", 3), shape("M2-8q11-1 11 10l-27 15z", "#ff8a2b")),
  // 2 frog
  mould(PEAR, [UP], icing(oval(0, 7, 17, 14)), shape(BOW, RED), ball(0, -11, 3, GOLD)),
  // 3 pig
  mould(
    oval(0, -1, 32, 25),
    [DOWN],
    shape("M-17-21h34v14c0 28-34 28-34 0z", CREAM),
    icing("M0 8c-20-12-5-22 0-13 5-9 20 1 0 13z", RED),
  ),
  // 4 owl
  mould(
    ROUND,
    [pair(shape("M18-19q24 4 25 30l-8-4-3 8-10-8z"))],
    pair(line("M0-6q6 8 12 0M6 3q6 8 12 0M0 12q5 7 10 0", CREAM, 3)),
    line("M-6 3q6 8 12 0", CREAM, 3),
  ),
  // 5 robot
  mould(
    "M-25-24h50v47h-50z",
    [pair(limb("M24-12h13v12", CREAM, 3), limb("M32 9a6 6 0 1 1 10 0", BLUE, 3))],
    line("M-8-24v30M8-24v30M-25-9h50"),
    shape("M-25 8l10-5 10 6 10-6 10 6 10-5v19h-50z", RED),
    line("M-13 16h26", GOLD, 3),
  ),
  // 6 cyclops
  mould(
    "M0-26l22 5 1 8 7 4-4 7 5 7-6 4 1 9-26 6-26-6 1-9-6-4 5-7-4-7 7-4 1-8z",
    [pair(limb("M22-8h16v-13", undefined, 9))],
    line("M-14-6l4 3M9-9l-3 4M-2 13h5", CREAM, 4),
    line("M-14 10l3-4M14 1l3 4", RED, 4),
    line("M-2 0l3 3M11 13l3-2", BLUE, 4),
  ),
  // 7 octopus
  mould(
    BARREL,
    [limb("M38-10v-6c-8-4-2-14 5-8", GOLD, 2), limb("M20-4q16 4 18-6"), limb("M-20-12q-14 4-16 18")],
    line("M-21-11h42M-21-1h42", CREAM, 5),
    shape("M-24 8h48v8h-48z", RED),
    shape("M-6 6h12v12h-12z", GOLD),
  ),
  // 8 cat
  mould(
    PEAR,
    [limb("M22 14q22 2 17-16t4-18", undefined, 5)],
    limb("M-16-17q16 8 32 0", RED, 3),
    ball(0, -7, 6, GOLD),
    pair(limb("M21-4q0 12-11 13"), line("M9 9h0", CREAM, 7)),
  ),
  // 9 penguin
  mould(
    PEAR,
    [pair(shape("M18-18q20 6 26 26-14 0-24-10z"))],
    icing(oval(0, 1, 17, 21)),
    shape(BOW, BLUE),
    line("M0 3h0m0 9h0", INK, 5),
  ),
  // 10 cow
  mould(
    BARREL,
    [UP],
    icing(oval(-10, -10, 9, 7) + oval(13, -3, 7, 6), "#8a5030"),
    shape("M-24 6h48l14 13q-7 8-15 2-8 8-15 2-8 7-16 0-7 6-15-2-8 6-15-2z", PINK),
    line("M-17 11l-4 8M0 11v9M17 11l4 8", CREAM),
  ),
  // 11 dragon
  mould(
    PEAR,
    [pair(shape("M18-12l26-16q5 16 1 30-6-6-10 1-5-4-10 2z", RED))],
    shape(oval(0, 3, 14, 18), GOLD),
    line("M-12-6h24M-14 3h28M-12 12h24"),
  ),
  // 12 walrus
  mould(ROUND, [UP], limb("M-29 4q29 14 58 0", CREAM, 13), pair(icing("M9 4l11-2 3 13-12 2z", RED))),
  // 13 hen
  mould(
    ROUND,
    [pair(limb("M24-6l16-10M24-3l18-2M24 0l15 6", undefined, 5))],
    shape("M-28 0l9-7 9 9 10-9 10 9 9-9 9 7c-2 32-54 32-56 0z", "#bfe6f5"),
    line("M-13 11h0M2 15h0M14 9h0", BLUE, 5),
  ),
  // 14 alien
  mould(
    ROUND,
    [pair(limb("M22-10q14 0 18-10M22 4q14 0 18 10", undefined, 5))],
    shape("M-21-6c4-20 38-20 42 0q4 12-5 13 0 12-11 9-10 6-14-3-16-2-12-19z", PINK),
    ball(0, -1, 6, INK),
    line("M-14-5l2-3M12-7l3 2M7 10l3-1M-11 6l2 2", CREAM, 3),
  ),
  // 15 granny
  mould(
    BARREL,
    [limb("M38-18v22", "#e8c495", 3), shape(oval(38, -23, 6, 8), "#e8c495"), AKIMBO],
    shape("M-28 0h56l-6 24h-44z", BLUE),
    line("M-15 4l2 16M0 4v16M15 4l-2 16", CREAM),
    line("M-14-15h0m6 4h0m8 2h0m8-2h0m6-4h0", "#fff", 6),
  ),
];
