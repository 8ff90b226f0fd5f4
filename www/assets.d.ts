// What scripts/bundle.mjs makes of files that are not code.

/** The core, deflated and then in base64. */
declare module "#core.wasm" {
  const packed: string;
  export default packed;
}

/** Minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}
