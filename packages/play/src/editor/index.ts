export * from "./draft.js";
export * from "./editor.js";
export * from "./inspector.js";
export * from "./starts.js";
