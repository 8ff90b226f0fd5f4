// Snippets. Users store them, so the format is fixed: see docs/embedding.md.

import type { Attributes } from "../../element/attributes.ts";
import { formatLink } from "../link.ts";

export const SCRIPT_NAME = "ida-star.js";
export const PAGE_NAME = "ida-star.html";

const PRIVATE_HOST =
  /^(localhost|.*\.localhost|.*\.local|127\..*|0\.0\.0\.0|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+)$/;

/** Whether the readers of a blog could load this address. */
export const isPublic = ({ protocol, hostname }: URL): boolean =>
  /^https?:$/.test(protocol) && !PRIVATE_HOST.test(hostname);

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const attribute = ([name, value]: [string, string]): string =>
  value
    ? ` ${name}="${value.replace(/[&"<>]/g, (c) => ESCAPES[c] ?? c).replace(/\s+/g, " ")}"`
    : ` ${name}`;

const tag = (name: string, attributes: Attributes): string =>
  `<${name}${Object.entries(attributes).map(attribute).join("")}></${name}>`;

export const scriptSnippet = (src: string, attributes: Attributes): string =>
  `${tag("script", { src })}\n${tag("ida-star", attributes)}`;

export const iframeSnippet = (page: string, attributes: Attributes, height: number): string =>
  tag("iframe", {
    src: page + formatLink({ attributes, embed: true }),
    title: "IDA*",
    width: "100%",
    height: String(height),
    frameborder: "0",
  });
