import type { TextSpec } from "../../api/spec.ts";

const lines = (text: string): string => text.replaceAll("; ", "\n");

const example = (edges: string, h = "", options = {}): Omit<TextSpec, "puzzle"> => ({
  input: lines(edges),
  ...(h && { h: lines(h) }),
  goal: "G",
  ...options,
});

export const EXAMPLES = [
  example(
    "S - A 2; S - B 3; A - C 3; A - D 4; B - D 1; C - G 4; D - G 4; D - E 2; E - G 3",
    "S 6; A 5; B 5; C 4; D 4; E 2; G 0",
  ),
  // From Russell and Norvig's Artificial Intelligence: A Modern Approach.
  example(
    "Arad - Zerind 75; Arad - Sibiu 140; Arad - Timisoara 118; Bucharest - Urziceni 85; Bucharest - Pitesti 101; Bucharest - Giurgiu 90; Bucharest - Fagaras 211; Craiova - Drobeta 120; Craiova - Rimnicu 146; Craiova - Pitesti 138; Drobeta - Mehadia 75; Eforie - Hirsova 86; Fagaras - Sibiu 99; Hirsova - Urziceni 98; Iasi - Vaslui 92; Iasi - Neamt 87; Lugoj - Timisoara 111; Lugoj - Mehadia 70; Oradea - Zerind 71; Oradea - Sibiu 151; Pitesti - Rimnicu 97; Rimnicu - Sibiu 80; Urziceni - Vaslui 142",
    "Arad 366; Bucharest 0; Craiova 160; Drobeta 242; Eforie 161; Fagaras 176; Giurgiu 77; Hirsova 151; Iasi 226; Lugoj 244; Mehadia 241; Neamt 234; Oradea 380; Pitesti 100; Rimnicu 193; Sibiu 253; Timisoara 329; Urziceni 80; Vaslui 199; Zerind 374",
    {
      goal: "Bucharest",
      layout:
        "Oradea 120 20; Zerind 45 45; Arad 10 112; Timisoara 10 190; Lugoj 75 230; Mehadia 75 285; Drobeta 115 335; Craiova 225 335; Rimnicu 185 190; Sibiu 165 105; Fagaras 320 105; Pitesti 305 250; Bucharest 410 250; Giurgiu 380 330; Urziceni 500 230; Hirsova 585 265; Eforie 585 335; Vaslui 555 140; Iasi 510 70; Neamt 415 45",
    },
  ),
  example("S -> A 1; S -> B 1; A -> C 3; B -> C 1; C -> G 2", "", { repeats: "visited" }),
  example("S -> A 2; S -> B 1; A -> C 1; B -> C 4; C -> G 5", "S 3; A 6; B 1; C 1; G 0"),
  example("S -> A 1; S -> B 2; A -> G 2; B -> G 3", "S 3; A 6; B 2; G 0"),
  example("n1 -> n2 0.1; n1 -> n10 0.3; n2 -> n3 0.2; n3 -> n11 1.5; n10 -> n12 1.5", "", {
    goal: "n11 n12",
  }),
  example("S - A 1; A - B 1; B - S 1; G -> S 1"),
];
