import type { MarkingScore } from "../../build/full/core.js";
import { type JudgeCase, JudgeFile } from "../api/judge.ts";
import { showProgress } from "./terminal.ts";

interface Marked {
  score: MarkingScore;
  cases: number;
  /** The smallest wrong case, or else the last. */
  shown: JudgeCase | null;
  right: string;
}

/** Solves a judge's input, and marks an output for it. */
export async function mark(puzzle: string, input: string, output: string): Promise<Marked> {
  const file = await JudgeFile.open(puzzle, input);
  try {
    file.submit(output);
    await file.solve({
      onProgress: ({ solved, cases }) => showProgress(() => `${solved} / ${cases}`),
    });
    const [score, { cases }] = [file.score() as MarkingScore, file.progress()];
    return { score, cases, shown: file.case(score.smallest ?? cases - 1), right: file.output() };
  } finally {
    file.free();
  }
}
