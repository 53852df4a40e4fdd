import init from "{{url:page.js}}";

await init({ module_or_path: "{{url:page.wasm}}" });
