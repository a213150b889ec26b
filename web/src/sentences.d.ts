// What build/page.rs writes: each language's `web-` messages, by its code and then their id.
declare const sentences: Record<string, Record<string, string>>;
export default sentences;
