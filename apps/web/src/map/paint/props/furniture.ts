import { FAINT_INK, GLEAM, INK, SHADOW, type Brush } from '../brush.ts';
import { oneOf, stray } from '../chance.ts';
import { box, disc, line, polar, polygon, ragged, rounded, times, TURN } from '../shapes.ts';
import { CLOTH, IRON, LINEN, WOOD, type Art, type Model } from './art.ts';

function boards(brush: Brush, length: number, breadth: number, colour: string, corner = 0.04): void {
  brush.inked(box(0, 0, length, breadth, corner), colour, 0.032);
  const count = Math.round(breadth / 0.22);
  for (let board = 1; board < count; board++) {
    const y = breadth * (board / count - 0.5);
    brush.stroke(line(-length / 2 + 0.03, y, length / 2 - 0.03, y), FAINT_INK, 0.016);
  }
  brush.fill(box(0, 0.05 - breadth / 2, length - 0.12, 0.04), GLEAM);
}

function crockery(brush: Brush, { roll, length }: Model): void {
  for (let x = 0.36 - length / 2; x < length / 2 - 0.3; x += 0.3 + roll() * 0.35) {
    const y = stray(roll, 0.14);
    if (roll() < 0.45) {
      brush.inked(disc(x, y, 0.12), LINEN, 0.016);
      brush.fill(disc(x, y, 0.065), oneOf(roll, ['#b0622f', '#c9b98f']));
    } else {
      brush.rod(line(x, y, x + 0.1, y + 0.03), '#a8adb0', 0.015);
      brush.inked(disc(x, y, 0.07), '#a8adb0', 0.016);
      brush.fill(disc(x, y, 0.042), '#e8c46a');
    }
  }
}

function glass(brush: Brush, { isLit }: Model, radius: number): void {
  for (const size of isLit ? [3.2, 2.4, 1.7] : []) brush.fill(disc(0, 0, radius * size), '#ffd88a20');
  const corners = times(6, (index) => polar((index / 6) * TURN, radius));
  brush.inked(polygon(corners), isLit ? '#ffe08f' : '#7f8a8c', 0.035);
  for (const { x, y } of corners) brush.stroke(line(0, 0, x, y), IRON, 0.02);
  brush.fill(disc(0, 0, radius * 0.36), IRON);
}

