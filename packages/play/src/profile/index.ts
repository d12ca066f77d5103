export * from "./changes.js";
export * from "./daily.js";
export * from "./format.js";
export * from "./keeper.js";
export * from "./records.js";
export * from "./records-page.js";
