// Large made-up records, and importing them as a player does.
import { button } from "./game.js";

const SIDE = 15;
const CENTRE = 7 * SIDE + 7;

function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** A free point, at most `reach` steps from the centre. */
function freePoint(below, taken, reach) {
  for (;;) {
    const point = CENTRE + (below(2 * reach + 1) - reach) * SIDE + below(2 * reach + 1) - reach;
    if (!taken.has(point)) return point;
  }
}

/** A RenLib file of this many moves from h8: wide at first and then deep, with a label on one move in four. */
export function renLib(moves) {
  const below = seeded(1);
  const bytes = Buffer.alloc(6 * moves + 20, 0xff);
  let length = 20;
  bytes.write("RenLib", 1);
  bytes.set([3, 4], 8);
  const taken = new Set();
  const grow = (point, size, hasSibling) => {
    const hasLabel = below(4) === 0;
    bytes[length++] = 16 * Math.floor(point / SIDE) + (point % SIDE) + 1;
    bytes[length++] = (hasSibling ? 0x80 : 0) | (size === 1 ? 0x40 : 0) | Number(hasLabel);
    if (hasLabel) length += Buffer.from([0, 1, 0x61 + below(3), 0]).copy(bytes, length);
    taken.add(point);
    const count = Math.min(size - 1, taken.size < 5 ? 12 : 1 + below(3));
    const tried = new Set(taken);
    for (let index = 0, left = size - 1; index < count; index++) {
      const [child, share] = [freePoint(below, tried, 7), Math.ceil(left / (count - index))];
      tried.add(child);
      left -= share;
      grow(child, share, index + 1 < count);
    }
    taken.delete(point);
  };
  grow(CENTRE, moves, false);
  return bytes.subarray(0, length);
}

/** An SGF file of this many Gomoku games of forty moves. They share their first moves, as real games do. */
export function sgfGames(count) {
  const below = seeded(2);
  const game = (_, number) => {
    const taken = new Set([CENTRE]);
    while (taken.size < 40) taken.add(freePoint(below, taken, Math.min(7, taken.size)));
    const letters = (point) => String.fromCharCode(97 + (point % SIDE), 97 + Math.floor(point / SIDE));
    const moves = [...taken].map((point, ply) => `;${"BW"[ply % 2]}[${letters(point)}]`);
    return `(;GM[4]SZ[15]PB[Black ${number}]PW[White ${below(500)}]RE[${["B+R", "W+R", "0"][below(3)]}]${moves.join("")})\n`;
  };
  return Buffer.from(Array.from({ length: count }, game).join(""));
}

/** On the import screen. `file` is a path, or a name with a buffer. */
export async function chooseRecord(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a file").click()]);
  await chooser.setFiles(typeof file === "string" ? file : { mimeType: "application/octet-stream", ...file });
}