export const FURNITURE = {
  table(brush, model) {
    if (model.length > 1) boards(brush, model.length - 0.16, model.breadth - 0.2, WOOD.middle);
    else {
      brush.inked(disc(0, 0, 0.43), WOOD.middle, 0.032);
      brush.stroke(disc(0, 0, 0.36), GLEAM, 0.03);
    }
    crockery(brush, model);
  },
  counter(brush, model) {
    brush.inked(box(0, 0, model.length - 0.04, 0.8, 0.1), WOOD.dark, 0.04);
    boards(brush, model.length - 0.18, 0.6, '#8a4a2c', 0.06);
    crockery(brush, model);
  },
  stool(brush, { roll }) {
    const [x, y] = [stray(roll, 0.1), stray(roll, 0.1)];
    brush.fill(disc(x + 0.03, y + 0.04, 0.18), SHADOW);
    brush.inked(disc(x, y, 0.17), WOOD.light, 0.022);
    brush.stroke(disc(x, y, 0.1), FAINT_INK, 0.012);
  },
  bed(brush, { roll, length }) {
    brush.inked(box(0, 0, length - 0.14, 0.84), WOOD.dark);
    brush.fill(box(0, 0, length - 0.3, 0.72), LINEN);
    brush.inked(box(0.36 - length / 2, 0, 0.3, 0.52, 0.1), '#fbf6e8', 0.018);
    brush.inked(box(0.22, 0, length - 0.76, 0.76), oneOf(roll, CLOTH), 0.02);
    brush.fill(box(0.68 - length / 2, 0, 0.16, 0.74), '#ffffff55');
  },
  shelf(brush, { roll, length }) {
    brush.inked(box(0, 0, length - 0.06, 0.86), WOOD.dark, 0.045);
    for (const y of [-0.2, 0.2])
      for (let x = 0.15 - length / 2; x < length / 2 - 0.1; x += 0.115)
        if (roll() < 0.88)
          brush.fill(box(x, y, 0.09, 0.2 + roll() * 0.1, 0.01), oneOf(roll, [...CLOTH, '#c9b48a']));
    brush.rod(line(0.08 - length / 2, 0, length / 2 - 0.08, 0), WOOD.light, 0.04);
  },
  rug(brush, { roll, length, breadth }) {
    brush.inked(box(0, 0, length - 0.4, breadth - 0.5), oneOf(roll, ['#8c3f3a', '#435c75', '#7d3a45']), 0.02);
    brush.stroke(box(0, 0, length - 0.7, breadth - 0.8), '#dcb866bb', 0.06);
    brush.stroke(box(0, 0, length - 0.95, Math.max(0, breadth - 1.05)), '#dcb86666', 0.02);
    for (let x = 1.5 - length / 2; x < length / 2 - 1; x++)
      brush.stroke(
        polygon(times(4, (index) => polar((index / 4) * TURN, Math.min(0.42, breadth / 6), x, 0))),
        '#dcb86688',
        0.04,
      );
  },
  barrel(brush) {
    brush.inked(disc(0, 0, 0.39), WOOD.middle, 0.032);
    brush.stroke(disc(0, 0, 0.33), IRON, 0.04);
    brush.inked(disc(0, 0, 0.27), WOOD.light, 0.016);
    for (const y of [-0.13, 0, 0.13]) brush.stroke(line(-0.24, y, 0.24, y), FAINT_INK, 0.016);
    brush.fill(disc(0.1, 0.065, 0.035), INK);
  },
  crate(brush, { roll, length, breadth }) {
    const [x, y] = [length / 2 - 0.18, breadth / 2 - 0.18];
    brush.moved(
      0,
      0,
      () => {
        boards(brush, length - 0.24, breadth - 0.24, WOOD.light);
        brush.rod(line(-x, -y, x, y), '#c29a62', 0.07);
        brush.rod(box(0, 0, 2 * x, 2 * y, 0), '#c29a62', 0.07);
      },
      stray(roll, 0.16 / length),
    );
  },
  sacks(brush, { roll }) {
    for (const [x, y] of [
      [-0.2, -0.17],
      [0.2, -0.1],
      [-0.03, 0.2],
    ] as const) {
      brush.fill(disc(x + 0.03, y + 0.04, 0.24), SHADOW);
      brush.inked(rounded(ragged(roll, x, y, 0.26)), oneOf(roll, ['#d6c296', '#c4ad80']), 0.022);
      brush.stroke(
        line(x - 0.08, y - 0.06, x + 0.08, y + 0.05, line(x + 0.06, y - 0.08, x - 0.05, y + 0.08)),
        FAINT_INK,
        0.02,
      );
      brush.inked(disc(x, y, 0.04), '#a8905f', 0.016);
    }
  },
  stall(brush, { roll, length }) {
    boards(brush, length - 0.14, 0.9, WOOD.middle);
    for (let x = 0.25 - length / 2; x < length / 2 - 0.15; x += 0.17)
      brush.inked(disc(x, 0.31, 0.07), oneOf(roll, ['#d2502f', '#e3b23c', '#7fa544']), 0.014);
    const [colour, stripes] = [oneOf(roll, CLOTH), length * 4];
    for (let stripe = 0; stripe < stripes; stripe++)
      brush.inked(
        box((stripe + 0.5) / 4 - length / 2, -0.14, 0.25, 0.7, 0.07),
        stripe % 2 ? LINEN : colour,
        0.016,
      );
    brush.fill(box(0, 0.06, length, 0.28), '#140e1c22');
  },
  cart(brush, { roll, length }) {
    const back = 0.1 - length / 2;
    for (const side of [-1, 1]) {
      brush.rod(line(0, side * 0.22, length / 2 - 0.06, side * 0.16), WOOD.light, 0.05);
      brush.inked(box(back + length * 0.3, side * 0.42, length * 0.36, 0.11), IRON);
    }
    brush.moved(back + length * 0.32, 0, () => {
      boards(brush, length * 0.64, 0.68, WOOD.light);
      brush.stroke(box(0, 0, length * 0.64 - 0.1, 0.58), WOOD.dark, 0.05);
      brush.inked(rounded(ragged(roll, -0.14, 0, 0.29, 9)), '#dcbd5e', 0.016);
      brush.inked(disc(length * 0.17, 0.06, 0.14), WOOD.middle, 0.02);
    });
  },
  lamp(brush, model) {
    brush.inked(disc(0, 0, 0.33), model.stone.light);
    glass(brush, model, 0.22);
  },
  lantern(brush, model) {
    brush.moved(0.22, -0.22, () => {
      glass(brush, model, 0.13);
    });
  },
} satisfies Record<string, Art>;
