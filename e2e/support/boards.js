// Custom boards that put one situation on the table.

/**
 * @param {string} board
 * @param {string} [more] Other parameters, each after an `&`.
 * @returns {string}
 */
export const link = (board, more = "") => `?board=${encodeURIComponent(board)}${more}`;

/** Moving the king of clubs anywhere wins. */
export const ONE_MOVE = "Foundations: H-J C-J D-J S-J\nQC KC\nKD QD\nKH QH\nKS QS\n:\n:\n:\n:";

/** Column 1 ends with a run of six, which fits on column 2; column 8 is empty. */
export const RUN = [
  "Foundations: H-5 C-5 D-5 S-5",
  "6C QS JH TC 9D 8C 7H",
  "6D KD",
  "6H 8D JD",
  "6S 8H 9C KC",
  "7C 8S 9H KS",
  "7D 9S TD QC",
  "7S TH TS JC JS QD QH KH",
  ":",
].join("\n");

/** Column 1 holds 19 cards, the most that a deal can produce. */
export const LONGEST = [
  "AC AD AH 2C 2D 2S KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
  "3C 3D 3H 4C 4D",
  "4S 5C 5D 5H 6C",
  "6D 6S 7C 7D 7H",
  "8C 8D 8S 9C 9D",
  "9H TC TD TS JC",
  "JD JH QC QD",
  "QS KD KH KC",
].join("\n");

/** With no cell, the ten of diamonds can only go from one black jack to the other. */
export const SHUTTLE =
  "Foundations: H-7 C-7 D-7 S-7\n8C 8D JC TD\n8H 8S JS\n9C QC KC\n9D QD KD\n9H QH KH\n9S QS KS\nTC TS JD\nTH JH";

/** With one cell, putting the king of clubs there leaves no move. */
export const DEAD_END =
  "Foundations: H-7 C-7 D-7 S-7\n8C TD JC\n8H TH JS\n9C QC KS KC\n9D QD KD\n9H QH KH\nQS TS JD\n8D TC JH\n8S 9S";
