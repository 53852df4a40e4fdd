/**
 * Has the service worker keep the site, with whatever this tab has used of its optional files.
 * It fails where there is none, as over plain http.
 * @param {URL} script
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that include this one use it.
async function register(script) {
  const registration = await navigator.serviceWorker.register(script);
  /** @param {ServiceWorker | null} version */
  const report = (version) => {
    const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
    version?.postMessage({ used: [location.href, ...fetched] });
  };
  report(registration.installing ?? registration.active);
  // From then on it sees each request for itself.
  navigator.serviceWorker.addEventListener("controllerchange", () => report(registration.active));
  return registration;
}
