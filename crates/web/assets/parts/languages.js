/**
 * The address and the checksum of each language's catalogue, by tag.
 * @type {Record<string, {url: string, integrity: string}>}
 */
const CATALOGUES = JSON.parse(`{{include:catalogues.json}}`);

function savedLanguage() {
  try {
    return JSON.parse(localStorage["freecell.3.settings"] ?? localStorage["freecell.settings"]).lang;
  } catch {
    return undefined;
  }
}

/** The tags of all the site's languages, the most wanted first. The core chooses in the same way. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that include this one use it.
function wantedLanguages() {
  const linked = new URLSearchParams(location.search).get("lang");
  const wishes = [linked, document.documentElement.dataset.pageLang, savedLanguage(), ...navigator.languages, "en"];
  const tags = wishes.map((wish) => String(wish).toLowerCase().split(/[-_]/)[0]);
  return [...new Set([...tags, ...Object.keys(CATALOGUES)])].filter((tag) => Object.hasOwn(CATALOGUES, tag));
}
