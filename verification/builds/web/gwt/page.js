// Runs a script of GWT's in Node, with as much of a loaded page as its start-up looks at.
globalThis.window = globalThis;
globalThis.location = { href: "", search: "" };
globalThis.addEventListener = globalThis.removeEventListener = () => {};
globalThis.document = {
  location,
  readyState: "complete",
  write() {},
  getElementById: () => ({ parentNode: { removeChild() {} }, previousSibling: { tagName: "SCRIPT", src: "/game.js" } }),
  // The style sheet of libGDX's dialogs goes into the head.
  getElementsByTagName: (name) => (name === "head" ? [{ appendChild() {} }] : []),
  createElement: () => ({ setAttribute() {} }),
  addEventListener,
  removeEventListener,
};
require("node:vm").runInThisContext(require("node:fs").readFileSync(process.argv[2], "utf8"));
