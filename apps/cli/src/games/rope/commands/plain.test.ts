import { PassThrough, Readable } from "node:stream";
import { playMatch } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import { Prompter } from "../../../command/prompter.js";
import { playPlain } from "./plain.js";

function coachByLines(input) {
  const [questions, lines] = [new PassThrough(), []];
  const start = ({ person, onEvent }) =>
    playMatch({ seed: 7, coaches: [person, "strongest"], settings: { games: 1, trials: 2, knockOut: 20 }, onEvent });
  const match = playPlain(start, new Prompter(questions, Readable.from([input])), (line) => lines.push(line));
  return { match, lines, questions };
}

test("a person coaches by lines, and is asked again after a wrong answer", async () => {
  const { match, lines, questions } = coachByLines("banana\n1 1 2\n\n5, 1,2\r\n345\n");
  await match;
  expect(String(questions.read())).toMatch(/\["banana"\]: pick three different.*\[1, 1, 2\]/s);
  expect(lines.join("\n")).toMatch(/Team 1 sends 1 2 5.*Team 1 sends 3 4 5.*Match was/s);
});

test("input that ends early says which trial lacks a pick", async () => {
  await expect(coachByLines("1 2 3\n").match).rejects.toThrow("the input ended before game 1, trial 2");
});
