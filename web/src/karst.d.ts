// The part of wasm-bindgen's output that the page uses.
export default function start(options: { module_or_path: Promise<Response> }): Promise<unknown>;
