// The Web Worker that reads a picture: a file in, the bytes of its board out (see crates/protocol).
// The build pastes in wasm-bindgen's glue and the address of the wasm.

/* {{include:picture-glue.js}} */

/**
 * The functions of crates/picture-worker.
 * @typedef {object} Reader
 * @property {(bytes: number) => Uint8Array | undefined} refuse_length
 * @property {(file: Uint8Array) => Uint8Array | undefined} refuse
 * @property {() => Uint8Array} damaged
 * @property {(width: number, height: number, rgba: Uint8Array) => Uint8Array} read
 */

/** @type {((options: {module_or_path: string}) => Promise<unknown>) & Reader} */
// @ts-expect-error: the glue declares it.
const reader = wasm_bindgen;

/** A larger picture is shrunk to this, which any phone's canvas holds. */
const MOST_PIXELS = 9_000_000;

const ready = reader({ module_or_path: "{{url:picture.wasm}}" });

/** @type {(file: Blob) => Promise<Uint8Array>} */
async function readPicture(file) {
  await ready;
  const refusal = reader.refuse_length(file.size) ?? reader.refuse(new Uint8Array(await file.arrayBuffer()));
  if (refusal) return refusal;
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return reader.damaged();

  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("no canvas");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return reader.read(width, height, new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer));
}

// A rejected promise never reaches the page, but a reported error does.
addEventListener("message", (event) => readPicture(event.data).then((message) => postMessage(message), reportError));
