// A plain static host on localhost, with no special headers.   node serve.js FOLDER [PORT]

import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = new Map([[".html", "text/html"], [".js", "text/javascript"], [".css", "text/css"], [".wasm", "application/wasm"], [".txt", "text/plain; charset=utf-8"]]);

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free.
 * @returns {Promise<import("node:http").Server>}
 */
export function host(folder, port) {
  const server = createServer(({ url = "/" }, response) => {
    const path = join(folder, normalize(url.split("?")[0].replace(/\/$/, "/index.html")));
    const file = url.startsWith("/") ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!file?.isFile()) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES.get(extname(path)) ?? "application/octet-stream", "Content-Length": file.size });
    createReadStream(path).pipe(response);
  });
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

if (import.meta.main) {
  const [folder, port = "8000"] = process.argv.slice(2);
  await host(folder, Number(port));
  console.log(`The site is at http://localhost:${port}/ until Ctrl-C.`);
}
