import { execFileSync } from "node:child_process";
import { program, serve } from "./programs.js";

/** Those of fonts.conf. */
const FONTS = ["Noto Sans", "DejaVu Sans", "IPAPGothic"];

/** Starts the one server that the tests share. */
export default async function setup() {
  const installed = String(execFileSync(program("fc-list"), [":", "family"]));
  const missing = FONTS.filter((font) => !installed.includes(font));
  if (missing.length > 0) throw new Error(`the tests need the fonts ${missing.join(", ")}; run scripts/setup.sh`);
  const { url, stop } = await serve();
  process.env.FREECELL_URL = url;
  return stop;
}
