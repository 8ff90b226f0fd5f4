// A static host on this machine, for the tests and the benchmark.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/shell.mjs";

export const dist = (...path) => join(root, "dist", ...path);
export const PAGE_FILE = pathToFileURL(dist("ida-star.html")).href;

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };

/** Serves dist/ under /some/path/, and whatever is added. It names no charset, like many hosts. */
export async function startSite() {
  const pages = new Map();
  const folders = new Map([["/some/path/", dist()]]);
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const [prefix, folder] = [...folders].find(([prefix]) => path.startsWith(prefix)) ?? [];
    const file = folder && join(folder, path.slice(prefix.length));
    const { body, headers } =
      pages.get(path) ?? (file && existsSync(file) ? { body: readFileSync(file) } : {});
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      ...headers,
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    folders,
    script: `<script src="${origin}/some/path/ida-star.js"></script>`,
    /** Gives the address of a new post. */
    post(body, headers) {
      const path = `/post-${pages.size}.html`;
      pages.set(path, { body: `<!doctype html><link rel="icon" href="data:,">${body}`, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
