// Feet hang from the hips at y = 0 to the ground at 35.
import { BLUE, ball, CREAM, GOLD, icing, limb, line, mould, oval, PINK, pair, RED, shape } from "./creature-marks.js";

const HIPS = "M-22-10h44v10q0 14-22 14t-22-14z";
const LEG = limb("M12 6v18", undefined, 9);
const THIN = limb("M12 6v20", undefined, 4);

export const FEET = [
  // 0 bear
  mould(HIPS, [], pair(shape(oval(17, 21, 12, 13)), icing(oval(17, 25, 6, 5)), line("M11 16h0m6-2h0m6 2h0", CREAM, 4))),
  // 1 rabbit
  mould(HIPS, [ball(26, 6, 7, "#fff"), pair(LEG, shape(oval(22, 27, 19, 7)), line("M33 25h7M33 30h5"))]),
  // 2 frog
  mould(HIPS, [pair(limb("M14 4l17 7-14 13"), shape("M16 22l21 7-8 1 1 5-9-3-6 3-6-4z"))]),
  // 3 pig
  mould(HIPS, [
    limb("M20 6c22 6 18-12 11-7s4 14 10 8", PINK, 2),
    pair(shape("M5 6h17v20H5z"), shape("M5 26h17l1 8h-7l-3-4-2 4H4z", "#8a5030")),
  ]),
  // 4 owl
  mould(HIPS, [limb("M-36 29h72", "#5cb338", 5), pair(LEG, limb("M12 24l-6 7m6-7v8m0-8l7 7", GOLD, 3))]),
  // 5 robot
  mould(HIPS, [pair(LEG), limb("M-22 25h44", "#8494a6", 15), pair(ball(21, 25, 5, GOLD)), ball(0, 25, 5, GOLD)]),
  // 6 cyclops
  mould(HIPS, [
    pair(shape("M4 6h18v13q16 0 16 14H4z"), ball(18, 30, 4, CREAM), ball(26, 30, 4, CREAM), ball(34, 30, 4, CREAM)),
  ]),
  // 7 octopus
  mould(HIPS, [
    pair(limb("M16 4q8 20 20 14t3-12"), limb("M6 8q-2 22 11 23 6 0 7-4"), line("M26 17h0m8 1h0M7 21h0m5 8h0", PINK, 3)),
  ]),
  // 8 cat
  mould(HIPS, [pair(LEG, shape("M6 18h14v6q13 0 14 10H6z", RED), limb("M6 18h14", GOLD, 3))]),
  // 9 penguin
  mould(HIPS, [pair(LEG, shape("M7 20h11l24 10q-14 7-36 4z", "#ff8a2b"), line("M16 25l12 7M12 26l4 7"))]),
  // 10 cow
  mould(HIPS, [
    limb("M-8 6l4 16"),
    shape("M-10 21h12q0 14-5 14t-7-14z", PINK),
    limb("M12 5l14 10"),
    shape("M23 20l7-10q14 11 10 14t-17-4z", PINK),
  ]),
  // 11 dragon
  mould(HIPS, [
    shape("M32 6l10-12 4 15z", RED),
    shape("M14 0q16 14 26 3-2 20-26 12z"),
    pair(shape("M4 6h17l4 27H3z"), shape("M4 34l4-7 3 7 4-7 3 7 4-7 3 7z", CREAM)),
  ]),
  // 12 walrus
  mould(
    "M-23-10h46q4 28-18 34h-10q-22-6-18-34z",
    [pair(shape("M0 20q20-6 30 12-20 6-30-5z", BLUE))],
    pair(line("M0 8q6 7 12 0", CREAM)),
    line("M-5 15q5 6 10 0", CREAM),
  ),
  // 13 hen
  mould(HIPS, [
    pair(
      limb("M12 6v20", CREAM, 5),
      line("M11 16h2m-2 6h2", RED, 3),
      shape("M7 26h11q13 0 13 8H7z", BLUE),
      line("M9 32h20", CREAM),
    ),
  ]),
  // 14 alien
  mould("M-24-10h48v12l-10 12h-28l-10-12z", [
    shape("M-12 14q-3 12 5 15l2-4 5 10 5-10 2 4q8-3 5-15z", "#ff8a2b"),
    icing("M-6 14l6 13 6-13z", GOLD),
    pair(shape("M20 0q15 6 14 25l-19-12z", RED)),
  ]),
  // 15 granny
  mould(HIPS, [pair(THIN, shape("M5 34c-2-15 30-15 30 0z", "#b79be0"), ball(25, 23, 5, "#fff"))]),
];
