import { OPTION_HELP } from "../../build/catalog.ts";
import { dashed } from "../api/spec.ts";

const options = OPTION_HELP.flatMap(([puzzle, own]) => [
  `\nOptions of ${puzzle}, each with a value:`,
  ...own.map(([name, help]) => `  --${dashed(name).padEnd(13)}${help}`),
]);

export const HELP = `Usage: ida-star COMMAND

  solve PUZZLE INPUT     print the best answer
  trace PUZZLE INPUT     print each step of IDA*, as JSON Lines
  rounds PUZZLE INPUT    print each round's bound and count of nodes
  compare PUZZLE INPUT   race BFS, A* and IDA* with each heuristic
  judge PUZZLE [FILE]    answer a judge's input file, or standard input
  open                   open the page in a browser

Puzzles and their inputs:
  rotation   24 digits from 1 to 3    311233221312213222111333
  egyptian   a fraction               19/45
  tiles      9 or 16 tiles, 0 blank   "1 2 3 4 5 6 0 7 8"
${options.join("\n")}

Other options:
  --json         print JSON (solve, rounds, compare)
  -h, --help     print this
  -v, --version  print the version

solve always gives the best answer, whatever the heuristic and weight.
The exit status is 1 for bad input and 2 for a bad command line.
`;
