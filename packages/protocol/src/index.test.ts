import { expect, test } from "vitest";
import { exportsOf } from "../../../tools/config/list-exports.js";

const { listing, undocumented } = exportsOf(new URL("index.ts", import.meta.url));

// A line of the list may be added, with `vitest -u`, but never changed or removed: users' programs rest on it.
test("the exports are those that were promised", () => expect(listing).toMatchFileSnapshot("exports.txt"));

test("each export, method and getter has a doc comment", () => expect(undocumented).toEqual([]));
