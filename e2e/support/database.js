// The site's database, read and written behind its back.

/**
 * Puts rows in the database, then returns all that it holds.
 * @param {import("@playwright/test").Page} page
 * @param {object[]} [rows]
 * @param {string} [name] `freecell` is that of format 1, and `freecell-2` that of format 2.
 * @returns {Promise<{id: string, json: string}[]>}
 */
export function database(page, rows = [], name = "freecell-3") {
  return page.evaluate(
    ({ rows, name }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore("games", { keyPath: "id" }).createIndex("game", "game");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("games", "readwrite");
          for (const row of rows) transaction.objectStore("games").put(row);
          const all = transaction.objectStore("games").getAll();
          transaction.oncomplete = () => resolve(all.result);
        };
      }),
    { rows, name },
  );
}
