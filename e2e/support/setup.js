import { serve } from "./programs.js";

/** Starts the one server that the tests share. */
export default async function setup() {
  const { url, stop } = await serve();
  process.env.FREECELL_URL = url;
  return stop;
}
