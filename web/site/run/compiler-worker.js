// Compiles C++ to a WASI program. It runs none of the user's code.

import { serve } from "./remote.js";
import wholeLibrary from "./stdc++.txt";

// Its C++ library was built without exceptions. Without -flto, every zero of a large array would be written to a file.
const FLAGS = ["-O2", "-flto", "-DONLINE_JUDGE", "-DBOJ", "-w", "-fno-exceptions", "-Iinclude",
  "-Wl,-z,stack-size=134217728", "-Wl,--stack-first", "-Wl,--max-memory=2147483648", "-Wl,--strip-all", "main.cpp", "-o", "main.wasm"];

serve(self, async ({ source }, tell) => {
  /** @type {typeof import("@yowasp/clang")} */
  const { commands, Exit, runLLVM } = await import(new URL("clang/bundle.js", location.href).href);
  // With no arguments it only fetches.
  await runLLVM(undefined, {}, { fetchProgress: ({ doneLength, totalLength }) => tell({ done: doneLength, total: totalLength }) });
  let firstErrors = "";
  for (const standard of ["-std=gnu++17", "-std=gnu++23"]) {
    let errors = "";
    const decoder = new TextDecoder();
    try {
      const files = await commands["clang++"]([standard, ...FLAGS], { "main.cpp": source, include: { bits: { "stdc++.h": wholeLibrary } } }, {
        stderr: (bytes) => void (errors += bytes ? decoder.decode(bytes, { stream: true }) : ""),
        decodeASCII: false,
      });
      return { wasm: files?.["main.wasm"] };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      firstErrors ||= errors;
    }
  }
  return { errors: firstErrors };
});
