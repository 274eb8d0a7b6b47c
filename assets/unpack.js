// For the one-file game: hands out the embedded files, and maps PyScript's modules to blobs.
"use strict";

globalThis.embedded = {
  response(name) {
    const text = atob(document.querySelector(`script[data-file="${name}"]`).textContent);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(bytes);
  },

  async mapModules(names) {
    // The last file is whole only if all of them are.
    await runtime.file(Object.keys(RUNTIME.files).pop());
    const imports = {};
    for (const name of names) {
      imports[runtime.address(name)] = URL.createObjectURL(new Blob([await runtime.file(name)], { type: "text/javascript" }));
    }
    const map = Object.assign(document.createElement("script"), { type: "importmap" });
    map.textContent = JSON.stringify({ imports });
    document.head.append(map);
  },
};
