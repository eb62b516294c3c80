/** Runs `work(objectStore)` in the page on one table of the app's database, and returns its request's result. */
export function inTable(page, table, work, argument) {
  return page.evaluate(
    async ([table, source, argument]) => {
      // The page's policy allows this only until the first wait.
      const work = (0, eval)(source);
      const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await settled(indexedDB.open("throughline"));
      const store = database.transaction(table, "readwrite").objectStore(table);
      const result = await settled(work(store, argument));
      database.close();
      return result;
    },
    [table, work.toString(), argument],
  );
}
