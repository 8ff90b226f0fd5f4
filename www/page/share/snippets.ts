// Snippets. Users store them, so the format is fixed: see docs/embedding.md.

import type { Attributes } from "../../element/attributes.ts";
import { formatLink } from "../../shared/link.ts";

export const SCRIPT_NAME = "ida-star.js";
export const PAGE_NAME = "ida-star.html";

/** On a narrower screen, a post's column stacks the panels. */
const PHONE_WIDTH = 600;

const PRIVATE_HOST =
  /^(localhost|.*\.localhost|.*\.local|127\..*|0\.0\.0\.0|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+)$/;

/** Whether the readers of a blog could load this address. */
export const isPublic = ({ protocol, hostname }: URL): boolean =>
  /^https?:$/.test(protocol) && !PRIVATE_HOST.test(hostname);

/** A line break or a tab means something in a graph, and a blank line would end a tag in Markdown. */
const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  '"': "&quot;",
  "<": "&lt;",
  ">": "&gt;",
  "\n": "&#10;",
  "\r": "&#13;",
  "\t": "&#9;",
};

const attribute = ([name, value]: [string, string]): string =>
  value ? ` ${name}="${value.replace(/[&"<>\n\r\t]/g, (c) => ESCAPES[c] ?? c)}"` : ` ${name}`;

const tag = (name: string, attributes: Attributes): string =>
  `<${name}${Object.entries(attributes).map(attribute).join("")}></${name}>`;

export const scriptSnippet = (src: string, attributes: Attributes, isTable: boolean): string =>
  `${tag("script", { src })}\n${tag(isTable ? "ida-star-compare" : "ida-star", attributes)}`;

export const iframeSnippet = (
  page: string,
  attributes: Attributes,
  isTable: boolean,
  [height, onAPhone]: [number, number],
): string =>
  tag("iframe", {
    src: page + formatLink({ attributes, embed: isTable ? "compare" : "" }),
    title: "IDA*",
    width: "100%",
    height: String(height),
    frameborder: "0",
    // An attribute holds no media query, but this is one height under that width and the other over it.
    ...(onAPhone > height && {
      style: `height:clamp(${height}px,(${PHONE_WIDTH}px - 100vw)*999,${onAPhone}px)`,
    }),
  });
