// What scripts/bundle.mjs makes of files that are not code.

/** The core as www/api/streams.ts lays it out, gzipped and then in base64. */
declare module "#core.wasm" {
  const packed: string;
  export default packed;
}

/** Minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** Text, as it is. */
declare module "*.cpp" {
  const text: string;
  export default text;
}

/** The text of dist/ida-star.js, which the page offers as a download. */
declare module "#script" {
  const text: string;
  export default text;
}

/** The script that runs a student's h. It expects the core in a constant, `packedCore`. */
declare module "#worker" {
  const text: string;
  export default text;
}

/** The files of www/lesson, as scripts/lesson.mjs compiles them. */
declare module "#lesson" {
  const scenes: {
    name: string;
    /** Absent if it is on both ways through the lesson. */
    way?: string;
    figure: string;
    text: Record<"en" | "zh", { title: string; html: string }>;
  }[];
  export default scenes;
}

/** False in dist/ida-star.js, which has the element and nothing else of the API. */
declare const FULL_BUILD: true;
