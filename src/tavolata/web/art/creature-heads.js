// Heads reach from y = -38 to the chin at 22.
import {
  BLUE,
  ball,
  CREAM,
  eye,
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

const ROUND = oval(0, 0, 28, 22);
const DOME = "M-26 6c0-36 52-36 52 0q0 16-26 16t-26-16z";
const EYES = pair(eye(11, -5, 6));

export const HEADS = [
  // 0 bear
  mould(
    ROUND,
    [pair(ball(22, -19, 10), ball(22, -19, 4, PINK))],
    EYES,
    shape(oval(0, 10, 12, 9), CREAM),
    line("M-2 5h4", INK, 5),
    line("M-6 12q6 5 12 0"),
  ),
  // 1 rabbit
  mould(
    oval(0, 3, 25, 19),
    [shape(oval(-11, -21, 7, 16)), line("M-11-29v14", PINK, 5), shape("M4-12q0-26 18-22t14 18q-12 0-16-8l-2 14z")],
    eye(-9, -1, 6, 2),
    eye(9, -2, 7, -2),
    shape("M-5 12v9h10v-9M0 12v9", "#fff"),
    line("M-11 10q11 5 22 0"),
    ball(0, 8, 3, PINK),
  ),
  // 2 frog
  mould(
    oval(0, 4, 33, 18),
    [pair(ball(17, -14, 12))],
    eye(-17, -15, 8, -2, -2),
    eye(17, -15, 8, 2, 2),
    shape("M-22 3q22 6 44 0-22 24-44 0z", INK),
    limb("M4 11q10 0 11 9", PINK, 5),
  ),
  // 3 pig
  mould(
    ROUND,
    [pair(shape("M8-19q10-14 25-10 2 14-8 20z"))],
    pair(eye(12, -7, 5)),
    shape(oval(0, 7, 13, 9), PINK),
    pair(line("M5 5v4", INK, 4)),
    line("M17 9q3 0 5-4"),
  ),
  // 4 owl
  mould(
    "M-28-29l16 10h24l16-10v33q0 18-28 18t-28-18z",
    [],
    pair(ball(13, -2, 13, GOLD), eye(13, -2, 9)),
    shape("M-5 8h10l-5 11z", "#ff8a2b"),
  ),
  // 5 robot
  mould(
    "M-22-20h44q4 0 4 4v34q0 4-4 4h-44q-4 0-4-4v-34q0-4 4-4z",
    [limb("M0-20v-9", CREAM, 2), ball(0, -31, 5, RED), limb("M-30 0h60", BLUE, 10)],
    eye(-11, -6, 8, 0, 0),
    eye(12, -6, 5, 0, 0),
    shape("M-15 8h30v8h-30zM-7 8v8M0 8v8M7 8v8", CREAM),
  ),
  // 6 cyclops
  mould(
    DOME,
    [pair(shape("M12-16q12-3 11-17 14 12 0 26z", CREAM))],
    eye(0, -5, 12, 2, 0),
    shape("M-17 9q17 4 34 0-17 18-34 0z", INK),
    pair(shape("M5 16l5-9 3 7z", "#fff")),
  ),
  // 7 octopus
  mould(
    DOME,
    [shape("M-36-8q4-14 14-13 22-28 44 0 10-1 14 13z", "#4a5aa8")],
    shape("M-35-8q35-16 70 0z", GOLD),
    line("M-4-29l8 6m0-6l-8 6", CREAM, 3),
    eye(-10, 2, 6, 1),
    line("M0-8l25 14"),
    ball(11, 2, 6, INK),
    line("M-8 14q9 5 17-2"),
  ),
  // 8 cat
  mould(
    ROUND,
    [pair(shape("M6-19l20-13 1 27z"), icing("M15-18l8-7v12z", PINK))],
    pair(
      shape("M4-4h15a7 7 0 0 1-15 0z", GOLD),
      line("M11-3v3", INK, 4),
      line("M0 9q4 8 10 2"),
      line("M19 8l16-3M19 12l15 3", "#d9b48a"),
    ),
    shape("M-4 5h8l-4 5z", PINK),
  ),
  // 9 penguin
  mould(
    oval(0, 2, 25, 20),
    [],
    icing("M0-5c-24-18-30 25 0 25s24-43 0-25z"),
    shape("M-11-16l-2-19h26l-2 19z", BLUE),
    limb("M-17-16h34", RED, 3),
    pair(line("M9 1v2", INK, 5)),
    shape("M-9 9q9-7 18 0l-9 8z", "#ff8a2b"),
  ),
  // 10 cow
  mould(
    oval(0, 0, 23, 22),
    [pair(shape("M8-19q8-3 7-14 11 8 3 19z", GOLD), shape(oval(29, -8, 10, 6)))],
    icing(oval(10, -9, 9, 10), "#8a5030"),
    pair(eye(9, -7, 6)),
    shape(oval(0, 11, 21, 11), PINK),
    pair(line("M9 7v1", INK, 4)),
    line("M-7 15q7 4 14 0"),
  ),
  // 11 dragon
  mould(
    "M-21-2c-2-26 44-26 42 0 16 8 8 24-21 24s-37-16-21-24z",
    [shape("M-7-19l7-16 7 16z", RED), pair(shape("M9-19l15-13-6 20z", CREAM), shape("M18-12l17-4-5 7 5 6-14 3z", RED))],
    pair(eye(10, -7, 7), line("M7 5h0", INK, 4), shape("M8 13l3 6 4-8z", "#fff")),
    line("M-20 9q20 9 40 0"),
  ),
  // 12 walrus
  mould(
    ROUND,
    [],
    shape("M-13-17l-4-17 10 7 7-9 7 9 10-7-4 17z", GOLD),
    pair(eye(10, -6, 5), shape("M5 12q1 12 6 16 4-8 3-16z", "#fff"), shape(oval(10, 9, 11, 7), "#e8c495")),
    line("M-2 3h4", INK, 6),
  ),
  // 13 hen
  mould(
    oval(0, 1, 24, 21),
    [limb("M-4-18l-9-9m13 9v-13m4 13l9-9", RED, 8)],
    eye(-11, -4, 9, -3, -2),
    eye(11, -4, 7, 2, 2),
    pair(shape(oval(3, 18, 4, 6), RED)),
    shape("M-9 9l9-7 9 7-9 8zh18", GOLD),
  ),
  // 14 alien
  mould(
    oval(0, 5, 29, 17),
    [pair(limb("M12-8l11-13")), limb("M0-8v-18")],
    eye(-24, -22, 7, 2),
    eye(0, -28, 8, 0, -2),
    eye(24, -22, 7),
    shape("M-15 1h30q-2 15-15 15t-15-15z", INK),
    icing(oval(2, 12, 7, 3), PINK),
    icing("M-8 2h7v5h-7z"),
  ),
  // 15 granny
  mould(
    oval(0, 3, 26, 19),
    [ball(0, -31, 5, RED)],
    shape("M-27-2q-5-12 9-14 2-12 18-11 16-1 18 11 14 2 9 14-16-2-27-10-11 8-27 10z", "#e4d8f5"),
    pair(eye(10, 3, 7), line("M20 11h0", PINK, 7)),
    line("M-3 2h6"),
    line("M-6 14q6 5 12 0", RED, 3),
  ),
];
