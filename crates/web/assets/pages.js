// All that a plain page does with a script: it stays readable offline.

/* {{include:register.js}} */

addEventListener("load", () => register(new URL("{{url:sw.js}}", import.meta.url)).catch(() => {}));
