// The solver's wins, as steps that a player can follow with autoplay on.

import { freecell } from "./programs.js";

/**
 * @param {string} card
 * @returns {number}
 */
export const rank = (card) => "A23456789TJQK".indexOf(card[0]) + 1;

/**
 * A win of a deal: each step names the card that leads, how many go, and the pile they go to.
 * @param {number} deal
 * @param {number} [cells]
 * @returns {{card: string, count: number, to: string, move: string}[]}
 */
export function solution(deal, cells = 4) {
  const args = ["solve", String(deal), "--cells", String(cells), "--max-moves", "110", "--json"];
  /** @type {string[]} */
  const moves = JSON.parse(freecell(args)).solution.split(" ");
  /** @type {Record<string, string[]>} */
  const piles = Object.fromEntries([..."abcdefgh"].map((name) => [name, []]));
  for (const [index, line] of freecell(["deal", String(deal)])
    .trim()
    .split("\n")
    .entries()) {
    piles[index + 1] = line.split(" ");
  }
  return moves.map((move) => {
    const [from, to] = [piles[move[0]], piles[move[1]]];
    const ontoCard = /\d/.test(move[1]) && to.length > 0;
    const count = ontoCard
      ? rank(to[to.length - 1]) - rank(from[from.length - 1])
      : Number.parseInt(move[3] ?? "1", 16);
    const cards = from.splice(-count);
    to.push(...cards);
    return { card: cards[0], count, to: move[1], move };
  });
}
